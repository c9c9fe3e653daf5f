//! Judges where a learner put the next number, and names the misconception behind a wrong choice.

use crate::{Cell, Error, Kind, Offset, Step, Walk};

/// The verdict's code. Where two mistakes lead to the same cell, the likelier one is named.
pub fn judge(walk: &Walk, number: u32, choice: Cell) -> Result<&'static str, Error> {
    let step = walk.step_at(number)?;
    let filled = walk.value_at(choice)? < number;
    let (along, drop) = (walk.rule().move_by(), walk.rule().drop_by());
    let leads_here = |from: Cell, by: Offset| walk.wrap(from + by) == choice;
    let (Some(from), Some(aim), false) = (step.from, step.aim, choice == step.cell) else {
        return Ok(if choice == step.cell {
            "right"
        } else {
            "start"
        });
    };
    let wrapped = walk.wrap(aim);
    let left_by_corner = aim.row != wrapped.row && aim.col != wrapped.col;
    // Wrapping one way only, or both ways without looking, leads to another corner.
    let other_corner = (choice.row == wrapped.row || choice.row == from.row)
        && (choice.col == wrapped.col || choice.col == from.col)
        && choice != from;
    let mirrored = |rows: i32, cols: i32| Offset::new(rows * along.rows, cols * along.cols);

    Ok(match step.kind {
        Kind::Drop if left_by_corner && other_corner => "corner",
        Kind::Drop if choice == wrapped => "blocked",
        _ if filled => "filled",
        Kind::Drop if leads_here(wrapped, drop) => "drop-from-blocked",
        Kind::Move | Kind::Wrap if leads_here(from, drop) => "needless-drop",
        _ => match wrong_wrap(&step, choice) {
            Some(code) => code,
            None if leads_here(from, mirrored(1, -1))
                || leads_here(from, mirrored(-1, 1))
                || leads_here(from, mirrored(-1, -1)) =>
            {
                "diagonal"
            }
            None => "elsewhere",
        },
    })
}

/// The learner came in by the right edge, but along the wrong line.
fn wrong_wrap(step: &Step, choice: Cell) -> Option<&'static str> {
    let unwrapped = step.drop_aim.or(step.aim)?;
    if unwrapped.row != step.cell.row && choice.row == step.cell.row {
        Some("wrap-column")
    } else if unwrapped.col != step.cell.col && choice.col == step.cell.col {
        Some("wrap-row")
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Order, Rule};

    #[test]
    fn names_each_misconception() {
        let walk = Walk::new(Order::new(5).unwrap(), Rule::SIAMESE);
        for (number, row, col, verdict) in [
            (1, 0, 2, "right"),
            (1, 2, 2, "start"),
            (2, 4, 2, "wrap-column"),
            (2, 1, 2, "needless-drop"),
            (3, 3, 2, "diagonal"),
            (3, 0, 2, "filled"),
            (3, 1, 1, "elsewhere"),
            (4, 3, 0, "wrap-row"),
            (6, 0, 2, "blocked"),
            (6, 1, 2, "drop-from-blocked"),
            (16, 4, 0, "corner"),
            (16, 0, 0, "corner"),
            (16, 1, 4, "right"),
        ] {
            let found = judge(&walk, number, Cell::new(row, col));
            assert_eq!(found, Ok(verdict), "{number} at {row}, {col}");
        }
    }

    #[test]
    fn one_cell_is_right_under_every_rule() {
        for &rule in Rule::ALL {
            let walk = Walk::new(Order::new(7).unwrap(), rule);
            for step in walk.steps() {
                let cells = (0..49).map(|i| Cell::new(i / 7, i % 7));
                let right = cells.filter(|&cell| judge(&walk, step.number, cell) == Ok("right"));
                assert_eq!(right.collect::<Vec<_>>(), [step.cell]);
            }
        }
    }
}
