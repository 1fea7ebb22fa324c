//! The colours of every drawing. Those of the edges stay apart under colour blindness.

use queens_graph::{EdgeKind, EdgeKinds};

pub(crate) const LIGHT_SQUARE: &str = "#FBF8F1";
pub(crate) const DARK_SQUARE: &str = "#E6DFCF";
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
        _ => "#117733",
    }
}

/// A colour for each kind, or a neutral one for an edge that has none.
pub(crate) fn of_kinds(kinds: EdgeKinds) -> impl Iterator<Item = &'static str> {
    kinds.iter().map(of_kind).chain(kinds.is_empty().then_some("#555555"))
}
