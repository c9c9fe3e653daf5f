use crate::{Cell, Error, Offset, Order, Rule, cell::modulo};

/// A rule on a board of one order. It stores no square: every answer is arithmetic.
///
/// n moves lead back to where they began, so the walk is blocked after every n-th number and
/// nowhere else. A whole run and its drop therefore shift the walk by `drop − move`. Write
/// `k − 1 = run·n + place`; then, mod n,
///
/// ```text
/// cell(k) = start + place·move + run·(drop − move)
/// ```
///
/// That is a 2×2 linear system in `place` and `run`. Its determinant is that of (move, drop). When
/// this is coprime to n, as it is for every named rule, each cell has exactly one solution: the walk
/// fills the board, and Cramer's rule gives the number in any cell.
///
/// ```
/// use siamese_square::{Cell, Order, Rule, Walk};
///
/// let walk = Walk::new(Order::new(65_535)?, Rule::SIAMESE);
/// let last = walk.step_at(4_294_836_225)?;
/// assert_eq!(last.cell, Cell::new(65_534, 32_767));
/// assert_eq!(walk.value_at(last.cell)?, last.number);
/// # Ok::<(), siamese_square::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walk {
    order: Order,
    rule: Rule,
    start: Cell,
    determinant_inverse: u32,
}

/// A number as its two digits in base n: `number = run·n + place + 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Digits {
    pub run: u32,
    pub place: u32,
}

impl Walk {
    /// The walk that `rule` takes on a board of this order.
    pub fn new(order: Order, rule: Rule) -> Self {
        let determinant = cross(rule.move_by(), rule.drop_by());
        Self {
            order,
            rule,
            start: rule.start(order),
            determinant_inverse: inverse(modulo(determinant, order.get()), order.get()),
        }
    }

    /// The side of the board.
    pub const fn order(&self) -> Order {
        self.order
    }

    /// The rule being followed.
    pub const fn rule(&self) -> Rule {
        self.rule
    }

    /// The number that ends up in `cell`, in constant time.
    pub fn value_at(&self, cell: Cell) -> Result<u32, Error> {
        if self.wrap(cell) == cell {
            Ok(self.number(self.digits_at(cell)))
        } else {
            Err(Error::CellOutOfRange)
        }
    }

    /// Where `number`, from 1 to n², goes.
    pub(crate) fn cell_of(&self, number: u32) -> Cell {
        let (run, place) = self.order.split(number);
        let (run, place) = (run as i32, place as i32);
        let (along, shift) = (self.rule.move_by(), self.run_shift());
        self.wrap(Cell::new(
            self.start.row + place * along.rows + run * shift.rows,
            self.start.col + place * along.cols + run * shift.cols,
        ))
    }

    pub(crate) fn wrap(&self, cell: Cell) -> Cell {
        cell.wrapped(self.order.get())
    }

    pub(crate) fn digits_at(&self, cell: Cell) -> Digits {
        self.digits_change(cell - self.start)
    }

    /// What going by `offset` adds to both digits, mod n. It is the same from every cell.
    pub(crate) fn digits_change(&self, offset: Offset) -> Digits {
        let solve =
            |area: i64| modulo(area * i64::from(self.determinant_inverse), self.order.get());
        Digits {
            run: solve(cross(self.rule.move_by(), offset)),
            place: solve(cross(offset, self.run_shift())),
        }
    }

    /// Digit by digit, mod n.
    #[inline(always)]
    pub(crate) fn add_digits(&self, a: Digits, b: Digits) -> Digits {
        let n = self.order.get();
        let reduce = |sum: u32| if sum >= n { sum - n } else { sum };
        Digits {
            run: reduce(a.run + b.run),
            place: reduce(a.place + b.place),
        }
    }

    #[inline(always)]
    pub(crate) fn number(&self, digits: Digits) -> u32 {
        digits.run * self.order.get() + digits.place + 1
    }

    /// The way from the start of one run to the start of the next.
    fn run_shift(&self) -> Offset {
        let (along, drop) = (self.rule.move_by(), self.rule.drop_by());
        Offset::new(drop.rows - along.rows, drop.cols - along.cols)
    }
}

fn cross(a: Offset, b: Offset) -> i64 {
    i64::from(a.rows) * i64::from(b.cols) - i64::from(a.cols) * i64::from(b.rows)
}

/// The x with `value·x ≡ 1 (mod n)`, by Euclid's algorithm. `value` must be coprime to n.
pub(crate) fn inverse(value: u32, n: u32) -> u32 {
    let (mut remainders, mut factors) = ((n, value), (0, 1));
    while let Some(quotient) = remainders.0.checked_div(remainders.1) {
        remainders = (remainders.1, remainders.0 - quotient * remainders.1);
        factors = (factors.1, factors.0 - quotient as i32 * factors.1);
    }
    modulo(factors.0, n)
}
