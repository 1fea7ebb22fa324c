//! The automorphism group, as findings.

use queens_engine::{Automorphisms, Control};
use queens_graph::{BitGraph, Graph};

use crate::{Finding, Skip, Value, Witness};

/// The order of the automorphism group, and its orbits.
pub(crate) fn order_and_orbits(graph: &Graph, control: &Control) -> Result<[Finding; 2], Skip> {
    Skip::past_vertices(graph, Automorphisms::MAX_VERTICES)?;
    let (vertices, colours) =
        (&Vec::from_iter(0..graph.vertex_count()), &vec![0; graph.vertex_count()]);
    let graph = &BitGraph::new(graph)?;
    let group = Automorphisms { graph, vertices, colours, is_ascending: false, control }.find()?;
    let (classes, count) = Witness::classes(group.orbit_labels().iter().map(|&own| own as usize));
    let orbits = Finding::new(Value::number(count), "").with(classes);
    Ok([Finding::new(Value::Number(group.order()), ""), orbits])
}
