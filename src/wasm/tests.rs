use super::{square::square, walk::*};
use js_sys::{JSON, Reflect};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

fn json(value: &JsValue) -> String {
    JSON::stringify(value).unwrap().into()
}

fn code<T>(result: Result<T, JsValue>) -> Option<String> {
    let error = result.err()?;
    assert!(wasm_bindgen::JsCast::is_instance_of::<js_sys::Error>(
        &error
    ));
    Reflect::get(&error, &"code".into()).unwrap().as_string()
}

#[wasm_bindgen_test]
fn a_step_is_a_plain_object() {
    assert_eq!(
        json(&step_at(5.0, 0.0, 6.0).unwrap()),
        concat!(
            r#"{"number":6,"row":2,"col":1,"kind":"drop","from":{"row":1,"col":1},"#,
            r#""aim":{"row":0,"col":2},"blocked":{"row":0,"col":2},"dropAim":{"row":2,"col":1}}"#
        )
    );
}

#[wasm_bindgen_test]
fn the_generator_ends_after_the_last_number_of_the_largest_board() {
    let last = 4_294_836_225.0;
    let mut generator = Generator::new(65_535.0, 7.0, last).unwrap();
    assert_eq!(
        json(&generator.pull()),
        json(&step_at(65_535.0, 7.0, last).unwrap())
    );
    assert!(generator.pull().is_null());
    assert!(generator.pull().is_null());
}

#[wasm_bindgen_test]
fn numbers_cross_over_whole() {
    assert_eq!(
        square(3.0, 0.0).unwrap().to_vec(),
        [8, 1, 6, 3, 5, 7, 4, 9, 2]
    );
    assert_eq!(magic_sum(2049.0), Ok(4_301_262_849.0));
    assert_eq!(
        value_at(65_535.0, 0.0, 65_534.0, 32_767.0),
        Ok(4_294_836_225)
    );
}

#[wasm_bindgen_test]
fn refusals_are_errors_with_codes() {
    assert_eq!(code(magic_sum(3.9)).unwrap(), "order-not-whole");
    assert_eq!(code(magic_sum(4_294_967_301.0)).unwrap(), "order-too-large");
    assert_eq!(code(step_at(5.0, 8.0, 1.0)).unwrap(), "unknown-rule");
    assert_eq!(
        code(value_at(5.0, 0.0, -1.0, 0.0)).unwrap(),
        "cell-out-of-range"
    );
}
