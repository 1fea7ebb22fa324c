//! Colouring by exact cover, where every colour must be a maximum independent set: an n-colouring
//! of the n×n board is n solutions that share no square.

use fixedbitset::FixedBitSet;
use queens_engine::{Control, Question, Stop, break_if};
use queens_graph::{Graph, Square, Symmetry};

use super::heuristics::Colours;
use crate::{Skip, optima::search};

/// The most bits of all the sets together.
const MOST_BITS: usize = 1 << 27;
/// The sets that the search for a symmetric cover may look at. It proves nothing if it fails.
const SYMMETRIC_EFFORT: usize = 200_000_000;

type Sets = Vec<Vec<usize>>;

/// The independent sets of `size`, unless they are too many.
pub(super) fn sets(graph: &Graph, size: usize, control: &Control) -> Result<Option<Sets>, Skip> {
    let mut sets = Vec::new();
    let flow = search(graph, Question::Size(size), control).for_each(|set| {
        sets.push(set.to_vec());
        break_if(sets.len() * graph.vertex_count() > MOST_BITS)
    })?;
    Ok(flow.is_continue().then_some(sets))
}

/// A colouring whose colours are among `sets`, if there is one.
///
/// As Vasquez and Vimont found, one that the board's two mirrors preserve is far quicker to find,
/// since a set then brings its three images with it. So that is tried first.
pub(super) fn find(graph: &Graph, sets: &Sets, control: &Control) -> Result<Option<Colours>, Stop> {
    let keeps_rows = |symmetry: &Symmetry| {
        let Some(board) = graph.rectangle() else { return false };
        let row = |column| symmetry.apply(board, Square::new(0, column)).row();
        board.columns() > 1 && row(0) == row(1)
    };
    let mirrors: Vec<_> = graph.symmetries().into_iter().filter(keeps_rows).collect();
    let none = FixedBitSet::with_capacity(graph.vertex_count());
    for (group, effort) in [(&mirrors[..], SYMMETRIC_EFFORT), (&[Symmetry::IDENTITY], usize::MAX)] {
        let block = |set: &Vec<usize>| {
            let (images, mut vertices) = (graph.images(group, set), none.clone());
            vertices.extend(images.concat());
            let is_disjoint = vertices.count_ones(..) == images.len() * set.len();
            (is_disjoint && images.first() == Some(set)).then_some(Block { vertices, images })
        };
        let blocks: Vec<_> = sets.iter().filter_map(block).collect();
        let mut search = ExactCover { control, effort, chosen: Vec::new() };
        if search.extend(&none, Vec::from_iter(&blocks))? {
            let mut colours = vec![0; graph.vertex_count()];
            for (colour, set) in search.chosen.iter().flat_map(|block| &block.images).enumerate() {
                set.iter().for_each(|&vertex| colours[vertex] = colour);
            }
            return Ok(Some(colours));
        }
    }
    Ok(None)
}

/// Colours that are taken together.
struct Block {
    vertices: FixedBitSet,
    images: Sets,
}

struct ExactCover<'a> {
    control: &'a Control,
    effort: usize,
    chosen: Vec<&'a Block>,
}

impl<'a> ExactCover<'a> {
    /// Knuth's Algorithm X: branches on the vertex that the fewest of the `usable` blocks cover.
    fn extend(&mut self, covered: &FixedBitSet, usable: Vec<&'a Block>) -> Result<bool, Stop> {
        self.control.check()?;
        let mut options = vec![0u32; covered.len()];
        usable.iter().flat_map(|block| block.vertices.ones()).for_each(|at| options[at] += 1);
        let Some(vertex) = covered.zeroes().min_by_key(|&vertex| options[vertex]) else {
            return Ok(true);
        };
        for &block in usable.iter().filter(|block| block.vertices[vertex]) {
            let Some(effort) = self.effort.checked_sub(usable.len()) else { break };
            self.effort = effort;
            self.chosen.push(block);
            let fits = |other: &&Block| other.vertices.is_disjoint(&block.vertices);
            let rest = usable.iter().copied().filter(fits).collect();
            if self.extend(&(covered | &block.vertices), rest)? {
                return Ok(true);
            }
            self.chosen.pop();
        }
        Ok(false)
    }
}
