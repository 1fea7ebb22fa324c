//! Questions as MiniZinc.

use std::io::Write;

use queens_engine::{Constraints, Error, Size, Spec};
use queens_lines::{
    formula::{check_size, dominators},
    instance::Instance,
};

use super::optimum::whole_weights;

/// The integers of Gecode, which is MiniZinc's default solver, have this many bits and a sign.
const INTEGER_BITS: u32 = 31;

pub(super) fn write(spec: &Spec, out: &mut impl Write) -> Result<(), Error> {
    match Instance::of(spec).filter(|instance| instance.upright.rows > 0) {
        Some(instance) => write_puzzle(spec, &instance, out),
        None => write_graph(spec, out),
    }
}

fn write_puzzle(spec: &Spec, instance: &Instance, out: &mut impl Write) -> Result<(), Error> {
    let upright = instance.upright;
    let (line, place) = if upright.is_transposed { ("column", "row") } else { ("row", "column") };
    writeln!(out, "% {}: q[i] is the {place} of the queen in {line} i", spec.graph)?;
    writeln!(out, "include \"alldifferent.mzn\";\nint: n = {};", upright.rows)?;
    writeln!(out, "array[1..n] of var 1..{}: q;", upright.columns)?;
    for term in ["q[i]", "q[i] + i", "q[i] - i"] {
        writeln!(out, "constraint alldifferent([{term} | i in 1..n]);")?;
    }
    for (squares, relation) in [(&instance.placed, "="), (&instance.blocked, "!=")] {
        for square in squares {
            let (line, place) = (square.row() + 1, square.column() + 1);
            writeln!(out, "constraint q[{line}] {relation} {place};")?;
        }
    }
    Ok(writeln!(out, "solve satisfy;")?)
}

fn write_graph(spec: &Spec, out: &mut impl Write) -> Result<(), Error> {
    // A search for classes has been refused.
    let Constraints {
        family,
        size,
        placed,
        blocked,
        turn,
        unique: _,
        weights,
        is_lightest: _,
        stars,
    } = &spec.constraints;
    let graph = spec.graph;
    check_size(graph.vertex_count() as u128)?;
    check_size(graph.edge_count())?;
    let weights = weights.as_ref().map(|_| whole_weights(spec, INTEGER_BITS)).transpose()?;
    let vertices = 0..graph.vertex_count();
    writeln!(out, "% {graph}: x[v] is true when vertex number v is in the set")?;
    writeln!(out, "array[1..{}] of var bool: x;", vertices.end)?;
    let mut constrain = |constraint: String| writeln!(out, "constraint {constraint};");
    for edge in graph.edges().filter(|_| family.is_independent()) {
        constrain(format!("not ({} /\\ {})", chosen(edge.source()), chosen(edge.target())))?;
    }
    let needs_dominating = |v: &usize| family.must_dominate(blocked.binary_search(v).is_ok());
    for vertex in vertices.clone().filter(needs_dominating) {
        constrain(any_of(dominators(spec, vertex).map(chosen)))?;
    }
    if family.is_minimal() {
        check_size(graph.degrees().map(|degree| (degree as u128).pow(2)).sum())?;
        let is_private = |vertex| exactly(1, dominators(spec, vertex));
        for vertex in vertices.clone() {
            let has_private = any_of(dominators(spec, vertex).map(is_private));
            constrain(format!("{} -> ({has_private})", chosen(vertex)))?;
        }
    }
    for (&stars, regions) in stars.iter().zip(graph.regions()) {
        for (_, members) in regions.units() {
            constrain(exactly(stars, members))?;
        }
    }
    placed.iter().try_for_each(|&vertex| constrain(chosen(vertex)))?;
    blocked.iter().try_for_each(|&vertex| constrain(format!("not {}", chosen(vertex))))?;
    if let Some(turn) = *turn {
        for vertex in vertices.clone() {
            let image = graph.image(turn.into(), vertex);
            constrain(format!("{} = {}", chosen(vertex), chosen(image)))?;
        }
    }
    let goal = if family.seeks_least() { "minimize" } else { "maximize" };
    let aim = match *size {
        Size::Exactly(size) => {
            constrain(format!("sum(x) = {}", size.min(vertices.end + 1)))?;
            "satisfy"
        }
        Size::Between(least, most) => {
            let (least, most) = (least.min(vertices.end + 1), most.min(vertices.end));
            constrain(format!("sum(x) in {least}..{most}"))?;
            "satisfy"
        }
        Size::Any => "satisfy",
        Size::Optimum if let Some(weights) = weights => {
            let units = Vec::from_iter(weights.iter().map(i64::to_string)).join(", ");
            writeln!(out, "array[1..{}] of int: w = [{units}];", vertices.end)?;
            &format!("{goal} sum(v in index_set(x))(w[v] * x[v])")
        }
        Size::Optimum => &format!("{goal} sum(x)"),
    };
    Ok(writeln!(out, "solve {aim};")?)
}

fn chosen(vertex: usize) -> String {
    format!("x[{}]", vertex + 1)
}

fn exactly(count: usize, vertices: impl IntoIterator<Item = usize>) -> String {
    format!("sum([{}]) = {count}", Vec::from_iter(vertices.into_iter().map(chosen)).join(", "))
}

fn any_of(terms: impl Iterator<Item = String>) -> String {
    terms.reduce(|any, term| any + " \\/ " + &term).unwrap_or_else(|| "false".to_owned())
}
