//! The colours of every drawing. Those of the edges stay apart under colour blindness.

use queens_graph::{EdgeKind, EdgeKinds, Regions};

pub(crate) const LIGHT_SQUARE: &str = "#FBF8F1";
pub(crate) const DARK_SQUARE: &str = "#E6DFCF";
/// The three colours of hexagonal cells, of which squares have the first and the last.
pub(crate) const TONES: [&str; 3] = [DARK_SQUARE, "#F1ECE0", LIGHT_SQUARE];
pub(crate) const WALL: &str = "#4A463F";
pub(crate) const REMOVED_SQUARE: &str = "#8C877D";
pub(crate) const PAPER: &str = "#FFFFFF";
pub(crate) const INK: &str = "#1C1C1C";
pub(crate) const FAINT_INK: &str = "#858585";
pub(crate) const CHOSEN: &str = "#B3261E";
pub(crate) const ATTACKED: &str = "#F0E442";

pub(crate) fn of_kind(kind: EdgeKind) -> &'static str {
    match kind {
        EdgeKind::Row => "#332288",
        EdgeKind::Column => "#882255",
        EdgeKind::Diagonal => "#E69F00",
        EdgeKind::CounterDiagonal => "#56B4E9",
        EdgeKind::Pillar => "#44AA99",
        EdgeKind::SpaceDiagonal => "#CC6677",
        EdgeKind::Oblique => "#56B4E9",
        _ => "#117733",
    }
}

/// A colour for each kind, or a neutral one for an edge that has none.
pub(crate) fn of_kinds(kinds: EdgeKinds) -> impl Iterator<Item = &'static str> {
    kinds.iter().map(of_kind).chain(kinds.is_empty().then_some("#555555"))
}

/// Paul Tol's light scheme, which stays apart under colour blindness.
const REGIONS: [&str; 9] = [
    "#77AADD", "#EE8866", "#EEDD88", "#FFAABB", "#99DDFF", "#44BB99", "#BBCC33", "#DDDDDD",
    "#AAAA00",
];

/// The colour of each region. Past nine they repeat, but not in regions that touch, where that can be.
pub(crate) fn of_regions(regions: &Regions) -> Vec<&'static str> {
    let (side, mut colours) = (regions.side(), Vec::new());
    let pairs = (0..side * side)
        .flat_map(|at| [(at, at + side), (at, if (at + 1) % side == 0 { at } else { at + 1 })]);
    let pairs = pairs
        .filter(|&(_, other)| other < side * side)
        .map(|(a, b)| [a, b].map(|at| regions.of_vertex(at)));
    let touching = Vec::from_iter(pairs.flat_map(|[a, b]| [(a, b), (b, a)]));
    for region in 0..side {
        let clashes = |colour: &&str| {
            let is_taken = |&(own, other): &(usize, usize)| {
                own == region && colours.get(other) == Some(colour)
            };
            (touching.iter().any(is_taken), colours.iter().filter(|used| *used == colour).count())
        };
        colours.push(REGIONS.into_iter().min_by_key(clashes).unwrap_or(PAPER));
    }
    colours
}

/// A light colour for one of `count` classes. Neighbours in hue differ in lightness too.
pub(crate) fn of_class(class: usize, count: usize) -> String {
    let angle = std::f64::consts::TAU * class as f64 / count as f64;
    let (middle, swing) = if class.is_multiple_of(2) { (215.0, 40.0) } else { (172.0, 68.0) };
    hex([0.0, 1.0, 2.0]
        .map(|third| middle + swing * (angle + 0.6 - third * std::f64::consts::TAU / 3.0).cos()))
}

/// From the colour of a light square at 0, through blue, to that of a row's edge at 1.
pub(crate) fn of_heat(warmth: f64) -> String {
    let stops = [[251.0, 248.0, 241.0], [86.0, 180.0, 233.0], [51.0, 34.0, 136.0]];
    let (at, part) = if warmth < 0.5 { (0, 2.0 * warmth) } else { (1, 2.0 * warmth - 1.0) };
    hex([0, 1, 2]
        .map(|channel| stops[at][channel] + part * (stops[at + 1][channel] - stops[at][channel])))
}

fn hex(channels: [f64; 3]) -> String {
    let [red, green, blue] = channels.map(|channel| channel as u8);
    format!("#{red:02X}{green:02X}{blue:02X}")
}
