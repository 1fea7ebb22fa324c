//! The question of a search, written for an outside solver.

pub(crate) mod cnf;
mod minizinc;
mod optimum;

use std::io::{BufWriter, Write};

use queens_engine::Spec;
use queens_independent::Search;

use crate::Error;

/// The language of a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ModelFormat {
    /// DIMACS CNF. Variable `v` says that vertex number `v` is in the set. Any further variables
    /// follow from those, so the formula has one model for each set. It cannot ask for an optimum.
    Cnf,
    /// MiniZinc: three all-different constraints for the puzzle, and otherwise a Boolean a vertex.
    MiniZinc,
    /// An optimum as a linear program in CPLEX's format, with the binary variable `xV` for vertex
    /// number V.
    Lp,
    /// An optimum as weighted clauses for a MaxSAT solver, with the variables of [`ModelFormat::Cnf`].
    Wcnf,
}

/// Writes a model whose solutions are the sets of `search`, which must not be unique or limited.
///
/// ```
/// use queens_graph::Graph;
/// use queens_independent::Search;
/// use queens_puzzle::{ModelFormat, write_model};
///
/// let mut model = Vec::new();
/// write_model(&Search::new(&Graph::queens(8)?), ModelFormat::Cnf, &mut model)?;
/// assert!(String::from_utf8_lossy(&model).contains("p cnf 64 744"));
/// # Ok::<(), queens_puzzle::Error>(())
/// ```
pub fn write_model(search: &Search, format: ModelFormat, out: impl Write) -> Result<(), Error> {
    let spec = search.spec();
    spec.validate()?;
    if spec.constraints.unique || spec.limit.is_some() {
        return Err(Error::NoModel {
            cause: "a model has every set; ask for no classes and no limit".to_owned(),
        });
    }
    let out = &mut BufWriter::with_capacity(1 << 16, out);
    match format {
        ModelFormat::Cnf => {
            let formula = cnf::of_every_vertex(spec)?;
            writeln!(
                out,
                "c {}\nc variable v is true when vertex number v is in the set",
                spec.graph
            )?;
            formula.write(out)?;
        }
        ModelFormat::MiniZinc => minizinc::write(spec, out)?,
        ModelFormat::Lp => optimum::write_lp(spec, out)?,
        ModelFormat::Wcnf => optimum::write_wcnf(spec, out)?,
    }
    Ok(out.flush()?)
}

/// The vertices that would dominate `vertex`, which are also those that it would dominate.
fn dominators(spec: &Spec, vertex: usize) -> impl Iterator<Item = usize> {
    spec.graph.neighbours(vertex).chain((!spec.constraints.family.is_total()).then_some(vertex))
}

/// The weights in their finest decimal place, if solvers can add them in this many `bits` and a sign.
fn whole_weights(spec: &Spec, bits: u32) -> Result<Vec<i64>, Error> {
    let units = (0..spec.graph.vertex_count()).map(|vertex| spec.constraints.units_of(vertex));
    if units.clone().map(i128::abs).sum::<i128>() >= (1 << bits) - 1 {
        let cause = format!(
            "as whole numbers, the weights add up to more than the {bits} bits that this format's solvers hold; round them, or write LP"
        );
        return Err(Error::NoModel { cause });
    }
    Ok(units.map(|units| units as i64).collect())
}
