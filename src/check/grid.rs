use crate::Cell;
use alloc::{collections::BinaryHeap, vec, vec::Vec};
use core::mem;

/// A cell with no number. Numbers stop at ±2⁵³, so none is mistaken for it, and a large square
/// takes half the memory that `Option` would.
pub const BLANK: i64 = i64::MIN;

/// A square as it was read, of any side, even too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub side: u32,
    /// Row by row.
    pub cells: Vec<i64>,
}

impl Grid {
    pub fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.side as usize + cell.col as usize
    }

    pub fn cell(&self, index: usize) -> Cell {
        let side = self.side as usize;
        Cell::new((index / side) as i32, (index % side) as i32)
    }

    pub fn holds(&self, cell: Cell) -> bool {
        (cell.row as u32) < self.side && (cell.col as u32) < self.side
    }

    /// The largest number, if it is from 1 to n².
    pub fn highest(&self) -> Option<i64> {
        let highest = self.cells.iter().copied().max();
        highest.filter(|highest| (1..=self.last()).contains(highest))
    }

    pub fn at(&self, cell: Cell) -> i64 {
        self.cells[self.index(cell)]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[i64]> {
        self.cells.chunks(self.side as usize)
    }

    /// n², the last number of a normal square.
    pub fn last(&self) -> i64 {
        self.cells.len() as i64
    }

    pub fn find(&self, number: i64) -> Option<Cell> {
        let index = self.cells.iter().position(|&value| value == number);
        index.map(|index| self.cell(index))
    }

    pub fn count(&self, value: i64) -> usize {
        self.cells.iter().filter(|&&cell| cell == value).count()
    }
}

/// The exact sum of the cells that hold a number.
pub fn sum(cells: impl Iterator<Item = i64>) -> i128 {
    cells.filter(|&cell| cell != BLANK).map(i128::from).sum()
}

/// By a heap, whose code is a tenth of the size of the standard sort's.
pub fn sorted(numbers: Vec<i64>) -> Vec<i64> {
    BinaryHeap::from(numbers).into_sorted_vec()
}

/// Whether `cells` holds each number from 1 to its length.
pub fn is_normal(cells: &[i64]) -> bool {
    let mut seen = vec![false; cells.len()];
    cells.iter().all(|&number| {
        (1..=cells.len() as i64).contains(&number)
            && !mem::replace(&mut seen[number as usize - 1], true)
    })
}

/// n(n² + 1)/2, for any side.
pub fn normal_sum(side: usize) -> i128 {
    let side = side as i64;
    (side * (side * side + 1) / 2).into()
}
