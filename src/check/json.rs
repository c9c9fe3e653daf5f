//! Reports as JSON. Every string is a fixed code that needs no escaping, and a JSON library would
//! add half as much again to the page.

use super::{Report, grid::BLANK};
use crate::{Cell, Line, Offset};
use std::fmt::Write;

trait Json {
    fn write(&self, out: &mut String);
}

/// `object! { key: value, … }`, as a value that writes itself.
macro_rules! object {
    ($($key:ident: $value:expr),+ $(,)?) => {
        Writer(move |out: &mut String| write_object(out, &[$((stringify!($key), &$value)),+]))
    };
}

pub fn reports(reports: &[Report]) -> String {
    let mut out = String::new();
    reports.write(&mut out);
    out
}

impl Json for Report {
    fn write(&self, out: &mut String) {
        let Self {
            reading,
            verdict,
            diagnosis,
            rule,
        } = self;
        let side = reading.grid.side as usize;
        let (rows, rest) = verdict.sums.split_at(side);
        let (columns, diagonals) = rest.split_at(side);
        let off_line = |&(line, sum): &(Line, i128)| {
            let (kind, index) = match line {
                Line::Row(row) => ("row", row),
                Line::Column(col) => ("column", col),
                Line::Diagonal => ("diagonal", 0),
                Line::AntiDiagonal => ("diagonal", 1),
            };
            object! { kind: kind, index: index, sum: sum, by: sum - verdict.target }
        };
        let differing = |differs: [bool; 3]| {
            let parts = ["start", "move", "drop"].into_iter().zip(differs);
            list(parts.filter_map(|(part, differs)| differs.then_some(part)))
        };
        let report = object! {
            order: reading.grid.side,
            grid: list(reading.grid.cells.chunks(side)),
            magic: verdict.magic,
            normal: verdict.normal,
            rules: list(diagnosis.rules.iter().map(|rule| rule.name())),
            firstWrong: diagnosis.first_wrong.map(|wrong| object! {
                number: wrong.number, expected: wrong.expected, found: wrong.found
            }),
            slip: self.slip(),
            rule: rule.name(),
            turned: diagnosis.turned.map(|(rule, symmetry)| object! { rule: rule.name(), by: symmetry.code }),
            walk: diagnosis.walk.map(|walk| object! {
                start: walk.start, move: walk.move_by, drop: walk.drop_by, differs: differing(walk.differs)
            }),
            rightSoFar: diagnosis.right_so_far,
            blanks: verdict.blanks as u32,
            target: verdict.target,
            sums: object! { rows: rows, columns: columns, diagonals: diagonals },
            offLines: list(verdict.off.iter().map(off_line)),
            missing: &verdict.missing[..],
            repeated: &verdict.repeated[..],
            strays: &verdict.strays[..],
            source: object! {
                firstLine: reading.first_line,
                lastLine: reading.last_line,
                notes: list(reading.notes.iter().map(|&(note, line)| object! { code: note.words().0, line: line })),
            },
        };
        report.write(out);
    }
}

struct Writer<F>(F);

impl<F: Fn(&mut String)> Json for Writer<F> {
    fn write(&self, out: &mut String) {
        self.0(out);
    }
}

fn write_object(out: &mut String, fields: &[(&str, &dyn Json)]) {
    for (index, (key, value)) in fields.iter().enumerate() {
        out.push(if index == 0 { '{' } else { ',' });
        key.write(out);
        out.push(':');
        value.write(out);
    }
    out.push('}');
}

fn list(items: impl Iterator<Item: Json> + Clone) -> impl Json {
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

impl Json for i64 {
    fn write(&self, out: &mut String) {
        match *self {
            BLANK => out.push_str("null"),
            number => drop(write!(out, "{number}")),
        }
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
        let quote = if self.unsigned_abs() > 1 << 53 {
            "\""
        } else {
            ""
        };
        let _ = write!(out, "{quote}{self}{quote}");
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
