//! Tables for a paper. They need no package.

use std::fmt::Display;

use queens::structure::Value;

pub const CLOSING: &str = "\\hline\n\\end{tabular}\n";

/// The comment names each column, since its heading may be only a symbol.
pub fn opening(keys: &[&str]) -> String {
    let (names, columns) = (keys.join(", "), "r".repeat(keys.len()));
    let headings = line(&Vec::from_iter(keys.iter().map(|key| heading(key))));
    format!("% {names}\n\\begin{{tabular}}{{{columns}}}\n\\hline\n{headings}\\hline\n")
}

pub fn line(cells: &[String]) -> String {
    cells.join(" & ") + " \\\\\n"
}

/// The usual symbol, or else the words.
fn heading(key: &str) -> String {
    let symbol = match key {
        "n" => "n",
        "vertices" => "|V|",
        "edges" => "|E|",
        "clique-number" => r"\omega",
        "independence-number" => r"\alpha",
        "domination-number" => r"\gamma",
        "independent-domination-number" => "i",
        "total-domination-number" => r"\gamma_t",
        "connected-domination-number" => r"\gamma_c",
        "upper-domination-number" => r"\Gamma",
        "chromatic-number" => r"\chi",
        "chromatic-index" => r"\chi'",
        "matching-number" => r"\nu",
        "connectivity" => r"\kappa",
        "spanning-trees" => r"\tau",
        "wiener-index" => "W",
        "automorphisms" => r"|\mathrm{Aut}|",
        "4-cycles" => return key.to_owned(),
        _ => return key.replace('-', " "),
    };
    format!("${symbol}$")
}

/// A number such as `2.39e117`.
pub fn scientific(number: &str) -> String {
    let powered = |(digits, power)| format!(r"${digits} \times 10^{{{power}}}$");
    number.split_once('e').map_or_else(|| number.to_owned(), powered)
}

pub fn cell(value: &Value) -> String {
    match value {
        Value::Range(range) => format!("{}--{}", range.start(), range.end()),
        Value::Infinite => r"$\infty$".to_owned(),
        Value::Truth(truth) => if *truth { "yes" } else { "no" }.to_owned(),
        Value::Real(real) => format!("{real:.4}"),
        Value::Degrees(degrees) => multiset(degrees.iter().copied()),
        Value::Spectrum(spectrum) => multiset(spectrum.iter().map(|own| (own, own.multiplicity()))),
        Value::Polynomial(coefficients) => polynomial(coefficients),
        Value::SignedPolynomial(coefficients) => polynomial(coefficients),
        _ if value.is_skipped() => "?".to_owned(),
        _ => value.to_string(),
    }
}

/// Each value, with its multiplicity raised in brackets.
fn multiset(entries: impl Iterator<Item = (impl Display, usize)>) -> String {
    let entry = |(value, times)| match times {
        1 => format!("${value}$"),
        _ => format!("${value}^{{({times})}}$"),
    };
    Vec::from_iter(entries.map(entry)).join(", ")
}

fn polynomial(coefficients: &[impl Display]) -> String {
    let term = |(power, coefficient): (usize, String)| {
        let factor = match coefficient.as_str() {
            "1" | "-1" if power > 0 => coefficient.trim_end_matches('1'),
            other => other,
        };
        match power {
            0 => coefficient,
            1 => format!("{factor}x"),
            _ => format!("{factor}x^{{{power}}}"),
        }
    };
    let terms = coefficients.iter().map(ToString::to_string).enumerate().filter(|own| own.1 != "0");
    format!("${}$", Vec::from_iter(terms.map(term)).join(" + ").replace("+ -", "- "))
}
