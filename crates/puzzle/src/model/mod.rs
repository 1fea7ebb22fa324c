//! The question of a search, written for an outside solver.

mod minizinc;
mod optimum;

use std::io::{BufWriter, Write};

use queens_engine::Error;
use queens_independent::Search;
use queens_lines::formula;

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
/// use queens::{Graph, Search, puzzle::{ModelFormat, write_model}};
///
/// let mut model = Vec::new();
/// write_model(&Search::new(&Graph::queens(8)?), ModelFormat::Cnf, &mut model)?;
/// assert!(String::from_utf8_lossy(&model).contains("p cnf 64 744"));
/// # Ok::<(), queens::Error>(())
/// ```
pub fn write_model(search: &Search, format: ModelFormat, out: impl Write) -> Result<(), Error> {
    let spec = search.spec();
    spec.validate()?;
    formula::check_unconnected(spec)?;
    if spec.constraints.unique || spec.limit.is_some() {
        let error = Error::unsupported("a model has every set");
        return Err(error.advise("ask for no classes and no limit"));
    }
    let out = &mut BufWriter::with_capacity(1 << 16, out);
    match format {
        ModelFormat::Cnf => {
            let formula = formula::of_every_vertex(spec)?;
            writeln!(out, "c {}", spec.graph)?;
            writeln!(out, "c variable v is true when vertex number v is in the set")?;
            formula.write(out)?;
        }
        ModelFormat::MiniZinc => minizinc::write(spec, out)?,
        ModelFormat::Lp => optimum::write_lp(spec, out)?,
        ModelFormat::Wcnf => optimum::write_wcnf(spec, out)?,
    }
    Ok(out.flush()?)
}
