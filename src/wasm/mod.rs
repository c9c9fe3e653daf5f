//! Thin bindings. Every number comes in as an `f64` and is checked, because a `u32` parameter would
//! turn 3.9 into 3 and 2³² + 5 into 5. A rule comes in as its index in [`Rule::ALL`].

#[cfg(feature = "text")]
mod check;
#[cfg(not(feature = "text"))]
mod element;
#[cfg(feature = "page")]
mod experiment;
#[cfg(feature = "page")]
mod format;
#[cfg_attr(
    feature = "page",
    expect(dead_code, reason = "the page makes no steps")
)]
mod record;
#[cfg(all(feature = "text", not(feature = "page")))]
mod square;
// The page borrows these from the element.
#[cfg(not(feature = "page"))]
mod walk;
#[cfg(feature = "page")]
mod worksheet;

use crate::{Error, Order, Rule, Walk};
use wasm_bindgen::prelude::*;

fn rule_at(index: f64) -> Result<Rule, Error> {
    let index = whole(index, Error::UnknownRule)? as usize;
    Rule::ALL.get(index).copied().ok_or(Error::UnknownRule)
}

fn walk_of(order: f64, rule: f64) -> Result<Walk, Error> {
    Ok(Walk::new(Order::try_from(order)?, rule_at(rule)?))
}

#[cfg(not(feature = "page"))]
fn cell_at(row: f64, col: f64) -> Result<crate::Cell, Error> {
    let index = |value| whole(value, Error::CellOutOfRange).map(|index| index as i32);
    Ok(crate::Cell::new(index(row)?, index(col)?))
}

fn whole(value: f64, otherwise: Error) -> Result<u32, Error> {
    let exact = f64::from(value as u32) == value;
    exact.then_some(value as u32).ok_or(otherwise)
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        // The element and the page word each code themselves, so they leave the English out.
        let message = if cfg!(all(feature = "text", not(feature = "page"))) {
            error.message()
        } else {
            error.code()
        };
        record::error(error.code(), message)
    }
}

#[cfg(all(test, not(feature = "page")))]
mod tests;
