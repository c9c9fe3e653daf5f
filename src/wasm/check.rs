use super::{record, rule_at};
use crate::{InputError, MAX_INPUT, Report, input::Cause};
use alloc::{string::String, string::ToString, vec::Vec};
use js_sys::{JsString, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

/// The reports on a string or a `Uint8Array`, as `magic-square check --json` prints them.
#[wasm_bindgen]
pub fn check(input: &JsValue, rule: f64) -> Result<String, JsValue> {
    let rule = rule_at(rule)?;
    let reports = crate::check(&bytes_of(input)?, rule)?;
    Ok(Report::json(&reports))
}

/// The size is tested before the copy, because wasm memory never shrinks.
fn bytes_of(input: &JsValue) -> Result<Vec<u8>, InputError> {
    let fits = |length: u32| length as usize <= MAX_INPUT;
    match (input.dyn_ref::<JsString>(), input.dyn_ref::<Uint8Array>()) {
        (Some(text), _) if fits(text.length()) => Ok(String::from(text).into_bytes()),
        (_, Some(bytes)) if fits(bytes.length()) => Ok(bytes.to_vec()),
        (None, None) => Err(Cause::NotText.into()),
        _ => Err(Cause::TooLarge.into()),
    }
}

/// The parts of the message come too, so that a page can word it in another language.
impl From<InputError> for JsValue {
    fn from(error: InputError) -> Self {
        // The page words each code itself, so its wasm leaves the English out.
        let message = if cfg!(feature = "page") {
            error.code().into()
        } else {
            error.to_string()
        };
        let thrown = record::error(error.code(), &message);
        for (key, value) in [
            ("line", error.line.map_or(JsValue::NULL, JsValue::from)),
            ("text", error.text.as_str().into()),
            ("found", (error.found as u32).into()),
            ("expected", (error.expected as u32).into()),
        ] {
            // Setting a field of a new `Error` cannot fail.
            let _ = Reflect::set(&thrown, &key.into(), &value);
        }
        thrown
    }
}
