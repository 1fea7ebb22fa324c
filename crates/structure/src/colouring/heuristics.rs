//! Colourings without a proof that they are the best.

use std::ops::Range;

use fastrand::Rng;
use fixedbitset::FixedBitSet;
use queens_graph::{BitGraph, Graph};
use queens_independent::{Control, Stop};

use super::Colours;

/// The steps of tabu search without a new best, for each vertex.
const PATIENCE: usize = 600;

/// Brélaz's DSATUR: gives the lowest free colour to the vertex that sees the most colours.
pub(super) fn by_saturation(graph: &BitGraph, control: &Control) -> Result<Colours, Stop> {
    let count = graph.vertex_count();
    let mut seen = vec![FixedBitSet::new(); count];
    let mut rank: Vec<_> = (0..count).map(|vertex| (0, graph.row(vertex).count_ones(..))).collect();
    let (mut colours, mut open) = (vec![0; count], Vec::from_iter(0..count));
    while let Some(at) = (0..open.len()).max_by_key(|&at| rank[open[at]]) {
        control.check()?;
        let vertex = open.swap_remove(at);
        let colour = seen[vertex].zeroes().next().unwrap_or(seen[vertex].len());
        colours[vertex] = colour;
        for other in graph.row(vertex).ones() {
            rank[other].0 += usize::from(!seen[other].contains(colour));
            seen[other].grow_and_insert(colour);
        }
    }
    Ok(colours)
}

/// The first colouring `(slope × row + column) mod m` that is proper, for `m` among `counts`.
///
/// By Pólya's construction, slope 2 colours the queens' board of any side up to `m` when `m` is
/// coprime to 6. Other slopes serve other pieces.
pub(super) fn by_pattern(graph: &Graph, counts: Range<usize>) -> Option<Colours> {
    let board = graph.board()?;
    let patterns =
        counts.take(16).flat_map(|count| (0..count.min(16)).map(move |slope| (count, slope)));
    patterns.into_iter().find_map(|(count, slope)| {
        let colour =
            |vertex| (slope * board.square(vertex).row() + board.square(vertex).column()) % count;
        let is_proper = graph.edges().all(|edge| colour(edge.source()) != colour(edge.target()));
        is_proper.then(|| (0..graph.vertex_count()).map(colour).collect())
    })
}

/// Hertz and de Werra's TabuCol: recolours the clashing vertex that gains the most, and forbids
/// undoing that for a while.
pub(super) fn by_tabu_search(
    graph: &BitGraph,
    start: &Colours,
    count: usize,
    control: &Control,
) -> Result<Option<Colours>, Stop> {
    let (vertices, mut rng) = (0..graph.vertex_count(), Rng::with_seed(0));
    let mut colours: Colours = start
        .iter()
        .map(|&colour| if colour < count { colour } else { rng.usize(..count) })
        .collect();
    // Both are by vertex and colour.
    let (mut neighbours, mut tabu_until) =
        (vec![0i32; vertices.end * count], vec![0; vertices.end * count]);
    vertices.clone().for_each(|vertex| {
        graph.row(vertex).ones().for_each(|other| neighbours[other * count + colours[vertex]] += 1)
    });
    let mut clashes =
        vertices.clone().map(|vertex| neighbours[vertex * count + colours[vertex]]).sum::<i32>()
            / 2;
    let (mut fewest, mut step, mut last_best) = (clashes, 0, 0);
    while clashes > 0 {
        step += 1;
        if step - last_best > PATIENCE * vertices.end {
            return Ok(None);
        }
        if step % 64 == 0 {
            control.check()?;
        }
        let (mut best, mut ties, mut clashing) = (None, 0, 0);
        for vertex in vertices.clone() {
            let (row, own) = (vertex * count, neighbours[vertex * count + colours[vertex]]);
            clashing += usize::from(own > 0);
            for colour in
                (0..if own > 0 { count } else { 0 }).filter(|&colour| colour != colours[vertex])
            {
                let change = neighbours[row + colour] - own;
                if best.is_none_or(|(least, _, _)| change <= least)
                    && (tabu_until[row + colour] < step || clashes + change < fewest)
                {
                    ties = if best.is_some_and(|(least, _, _)| change == least) {
                        ties + 1
                    } else {
                        1
                    };
                    if rng.usize(..ties) == 0 {
                        best = Some((change, vertex, colour));
                    }
                }
            }
        }
        let Some((change, vertex, colour)) = best else { continue };
        let old = std::mem::replace(&mut colours[vertex], colour);
        tabu_until[vertex * count + old] = step + rng.usize(..10) + clashing * 3 / 5;
        for other in graph.row(vertex).ones() {
            neighbours[other * count + old] -= 1;
            neighbours[other * count + colour] += 1;
        }
        clashes += change;
        if clashes < fewest {
            (fewest, last_best) = (clashes, step);
        }
    }
    Ok(Some(colours))
}
