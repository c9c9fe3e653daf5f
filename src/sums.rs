use crate::{Cell, Error, Offset, Walk};

/// One of the 2n + 2 lines that must agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    /// A row, from 0.
    Row(u32),
    /// A column, from 0.
    Column(u32),
    /// ↘, from the top left.
    Diagonal,
    /// ↙, from the top right.
    AntiDiagonal,
}

impl Line {
    /// The rows, then the columns, then ↘ and ↙, of a board `side` cells wide.
    pub fn all(side: u32) -> impl Iterator<Item = Self> {
        let rows = (0..side).map(Self::Row);
        let columns = (0..side).map(Self::Column);
        rows.chain(columns)
            .chain([Self::Diagonal, Self::AntiDiagonal])
    }

    /// The line's cells on a board `side` cells wide.
    pub fn cells(self, side: u32) -> impl Iterator<Item = Cell> {
        let (first, along) = self.ray(side);
        (0..side as i32).map(move |i| first + Offset::new(i * along.rows, i * along.cols))
    }

    /// The first cell, and the way to the next.
    pub(crate) fn ray(self, side: u32) -> (Cell, Offset) {
        match self {
            Self::Row(row) => (Cell::new(row as i32, 0), Offset::new(0, 1)),
            Self::Column(col) => (Cell::new(0, col as i32), Offset::new(1, 0)),
            Self::Diagonal => (Cell::new(0, 0), Offset::new(1, 1)),
            Self::AntiDiagonal => (Cell::new(0, side as i32 - 1), Offset::new(1, -1)),
        }
    }
}

impl Walk {
    /// The sum of `line` once the numbers 1 to `step` are placed, in time linear in the order.
    ///
    /// ```
    /// use siamese_square::{Line, Order, Rule, Walk};
    ///
    /// let walk = Walk::new(Order::new(5)?, Rule::SIAMESE);
    /// assert_eq!(walk.line_sum(Line::Row(0), 9)?, 1 + 8);
    /// assert_eq!(walk.line_sum(Line::Row(0), 25)?, 65);
    /// # Ok::<(), siamese_square::Error>(())
    /// ```
    pub fn line_sum(&self, line: Line, step: u32) -> Result<u64, Error> {
        let n = self.order().get();
        let (first, along) = line.ray(n);
        self.value_at(first)?;
        let (mut digits, change) = (self.digits_at(first), self.digits_change(along));
        let mut sum = 0;
        for _ in 0..n {
            let number = self.number(digits);
            sum += u64::from(if number <= step { number } else { 0 });
            digits = self.add_digits(digits, change);
        }
        Ok(sum)
    }
}
