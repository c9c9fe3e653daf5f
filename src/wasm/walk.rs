use super::{cell_at, record, rule_at, walk_of, whole};
use crate::{Error, Order, Steps};
use wasm_bindgen::prelude::*;

/// The lazy generator.
#[wasm_bindgen]
pub struct Generator(Steps);

#[wasm_bindgen]
impl Generator {
    /// Starts at the step that places `from`.
    #[wasm_bindgen(constructor)]
    pub fn new(order: f64, rule: f64, from: f64) -> Result<Generator, JsValue> {
        let from = whole(from, Error::StepOutOfRange);
        Ok(Self(walk_of(order, rule)?.steps_from(from?)?))
    }

    /// The next step, or null after the last.
    pub fn pull(&mut self) -> JsValue {
        self.0.next().map_or(JsValue::NULL, record::step)
    }
}

/// The step that places `number`.
#[wasm_bindgen(js_name = stepAt)]
pub fn step_at(order: f64, rule: f64, number: f64) -> Result<JsValue, JsValue> {
    let number = whole(number, Error::StepOutOfRange);
    Ok(record::step(walk_of(order, rule)?.step_at(number?)?))
}

/// The number that ends up in a cell.
#[wasm_bindgen(js_name = valueAt)]
pub fn value_at(order: f64, rule: f64, row: f64, col: f64) -> Result<u32, JsValue> {
    Ok(walk_of(order, rule)?.value_at(cell_at(row, col)?)?)
}

/// What every line adds up to.
#[wasm_bindgen(js_name = magicSum)]
pub fn magic_sum(order: f64) -> Result<f64, JsValue> {
    Ok(Order::try_from(order)?.magic_sum() as f64)
}

/// A rule's name, move and drop as `[name, rows, cols, rows, cols]`; empty past the last rule.
#[wasm_bindgen(js_name = describeRule)]
pub fn describe_rule(index: f64) -> js_sys::Array {
    let fields = js_sys::Array::new();
    if let Ok(rule) = rule_at(index) {
        let (along, drop) = (rule.move_by(), rule.drop_by());
        fields.push(&rule.name().into());
        for field in [along.rows, along.cols, drop.rows, drop.cols] {
            fields.push(&field.into());
        }
    }
    fields
}
