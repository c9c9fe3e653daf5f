use super::record;
use crate::experiment::{Experiment, Layer, Refusal, Tally, Verdict};
use crate::json::{Json, object};
use crate::{Cell, Line, Offset};
use alloc::{string::String, vec::Vec};
use wasm_bindgen::prelude::*;

/// Walks `[side, start row, start col, move rows, move cols, drop rows, drop cols]`, and gives the
/// JSON that www/library/experiment.ts describes.
#[wasm_bindgen(js_name = runExperiment)]
pub fn run_experiment(setup: &[f64]) -> Result<String, JsValue> {
    let refuse = |code| record::error(code, code);
    let parts = <[f64; 7]>::try_from(setup).ok();
    let whole = parts.filter(|parts| parts.iter().all(|&part| part == part as i64 as f64));
    // The cast saturates, so huge numbers stay out of range.
    let [side, row, col, a, b, c, d] = whole
        .ok_or_else(|| refuse("walk-shape"))?
        .map(|part| part as i32);
    match Experiment::run(
        side,
        Cell::new(row, col),
        Offset::new(a, b),
        Offset::new(c, d),
    ) {
        Ok(tried) => Ok(json(&tried)),
        Err(Refusal::Side) => Err(refuse("walk-side")),
        Err(Refusal::Start) => Err(refuse("walk-start")),
        Err(Refusal::Offset) => Err(refuse("walk-offset")),
    }
}

fn json(tried: &Experiment) -> String {
    let verdict = match tried.verdict() {
        Verdict::Magic => "magic",
        Verdict::Unequal => "unequal",
        Verdict::ShortRuns => "short-runs",
        Verdict::FewRuns => "few-runs",
    };
    let lines = move || Line::all(tried.side);
    let layer = move |layer| {
        let digits: Vec<_> = tried
            .numbers
            .iter()
            .map(|&k| tried.digit(layer, k))
            .collect();
        let tally = |line| {
            let Tally { values, sum } = tried.tally(layer, line);
            object! { values: &values[..], sum: sum }
        };
        let tallies: Vec<_> = lines().map(tally).collect();
        object! { digits: &digits[..], lines: &tallies[..] }
    };
    let sums: Vec<_> = lines().map(|line| tried.sum(line)).collect();
    let outcome = object! {
        side: tried.side,
        verdict: verdict,
        numbers: &tried.numbers[..],
        placed: tried.placed,
        runLength: tried.run_length,
        end: &tried.end[..],
        jump: tried.jump,
        magicSum: tried.magic_sum(),
        layerSum: tried.layer_sum(),
        sums: &sums[..],
        run: layer(Layer::Run),
        place: layer(Layer::Place),
    };
    let mut text = String::new();
    outcome.write(&mut text);
    text
}
