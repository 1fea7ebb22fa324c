use std::sync::Arc;

use super::{
    BitTree, Bits, Fixed, Goal, Stage, Tree, TreeParts,
    at_least::AtLeast,
    dominate::Dominate,
    lanes::{self, Lanes},
    pivot::Pivot,
};

/// Builds the tree with the strongest rule and the narrowest sets that apply.
pub(crate) fn build(parts: TreeParts<'_>) -> Arc<dyn Tree> {
    let order = || parts.stages.iter().flat_map(|stage| stage.cliques.iter());
    let is_tight = parts.stages.iter().all(Stage::is_tight);
    if is_tight && !parts.goal.dominating {
        let widest = order().map(Vec::len).max().unwrap_or(0).max(order().count());
        if widest <= 16 {
            return Arc::new(BitTree::<Fixed<4>, _>::new(lanes::layout(order(), 16), Lanes, parts));
        } else if widest <= 32 {
            return Arc::new(BitTree::<Fixed<16>, _>::new(
                lanes::layout(order(), 32),
                Lanes,
                parts,
            ));
        }
    }
    let layout: Vec<_> = order().flatten().copied().map(Some).collect();
    match layout.len() {
        0..=256 => build_at_width::<Fixed<4>>(layout, parts),
        257..=512 => build_at_width::<Fixed<8>>(layout, parts),
        _ => build_at_width::<Vec<u64>>(layout, parts),
    }
}

fn build_at_width<B: Bits>(layout: Vec<Option<usize>>, parts: TreeParts<'_>) -> Arc<dyn Tree> {
    match parts.goal {
        Goal { dominating: false, .. } => {
            Arc::new(BitTree::<B, _>::new(layout, AtLeast::new(parts.stages), parts))
        }
        Goal { largest: usize::MAX, independent: true, .. } => {
            Arc::new(BitTree::<B, _>::new(layout, Pivot, parts))
        }
        Goal { independent: true, .. } => Arc::new(BitTree::<B, _>::new(
            layout,
            Dominate::<true>::new(parts.stages, parts.goal),
            parts,
        )),
        _ => Arc::new(BitTree::<B, _>::new(
            layout,
            Dominate::<false>::new(parts.stages, parts.goal),
            parts,
        )),
    }
}
