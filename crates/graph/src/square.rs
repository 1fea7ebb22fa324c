use std::{fmt, str::FromStr};

use queens_base::Error;

/// A square, by row and column from 0, shown by its chess name.
///
/// `a1` is bottom left, and the columns after `z` are `aa`, `ab`, … Squares sort row by row.
///
/// ```
/// use queens::Square;
///
/// let square: Square = "d3".parse()?;
/// assert_eq!((square.row(), square.column()), (2, 3));
/// assert_eq!(Square::new(0, 26).to_string(), "aa1");
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: usize,
    column: usize,
}

impl Square {
    /// The square in `row` and `column`, both counted from 0.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The row, counted from 0 at the bottom.
    pub const fn row(self) -> usize {
        self.row
    }

    /// The column, counted from 0 at the left.
    pub const fn column(self) -> usize {
        self.column
    }

    /// The letters of the square's name.
    pub fn column_name(self) -> String {
        let mut name = self.to_string();
        name.retain(|c| c.is_ascii_lowercase());
        name
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Bijective base 26, filled from the right. Fourteen letters cover 64 bits.
        let mut letters = [0; 14];
        let mut start = letters.len();
        let mut rest = Some(self.column);
        while let Some(column) = rest {
            start -= 1;
            letters[start] = b'a' + (column % 26) as u8;
            rest = (column / 26).checked_sub(1);
        }
        let letters = str::from_utf8(&letters[start..]).map_err(|_| fmt::Error)?;
        let rank = self.row.saturating_add(1);
        match f.width() {
            None => write!(f, "{letters}{rank}"),
            Some(_) => f.pad(&format!("{letters}{rank}")),
        }
    }
}

impl FromStr for Square {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        parse(text).ok_or_else(|| {
            Error::invalid(format!("`{text}` is not a square"))
                .advise("write a name like d3, or a vertex number from 1")
        })
    }
}

fn parse(text: &str) -> Option<Square> {
    let (letters, digits) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic())?);
    if !is_number(digits) {
        return None;
    }
    let file = letters.bytes().try_fold(0usize, |file, letter| {
        file.checked_mul(26)?.checked_add(usize::from(letter.to_ascii_lowercase() - b'a') + 1)
    })?;
    let rank: usize = digits.parse().ok()?;
    Some(Square::new(rank.checked_sub(1)?, file.checked_sub(1)?))
}

/// Whether `text` is one or more digits, however many.
pub(crate) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
