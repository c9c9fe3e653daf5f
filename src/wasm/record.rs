//! Plain JavaScript objects. Declared setters are faster and smaller than `Reflect::set`, which
//! decodes its key on every call.

use crate::{Cell, Step};
use js_sys::Object;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type Record;

    #[wasm_bindgen(method, setter)]
    fn set_code(this: &Record, code: &str);
    #[wasm_bindgen(method, setter)]
    fn set_number(this: &Record, number: f64);
    #[wasm_bindgen(method, setter)]
    fn set_row(this: &Record, row: i32);
    #[wasm_bindgen(method, setter)]
    fn set_col(this: &Record, col: i32);
    #[wasm_bindgen(method, setter)]
    fn set_kind(this: &Record, kind: &str);
    #[wasm_bindgen(method, setter)]
    fn set_from(this: &Record, cell: JsValue);
    #[wasm_bindgen(method, setter)]
    fn set_aim(this: &Record, cell: JsValue);
    #[wasm_bindgen(method, setter)]
    fn set_blocked(this: &Record, cell: JsValue);
    #[wasm_bindgen(method, setter = dropAim)]
    fn set_drop_aim(this: &Record, cell: JsValue);
}

pub fn error(code: &str, message: &str) -> JsValue {
    let error: Record = js_sys::Error::new(message).unchecked_into();
    error.set_code(code);
    error.into()
}

pub fn step(step: Step) -> JsValue {
    let record: Record = Object::new().unchecked_into();
    record.set_number(step.number.into());
    record.set_row(step.cell.row);
    record.set_col(step.cell.col);
    record.set_kind(step.kind.name());
    record.set_from(cell(step.from));
    record.set_aim(cell(step.aim));
    record.set_blocked(cell(step.blocked));
    record.set_drop_aim(cell(step.drop_aim));
    record.into()
}

fn cell(cell: Option<Cell>) -> JsValue {
    cell.map_or(JsValue::NULL, |cell| {
        let record: Record = Object::new().unchecked_into();
        record.set_row(cell.row);
        record.set_col(cell.col);
        record.into()
    })
}
