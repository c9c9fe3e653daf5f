//! Rows of numbers as text, four digits at a time and with no branch that depends on a number.

use std::sync::LazyLock;

const GROUP: u32 = 10_000;

/// The text of every group of four digits: first padded with spaces, as the group that leads a
/// number, then with zeros, as any later one. A leading 0 is all spaces.
pub struct Digits(Box<[[u8; 4]; 2 * GROUP as usize]>);

impl Digits {
    /// The most digits that [`Digits::columns`] writes.
    pub const SHORT: usize = 8;

    /// Built on first use, so that no wasm bundle carries the table.
    pub fn get() -> &'static Self {
        static DIGITS: LazyLock<Digits> = LazyLock::new(|| {
            let mut groups = Box::new([[b' '; 4]; 2 * GROUP as usize]);
            for (value, text) in (0..).zip(groups.iter_mut()) {
                for (unit, digit) in [1000, 100, 10, 1].into_iter().zip(text) {
                    if value >= unit {
                        *digit = b'0' + (value / unit % 10_u32) as u8;
                    }
                }
            }
            Digits(groups)
        });
        &DIGITS
    }

    /// The last four places of `number`, the first of them in the lowest byte.
    #[inline(always)]
    fn group(&self, number: u32) -> u64 {
        let index = number.min(GROUP + number % GROUP);
        u32::from_le_bytes(self.0[index as usize]).into()
    }

    /// The text of a number of at most [`Digits::SHORT`] digits, right-aligned.
    #[inline(always)]
    fn short(&self, number: u32) -> [u8; Self::SHORT] {
        let leading = u32::from_le_bytes(self.0[(number / GROUP) as usize]);
        (u64::from(leading) | self.group(number) << 32).to_le_bytes()
    }

    /// Each number right-aligned in `width` places, which it must fit.
    pub fn columns<'a>(&self, numbers: &[u32], width: usize, text: &'a mut Vec<u8>) -> &'a [u8] {
        text.resize(Self::SHORT + numbers.len() * width, b' ');
        if width >= Self::SHORT {
            for (column, &number) in text[Self::SHORT..].chunks_exact_mut(width).zip(numbers) {
                column[width - Self::SHORT..].copy_from_slice(&self.short(number));
            }
        } else {
            // From the right, so that each number overwrites the spare padding of the one after.
            for (index, &number) in numbers.iter().enumerate().rev() {
                text[(index + 1) * width..][..Self::SHORT].copy_from_slice(&self.short(number));
            }
        }
        &text[Self::SHORT..]
    }

    /// Each number right-aligned in at least `width` places, with up to four bytes `between`.
    pub fn joined<'a>(
        &self,
        numbers: &[u32],
        width: usize,
        between: &str,
        text: &'a mut Vec<u8>,
    ) -> &'a [u8] {
        const LONG: usize = 12;
        let mut separator = [b' '; 4];
        separator[4 - between.len()..].copy_from_slice(between.as_bytes());
        text.resize(LONG + numbers.len() * (width.max(LONG) + 4), b' ');
        let mut start = text.len();
        for &number in numbers.iter().rev() {
            text[start - Self::SHORT..start].copy_from_slice(
                &(self.group(number / GROUP) | self.group(number) << 32).to_le_bytes(),
            );
            text[start - LONG..][..4].copy_from_slice(&self.0[(number / GROUP / GROUP) as usize]);
            start -= width.max(count(number));
            text[start - 4..start].copy_from_slice(&separator);
            start -= between.len();
        }
        &text[start + between.len()..]
    }
}

/// How many digits `number` has.
pub fn count(number: u32) -> usize {
    number.max(1).ilog10() as usize + 1
}
