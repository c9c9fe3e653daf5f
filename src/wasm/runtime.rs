//! What `std` would provide. Its allocator and panic messages would double the element's wasm.

use lol_alloc::{AssumeSingleThreaded, FreeListAllocator};

// SAFETY: this module is never shared between threads.
#[global_allocator]
static ALLOCATOR: AssumeSingleThreaded<FreeListAllocator> =
    unsafe { AssumeSingleThreaded::new(FreeListAllocator::new()) };

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
