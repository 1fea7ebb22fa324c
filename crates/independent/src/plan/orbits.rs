//! Orbits of vertices under symmetries.

use std::iter;

use queens_engine::Permutation;

/// Links each orbit of the group that `generators` make into a cycle.
pub(super) fn cycles(generators: &[&Permutation]) -> Vec<usize> {
    let mut next = vec![usize::MAX; generators[0].len()];
    for start in 0..next.len() {
        if next[start] == usize::MAX {
            let orbit = orbit(generators, start);
            for (at, &vertex) in orbit.iter().enumerate() {
                next[vertex] = orbit[(at + 1) % orbit.len()];
            }
        }
    }
    next
}

/// The vertices on the cycle of `start`: itself alone if there are no cycles.
pub(super) fn cycle(cycles: Option<&[usize]>, start: usize) -> impl Iterator<Item = usize> {
    iter::successors(Some(start), move |&vertex| {
        Some(cycles?[vertex]).filter(|&next| next != start)
    })
}

fn orbit(generators: &[&Permutation], start: usize) -> Vec<usize> {
    let (mut orbit, mut next) = (vec![start], 0);
    while let Some(&vertex) = orbit.get(next) {
        next += 1;
        for generator in generators {
            if !orbit.contains(&generator[vertex]) {
                orbit.push(generator[vertex]);
            }
        }
    }
    orbit
}
