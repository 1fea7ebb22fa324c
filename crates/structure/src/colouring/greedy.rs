//! Brélaz's DSATUR: gives the lowest free colour to the vertex that sees the most colours.
//!
//! He proved that it needs a third colour only if the graph has an odd cycle.

use std::collections::BinaryHeap;

use fixedbitset::FixedBitSet;

use super::{Colours, NONE, lists::Lists};

pub(super) fn by_saturation(graph: &Lists) -> Colours {
    // A vertex never needs a colour past its degree, so it takes no note of those.
    let mut seen = FixedBitSet::with_capacity(graph.arcs() + graph.len());
    let (mut colours, mut saturations) = (vec![NONE; graph.len()], vec![0u32; graph.len()]);
    let rank =
        |vertex: u32, saturation: u32| (saturation, graph.around(vertex).len() as u32, !vertex);
    let mut starts = Vec::from_iter(graph.vertices().map(|vertex| rank(vertex, 0)));
    starts.sort_unstable();
    let mut queue = BinaryHeap::new();
    while let Some(vertex) = queue.pop().or_else(|| starts.pop()).map(|(.., own)| !own) {
        if colours[vertex as usize] != NONE {
            continue;
        }
        let colour = (0..).find(|colour| !seen[graph.room_of(vertex) + colour]).unwrap_or(0);
        colours[vertex as usize] = colour as u32;
        for &other in graph.around(vertex) {
            let is_of_note = colours[other as usize] == NONE && colour <= graph.around(other).len();
            if is_of_note && !seen.put(graph.room_of(other) + colour) {
                saturations[other as usize] += 1;
                queue.push(rank(other, saturations[other as usize]));
            }
        }
    }
    colours
}

/// Gives a vertex the lowest colour that none of its neighbours has.
pub(super) fn give_lowest(graph: &Lists, colours: &mut Colours, vertex: u32) {
    let mut is_taken = vec![false; graph.around(vertex).len() + 1];
    for &other in graph.around(vertex) {
        is_taken.get_mut(colours[other as usize] as usize).into_iter().for_each(|own| *own = true);
    }
    colours[vertex as usize] = is_taken.iter().take_while(|&&own| own).count() as u32;
}
