use std::sync::Arc;

use super::{
    BitTree, Bits, Fixed, Goal, Rule, Stage, Tree, TreeParts,
    at_least::AtLeast,
    dominate::Dominate,
    grid::Grid,
    lanes::{self, Lanes},
    pivot::Pivot,
};

/// Builds the tree with the strongest rule and the narrowest sets that apply.
pub(crate) fn build(parts: TreeParts<'_>) -> Arc<dyn Tree> {
    let order = || parts.stages.iter().flat_map(|stage| stage.cliques.iter());
    let is_tight = parts.stages.iter().all(Stage::is_tight);
    if is_tight && !parts.goal.dominating {
        let cliques = Vec::from_iter(order());
        let widest = order().map(Vec::len).max().unwrap_or(0).max(cliques.len());
        if let Some(width) = [16, 32].into_iter().find(|&width| widest <= width) {
            let columns = (parts.columns)(width);
            let rule = Lanes(Grid { width, has_columns: !columns.is_empty() });
            let layout = lanes::layout(&cliques, &columns, width);
            return match width {
                16 => tree::<Fixed<4>>(layout, rule, parts),
                _ => tree::<Fixed<16>>(layout, rule, parts),
            };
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
    let TreeParts { stages, goal, .. } = parts;
    match goal {
        Goal { dominating: false, .. } => tree::<B>(layout, AtLeast::new(stages), parts),
        Goal { largest: usize::MAX, independent: true, .. } => tree::<B>(layout, Pivot, parts),
        Goal { independent: true, .. } => {
            tree::<B>(layout, Dominate::<true>::new(stages, goal), parts)
        }
        _ => tree::<B>(layout, Dominate::<false>::new(stages, goal), parts),
    }
}

fn tree<B: Bits>(
    layout: Vec<Option<usize>>,
    rule: impl Rule<B>,
    parts: TreeParts,
) -> Arc<dyn Tree> {
    Arc::new(BitTree::new(layout, rule, parts))
}
