use super::grid::Grid;
use crate::{Cell, Walk};

/// One of the eight ways to turn or flip a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    pub code: &'static str,
    pub words: &'static str,
    /// To find where a cell came from: flip its row, flip its column, then swap the two.
    undo: [bool; 3],
}

const fn symmetry(code: &'static str, words: &'static str, undo: [bool; 3]) -> Symmetry {
    Symmetry { code, words, undo }
}

impl Symmetry {
    pub const SAME: Self = symmetry("same", "as it is", [false; 3]);
    pub const TRANSPOSE: Self = symmetry(
        "transpose",
        "with rows and columns swapped",
        [false, false, true],
    );
    #[rustfmt::skip]
    pub const OTHERS: [Self; 7] = [
        Self::TRANSPOSE,
        symmetry("flip-left-right", "flipped left to right", [false, true, false]),
        symmetry("flip-top-bottom", "flipped top to bottom", [true, false, false]),
        symmetry("rotate-90", "turned a quarter clockwise", [false, true, true]),
        symmetry("rotate-180", "turned half round", [true, true, false]),
        symmetry("rotate-270", "turned a quarter anticlockwise", [true, false, true]),
        symmetry("anti-transpose", "flipped about the diagonal from the top right", [true, true, true]),
    ];

    /// Whether doing this to the square of `walk` gives `grid`.
    pub fn gives(self, walk: &Walk, grid: &Grid) -> bool {
        let [flip_row, flip_col, swap] = self.undo;
        let flip = |index, flipped| {
            if flipped {
                grid.side as i32 - 1 - index
            } else {
                index
            }
        };
        grid.cells.iter().enumerate().all(|(index, &number)| {
            let cell = grid.cell(index);
            let (row, col) = (flip(cell.row, flip_row), flip(cell.col, flip_col));
            let source = if swap {
                Cell::new(col, row)
            } else {
                Cell::new(row, col)
            };
            walk.value_at(source).map(i64::from) == Ok(number)
        })
    }
}
