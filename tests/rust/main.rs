//! The crate as its users see it.

mod literal;
mod order;
mod properties;
mod published;
mod support;
