use crate::support::walk;
use siamese_square::{Cell, Error, Line, Order, Rule};

#[test]
fn reads_orders_as_people_type_them() {
    for text in ["7", " 7\n", "７", "\u{3000}７", "+7", "07", "7.0"] {
        assert_eq!(text.parse(), Order::new(7), "{text:?}");
    }
}

#[test]
fn names_the_cause_of_a_bad_order() {
    for (text, error) in [
        ("4", Error::OrderEven),
        ("0", Error::OrderTooSmall),
        ("-3", Error::OrderTooSmall),
        ("3.9", Error::OrderNotWhole),
        ("1e1", Error::OrderNotNumber),
        ("five", Error::OrderNotNumber),
        ("inf", Error::OrderNotNumber),
        ("", Error::OrderNotNumber),
        ("65537", Error::OrderTooLarge),
        ("4294967301", Error::OrderTooLarge),
    ] {
        assert_eq!(text.parse::<Order>(), Err(error), "{text:?}");
    }
}

#[test]
fn refuses_what_is_off_the_board() {
    let five = walk(5, "siamese");
    assert_eq!(five.step_at(0), Err(Error::StepOutOfRange));
    assert_eq!(five.step_at(26), Err(Error::StepOutOfRange));
    assert_eq!(five.value_at(Cell::new(-1, 0)), Err(Error::CellOutOfRange));
    assert_eq!(five.value_at(Cell::new(0, 5)), Err(Error::CellOutOfRange));
    assert_eq!(five.line_sum(Line::Row(5), 1), Err(Error::CellOutOfRange));
    assert_eq!(walk(16_385, "siamese").square(), Err(Error::SquareTooLarge));
}

#[test]
fn an_unknown_rule_lists_the_known_ones() {
    let message = "spiral".parse::<Rule>().unwrap_err().to_string();
    for rule in Rule::ALL {
        assert!(message.contains(rule.name()), "{rule}");
    }
}
