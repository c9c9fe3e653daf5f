//! Links the crate's bindings into a wasm module. Cargo skips link-time optimisation for a crate
//! that is also an `rlib`, and the module would be a third larger.

#![cfg(target_arch = "wasm32")]
#![no_std]

use siamese_square as _;

/// A tenth of the size of the standard allocator.
#[global_allocator]
static ALLOCATOR: lol_alloc::AssumeSingleThreaded<lol_alloc::FreeListAllocator> =
    // SAFETY: an instance of the module is never shared between threads.
    unsafe { lol_alloc::AssumeSingleThreaded::new(lol_alloc::FreeListAllocator::new()) };

/// With no message to print, the optimiser drops all the code that would format one.
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
