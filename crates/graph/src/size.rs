//! A board's size, read from text.

use std::str::FromStr;

use queens_base::Error;

use crate::{
    Board,
    board::{Form, bad_shape},
    square::is_number,
};

/// Reads `8`, rows and columns as `8x12`, `8x8x8`, `hex:5` or `triangle:9`.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match split(text) {
            (Form::Grid, Some(sizes)) if let [side] = sizes[..] => {
                Self::whole(Form::Grid, &[side; 2], Some(text))
            }
            (form, Some(sizes)) => Self::whole(form, &sizes, Some(text)),
            (Form::Grid, None) => Err(Error::invalid(format!("`{text}` is not a board size"))
                .advise(
                    "write a whole number like 8, rows and columns like 8x12, \
                 or a shape like 4x4x4, hex:5 or triangle:9",
                )),
            (_, None) => Err(bad_shape(text)),
        }
    }
}

impl Board {
    /// Whether the text is meant as a board's size, even as a faulty one, and so is no file's name.
    #[doc(hidden)]
    pub fn is_size(text: &str) -> bool {
        split(text) != (Form::Grid, None)
    }
}

/// The form, and the sizes if they are all numbers.
fn split(text: &str) -> (Form, Option<Vec<usize>>) {
    let text = text.to_ascii_lowercase();
    let (form, sizes) = match text.split_once(':') {
        Some(("hex" | "hexagon", side)) => (Form::Hexagon, side),
        Some(("triangle", side)) => (Form::Triangle, side),
        _ => (Form::Grid, &text[..]),
    };
    let number = |size: &str| is_number(size).then(|| size.parse().unwrap_or(usize::MAX));
    (form, sizes.split(['x', '×']).map(str::trim).map(number).collect())
}
