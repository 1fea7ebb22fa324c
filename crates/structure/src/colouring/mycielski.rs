//! A lower bound by Mycielski's argument, which needs no triangle.
//!
//! Take a vertex w and some vertices H beyond its neighbours. Suppose that each vertex of H has a *shadow*: a
//! neighbour of w that is joined to all its neighbours in H. In any colouring, those of H that have the colour
//! of w can take that of their shadow. So the graph needs one colour more than H does.

use fixedbitset::FixedBitSet;
use queens_engine::{Control, Stop};

use super::lists::Lists;

/// The time grows with the fourth power of the vertices.
pub(super) const MOST_VERTICES: usize = 400;

/// Takes the H with the most edges, again and again.
pub(super) fn bound(graph: &Lists, control: &Control) -> Result<usize, Stop> {
    let set = |members: &[u32]| {
        let mut set = FixedBitSet::with_capacity(graph.len());
        set.extend(members.iter().map(|&member| member as usize));
        set
    };
    let rows = Vec::from_iter(graph.vertices().map(|at| set(graph.around(at))));
    let (mut left, mut colours) = (set(&Vec::from_iter(graph.vertices())), 0);
    while !left.is_clear() {
        control.check()?;
        let shadowed = |apex: usize| {
            let (shadows, mut beyond) = (&left & &rows[apex], left.clone());
            beyond.difference_with(&shadows);
            beyond.remove(apex);
            let has_shadow = |&vertex: &usize| {
                let around = &beyond & &rows[vertex];
                shadows.ones().any(|shadow| around.is_subset(&rows[shadow]))
            };
            set(&Vec::from_iter(beyond.ones().filter(has_shadow).map(|vertex| vertex as u32)))
        };
        let size = |own: &FixedBitSet| {
            own.ones().map(|at| 1 + rows[at].intersection_count(own)).sum::<usize>()
        };
        let has_edge = size(&left) > left.count_ones(..);
        left = left.ones().map(shadowed).max_by_key(size).unwrap_or_default();
        colours += 1 + usize::from(left.is_clear() && has_edge);
    }
    Ok(colours)
}
