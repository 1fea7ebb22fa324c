//! Whether a point or a comma marks decimals or thousands, which a column's numbers settle together.

use queens_graph::Weight;

use crate::{Result, error::quote, fields::Separator};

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
    /// decimals where commas separate the fields. Any other `separator` may be from a country where it
    /// marks thousands.
    pub fn of<'t>(numbers: impl Iterator<Item = &'t str> + Clone, separator: Separator) -> Self {
        let is_in_all = |&mark: &char| numbers.clone().all(|text| text.contains(mark));
        let mut shown = numbers.clone().filter_map(decimal_mark);
        let decimal_mark = match shown.next() {
            Some(first) => shown.all(|mark| mark == first).then_some(first),
            // Where every number has the same mark, its meaning cannot change which set is heaviest.
            None if separator == Separator::Exactly(';') => MARKS.into_iter().find(is_in_all),
            None if numbers.clone().any(|text| text.contains(',')) => None,
            None => {
                Some('.').filter(|mark| separator == Separator::Exactly(',') || is_in_all(mark))
            }
        };
        Self { decimal_mark }
    }

    pub fn read(&self, text: &str) -> Result<Weight> {
        let decimal = decimal_mark(text).or(self.decimal_mark);
        let is_doubtful = decimal.is_none() && text.parse::<Weight>().is_ok();
        if is_doubtful && let Some((whole, rest)) = text.split_once(MARKS) {
            let (a, b) = (format!("{whole}{rest}"), format!("{whole}.{rest}"));
            bail!("{} could be {a} or {b}; write it as {a} or as {b}0", quote(text));
        }
        without_thousands(text, decimal.unwrap_or('.')).as_deref().unwrap_or(text).parse()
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
