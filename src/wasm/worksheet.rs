use super::{walk_of, whole};
use crate::{Error, worksheet};
use alloc::vec::Vec;
use wasm_bindgen::prelude::*;

/// The given grid, the answer's grid, then the number that breaks the rule or else 0. `task` is an
/// index in [`worksheet::Task::ALL`].
#[wasm_bindgen]
pub fn exercise(
    order: f64,
    rule: f64,
    task: f64,
    seed: f64,
    version: f64,
) -> Result<Vec<u32>, JsValue> {
    let index = |value| whole(value, Error::NoSuchExercise);
    let task = worksheet::Task::ALL.get(index(task)? as usize);
    let task = *task.ok_or(Error::NoSuchExercise)?;
    let made = worksheet::exercise(walk_of(order, rule)?, task, index(seed)?, index(version)?)?;
    Ok([&made.given[..], &made.answer, &[made.wrong.unwrap_or(0)]].concat())
}
