//! Reports as JSON.

use super::{Report, grid::BLANK, parting::Parting};
use crate::Line;
use crate::json::{Json, list, object};
use alloc::string::String;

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
            parting: diagnosis.parting.map(|Parting { at, kind, displaced }| object! {
                number: at.number, expected: at.expected, found: at.found, kind: kind, displaced: displaced
            }),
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
                notes: list(reading.notes.iter().map(|&(note, line)| object! { code: note.code(), line: line })),
            },
        };
        report.write(out);
    }
}

/// A number in a grid.
impl Json for i64 {
    fn write(&self, out: &mut String) {
        match *self {
            BLANK => out.push_str("null"),
            // By hand, because `write!` would bring all of `fmt` into the page.
            number if number < 0 => {
                out.push('-');
                (-number).write(out);
            }
            number => {
                if number > 9 {
                    (number / 10).write(out);
                }
                out.push(char::from(b'0' + (number % 10) as u8));
            }
        }
    }
}
