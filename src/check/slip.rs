/// A mistake that reproduces a square exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    // Faults in how a walk goes on, which `replay` acts out.
    DropFromBlocked,
    NeverDrops,
    CornerOnDestination,
    BlockedAndCorner,
    NoCheckAfterWrap,
    DropsAtEdge,
    DropsEarly,
    ResumesFromBlocked,
    ResumesFromLast,
    NegativeRemainder,
    MissingElse,
    // A sound walk with other settings.
    WrongStart,
    MirroredMove,
    WrongMove,
    WrongDrop,
    OtherWalk,
    EvenOrder,
    // The right square, changed afterwards or left unfinished.
    Transposed,
    CountsFromZero,
    ZeroLooksEmpty,
    PlacesOneTwice,
    PrintsOtherCells,
    SharedRows,
    StopsEarly,
    StopsOneShort,
    Mistyped,
    Swapped,
}

impl Slip {
    pub const HABITS: [Self; 10] = [
        Self::DropFromBlocked,
        Self::NeverDrops,
        Self::NoCheckAfterWrap,
        Self::CornerOnDestination,
        Self::BlockedAndCorner,
        Self::DropsAtEdge,
        Self::DropsEarly,
        Self::ResumesFromBlocked,
        Self::ResumesFromLast,
        Self::NegativeRemainder,
    ];

    pub const fn code(self) -> &'static str {
        match self {
            Self::DropFromBlocked => "drop-from-blocked",
            Self::NeverDrops => "never-drops",
            Self::CornerOnDestination => "corner-on-destination",
            Self::BlockedAndCorner => "drop-from-blocked-and-corner",
            Self::NoCheckAfterWrap => "no-check-after-wrap",
            Self::DropsAtEdge => "drops-at-edge",
            Self::DropsEarly => "drops-early",
            Self::ResumesFromBlocked => "resumes-from-blocked",
            Self::ResumesFromLast => "resumes-from-last",
            Self::NegativeRemainder => "negative-remainder",
            Self::MissingElse => "missing-else",
            Self::WrongStart => "wrong-start",
            Self::MirroredMove => "mirrored-move",
            Self::WrongMove => "wrong-move",
            Self::WrongDrop => "wrong-drop",
            Self::OtherWalk => "other-walk",
            Self::EvenOrder => "even-order",
            Self::Transposed => "transposed",
            Self::CountsFromZero => "counts-from-zero",
            Self::ZeroLooksEmpty => "zero-looks-empty",
            Self::PlacesOneTwice => "places-one-twice",
            Self::PrintsOtherCells => "prints-other-cells",
            Self::SharedRows => "shared-rows",
            Self::StopsEarly => "stops-early",
            Self::StopsOneShort => "stops-one-short",
            Self::Mistyped => "mistyped",
            Self::Swapped => "swapped",
        }
    }

    #[rustfmt::skip]
    pub const fn advice(self) -> &'static str {
        match self {
            Self::DropFromBlocked => "You drop from the blocked cell; drop from the last number.",
            Self::NeverDrops => "You never drop, so new numbers overwrite old ones. When the cell is taken, drop from the last number.",
            Self::CornerOnDestination => "You test for the corner on the cell you move to; test the cell of the last number.",
            Self::BlockedAndCorner => "You drop from the blocked cell, and test for the corner on the cell you move to. Use the cell of the last number for both.",
            Self::NoCheckAfterWrap => "After wrapping you do not look whether the cell is taken, as it is off the corner. Wrap first, then look.",
            Self::DropsAtEdge => "You drop when the move leaves the board. Wrap to the other side, and drop only if that cell is taken.",
            Self::DropsEarly => "You drop to place each multiple of n; drop after placing it.",
            Self::ResumesFromBlocked => "After a drop you go on from the blocked cell; go on from the number you just wrote.",
            Self::ResumesFromLast => "After a drop you go on from the number before it; go on from the number you just wrote.",
            Self::NegativeRemainder => "In C, Java and JavaScript, -1 % n is -1, so you write off the board. Use (i - 1 + n) % n.",
            Self::MissingElse => "Your four cases are separate ifs, so one number can move twice. Join them with else.",
            Self::WrongStart => "Your move and drop are right, but 1 is in the wrong cell. With indices from 0, the middle is n / 2; from 1, it is n / 2 + 1.",
            Self::MirroredMove => "Your move is mirrored, but your drop is not. Check the signs; rows count downwards.",
            Self::WrongMove => "Your drop is right, but your move is not.",
            Self::WrongDrop => "Your move is right, but your drop is not.",
            Self::OtherWalk => "You follow a steady walk, but with another move and drop.",
            Self::EvenOrder => "You use the rule on an even order; it works only on odd ones.",
            Self::Transposed => "Your rows and columns are swapped. Check the order of the indices, when filling and when printing.",
            Self::CountsFromZero => "You count from 0, so every number is 1 too small. Count from 1.",
            Self::ZeroLooksEmpty => "You count from 0, and that 0 looks like an empty cell, so it is overwritten. Count from 1.",
            Self::PlacesOneTwice => "You place 1, and then your loop places it again. Start the loop at 2.",
            Self::PrintsOtherCells => "You fill one range of indices and print another. Use 0 to n - 1 for both, or 1 to n for both.",
            Self::SharedRows => "All your rows are the same. In Python, [[0]*n]*n is one row n times; use [[0]*n for _ in range(n)].",
            Self::StopsEarly => "You stop at (n - 1) squared; go on to n squared.",
            Self::StopsOneShort => "You stop one number short. Loop while k <= n * n, not k < n * n.",
            Self::Mistyped => "One cell is mistyped; all the others are right.",
            Self::Swapped => "Two numbers have changed places; all the others are right.",
        }
    }
}
