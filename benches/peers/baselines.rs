//! The peers that run everywhere.

use std::{
    hint::black_box,
    io::{self, BufWriter, Write},
};

use queens::{
    Graph,
    petgraph::dot::{Config, Dot},
};

/// The classic backtracker on three masks, with the first queen in the left half.
pub fn classic_count(n: u32) -> u64 {
    fn extend(open: u32, leftward: u32, rightward: u32) -> u64 {
        let (mut untried, mut count) = (open & !(leftward | rightward), u64::from(open == 0));
        while untried != 0 {
            let queen = untried & untried.wrapping_neg();
            untried ^= queen;
            count += extend(open ^ queen, (leftward | queen) << 1, (rightward | queen) >> 1);
        }
        count
    }
    let from = |column: u32| extend(((1 << n) - 1) ^ 1 << column, 2 << column, 1 << column >> 1);
    (0..n.div_ceil(2)).map(|column| from(column) * if 2 * column + 1 == n { 1 } else { 2 }).sum()
}

/// Builds the graph in petgraph, and prints its `Dot` with no labels on the edges.
pub fn petgraph_dot(n: usize) {
    let graph = Graph::queens(n).unwrap().to_ungraph().unwrap();
    let mut out = BufWriter::new(Unoptimised);
    write!(out, "{}", Dot::with_config(&graph, &[Config::EdgeNoLabel])).unwrap();
}

/// Unlike `io::sink`, makes its writer format the text.
struct Unoptimised;

impl Write for Unoptimised {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(black_box(bytes).len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
