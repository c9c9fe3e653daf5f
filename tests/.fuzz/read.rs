//! Any bytes give reports or an error, never a panic. docs/checker.md has the command.

#![no_main]

use serde_json::Value;
use siamese_square::{Judge, Report, Rule, check};

fn parsed(reports: &[Report]) -> Value {
    Report::json(reports).parse().expect("reports are JSON")
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let _ = Judge::ALL[input.len() % Judge::ALL.len()].read(input);
    let rule = Rule::ALL[input.len() % Rule::ALL.len()];
    match check(input, rule) {
        Err(error) => assert!(!error.to_string().is_empty()),
        Ok(reports) => {
            assert!(!reports[0].to_string().is_empty());
            // What was read, written out plainly, reads back the same.
            let grid = &parsed(&reports)[0]["grid"];
            if let Ok(again) = check(grid.to_string().as_bytes(), rule) {
                let again = &parsed(&again)[0];
                assert!(again["grid"] == *grid || again["source"]["notes"][0].is_object());
            }
        }
    }
});
