//! What only the element calls: sums, verdicts, and painting a large board.

use super::{cell_at, walk_of};
use crate::raster::{self, Pixel, Window};
use crate::{Cell, Line};
use alloc::vec;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, ImageData};

/// A line's sum at a step. Lines are numbered as [`Line::all`] lists them.
#[wasm_bindgen(js_name = lineSum)]
pub fn line_sum(order: f64, rule: f64, line: u32, step: u32) -> Result<f64, JsValue> {
    let walk = walk_of(order, rule)?;
    let n = walk.order().get();
    let line = match line {
        _ if line < n => Line::Row(line),
        _ if line < 2 * n => Line::Column(line - n),
        _ if line == 2 * n => Line::Diagonal,
        _ => Line::AntiDiagonal,
    };
    Ok(walk.line_sum(line, step)? as f64)
}

/// The code of the verdict on putting `number` in a cell.
#[wasm_bindgen(js_name = judgeChoice)]
pub fn judge_choice(
    order: f64,
    rule: f64,
    number: u32,
    row: f64,
    col: f64,
) -> Result<JsValue, JsValue> {
    Ok(crate::practice::judge(&walk_of(order, rule)?, number, cell_at(row, col)?)?.into())
}

/// Paints `width` × `height` pixels, one for every `stride`-th cell from (`top`, `left`).
#[wasm_bindgen(js_name = paintBoard)]
#[expect(
    clippy::too_many_arguments,
    reason = "numbers cross into wasm for free"
)]
pub fn paint_board(
    context: &CanvasRenderingContext2d,
    order: f64,
    rule: f64,
    step: u32,
    top: i32,
    left: i32,
    stride: u16,
    blend: bool,
    width: u16,
    height: u16,
) -> Result<(), JsValue> {
    let window = Window {
        first: Cell::new(top, left),
        stride,
        blend,
        width: width.into(),
    };
    let mut pixels = vec![[0; 4]; window.width * usize::from(height)];
    raster::paint(&walk_of(order, rule)?, step, &window, &mut pixels);
    put(context, &pixels, width)
}

/// Paints the colour scale as one row of 256 pixels.
#[wasm_bindgen(js_name = paintScale)]
pub fn paint_scale(context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
    put(context, &raster::scale(), 256)
}

fn put(context: &CanvasRenderingContext2d, pixels: &[Pixel], width: u16) -> Result<(), JsValue> {
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width.into())?;
    context.put_image_data(&image, 0.0, 0.0)
}
