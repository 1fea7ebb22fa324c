//! Words that have a meaning of their own in a table, unless they are in quotes.

/// Whether a cell is how R, pandas, a database or a person writes a missing value.
pub fn is_missing(cell: &str) -> bool {
    ["NA", "<NA>", "N/A", "n/a", "NaN", "nan", "NULL", "null", "None", "\\N", "-", "?"]
        .contains(&cell)
}

/// Whether a cell is a usual label of a row of totals.
pub fn is_total(cell: &str) -> bool {
    let labels = ["total", "totals", "grand total", "sum", "count", "summe", "gesamt"];
    labels.iter().any(|label| cell.trim_end_matches(':').eq_ignore_ascii_case(label))
}
