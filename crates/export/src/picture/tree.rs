//! A search tree, placed by Reingold and Tilford's method: subtrees are pushed together until their
//! outlines meet, and a parent stands over the middle of its children.

use queens_base::Error;

use super::{
    Diagram, Ending, Picture,
    canvas::{Anchor, Canvas, Legend, Outline, Pen},
    page::{Body, MOST_VERTICES, check_count},
};
use crate::{
    lettering::{shortened, text_width},
    palette,
};

/// A wider tree has labels in place of boards.
const WIDEST_WITH_BOARDS: f64 = 2400.0;
/// So has one whose boards have more squares a side.
const LARGEST_BOARD: f64 = 12.0;
const LABEL_SIZE: f64 = 11.0;

/// A node of a search tree.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Node<'g> {
    pub depth: usize,
    pub label: String,
    pub diagram: Diagram<'g>,
}

impl Picture {
    /// The tree of these nodes, which are in the order of a depth-first search from the root.
    #[doc(hidden)]
    pub fn tree(title: &str, nodes: &[Node]) -> Result<Self, Error> {
        check_count(nodes.len(), MOST_VERTICES, "nodes of a tree")?;
        let mut legend = Legend::new();
        let tree = with_boards(nodes, &mut legend)?.unwrap_or_else(|| {
            legend =
                nodes.iter().filter_map(|node| node.diagram.ending).map(Ending::legend).collect();
            draw(nodes, nodes.iter().map(label).collect(), 7.0)
        });
        Ok(Self::new(title, title, Body::Grid { panels: vec![tree], columns: 1 }, legend))
    }
}

/// `None` unless they fit.
fn with_boards(nodes: &[Node], legend: &mut Legend) -> Result<Option<Canvas>, Error> {
    let extent = nodes.first().and_then(|root| Some(root.diagram.graph.board()?.extent()));
    let side = extent.map(|(width, height)| width.max(height));
    let Some(side) = side.filter(|&side| side <= LARGEST_BOARD && nodes.len() <= 400) else {
        return Ok(None);
    };
    let room = (16.0 * side).min(64.0).max(9.0 * side);
    let boards = nodes.iter().map(|node| node.diagram.draw(room, false, legend));
    let tree = draw(nodes, boards.collect::<Result<_, _>>()?, 14.0);
    Ok((tree.width <= WIDEST_WITH_BOARDS).then_some(tree))
}

fn label(node: &Node) -> Canvas {
    let text = shortened(&node.label);
    let size = (text_width(&text, LABEL_SIZE) + 10.0, 22.0);
    let mut canvas = Canvas::new(size.0, size.1);
    let pen = node.diagram.ending.map_or(Pen::new(palette::REMOVED_SQUARE, 1.0), Ending::pen);
    let outline = Outline::Rectangle { corner: (0.0, 0.0), size, rounding: 4.0 };
    canvas.shape(outline, Some(palette::LIGHT_SQUARE), Some(pen));
    canvas.text((size.0 / 2.0, size.1 / 2.0), Anchor::Middle, LABEL_SIZE, palette::INK, &text);
    canvas
}

/// The tree with these faces on its nodes, at least `gap` apart.
fn draw(nodes: &[Node], faces: Vec<Canvas>, gap: f64) -> Canvas {
    let widths = Vec::from_iter(faces.iter().map(|face| face.width + gap));
    let height = faces.iter().map(|face| face.height).fold(0.0, f64::max);
    let (parents, across) = place(&Vec::from_iter(nodes.iter().map(|node| node.depth)), &widths);
    let top = |node: usize| nodes[node].depth as f64 * (height + 34.0);
    let mut tree = Canvas::default();
    for (node, &parent) in parents.iter().enumerate().skip(1) {
        // Branches run between the levels, so that none passes behind a node.
        let (x, y, fork) = (across[parent], top(parent) + height, top(node) - 17.0);
        let path = format!("M{x:.1} {y:.1}V{fork:.1}H{:.1}V{:.1}", across[node], top(node));
        tree.stroke(path, Pen::new(palette::REMOVED_SQUARE, 1.0));
    }
    for (node, face) in faces.into_iter().enumerate() {
        let left = across[node] - face.width / 2.0;
        tree.insert(face, (left, top(node)));
    }
    tree.height += gap;
    tree
}

/// The parent and the middle of each node. The leftmost node starts at 0.
fn place(depths: &[usize], widths: &[f64]) -> (Vec<usize>, Vec<f64>) {
    let (mut parents, mut children) = (vec![0; depths.len()], vec![Vec::new(); depths.len()]);
    let mut path = Vec::new();
    for (node, &depth) in depths.iter().enumerate() {
        path.truncate(depth);
        if let Some(&parent) = path.last() {
            parents[node] = parent;
            children[parent].push(node);
        }
        path.push(node);
    }

    // A subtree's outline has its left and right ends on each level, measured from its root.
    let mut outlines: Vec<Vec<(f64, f64)>> = vec![Vec::new(); depths.len()];
    let mut across = vec![0.0; depths.len()];
    for node in (0..depths.len()).rev() {
        let (mut below, mut shift) = (Vec::<(f64, f64)>::new(), 0.0);
        for &child in &children[node] {
            let outline = std::mem::take(&mut outlines[child]);
            shift = below.iter().zip(&outline).map(|(old, new)| old.1 - new.0).fold(0.0, f64::max);
            across[child] = shift;
            for (level, (left, right)) in outline.into_iter().enumerate() {
                match below.get_mut(level) {
                    Some(ends) => ends.1 = right + shift,
                    None => below.push((left + shift, right + shift)),
                }
            }
        }
        let middle = shift / 2.0;
        children[node].iter().for_each(|&child| across[child] -= middle);
        let below = below.into_iter().map(|(left, right)| (left - middle, right - middle));
        outlines[node] =
            [(-widths[node] / 2.0, widths[node] / 2.0)].into_iter().chain(below).collect();
    }
    if let Some(whole) = outlines.first() {
        across[0] = whole.iter().map(|ends| -ends.0).fold(0.0, f64::max);
    }
    (1..depths.len()).for_each(|node| across[node] += across[parents[node]]);
    (parents, across)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nodes_of_a_level_stay_apart_and_in_order() {
        for seed in 0..200 {
            let (rng, mut depths) = (&mut fastrand::Rng::with_seed(seed), vec![0]);
            (1..60).for_each(|node| depths.push(rng.usize(1..=depths[node - 1] + 1)));
            let widths = Vec::from_iter(depths.iter().map(|_| f64::from(rng.u8(1..40))));
            let (_, across) = place(&depths, &widths);
            let mut ends = vec![0.0; depths.len()];
            for (node, &depth) in depths.iter().enumerate() {
                assert!(across[node] - widths[node] / 2.0 >= ends[depth], "seed {seed}");
                ends[depth] = across[node] + widths[node] / 2.0;
            }
        }
    }
}
