//! Questions as formulas.

use queens_engine::sat::Cnf;
use queens_engine::{Constraints, Error, Family, Hint, Setting, Size, Spec};
use queens_graph::Square;

use crate::instance::{Instance, Upright};

/// The most edges or counter variables of a formula. A free square has one on each of its lines.
const MOST_PARTS: u128 = 4_000_000;

pub fn check_size(parts: u128) -> Result<(), Error> {
    if parts > MOST_PARTS {
        let cause =
            format!("the formula would have about {parts} parts, and the limit is {MOST_PARTS}");
        return Err(Error::too_large(cause).advise("use a smaller problem"));
    }
    Ok(())
}

/// The upright squares that are neither blocked nor attacked by a placed queen, in ascending order.
pub fn free_squares(instance: &Instance) -> Result<Vec<Square>, Error> {
    let open = |lines: usize| (lines - instance.placed.len()) as u128;
    // Most squares where open lines cross are attacked along a diagonal, and cost little.
    check_size(open(instance.upright.rows) * open(instance.upright.columns) / 4)?;
    let ([rows, columns], diagonals) = (instance.open_lines(), instance.diagonals());
    let in_row = |row| columns.iter().map(move |&column| Square::new(row, column as usize));
    let crossings = rows.iter().flat_map(|&row| in_row(row as usize));
    let is_free =
        |row, column| diagonals.are_free(row, column) && !instance.is_blocked(row, column);
    let free = Vec::from_iter(crossings.filter(|at| is_free(at.row(), at.column())));
    check_size(4 * free.len() as u128).map(|()| free)
}

/// Adds the puzzle's rules for its free squares, each given with its variable.
pub fn add_puzzle(formula: &mut Cnf, instance: &Instance, mut squares: Vec<(Square, i32)>) {
    let (rows, columns) = (instance.upright.rows, instance.upright.columns);
    let open = rows - instance.placed.len();
    // Each kind of line, and how many must hold a queen. That all columns do is implied, and helps.
    let kinds: [(&dyn Fn(Square) -> usize, usize); 4] = [
        (&Square::row, open),
        (&Square::column, if rows == columns { open } else { 0 }),
        (&|square| square.row() + square.column(), 0),
        (&|square| rows - square.row() + square.column(), 0),
    ];
    for (line, filled) in kinds {
        squares.sort_by_key(|&(square, _)| line(square));
        let lines = squares.chunk_by(|a, b| line(a.0) == line(b.0));
        if lines.clone().count() < filled {
            formula.add([]);
        }
        for line in lines {
            let variables: Vec<_> = line.iter().map(|&(_, variable)| variable).collect();
            formula.at_most_one(&variables);
            if filled > 0 {
                formula.add(variables);
            }
        }
    }
}

/// The vertices that would dominate `vertex`, which are also those that it would dominate.
pub fn dominators(spec: &Spec, vertex: usize) -> impl Iterator<Item = usize> {
    spec.graph.neighbours(vertex).chain((!spec.constraints.family.is_total()).then_some(vertex))
}

fn variable(vertex: usize) -> i32 {
    vertex as i32 + 1
}

/// The puzzle whose solutions include the spec's sets, if there is one.
fn puzzle<'a>(spec: &Spec<'a>) -> Option<Instance<'a>> {
    let mut wider = spec.clone();
    // The largest symmetric sets may be smaller than the solutions.
    wider.constraints.turn.take_if(|_| spec.constraints.size != Size::Optimum);
    Instance::of(&wider)
}

/// Fails if the sets must be connected, which no model states.
pub fn check_unconnected(spec: &Spec) -> Result<(), Error> {
    let error =
        || Error::unsupported("a model cannot ask for connected sets").advise("ask for other sets");
    if spec.constraints.family == Family::Connected { Err(error()) } else { Ok(()) }
}

/// Fails if no formula asks the spec's question.
pub fn check_question(spec: &Spec) -> Result<(), Error> {
    check_unconnected(spec)?;
    if spec.constraints.size == Size::Optimum && puzzle(spec).is_none() {
        let Constraints { family, ref weights, .. } = spec.constraints;
        let words =
            if weights.is_some() { ["heaviest", "lightest"] } else { ["largest", "smallest"] };
        let (sets, can_have_size) = (words[usize::from(family.seeks_least())], weights.is_none());
        let error = Error::unsupported(format!("a formula cannot ask for the {sets} sets"));
        let error = if can_have_size { error.hint(Hint::Give(Setting::Size)) } else { error };
        return Err(error.advise(if family.is_minimal() {
            "write MiniZinc"
        } else {
            "write WCNF or LP"
        }));
    }
    Ok(())
}

/// The formula in which variable `v + 1` stands for vertex `v`.
pub fn of_every_vertex(spec: &Spec) -> Result<Cnf, Error> {
    let Constraints { placed, turn, .. } = &spec.constraints;
    let graph = spec.graph;
    check_question(spec)?;
    check_size(graph.vertex_count() as u128)?;
    let mut formula = Cnf::new(graph.vertex_count());
    placed.iter().for_each(|&vertex| formula.add([variable(vertex)]));
    if let Some(turn) = *turn {
        for vertex in 0..graph.vertex_count() {
            formula.add([-variable(vertex), variable(graph.image(turn.into(), vertex))]);
        }
    }
    match puzzle(spec) {
        Some(instance) => add_by_lines(&mut formula, spec, &instance)?,
        None => add_by_edges(&mut formula, spec)?,
    }
    Ok(formula)
}

fn add_by_lines(formula: &mut Cnf, spec: &Spec, instance: &Instance) -> Result<(), Error> {
    let mut is_possible = vec![false; spec.graph.vertex_count()];
    spec.constraints.placed.iter().for_each(|&vertex| is_possible[vertex] = true);
    let mut free = Vec::new();
    for square in free_squares(instance)? {
        if let Some(vertex) = instance.upright.vertex(square.row(), square.column()) {
            is_possible[vertex] = true;
            free.push((square, variable(vertex)));
        }
    }
    for vertex in (0..is_possible.len()).filter(|&vertex| !is_possible[vertex]) {
        formula.add([-variable(vertex)]);
    }
    add_puzzle(formula, instance, free);
    Ok(())
}

fn add_by_edges(formula: &mut Cnf, spec: &Spec) -> Result<(), Error> {
    // Classes are told apart afterwards. Weights and optima have been refused.
    let Constraints {
        family,
        size,
        placed: _,
        blocked,
        turn: _,
        unique: _,
        weights: _,
        is_lightest: _,
        stars,
    } = &spec.constraints;
    let graph = spec.graph;
    check_size(graph.edge_count())?;
    let count = graph.vertex_count();
    blocked.iter().for_each(|&vertex| formula.add([-variable(vertex)]));
    for edge in graph.edges().filter(|_| family.is_independent()) {
        formula.add([-variable(edge.source()), -variable(edge.target())]);
    }
    for vertex in (0..count).filter(|v| family.must_dominate(blocked.binary_search(v).is_ok())) {
        formula.add(dominators(spec, vertex).map(variable));
    }
    if family.is_minimal() {
        let around = |vertex| Vec::from_iter(dominators(spec, vertex).map(variable));
        let is_private = Vec::from_iter((0..count).map(|v| formula.is_exactly_one(&around(v))));
        for vertex in 0..count {
            let privates = dominators(spec, vertex).map(|other| is_private[other]);
            formula.add(privates.chain([-variable(vertex)]));
        }
    }
    if let Some((&stars, regions)) = stars.as_ref().zip(graph.regions()) {
        for (_, members) in regions.units() {
            match Vec::from_iter(members.into_iter().map(variable)) {
                // The edges allow no more.
                variables if stars == 1 => formula.add(variables),
                variables => formula.between(stars, stars, &variables),
            }
        }
    } else if let Some(upright) = Upright::of(spec) {
        for row in 0..upright.rows {
            let line = (0..upright.columns).filter_map(|column| upright.vertex(row, column));
            formula.add(line.map(variable));
        }
    } else if matches!(size, Size::Exactly(_) | Size::Between(..)) {
        let (least, most) = size.range().into_inner();
        check_size(count as u128 * if most < count { most } else { least.min(count) } as u128)?;
        formula.between(least, most, &Vec::from_iter((0..count).map(variable)));
    }
    Ok(())
}
