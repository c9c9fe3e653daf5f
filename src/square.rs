use crate::{Cell, Error, Offset, Walk, walk::inverse};
use alloc::{vec, vec::Vec};

/// Makes any row of a finished square, in memory linear in the order.
///
/// Along a row, each digit of the numbers (see [`Walk`]) goes round one fixed cycle; rows differ
/// only in where they join the two cycles. So a row is the sum of two slices, which compiles to
/// vector instructions.
#[derive(Clone, Debug)]
pub struct Rows {
    walk: Walk,
    runs: Cycle,
    places: Cycle,
}

#[derive(Clone, Debug)]
struct Cycle {
    /// What the digit is worth at each turn, twice round so that any row is one slice.
    worth: Vec<u32>,
    turns_per_unit: u32,
}

impl Cycle {
    fn new(n: u32, change: u32, worth: impl Fn(u32) -> u32) -> Self {
        let once: Vec<_> = (0..n).map(|turn| worth(turn * change % n)).collect();
        Self {
            worth: once.repeat(2),
            turns_per_unit: inverse(change, n),
        }
    }

    fn starting_at(&self, digit: u32) -> &[u32] {
        let n = self.worth.len() / 2;
        &self.worth[(digit * self.turns_per_unit) as usize % n..][..n]
    }
}

impl Rows {
    /// Writes row `row`, from 0, into the first n places of `numbers`.
    ///
    /// # Panics
    /// If the row is off the board or `numbers` is shorter than the order.
    #[cfg_attr(
        all(target_arch = "wasm32", feature = "text", not(feature = "page")),
        target_feature(enable = "simd128")
    )]
    pub fn fill(&self, row: u32, numbers: &mut [u32]) {
        let n = self.walk.order().get();
        assert!(row < n, "the row is off the board");
        let first = self.walk.digits_at(Cell::new(row as i32, 0));
        let runs = self.runs.starting_at(first.run);
        let places = self.places.starting_at(first.place);
        for ((number, run), place) in numbers[..n as usize].iter_mut().zip(runs).zip(places) {
            *number = run + place;
        }
    }
}

impl Walk {
    /// The largest order that [`Walk::square`] builds: it takes just under 1 GiB.
    pub const MAX_SQUARE: u32 = 16_383;

    /// The finished square a row at a time, for orders too large to hold.
    ///
    /// ```
    /// use siamese_square::{Order, Rule, Walk};
    ///
    /// let mut top = [0; 5];
    /// Walk::new(Order::new(5)?, Rule::SIAMESE).rows().fill(0, &mut top);
    /// assert_eq!(top, [17, 24, 1, 8, 15]);
    /// # Ok::<(), siamese_square::Error>(())
    /// ```
    pub fn rows(&self) -> Rows {
        let n = self.order().get();
        let change = self.digits_change(Offset::new(0, 1));
        Rows {
            walk: *self,
            runs: Cycle::new(n, change.run, |run| run * n),
            places: Cycle::new(n, change.place, |place| place + 1),
        }
    }

    /// The finished square, row by row, up to order [`Walk::MAX_SQUARE`].
    pub fn square(&self) -> Result<Vec<u32>, Error> {
        let mut numbers = vec![0; self.square_len()? as usize];
        let rows = self.rows();
        for (row, numbers) in (0..).zip(numbers.chunks_mut(self.order().get() as usize)) {
            rows.fill(row, numbers);
        }
        Ok(numbers)
    }

    pub(crate) fn square_len(&self) -> Result<u32, Error> {
        if self.order().get() > Self::MAX_SQUARE {
            return Err(Error::SquareTooLarge);
        }
        Ok(self.order().cells())
    }
}
