//! Writes JSON. Every string is a fixed code that needs no escaping, and a JSON library would add
//! half as much again to the page.

use crate::{Cell, Offset};
use alloc::string::String;

pub trait Json {
    fn write(&self, out: &mut String);
}

/// `object! { key: value, … }`, as a value that writes itself.
macro_rules! object {
    ($($key:ident: $value:expr),+ $(,)?) => {
        $crate::json::Writer(move |out: &mut String| $crate::json::write_object(out, &[$((stringify!($key), &$value)),+]))
    };
}
pub(crate) use object;

pub struct Writer<F>(pub F);

impl<F: Fn(&mut String)> Json for Writer<F> {
    fn write(&self, out: &mut String) {
        self.0(out);
    }
}

pub fn write_object(out: &mut String, fields: &[(&str, &dyn Json)]) {
    for (index, (key, value)) in fields.iter().enumerate() {
        out.push(if index == 0 { '{' } else { ',' });
        key.write(out);
        out.push(':');
        value.write(out);
    }
    out.push('}');
}

pub fn list(items: impl Iterator<Item: Json> + Clone) -> impl Json {
    Writer(move |out: &mut String| {
        out.push('[');
        for (index, item) in items.clone().enumerate() {
            out.push_str(if index == 0 { "" } else { "," });
            item.write(out);
        }
        out.push(']');
    })
}

impl<T: Json> Json for [T] {
    fn write(&self, out: &mut String) {
        list(self.iter()).write(out);
    }
}

impl<T: Json + ?Sized> Json for &T {
    fn write(&self, out: &mut String) {
        (**self).write(out);
    }
}

impl<T: Json> Json for Option<T> {
    fn write(&self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => out.push_str("null"),
        }
    }
}

impl Json for str {
    fn write(&self, out: &mut String) {
        out.extend(["\"", self, "\""]);
    }
}

impl Json for bool {
    fn write(&self, out: &mut String) {
        out.push_str(if *self { "true" } else { "false" });
    }
}

impl Json for u32 {
    fn write(&self, out: &mut String) {
        i64::from(*self).write(out);
    }
}

/// A sum past 2⁵³ is a string of digits, because JSON parsers would round it.
impl Json for i128 {
    fn write(&self, out: &mut String) {
        if self.unsigned_abs() <= 1 << 53 {
            return (*self as i64).write(out);
        }
        // A tenth of any sum fits an `i64`, which spares the page the code that formats an `i128`.
        out.push('"');
        ((self / 10) as i64).write(out);
        ((self % 10) as i64).abs().write(out);
        out.push('"');
    }
}

impl Json for Cell {
    fn write(&self, out: &mut String) {
        object! { row: i64::from(self.row), col: i64::from(self.col) }.write(out);
    }
}

impl Json for Offset {
    fn write(&self, out: &mut String) {
        object! { rows: i64::from(self.rows), cols: i64::from(self.cols) }.write(out);
    }
}
