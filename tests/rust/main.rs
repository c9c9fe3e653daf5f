//! The crate as its users see it.

mod format;
mod literal;
mod order;
mod properties;
mod published;
mod support;
