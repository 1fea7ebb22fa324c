//! A number on each vertex, shown by its colour and in figures.

use super::canvas::{Legend, swatch};
use crate::palette::{self, Colour};

#[derive(Clone, Debug)]
pub(super) enum Shading {
    Classes(Vec<usize>),
    /// Counts, in units of this power of ten.
    Heat(Vec<u64>, usize),
}

pub(super) struct Cell {
    pub colour: Colour,
    pub ink: Colour,
    pub text: String,
}

impl Shading {
    /// How each vertex looks. A scale of heat is added to the legend.
    pub fn cells(&self, legend: &mut Legend) -> Vec<Cell> {
        match self {
            Self::Classes(classes) => of_classes(classes),
            Self::Heat(counts, power) => of_heat(counts, *power, legend),
        }
    }
}

fn of_classes(classes: &[usize]) -> Vec<Cell> {
    let count = classes.iter().max().map_or(1, |last| last.saturating_add(1));
    let cell = |&class: &usize| {
        let colour = palette::of_class(class, count);
        Cell { colour, ink: colour.ink(), text: class.saturating_add(1).to_string() }
    };
    classes.iter().map(cell).collect()
}

/// Also adds five even steps of the scale to the legend.
fn of_heat(counts: &[u64], power: usize, legend: &mut Legend) -> Vec<Cell> {
    let least = counts.iter().copied().min().unwrap_or(0);
    let span = counts.iter().max().map_or(0, |most| most - least);
    let cell = |&count: &u64| {
        let warmth = (count - least) as f64 / span.max(1) as f64;
        let ink = if warmth > 0.55 { palette::PAPER } else { palette::INK };
        Cell { colour: palette::of_heat(warmth), ink, text: figures(count, power) }
    };
    let mut steps =
        Vec::from_iter((0..=4).map(|step| least + (u128::from(span) * step / 4) as u64));
    steps.dedup();
    legend.extend(steps.iter().map(cell).map(|step| swatch(step.text, step.colour)));
    counts.iter().map(cell).collect()
}

/// The whole count, or three figures and an exponent if it has been scaled.
fn figures(count: u64, power: usize) -> String {
    let rounded = format!("{count:.2e}");
    match rounded.split_once('e').map(|(figures, own)| (figures, own.parse::<usize>())) {
        Some((figures, Ok(own))) if power > 0 && count > 0 => format!("{figures}e{}", own + power),
        _ => count.to_string(),
    }
}
