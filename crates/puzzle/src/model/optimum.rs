//! An optimum as a linear program, and as weighted clauses. Both state the same clauses.

use std::io::{self, Write};

use queens_engine::{Constraints, Error, Size, Spec};
use queens_lines::formula::dominators;

/// Solvers limit the length of a line.
const TERMS_A_LINE: usize = 8;

/// A vertex, and whether it is in the set.
type Literal = (usize, bool);

/// Fails unless the question is for an optimum, and says whether that is the greatest.
fn is_greatest(spec: &Spec) -> Result<bool, Error> {
    spec.graph.check_storable("a model")?;
    let family = spec.constraints.family;
    let is_greatest = (!family.is_minimal()).then_some(!family.seeks_least());
    is_greatest.filter(|_| spec.constraints.size == Size::Optimum).ok_or_else(|| {
        match family.is_minimal() {
            true => {
                Error::unsupported("LP and WCNF do not state that a set is minimal; write MiniZinc")
            }
            false => {
                let advice = "ask for the largest, the heaviest or the smallest sets, or write CNF";
                Error::unsupported(format!("LP and WCNF state an optimum; {advice}"))
            }
        }
    })
}

/// The weights in their finest decimal place, if solvers can add them in this many `bits` and a sign.
pub(super) fn whole_weights(spec: &Spec, bits: u32) -> Result<Vec<i64>, Error> {
    let units = (0..spec.graph.vertex_count()).map(|vertex| spec.constraints.units_of(vertex));
    if units.clone().map(i128::abs).sum::<i128>() >= (1 << bits) - 1 {
        let cause = format!(
            "as whole numbers, the weights add up to more than the {bits} bits that this format's solvers hold; round them, or write LP"
        );
        return Err(Error::too_large(cause));
    }
    Ok(units.map(|units| units as i64).collect())
}

fn for_each_clause(
    spec: &Spec,
    mut visit: impl FnMut(&[Literal]) -> io::Result<()>,
) -> io::Result<()> {
    // A search for classes has been refused, and the size and the weights make the objective.
    let Constraints {
        family,
        size: _,
        placed,
        blocked,
        turn,
        unique: _,
        weights: _,
        is_lightest: _,
        stars: _,
    } = &spec.constraints;
    let graph = spec.graph;
    for edge in graph.edges().take_while(|_| family.is_independent()) {
        visit(&[(edge.source(), false), (edge.target(), false)])?;
    }
    placed.iter().try_for_each(|&vertex| visit(&[(vertex, true)]))?;
    blocked.iter().try_for_each(|&vertex| visit(&[(vertex, false)]))?;
    for vertex in 0..graph.vertex_count() {
        if family.must_dominate(blocked.binary_search(&vertex).is_ok()) {
            visit(&Vec::from_iter(dominators(spec, vertex).map(|other| (other, true))))?;
        }
        let image = turn.map_or(vertex, |turn| graph.image(turn.into(), vertex));
        if image != vertex {
            visit(&[(vertex, false), (image, true)])?;
        }
    }
    Ok(())
}

/// CPLEX's LP format.
pub(super) fn write_lp(spec: &Spec, out: &mut impl Write) -> Result<(), Error> {
    let aim = if is_greatest(spec)? { "Maximize" } else { "Minimize" };
    let count = spec.graph.vertex_count();
    let gap = |at: usize| if at % TERMS_A_LINE == TERMS_A_LINE - 1 { "\n " } else { " " };
    writeln!(out, "\\ {}: xV is 1 when vertex number V is in the set", spec.graph)?;
    // No sum and no section may be empty, so each starts with a variable that is 0.
    write!(out, "{aim}\n total: 0 none")?;
    for vertex in 0..count {
        write!(out, "{}{:+} x{}", gap(vertex), spec.constraints.value_of(&[vertex]), vertex + 1)?;
    }
    writeln!(out, "\nSubject To\n none = 0")?;
    for_each_clause(spec, |clause| {
        out.write_all(if clause.is_empty() { b" none" } else { b"" })?;
        for (at, &(vertex, is_in)) in clause.iter().enumerate() {
            write!(out, "{}{} x{}", gap(at), if is_in { '+' } else { '-' }, vertex + 1)?;
        }
        writeln!(out, " >= {}", 1 - clause.iter().filter(|(_, is_in)| !is_in).count() as i64)
    })?;
    write!(out, "Binary\n none")?;
    (0..count).try_for_each(|vertex| write!(out, "{}x{}", gap(vertex), vertex + 1))?;
    Ok(writeln!(out, "\nEnd")?)
}

/// The format of the MaxSAT Evaluations since 2022.
pub(super) fn write_wcnf(spec: &Spec, out: &mut impl Write) -> Result<(), Error> {
    let sign = if is_greatest(spec)? { 1 } else { -1 };
    let weights = whole_weights(spec, i64::BITS - 1)?;
    writeln!(out, "c {}\nc variable v is true when vertex number v is in the set", spec.graph)?;
    if sign > 0 {
        let most = weights.iter().map(|&weight| i128::from(weight.max(0))).sum();
        let [most, unit] = [most, 1].map(|units| spec.constraints.weight(units));
        writeln!(out, "c the optimum is {most}, less {unit} times the cost")?;
    } else if spec.constraints.is_lightest {
        let least = weights.iter().map(|&weight| i128::from(weight.min(0))).sum();
        let [least, unit] = [least, 1].map(|units| spec.constraints.weight(units));
        writeln!(out, "c the optimum is {least}, plus {unit} times the cost")?;
    }
    let number = |(vertex, is_in): Literal| (vertex as i64 + 1) * if is_in { 1 } else { -1 };
    for_each_clause(spec, |clause| {
        write!(out, "h")?;
        clause.iter().try_for_each(|&literal| write!(out, " {}", number(literal)))?;
        writeln!(out, " 0")
    })?;
    for (vertex, weight) in weights.into_iter().enumerate().filter(|&(_, weight)| weight != 0) {
        writeln!(out, "{} {} 0", weight.abs(), number((vertex, sign * weight > 0)))?;
    }
    Ok(())
}
