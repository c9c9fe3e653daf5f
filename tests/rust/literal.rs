//! The rule as it is taught, written out on an occupancy grid with none of the crate's arithmetic.

use crate::support::walk;
use siamese_square::{Cell, Kind, Rule};

type Next = fn(n: usize, k: usize, row: usize, col: usize, grid: &[u32]) -> (usize, usize);

const BY_CASES: Next = |n, _, row, col, grid| match (row == 0, col == n - 1) {
    (true, false) => (n - 1, col + 1),
    (false, true) => (row - 1, 0),
    (true, true) => (row + 1, col),
    _ if grid[(row - 1) * n + col + 1] == 0 => (row - 1, col + 1),
    _ => (row + 1, col),
};

const WRAP_AND_LOOK: Next = |n, _, row, col, grid| match ((row + n - 1) % n, (col + 1) % n) {
    (up, right) if grid[up * n + right] == 0 => (up, right),
    _ => (row + 1, col),
};

const BY_COUNTING: Next = |n, k, row, col, _| match k % n {
    0 => (row + 1, col),
    _ => ((row + n - 1) % n, (col + 1) % n),
};

#[test]
fn the_three_taught_forms_agree_with_the_generator() {
    for n in (1..=199).step_by(2) {
        for next in [BY_CASES, WRAP_AND_LOOK, BY_COUNTING] {
            let mut grid = vec![0; n * n];
            let (mut row, mut col) = (0, n / 2);
            for (k, step) in (1..).zip(walk(n as u32, "siamese").steps()) {
                assert_eq!(step.cell, Cell::new(row as i32, col as i32), "{k} at {n}");
                grid[row * n + col] = step.number;
                (row, col) = next(n, k, row, col, &grid);
            }
            assert_eq!(grid, walk(n as u32, "siamese").square().unwrap());
        }
    }
}

#[test]
fn every_rule_drops_exactly_when_its_move_is_taken() {
    for rule in Rule::ALL {
        for n in (1..=45).step_by(2) {
            let wrap = |cell: Cell| Cell::new(cell.row.rem_euclid(n), cell.col.rem_euclid(n));
            let mut filled: Vec<Cell> = Vec::new();
            let mut taken = std::collections::HashSet::new();
            for step in walk(n as u32, rule.name()).steps() {
                assert_eq!(step.from, filled.last().copied());
                if let Some(from) = step.from {
                    let (aim, drop_aim) = (from + rule.move_by(), from + rule.drop_by());
                    let expected = match wrap(aim) {
                        at if taken.contains(&at) => {
                            (Kind::Drop, wrap(drop_aim), Some(at), Some(drop_aim))
                        }
                        at if at == aim => (Kind::Move, at, None, None),
                        at => (Kind::Wrap, at, None, None),
                    };
                    assert_eq!(step.aim, Some(aim));
                    assert_eq!(
                        (step.kind, step.cell, step.blocked, step.drop_aim),
                        expected
                    );
                }
                assert!(taken.insert(step.cell));
                filled.push(step.cell);
            }
            assert_eq!(filled.len() as i32, n * n);
        }
    }
}
