use core::fmt;

/// Why an argument was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The order is a word, or a number not written in plain digits.
    OrderNotNumber,
    /// The order has a fraction.
    OrderNotWhole,
    /// The order is 0 or negative.
    OrderTooSmall,
    /// The order is past [`Order::MAX`](crate::Order::MAX).
    OrderTooLarge,
    /// The order is even.
    OrderEven,
    /// No rule has that name.
    UnknownRule,
    /// The step is not a whole number from 1 to n².
    StepOutOfRange,
    /// The row or column is not a whole number from 0 to n − 1.
    CellOutOfRange,
    /// The square is too large to hold whole.
    SquareTooLarge,
    /// No format has that name.
    #[cfg(feature = "text")]
    UnknownFormat,
    /// The width is not a whole number from 1 to 64.
    #[cfg(feature = "text")]
    WidthOutOfRange,
    /// Numbers would touch at this width.
    #[cfg(feature = "text")]
    WidthTooNarrow,
    /// The square is too large for the page to hold as text.
    #[cfg(feature = "page")]
    TextTooLarge,
    /// The worksheets have no such exercise.
    #[cfg(any(feature = "page", test))]
    NoSuchExercise,
}

impl Error {
    /// A name for the cause that stays the same in every release.
    pub const fn code(self) -> &'static str {
        match self {
            Self::OrderNotNumber => "order-not-number",
            Self::OrderNotWhole => "order-not-whole",
            Self::OrderTooSmall => "order-too-small",
            Self::OrderTooLarge => "order-too-large",
            Self::OrderEven => "order-even",
            Self::UnknownRule => "unknown-rule",
            Self::StepOutOfRange => "step-out-of-range",
            Self::CellOutOfRange => "cell-out-of-range",
            Self::SquareTooLarge => "square-too-large",
            #[cfg(feature = "text")]
            Self::UnknownFormat => "unknown-format",
            #[cfg(feature = "text")]
            Self::WidthOutOfRange => "width-out-of-range",
            #[cfg(feature = "text")]
            Self::WidthTooNarrow => "width-too-narrow",
            #[cfg(feature = "page")]
            Self::TextTooLarge => "text-too-large",
            #[cfg(any(feature = "page", test))]
            Self::NoSuchExercise => "no-such-exercise",
        }
    }

    pub(crate) const fn message(self) -> &'static str {
        match self {
            Self::OrderNotNumber => "the order must be a number in plain digits, such as 5",
            Self::OrderNotWhole => "the order must be a whole number",
            Self::OrderTooSmall => "the order must be at least 1",
            Self::OrderTooLarge => "the order must be at most 65,535",
            Self::OrderEven => "the order is even, and the rule needs an odd one",
            Self::UnknownRule => {
                "unknown rule; the rules are siamese, up-left, down-right, down-left, \
                 right-middle, yang-hui, bachet and knight"
            }
            Self::StepOutOfRange => "the step must be a whole number from 1 to the order squared",
            Self::CellOutOfRange => {
                "the row and column must be whole numbers from 0 to one less than the order"
            }
            Self::SquareTooLarge => {
                "a whole square is built only up to order 16,383; ask for single cells or steps"
            }
            #[cfg(feature = "text")]
            Self::UnknownFormat => {
                "unknown format; the formats are aligned, plain, csv, json, markdown and latex"
            }
            #[cfg(feature = "text")]
            Self::WidthOutOfRange => "the width must be a whole number from 1 to 64",
            #[cfg(feature = "text")]
            Self::WidthTooNarrow => {
                "numbers would touch; the width must exceed the digits of the order squared"
            }
            #[cfg(any(feature = "page", test))]
            Self::NoSuchExercise => "worksheets have four tasks, at orders 3 to 11",
            #[cfg(feature = "page")]
            Self::TextTooLarge => {
                "the page writes text only up to order 1,001; the command has no such limit"
            }
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl core::error::Error for Error {}
