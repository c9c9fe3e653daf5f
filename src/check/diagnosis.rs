//! How a square stands against the named rules, and the mistake that would explain it.

use super::{
    grid::{BLANK, Grid},
    replay::{Program, shortest},
    search::{find_program, name_slip, program_of},
    slip::Slip,
    symmetry::Symmetry,
};
use crate::{Cell, Offset, Order, Rule, Walk};
use alloc::{vec, vec::Vec};

#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    /// Every rule that gives exactly this square.
    pub rules: Vec<Rule>,
    /// Failing that, a rule whose square this is when turned or flipped.
    pub turned: Option<(Rule, Symmetry)>,
    /// Only for a part-filled square.
    pub right_so_far: Option<bool>,
    pub first_wrong: Option<FirstWrong>,
    pub walk: Option<Followed>,
    pub slip: Option<Slip>,
}

#[derive(Clone, Copy, Debug)]
pub struct FirstWrong {
    pub number: u32,
    pub expected: Cell,
    pub found: Option<Cell>,
}

/// The walk that wrote the square.
#[derive(Clone, Copy, Debug)]
pub struct Followed {
    pub start: Cell,
    pub move_by: Offset,
    pub drop_by: Option<Offset>,
    /// Whether the start, the move and the drop differ from the chosen rule's.
    pub differs: [bool; 3],
}

impl Diagnosis {
    pub fn of(grid: &Grid, rule: Rule) -> Self {
        let mut diagnosis = Self::default();
        let ruled = program_of(rule, grid.side);
        let program = find_program(grid, ruled);
        diagnosis.walk = program.map(|program| followed(program, ruled, grid.side));
        let replayed = program.and_then(|program| name_slip(program, ruled, grid.side));
        let Ok(order) = Order::new(grid.side) else {
            let same_move = program.filter(|program| program.move_by == ruled.move_by);
            diagnosis.slip = same_move.map(|_| Slip::EvenOrder);
            return diagnosis;
        };
        let gives = |rule, symmetry: Symmetry| symmetry.gives(&Walk::new(order, rule), grid);
        diagnosis.rules.extend(
            Rule::ALL
                .iter()
                .filter(|&&rule| gives(rule, Symmetry::SAME)),
        );
        if diagnosis.rules.contains(&rule) {
            return diagnosis;
        }
        if diagnosis.rules.is_empty() {
            let mut rules = [rule].into_iter().chain(Rule::ALL.iter().copied());
            let turn_of = |rule| {
                Symmetry::OTHERS
                    .into_iter()
                    .find(|&symmetry| gives(rule, symmetry))
            };
            diagnosis.turned = rules.find_map(|rule| Some((rule, turn_of(rule)?)));
        }
        let walk = Walk::new(order, rule);
        let blanks = grid.count(BLANK);
        // A program leaves 0 where it has not been.
        let unfinished = program == Some(ruled);
        diagnosis.first_wrong = first_wrong(grid, &walk);
        diagnosis.slip = if gives(rule, Symmetry::TRANSPOSE) {
            Some(Slip::Transposed)
        } else if !diagnosis.rules.is_empty() || diagnosis.turned.is_some() || grid.side == 1 {
            None
        } else {
            let compared = (blanks == 0)
                .then(|| compare(grid, &walk, unfinished))
                .flatten();
            // Dropping early from another start writes the same square, but is far less likely.
            if compared == Some(Slip::CountsFromZero) {
                diagnosis.walk = Some(followed(ruled, ruled, grid.side));
                compared
            } else {
                replayed.or(compared)
            }
        };
        if unfinished && diagnosis.slip.is_none() {
            diagnosis.first_wrong = None;
        }
        if blanks > 0 || unfinished {
            diagnosis.right_so_far = Some(unfinished || diagnosis.first_wrong.is_none());
        } else if grid.count(0) > 1 {
            diagnosis.right_so_far = Some(false);
        }
        diagnosis
    }
}

/// The first number that is not in its cell. One that is nowhere, with its cell blank, is yet to come.
fn first_wrong(grid: &Grid, walk: &Walk) -> Option<FirstWrong> {
    let mut written = vec![false; grid.cells.len() + 1];
    for &number in grid
        .cells
        .iter()
        .filter(|number| (1..=grid.last()).contains(number))
    {
        written[number as usize] = true;
    }
    let step = walk.steps().find(|step| match grid.at(step.cell) {
        BLANK => written[step.number as usize],
        number => number != i64::from(step.number),
    })?;
    Some(FirstWrong {
        number: step.number,
        expected: step.cell,
        found: grid.find(step.number.into()),
    })
}

/// The slips that show when the square is laid over the right one.
fn compare(grid: &Grid, walk: &Walk, unfinished: bool) -> Option<Slip> {
    let pairs = || {
        walk.steps()
            .map(|step| (grid.at(step.cell), i64::from(step.number)))
    };
    let wrong: Vec<_> = pairs()
        .filter(|(theirs, right)| theirs != right)
        .take(3)
        .collect();
    let placed = wrong.first()?.1 - 1;
    match wrong[..] {
        [_] if unfinished => Some(Slip::StopsOneShort),
        _ if unfinished => (placed == i64::from(grid.side - 1).pow(2)).then_some(Slip::StopsEarly),
        [_] => Some(Slip::Mistyped),
        [(a, b), other] if other == (b, a) => Some(Slip::Swapped),
        _ => pairs()
            .all(|(theirs, right)| theirs + 1 == right)
            .then_some(Slip::CountsFromZero),
    }
}

fn followed(program: Program, ruled: Program, side: u32) -> Followed {
    let drop_differs = program.real_drop() != Some(ruled.drop_by);
    Followed {
        start: program.start,
        move_by: program.move_by,
        drop_by: program.real_drop().map(|way| {
            if drop_differs {
                shortest(way, side)
            } else {
                way
            }
        }),
        differs: [
            program.start != ruled.start,
            program.move_by != ruled.move_by,
            drop_differs,
        ],
    }
}
