use super::walk_of;
use alloc::vec;
use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

/// The finished square. It is copied out a row at a time, because wasm memory never shrinks.
#[wasm_bindgen]
pub fn square(order: f64, rule: f64) -> Result<Uint32Array, JsValue> {
    let walk = walk_of(order, rule)?;
    let numbers = Uint32Array::new_with_length(walk.square_len()?);
    let (n, rows) = (walk.order().get(), walk.rows());
    let mut line = vec![0; n as usize];
    for row in 0..n {
        rows.fill(row, &mut line);
        numbers.subarray(row * n, (row + 1) * n).copy_from(&line);
    }
    Ok(numbers)
}
