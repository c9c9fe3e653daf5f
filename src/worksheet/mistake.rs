//! A walk that slips once and then keeps to the rule, so exactly one number is to blame.

use super::{Exercise, index_of, random::Random};
use crate::{Cell, Offset, Walk};
use alloc::{vec, vec::Vec};

pub fn exercise(walk: Walk, random: &mut Random, version: u32) -> Exercise {
    let n = walk.order().get();
    // Enough to hide the slip in, and not so many that checking is a chore.
    let last = (4 * n).min(n * n - 2);
    let mut choices = Vec::new();
    for wrong in 2..last {
        let mut tried = vec![walk.cell_of(wrong)];
        for slip in slips(walk) {
            let cell = walk.wrap(walk.cell_of(wrong - 1) + slip);
            if !tried.contains(&cell) {
                tried.push(cell);
                choices.extend(astray(walk, wrong, cell, last).map(|grid| (wrong, grid)));
            }
        }
    }
    let mut numbers: Vec<u32> = choices.iter().map(|&(wrong, _)| wrong).collect();
    numbers.dedup();
    // Neighbours should not share an answer, but the smallest board has too few to go round.
    if n > 3 {
        let dealt = numbers[random.deal(numbers.len(), version)];
        choices.retain(|&(wrong, _)| wrong == dealt);
    }
    let (wrong, given) = choices.swap_remove(random.deal(choices.len(), version));
    Exercise {
        answer: given.clone(),
        given,
        wrong: Some(wrong),
    }
}

/// What learners do instead of the right step.
fn slips(walk: Walk) -> [Offset; 6] {
    let (along, drop) = (walk.rule().move_by(), walk.rule().drop_by());
    [
        // A drop that was not needed, one from the blocked cell, and one the wrong way.
        drop,
        Offset::new(along.rows + drop.rows, along.cols + drop.cols),
        Offset::new(-drop.rows, -drop.cols),
        // The other diagonal, and each half of the move alone.
        Offset::new(along.rows, -along.cols),
        Offset::new(along.rows, 0),
        Offset::new(0, along.cols),
    ]
}

/// The numbers up to `last`, with `wrong` put in `slip`. None if that leads onto a taken cell.
fn astray(walk: Walk, wrong: u32, slip: Cell, last: u32) -> Option<Vec<u32>> {
    let (n, rule) = (walk.order().get(), walk.rule());
    let mut grid = vec![0; (n * n) as usize];
    let mut at = walk.cell_of(1);
    for number in 1..=last {
        let tries = match number {
            1 => [at; 2],
            _ if number == wrong => [slip; 2],
            _ => [rule.move_by(), rule.drop_by()].map(|offset| walk.wrap(at + offset)),
        };
        at = tries
            .into_iter()
            .find(|&cell| grid[index_of(cell, n)] == 0)?;
        grid[index_of(at, n)] = number;
    }
    Some(grid)
}
