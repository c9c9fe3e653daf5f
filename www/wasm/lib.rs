//! Links the crate's bindings into a wasm module. Cargo skips link-time optimisation for a crate
//! that is also an `rlib`, and the module would be a third larger.

#![no_std]

use siamese_square as _;
