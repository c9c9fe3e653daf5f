//! Odd magic squares by the Siamese method: put 1 in the middle of the top row, go up-right, wrap
//! at the edges, and drop down when blocked.
//!
//! ```
//! use siamese_square::{Kind, Order, Rule, Walk};
//!
//! let walk = Walk::new(Order::new(3)?, Rule::SIAMESE);
//! assert_eq!(walk.square()?, [8, 1, 6, 3, 5, 7, 4, 9, 2]);
//!
//! let drops = walk.steps().filter(|step| step.kind == Kind::Drop);
//! assert_eq!(drops.map(|step| step.number).collect::<Vec<_>>(), [4, 7]);
//! # Ok::<(), siamese_square::Error>(())
//! ```

#![cfg_attr(not(any(feature = "std", test)), no_std)]

extern crate alloc;

mod cell;
#[cfg(feature = "text")]
mod check;
mod error;
#[cfg(any(all(target_arch = "wasm32", feature = "page"), test))]
mod experiment;
#[cfg(feature = "text")]
mod format;
#[cfg(feature = "text")]
mod input;
#[cfg(feature = "text")]
mod json;
#[cfg(all(feature = "text", feature = "std"))]
mod judge;
mod order;
#[cfg(any(all(target_arch = "wasm32", not(feature = "text")), test))]
mod practice;
#[cfg(any(all(target_arch = "wasm32", not(feature = "text")), test))]
mod raster;
mod rule;
mod square;
mod step;
mod sums;
mod walk;
#[cfg(target_arch = "wasm32")]
mod wasm;
#[cfg(any(all(target_arch = "wasm32", feature = "page"), test))]
mod worksheet;

pub use cell::{Cell, Offset};
#[cfg(feature = "text")]
pub use check::{Report, check};
pub use error::Error;
#[cfg(feature = "text")]
pub use format::{Format, Printout};
#[cfg(feature = "text")]
pub use input::{InputError, MAX_INPUT};
#[cfg(all(feature = "text", feature = "std"))]
pub use judge::Judge;
pub use order::Order;
pub use rule::Rule;
pub use square::Rows;
pub use step::{Kind, Step, Steps};
pub use sums::Line;
pub use walk::Walk;
