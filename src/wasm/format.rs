use super::{walk_of, whole};
use crate::{Error, Printout};
use alloc::string::String;
use wasm_bindgen::prelude::*;

/// About 8 MB of text: more than a clipboard is good for.
const MAX_ORDER: u32 = 1001;

/// The finished square as text. A `width` other than 0 is C's `%Wd`, whatever the format.
#[wasm_bindgen(js_name = formatSquare)]
pub fn format_square(order: f64, rule: f64, format: &str, width: f64) -> Result<String, JsValue> {
    let (walk, format) = (walk_of(order, rule)?, format.parse::<crate::Format>()?);
    if walk.order().get() > MAX_ORDER {
        return Err(Error::TextTooLarge.into());
    }
    let printout = match whole(width, Error::WidthOutOfRange)? {
        0 => Printout::new(walk, format),
        width => Printout::with_width(walk, width)?,
    };
    Ok(printout.to_text())
}
