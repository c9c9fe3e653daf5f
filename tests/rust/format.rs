use crate::support::{seeded, walk};
use proptest::prelude::*;
use siamese_square::{Cell, Error, Format, Printout};

pub fn text(printout: &Printout) -> String {
    let mut text = Vec::new();
    printout.write_to(&mut text).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn each_format_has_its_shape() {
    let shown = |order, name: &str| {
        text(&Printout::new(
            walk(order, "siamese"),
            name.parse().unwrap(),
        ))
    };
    assert!(shown(5, "aligned").starts_with("17 24  1  8 15\n23  5  7 14 16\n 4  6 13"));
    assert!(shown(5, "plain").starts_with("17 24 1 8 15\n23 5 7 14 16\n4 6 13"));
    assert_eq!(shown(3, "csv"), "8,1,6\n3,5,7\n4,9,2\n");
    assert_eq!(
        shown(3, "json"),
        "[\n  [8, 1, 6],\n  [3, 5, 7],\n  [4, 9, 2]\n]\n"
    );
    assert_eq!(shown(1, "markdown"), "|   |\n|--:|\n| 1 |\n");
    assert_eq!(
        shown(3, "latex"),
        "\\begin{array}{|c|c|c|}\n\\hline\n8 & 1 & 6 \\\\ \\hline\n3 & 5 & 7 \\\\ \\hline\n\
         4 & 9 & 2 \\\\ \\hline\n\\end{array}\n"
    );
    assert_eq!("xml".parse::<Format>(), Err(Error::UnknownFormat));
}

#[test]
fn a_width_is_refused_where_numbers_would_touch() {
    let refusal = |order, width| Printout::with_width(walk(order, "siamese"), width).err();
    assert_eq!(refusal(1, 1), None);
    assert_eq!(refusal(5, 2), Some(Error::WidthTooNarrow));
    assert_eq!(refusal(5, 3), None);
    assert_eq!(refusal(5, 0), Some(Error::WidthOutOfRange));
    assert_eq!(refusal(5, 65), Some(Error::WidthOutOfRange));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn rows_agree_with_the_standard_formatter(
        half in prop_oneof![0..60u32, 0..32_768u32],
        spare in prop_oneof![1..4usize, 1..50usize],
    ) {
        let walk = walk(2 * half + 1, "siamese");
        let widest = walk.order().cells().to_string().len();
        for (printout, width, between) in [
            (Printout::new(walk, Format::Aligned), widest, " "),
            (Printout::new(walk, Format::Csv), 0, ","),
            (Printout::with_width(walk, (widest + spare) as u32).unwrap(), widest + spare, ""),
        ] {
            let rows = (0..=half.min(1) as i32).map(|row| {
                let numbers = (0..=2 * half as i32).map(|col| walk.value_at(Cell::new(row, col)));
                let numbers: Vec<_> = numbers.map(|n| format!("{:width$}", n.unwrap())).collect();
                numbers.join(between) + "\n"
            });
            let expected: String = rows.collect();
            // The writer stops when the buffer is full.
            let mut start = vec![0; expected.len()];
            let _ = printout.write_to(&mut start[..]);
            prop_assert!(start == expected.as_bytes());
        }
    }
}
