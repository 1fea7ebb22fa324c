//! Whether a point or a comma marks decimals or thousands, which a column's numbers settle together.

use queens_graph::Weight;

use crate::{Error, error::quote};

const MARKS: [char; 2] = ['.', ','];
/// These only ever stand between thousands.
const SPACERS: [char; 5] = [' ', '\u{a0}', '\u{202f}', '\'', '’'];

/// How the numbers of one column are written.
pub(super) struct Notation {
    /// `None` if the column does not settle it.
    decimal_mark: Option<char>,
}

impl Notation {
    /// A number like `450,5` or `1.234.567` settles the notation. If there is none, a point marks
    /// decimals, as in whatever a program writes. Semicolons suggest a country where it may not.
    pub fn of<'t>(numbers: impl Iterator<Item = &'t str> + Clone, has_semicolons: bool) -> Self {
        let mut shown = numbers.clone().filter_map(decimal_mark);
        let decimal_mark = match shown.next() {
            Some(first) => shown.all(|mark| mark == first).then_some(first),
            // Where every number has the same mark, its meaning cannot change which set is heaviest.
            None if has_semicolons => {
                MARKS.into_iter().find(|&mark| numbers.clone().all(|text| text.contains(mark)))
            }
            None => Some('.').filter(|_| !numbers.clone().any(|text| text.contains(','))),
        };
        Self { decimal_mark }
    }

    pub fn read(&self, text: &str) -> Result<Weight, Error> {
        let Some(decimal) = decimal_mark(text).or(self.decimal_mark) else {
            return match text.split_once(MARKS) {
                Some((whole, rest)) if text.parse::<Weight>().is_ok() => {
                    Err(Error::invalid(format!(
                        "{} could be {whole}{rest} or {whole}.{rest}; write it as {whole}{rest} or as {whole}.{rest}0",
                        quote(text)
                    )))
                }
                _ => Ok(without_thousands(text, '.').as_deref().unwrap_or(text).parse()?),
            };
        };
        without_thousands(text, decimal).as_deref().unwrap_or(text).parse()
    }
}

/// The number without its marks of thousands, if it has some and they are all in their places.
fn without_thousands(text: &str, decimal: char) -> Option<String> {
    let whole = text.split(decimal).next()?;
    let mark = whole.chars().find(|c| MARKS.contains(c) || SPACERS.contains(c))?;
    let mut groups = whole.trim_start_matches(['-', '−', '+']).split(mark);
    let first = groups.next()?;
    let is_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && groups.all(|group| group.len() == 3 && crate::text::is_number(group));
    is_grouped.then(|| whole.replace(mark, "") + &text[whole.len()..])
}

/// The decimal mark, if just one reading of the number is possible and it shows which.
fn decimal_mark(text: &str) -> Option<char> {
    let fits = |&decimal: &char| {
        let plain = without_thousands(text, decimal);
        let plain = plain.as_deref().unwrap_or(text);
        plain.chars().all(|c| c == decimal || !MARKS.contains(&c))
            && plain.parse::<Weight>().is_ok()
    };
    let mut fitting = MARKS.into_iter().filter(|_| text.contains(MARKS)).filter(fits);
    fitting.next().filter(|_| fitting.next().is_none())
}
