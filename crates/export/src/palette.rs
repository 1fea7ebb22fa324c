//! The colours of every drawing. Those of the edges stay apart under colour blindness.

use std::{f64::consts::TAU, fmt};

use queens_graph::{EdgeKind, EdgeKinds, Regions};

/// Red, green and blue, a byte each. It is shown as `#RRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Colour(pub u32);

impl Colour {
    /// Red, green and blue as amounts of light, from 0 to 1.
    fn linear(self) -> [f64; 3] {
        let [_, channels @ ..] = self.0.to_be_bytes();
        channels.map(|level| (f64::from(level) / 255.0).powf(2.2))
    }

    /// Whichever of ink and paper is easier to read on this colour.
    pub fn ink(self) -> Self {
        let [red, green, blue] = self.linear();
        if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.2 { INK } else { PAPER }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06X}", self.0)
    }
}

pub(crate) const LIGHT_SQUARE: Colour = Colour(0xFBF8F1);
pub(crate) const DARK_SQUARE: Colour = Colour(0xE6DFCF);
/// The three colours of hexagonal cells, of which squares have the first and the last.
pub(crate) const TONES: [Colour; 3] = [DARK_SQUARE, Colour(0xF1ECE0), LIGHT_SQUARE];
pub(crate) const WALL: Colour = Colour(0x4A463F);
pub(crate) const REMOVED_SQUARE: Colour = Colour(0x8C877D);
pub(crate) const PAPER: Colour = Colour(0xFFFFFF);
pub(crate) const INK: Colour = Colour(0x1C1C1C);
pub(crate) const FAINT_INK: Colour = Colour(0x858585);
pub(crate) const CHOSEN: Colour = Colour(0xB3261E);
pub(crate) const ATTACKED: Colour = Colour(0xF0E442);
pub(crate) const PLAIN_EDGE: Colour = Colour(0x555555);
pub(crate) const SOLVED: Colour = Colour(0x117733);
pub(crate) const STUCK: Colour = Colour(0xF2B8B2);
pub(crate) const CANDIDATE: Colour = Colour(0xAEDBF5);
pub(crate) const EXCLUDED: Colour = Colour(0xBDB8AE);
/// The same three tones on a cell that is attacked or struck out.
pub(crate) const SHADED_TONES: [Colour; 3] = [Colour(0xEBD277), SHADED, Colour(0xFCF0B4)];
pub(crate) const SHADED: Colour = Colour(0xF5E196);

pub(crate) fn of_kind(kind: EdgeKind) -> Colour {
    match kind {
        EdgeKind::Row => Colour(0x332288),
        EdgeKind::Column => Colour(0x882255),
        EdgeKind::Diagonal => Colour(0xE69F00),
        EdgeKind::CounterDiagonal => Colour(0x56B4E9),
        EdgeKind::Pillar => Colour(0x44AA99),
        EdgeKind::SpaceDiagonal => Colour(0xCC6677),
        EdgeKind::Oblique => Colour(0x56B4E9),
        _ => Colour(0x117733),
    }
}

/// A colour for each kind, or a neutral one for an edge that has none.
pub(crate) fn of_kinds(kinds: EdgeKinds) -> impl Iterator<Item = Colour> {
    kinds.iter().map(of_kind).chain(kinds.is_empty().then_some(PLAIN_EDGE))
}

/// Paul Tol's light scheme, which stays apart under colour blindness.
const REGIONS: [u32; 9] =
    [0x77AADD, 0xEE8866, 0xEEDD88, 0xFFAABB, 0x99DDFF, 0x44BB99, 0xBBCC33, 0xDDDDDD, 0xAAAA00];

/// The colour of each region. Past nine they repeat, if possible in regions that do not touch.
pub(crate) fn of_regions(regions: &Regions) -> Vec<Colour> {
    let (side, mut colours) = (regions.side(), Vec::new());
    let pairs = (0..side * side)
        .flat_map(|at| [(at, at + side), (at, if (at + 1) % side == 0 { at } else { at + 1 })]);
    let pairs = pairs
        .filter(|&(_, other)| other < side * side)
        .map(|(a, b)| [a, b].map(|at| regions.of_vertex(at)));
    let touching = Vec::from_iter(pairs.flat_map(|[a, b]| [(a, b), (b, a)]));
    for region in 0..side {
        let clashes = |colour: &Colour| {
            let is_taken = |&(own, other): &(usize, usize)| {
                own == region && colours.get(other) == Some(colour)
            };
            (touching.iter().any(is_taken), colours.iter().filter(|used| *used == colour).count())
        };
        colours.push(REGIONS.map(Colour).into_iter().min_by_key(clashes).unwrap_or(PAPER));
    }
    colours
}

/// Ten light colours and ten dark ones, chosen to lie far apart in the perceptual space OKLab.
const CLASSES: [u32; 20] = [
    0xFFEE33, 0x1199FF, 0xEE6611, 0xDD77DD, 0x55CCBB, 0xEEEEEE, 0xBBBB11, 0xFFAA88, 0xBBBBFF,
    0x66FFAA, 0x661188, 0x881111, 0x117788, 0x886611, 0xBB4466, 0x998899, 0x11AA55, 0x3355CC,
    0x444455, 0x9944BB,
];

/// The colour of one of `count` classes. Past twenty they go round the hues, lighter and darker in turn.
pub(crate) fn of_class(class: usize, count: usize) -> Colour {
    if let Some(&colour) = CLASSES.get(class).filter(|_| count <= CLASSES.len()) {
        return Colour(colour);
    }
    let angle = TAU * class as f64 / count as f64;
    let (middle, swing) = if class.is_multiple_of(2) { (215.0, 40.0) } else { (172.0, 68.0) };
    mixed(|channel| middle + swing * (angle + 0.6 - channel as f64 * TAU / 3.0).cos())
}

/// From the colour of a light square at 0, through blue, to that of a row's edge at 1.
pub(crate) fn of_heat(warmth: f64) -> Colour {
    let stops = [[251.0, 248.0, 241.0], [86.0, 180.0, 233.0], [51.0, 34.0, 136.0]];
    let (at, part) = if warmth < 0.5 { (0, 2.0 * warmth) } else { (1, 2.0 * warmth - 1.0) };
    mixed(|channel| stops[at][channel] + part * (stops[at + 1][channel] - stops[at][channel]))
}

/// The colour whose red, green and blue are `level` of 0, 1 and 2.
fn mixed(level: impl Fn(usize) -> f64) -> Colour {
    let [red, green, blue] = [0, 1, 2].map(|channel| level(channel) as u8);
    Colour(u32::from_be_bytes([0, red, green, blue]))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Björn Ottosson's OKLab, in which a distance of about 0.02 can just be seen.
    fn oklab(colour: Colour) -> [f64; 3] {
        let times = |matrix: [[f64; 3]; 3], own: [f64; 3]| {
            matrix.map(|row| row.iter().zip(own).map(|(a, b)| a * b).sum::<f64>())
        };
        let cones = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]];
        let axes = [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];
        times(axes, times(cones, colour.linear()).map(f64::cbrt))
    }

    #[test]
    fn no_two_of_twenty_classes_look_alike() {
        for (a, b) in (0..20).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let [first, second] = [a, b].map(|class| oklab(of_class(class, 20)));
            let squares = first.iter().zip(second).map(|(own, other)| (own - other).powi(2));
            assert!(squares.sum::<f64>().sqrt() > 0.13, "{a} and {b}");
        }
    }
}
