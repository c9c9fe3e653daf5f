use super::record;
use crate::experiment::{Experiment, Layer, Refusal, Tally, Verdict};
use crate::{Cell, Line, Offset};
use wasm_bindgen::prelude::*;

/// Walks `[side, start row, start col, move rows, move cols, drop rows, drop cols]`, and gives the
/// JSON that www/library/experiment.ts describes.
#[wasm_bindgen(js_name = runExperiment)]
pub fn run_experiment(setup: &[f64]) -> Result<String, JsValue> {
    let refuse = |code| record::error(code, code);
    let parts = <[f64; 7]>::try_from(setup).ok();
    let whole = parts.filter(|parts| parts.iter().all(|&part| part == part.trunc()));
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
    let layer = |layer| {
        let digits = list(
            &mut tried
                .numbers
                .iter()
                .map(|&k| tried.digit(layer, k).to_string()),
        );
        let lines = list(&mut Line::all(tried.side).map(|line| {
            let Tally { values, sum } = tried.tally(layer, line);
            let values = list(&mut values.iter().map(u32::to_string));
            format!(r#"{{"values":{values},"sum":{sum}}}"#)
        }));
        format!(r#"{{"digits":{digits},"lines":{lines}}}"#)
    };
    let cell = |at: &Cell| format!(r#"{{"row":{},"col":{}}}"#, at.row, at.col);
    format!(
        concat!(
            r#"{{"side":{},"verdict":"{}","numbers":{},"placed":{},"runLength":{},"end":{},"#,
            r#""jump":{{"rows":{},"cols":{}}},"magicSum":{},"layerSum":{},"sums":{},"run":{},"place":{}}}"#
        ),
        tried.side,
        verdict,
        list(&mut tried.numbers.iter().map(u32::to_string)),
        tried.placed,
        tried.run_length,
        list(&mut tried.end.iter().map(cell)),
        tried.jump.rows,
        tried.jump.cols,
        tried.magic_sum(),
        tried.layer_sum(),
        list(&mut Line::all(tried.side).map(|line| tried.sum(line).to_string())),
        layer(Layer::Run),
        layer(Layer::Place),
    )
}

/// `dyn` keeps one copy of this in the wasm.
fn list(items: &mut dyn Iterator<Item = String>) -> String {
    let mut text = String::from("[");
    for (index, item) in items.enumerate() {
        text += if index > 0 { "," } else { "" };
        text += &item;
    }
    text + "]"
}
