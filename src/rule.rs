use crate::{Cell, Error, Offset, Order};
use core::{fmt, str::FromStr};

/// A start cell, a move, and a drop taken from the last filled cell when the move is blocked.
///
/// ```
/// use siamese_square::{Cell, Offset, Order, Rule};
///
/// let rule: Rule = "yang-hui".parse()?;
/// assert_eq!(rule.start(Order::new(5)?), Cell::new(3, 2));
/// assert_eq!(rule.drop_by(), Offset::new(2, 0));
/// # Ok::<(), siamese_square::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rule(&'static Definition);

#[derive(Debug, PartialEq, Eq, Hash)]
struct Definition {
    name: &'static str,
    start: Start,
    move_by: (i8, i8),
    drop_by: (i8, i8),
}

/// Where 1 goes, as a direction from the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Start {
    Edge(i8, i8),
    BesideCentre(i8, i8),
}

const fn define(
    name: &'static str,
    start: Start,
    move_by: (i8, i8),
    drop_by: (i8, i8),
) -> Definition {
    Definition {
        name,
        start,
        move_by,
        drop_by,
    }
}

impl Rule {
    /// Start top middle, move up-right, drop down.
    pub const SIAMESE: Self = Self(&define("siamese", Start::Edge(-1, 0), (-1, 1), (1, 0)));

    /// Every named rule. Each gives a magic square at every odd order.
    pub const ALL: &'static [Self] = &[
        Self::SIAMESE,
        Self(&define("up-left", Start::Edge(-1, 0), (-1, -1), (1, 0))),
        Self(&define("down-right", Start::Edge(1, 0), (1, 1), (-1, 0))),
        Self(&define("down-left", Start::Edge(1, 0), (1, -1), (-1, 0))),
        Self(&define("right-middle", Start::Edge(0, 1), (-1, 1), (0, -1))),
        Self(&define(
            "yang-hui",
            Start::BesideCentre(1, 0),
            (1, 1),
            (2, 0),
        )),
        Self(&define(
            "bachet",
            Start::BesideCentre(0, 1),
            (-1, 1),
            (0, 2),
        )),
        Self(&define("knight", Start::Edge(-1, 0), (2, 1), (1, 0))),
    ];

    /// The name used in links, attributes and flags.
    pub const fn name(self) -> &'static str {
        self.0.name
    }

    /// Where 1 goes.
    pub fn start(self, order: Order) -> Cell {
        let middle = order.get() as i32 / 2;
        let (distance, down, right) = match self.0.start {
            Start::Edge(down, right) => (middle, down, right),
            Start::BesideCentre(down, right) => (middle.min(1), down, right),
        };
        Cell::new(
            middle + distance * i32::from(down),
            middle + distance * i32::from(right),
        )
    }

    /// The way from one number to the next, when that cell is free.
    pub const fn move_by(self) -> Offset {
        Offset::new(self.0.move_by.0 as i32, self.0.move_by.1 as i32)
    }

    /// The way from one number to the next, when the move is blocked.
    pub const fn drop_by(self) -> Offset {
        Offset::new(self.0.drop_by.0 as i32, self.0.drop_by.1 as i32)
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::SIAMESE
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let named = Self::ALL.iter().find(|rule| rule.name() == name);
        named.copied().ok_or(Error::UnknownRule)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name)
    }
}
