//! Any start, move and drop, walked cell by cell on a board of any side, even ones too.
//!
//! [`Walk`](crate::Walk) can use arithmetic because its rules are known to work. Here nothing is
//! known, so the walk looks at the board, and says what went wrong.

mod layers;
#[cfg(test)]
mod tests;

use crate::{Cell, Line, Offset};
use alloc::{vec, vec::Vec};
pub use layers::{Layer, Tally};

/// The largest side, and the longest move or drop.
pub const MAX_SIDE: i32 = 31;

/// Which part of an experiment is out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Side,
    Start,
    Offset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Magic,
    /// The board is full, but some line has the wrong sum.
    Unequal,
    /// Stuck: the move comes home in fewer than n steps, so n runs cannot fill the board.
    ShortRuns,
    /// Stuck: the runs are whole, but the drop leads back to an old one too soon.
    FewRuns,
}

/// A walk that has gone as far as it can.
#[derive(Debug)]
pub struct Experiment {
    pub side: u32,
    /// Row by row; 0 is a cell that was never reached.
    pub numbers: Vec<u32>,
    pub placed: u32,
    /// How many numbers come before the first block.
    pub run_length: u32,
    /// Where the last number is, then the taken cells that its move and its drop lead to.
    pub end: [Cell; 3],
    /// The way from the start of one run to the start of the next.
    pub jump: Offset,
}

impl Experiment {
    pub fn run(side: i32, start: Cell, move_by: Offset, drop_by: Offset) -> Result<Self, Refusal> {
        let parts = [move_by.rows, move_by.cols, drop_by.rows, drop_by.cols];
        if !(1..=MAX_SIDE).contains(&side) {
            return Err(Refusal::Side);
        } else if start.wrapped(side as u32) != start {
            return Err(Refusal::Start);
        } else if !parts.iter().all(|by| (-MAX_SIDE..=MAX_SIDE).contains(by)) {
            return Err(Refusal::Offset);
        }
        let side = side as u32;
        let mut numbers = vec![0; (side * side) as usize];
        let (mut at, mut placed, mut first_block) = (start, 0, None);
        loop {
            placed += 1;
            numbers[index(at, side)] = placed;
            let [moved, dropped] = [move_by, drop_by].map(|by| (at + by).wrapped(side));
            if numbers[index(moved, side)] == 0 {
                at = moved;
                continue;
            }
            let run_length = *first_block.get_or_insert(placed);
            if numbers[index(dropped, side)] != 0 {
                return Ok(Self {
                    side,
                    numbers,
                    placed,
                    run_length,
                    end: [at, moved, dropped],
                    jump: (start + drop_by) - (start + move_by),
                });
            }
            at = dropped;
        }
    }

    pub fn verdict(&self) -> Verdict {
        if self.run_length < self.side {
            Verdict::ShortRuns
        } else if self.placed < self.side * self.side {
            Verdict::FewRuns
        } else if Line::all(self.side).all(|line| self.sum(line) == self.magic_sum()) {
            Verdict::Magic
        } else {
            Verdict::Unequal
        }
    }

    /// n(n² + 1)/2.
    pub fn magic_sum(&self) -> u32 {
        self.side * (self.side * self.side + 1) / 2
    }

    pub fn sum(&self, line: Line) -> u32 {
        self.along(line).sum()
    }

    fn along(&self, line: Line) -> impl Iterator<Item = u32> {
        let cells = line.cells(self.side);
        cells.map(|cell| self.numbers[index(cell, self.side)])
    }
}

fn index(cell: Cell, side: u32) -> usize {
    (cell.row * side as i32 + cell.col) as usize
}
