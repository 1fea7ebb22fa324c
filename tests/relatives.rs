//! The published sequences of other pieces and other families of sets.

use std::fs;

use crate::{
    published::sequence,
    run::{corpus, queens},
};

/// The end of a row's name, and the command that answers it.
const QUESTIONS: [(&str, &str); 12] = [
    ("independent_sets", "count --all"),
    ("maximal_sets", "count --maximal"),
    ("maximum_sets", "count --maximum"),
    ("independence_number", "info --only independence-number"),
    ("dominating_sets", "count --dominating --all"),
    ("minimal_dominating_sets", "count --dominating --minimal"),
    ("minimum_dominating_sets", "count --dominating"),
    ("domination_number", "info --only domination-number"),
    ("total_dominating_sets", "count --dominating --total --all"),
    ("minimal_total_dominating_sets", "count --dominating --total --minimal"),
    ("minimum_total_dominating_sets", "count --dominating --total"),
    ("total_domination_number", "info --only total-domination-number"),
];

/// The start of a row's name, its options, and for each question the last side that takes about a
/// second, or 0 if there is no such row.
const GRAPHS: [(&str, &str, [usize; 12]); 11] = [
    ("king", "--piece king", [0, 0, 0, 0, 12, 10, 0, 0, 12, 8, 13, 0]),
    ("knight", "--piece knight", [14, 10, 0, 0, 8, 7, 10, 0, 13, 9, 13, 12]),
    ("torus_knight", "--piece knight --torus", [9, 0, 0, 0, 0, 0, 0, 10, 0, 0, 0, 0]),
    ("grid", "--piece leaper:0,1", [15, 16, 0, 0, 12, 0, 14, 0, 0, 0, 21, 0]),
    ("torus_grid", "--piece leaper:0,1 --torus", [0, 10, 0, 0, 8, 6, 10, 0, 8, 0, 12, 0]),
    ("bishop", "--piece bishop", [19, 0, 0, 0, 0, 10, 16, 0, 0, 0, 0, 0]),
    ("queen", "", [12, 13, 0, 0, 8, 8, 0, 0, 0, 0, 12, 13]),
    ("zebra", "--piece leaper:2,3", [0, 10, 0, 0, 0, 0, 11, 0, 0, 0, 8, 0]),
    ("giraffe", "--piece leaper:1,4", [0, 11, 0, 0, 0, 0, 10, 0, 0, 0, 0, 0]),
    ("antelope", "--piece leaper:3,4", [10, 11, 15, 55, 0, 0, 8, 0, 0, 0, 0, 0]),
    ("fiveleaper", "--piece leaper:0,5+leaper:3,4", [0, 9, 0, 0, 0, 0, 10, 0, 0, 0, 11, 0]),
];

/// The index of a row's first value, and the values as text, since many are past 64 bits.
pub fn row(name: &str) -> (usize, Vec<String>) {
    let all = fs::read_to_string(corpus("published-more.json")).unwrap();
    let (_, row) = all.split_once(&format!("\"{name}\"")).unwrap();
    let numbers = |member: &str, end: char| {
        let text = row.split_once(member).unwrap().1.split(end).next().unwrap();
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
        Vec::from_iter(numbers.map(str::to_owned))
    };
    (numbers("\"offset\"", ',')[0].parse().unwrap(), numbers("\"values\"", ']'))
}

#[test]
#[ignore = "needs QUEENS_CORPUS"]
fn each_graph_with_each_question() {
    for (graph, options, lasts) in GRAPHS {
        for ((question, command), last) in QUESTIONS.iter().zip(lasts).filter(|(_, n)| *n > 0) {
            let (first, values) = row(&format!("{graph}_{question}"));
            sequence(&format!("{command} {options}"), first, &values[..=last - first]);
        }
    }
}

#[test]
#[ignore = "needs QUEENS_CORPUS"]
fn rows_with_conventions_of_their_own() {
    sequence("count --piece king --all", 0, &row("king_independent_sets").1[1..]);
    let torus = &row("torus_grid_independent_sets").1[1..13];
    sequence("count --piece leaper:0,1 --torus --all", 2, torus);
    sequence("count --piece rook+king --size n", 0, &row("linkedin_queens_empty_board").1[..17]);
    for (half, count) in row("king_maximum_sets").1.iter().enumerate().take(12) {
        assert_eq!(&queens(&format!("count {} --piece king", 2 * half)).answer(), count);
    }
    for (colour, parity) in [("black", 1), ("white", 0)] {
        let (first, values) = row(&format!("{colour}_bishop_total_dominating_sets"));
        for (n, count) in (first..).zip(values) {
            let others = (0..n * n).filter(|at| (at / n + at % n) % 2 == parity);
            let others = Vec::from_iter(others.map(|at| (at + 1).to_string())).join(" ");
            let command = format!("count {n} --piece bishop --dominating --total --all");
            let removal = if n > 1 { format!("--remove '{others}'") } else { String::new() };
            assert_eq!(queens(&format!("{command} {removal}")).answer(), count, "{colour} {n}");
        }
    }
}
