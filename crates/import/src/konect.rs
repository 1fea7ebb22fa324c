//! KONECT's two-sided lists, in which each side numbers its own vertices from 1.

use queens_graph::Graph;

use crate::{
    Input, Result,
    builder::{Builder, Dropped},
    error::OnLine,
    text::{self, check_promise, number, vertex_number, words},
};

pub(crate) fn is_two_sided(text: &str) -> bool {
    text::lines(text).next().is_some_and(|(_, line)| words(line).take(2).eq(["%", "bip"]))
}

/// The second line may give the numbers of edges, left vertices and right vertices.
pub(crate) fn read(text: &str) -> Result<Input> {
    let counts = text::lines(text).nth(1).and_then(|(at, line)| {
        let numbers: Option<Vec<_>> = words(line.strip_prefix('%')?).take(4).map(number).collect();
        Some((at, <[usize; 3]>::try_from(numbers?).ok()?))
    });
    let most = Graph::MAX_STORED_VERTICES;
    let [_, mut lefts, mut rights] = counts.map_or([0, most, most], |(_, counts)| counts);
    let (mut builder, mut pairs) = (Builder::default(), Vec::new());
    for (at, line) in text::data_lines(text) {
        let mut words = words(line);
        let mut end = |count: usize| vertex_number(words.next(), count.min(most)).on(at);
        pairs.push((end(lefts)? as u32, end(rights)? as u32));
        builder.check_room(pairs.len())?;
        if words.next().is_some() {
            builder.discard(Dropped::Weights);
        }
    }
    if let Some((at, [edges, ..])) = counts {
        check_promise(edges, pairs.len(), "edges").on(at)?;
    } else {
        lefts = pairs.iter().map(|pair| pair.0 as usize + 1).max().unwrap_or(0);
        rights = pairs.iter().map(|pair| pair.1 as usize + 1).max().unwrap_or(0);
    }
    Builder::check_vertex_count(lefts.saturating_add(rights))?;
    builder.edges = pairs.into_iter().map(|(left, right)| (left, lefts as u32 + right)).collect();
    two_sided(builder, lefts, rights)
}

/// The graph whose first vertices are named `L1`, `L2`, …, and the others `R1`, `R2`, …
pub(crate) fn two_sided(mut builder: Builder, lefts: usize, rights: usize) -> Result<Input> {
    let side = |letter: char, count| (1..=count).map(move |number| format!("{letter}{number}"));
    builder.names = side('L', lefts).chain(side('R', rights)).collect();
    builder.warn("the graph has two sides, whose vertices are named L1, L2, … and R1, R2, …");
    builder.named()
}
