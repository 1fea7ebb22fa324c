//! Published values and benchmark files, which are not part of the project.

use std::fs;

use queens::{Board, Graph, Piece, import};
use serde_json::Value;

use crate::{
    published::sequence,
    run::{corpus, queens},
};

/// The first board's side and the values of a row of one of the files `published*.json`.
fn published(name: &str) -> (usize, Value) {
    let read = |file| serde_json::from_slice::<Value>(&fs::read(corpus(file)).unwrap()).unwrap();
    let mut rows =
        ["published.json", "published-more.json", "published-structure.json"].map(read).into_iter();
    let row = rows.find_map(|all| all.get(name).cloned()).unwrap();
    (row["offset"].as_u64().unwrap_or(0) as usize, row["values"].clone())
}

/// Each side up to `last` with its value.
fn rows(name: &str, last: usize) -> Vec<(usize, Value)> {
    let (first, values) = published(name);
    match values {
        Value::Array(values) => (first..=last).zip(values).collect(),
        Value::Object(values) => values
            .into_iter()
            .map(|(n, value)| (n.parse().unwrap(), value))
            .filter(|(n, _)| *n <= last)
            .collect(),
        _ => panic!("no row {name}"),
    }
}

fn index(folder: &str) -> Vec<Vec<String>> {
    let index = fs::read_to_string(corpus(folder).join("INDEX.tsv")).unwrap();
    index.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

fn numbers(list: &Value) -> Vec<u64> {
    list.as_array().unwrap().iter().map(|value| value.as_u64().unwrap()).collect()
}

/// Lines of two numbers, as a JSON object.
fn object(lines: &str) -> Value {
    let pairs =
        lines.lines().filter_map(|line| line.split_once(' ')).filter(|(key, _)| !key.contains('.'));
    pairs.map(|(key, count)| (key, count.parse::<u64>().unwrap())).collect()
}

#[test]
#[ignore = "needs QUEENS_CORPUS"]
fn published_sequences() {
    let table = [
        ("queens_solutions", "count", 18),
        ("queens_solutions", "count --method bron-kerbosch", 15),
        ("queens_up_to_symmetry", "count --unique", 18),
        ("queens_fixed_by_quarter_turn", "count --symmetric quarter", 29),
        ("queens_fixed_by_half_turn", "count --symmetric half", 21),
        ("torus_solutions", "count --torus", 19),
        ("superqueens", "count --piece amazon", 18),
        ("semi_queens", "count --edges row,column,diagonal", 14),
        ("two_queens", "count --size 2", 39),
        ("four_queens", "count --size 4", 25),
        ("independent_sets", "count --all", 12),
        ("maximal_independent_sets", "count --maximal", 13),
        ("minimum_dominating_sets", "count --dominating", 14),
        ("minimum_independent_dominating_sets", "count --maximal --minimum", 15),
        (
            "minimum_independent_dominating_sets_up_to_symmetry",
            "count --maximal --minimum --unique",
            18,
        ),
        ("n_bishops", "count --piece bishop --size n", 11),
        ("bishop_maximum_sets", "count --piece bishop", 8),
        ("knight_maximum_sets", "count --piece knight", 12),
        ("knight_maximal_sets", "count --piece knight --maximal", 9),
        ("knight_independence_number", "info --piece knight --only independence-number", 20),
        ("domination_number", "info --only domination-number", 21),
        ("independent_domination_number", "info --only independent-domination-number", 19),
        ("chromatic_number", "info --only chromatic-number", 14),
        ("edges", "info --only edges", 41),
        ("triangles", "info --only triangles", 36),
        ("maximal_cliques", "info --only maximal-cliques", 8),
        ("maximal_cliques_computed", "info --only maximal-cliques", 16),
        ("automorphism_group_order", "info --only automorphisms", 12),
        ("clique_number", "info --only clique-number", 8),
        ("four_cycles", "info --only 4-cycles", 6),
        ("wiener_index", "info --only wiener-index", 5),
        ("connected_domination_number", "info --only connected-domination-number", 14),
        ("upper_irredundance_number", "info --only upper-domination-number", 7),
    ];
    for (name, command, last) in table {
        let values: Vec<_> = rows(name, last).into_iter().map(|(_, value)| value).collect();
        sequence(command, published(name).0, &values);
    }
    for (half, count) in rows("torus_semi_queens", 7) {
        let command = format!("count {} --torus --edges row,column,diagonal", 2 * half + 1);
        assert_eq!(queens(&command).answer(), count.to_string());
    }
    for (half, count) in rows("king_maximum_sets", 5) {
        assert_eq!(queens(&format!("count {} --piece king", 2 * half)).answer(), count.to_string());
    }
    for (board, order) in published("rectangular_automorphism_group_order").1.as_object().unwrap() {
        assert_eq!(
            queens(&format!("info {board} --only automorphisms")).answer(),
            order.to_string()
        );
    }
}

#[test]
#[ignore = "needs QUEENS_CORPUS"]
fn published_tables() {
    let answer = |arguments: String| queens(&arguments).answer();
    let joined = |numbers: Vec<u64>| {
        Vec::from_iter(numbers.iter().filter(|&&number| number > 0).map(u64::to_string)).join(" ")
    };
    for (n, row) in rows("independence_polynomial", 10) {
        assert_eq!(
            answer(format!("info {n} --only independence-polynomial")),
            joined(numbers(&row))
        );
    }
    for (n, cliques) in rows("cliques", 6) {
        let polynomial = answer(format!("info {n} --only clique-polynomial"));
        assert_eq!(
            polynomial.split(' ').map(|own| own.parse::<u64>().unwrap()).sum::<u64>(),
            cliques
        );
    }
    for (n, row) in rows("maximal_independent_sets_by_size", 10) {
        assert_eq!(object(&answer(format!("count {n} --maximal --by-size"))), row);
    }
    for (name, options, last) in [
        ("diagonal_domination_number", "--within diagonal", 17),
        ("border_domination_number", "--within border", 13),
    ] {
        for (n, size) in rows(name, last) {
            let set = answer(format!("solve {n} --dominating {options} -f numbers"));
            assert_eq!(set.split(' ').count(), size, "{name}: {n}");
        }
    }
    for ((n, count), (_, size)) in
        rows("minimum_dominating_sets", 19).into_iter().zip(rows("domination_number", 19)).skip(15)
    {
        assert_eq!(answer(format!("count {n} --dominating --size {size}")), count.to_string());
    }
    for (n, row) in rows("first_solution", 12) {
        for command in [format!("solve {n} --method backtrack"), format!("list {n} --limit 1")] {
            let first = queens(&format!("{command} -f permutation"));
            assert_eq!(first.out.trim_end(), joined(numbers(&row)));
        }
    }
    for (n, row) in rows("rectangular_solutions", 12) {
        assert!(
            answer(format!("explain {n} --method backtrack"))
                .contains(&format!("nodes by level: 1 {}\n", joined(numbers(&row))))
        );
        for (m, count) in (1..).zip(numbers(&row)) {
            assert_eq!(answer(format!("count {m}x{n}")), count.to_string());
        }
    }
    let spectrum = |n: usize| object(&answer(format!("info {n} --only spectrum")));
    for (n, row) in rows("integer_spectrum", 16) {
        assert_eq!(spectrum(n), row);
    }
    for ((n, least), (_, other)) in rows("eigenvalue_minus4_multiplicity", 16)
        .into_iter()
        .zip(rows("eigenvalue_n_minus4_multiplicity", 16))
    {
        assert_eq!((&spectrum(n)["-4"], &spectrum(n)[(n - 4).to_string()]), (&least, &other));
    }
    assert_eq!(spectrum(32)["-4"], 841);
}

#[test]
#[ignore = "needs QUEENS_CORPUS"]
fn benchmark_graphs() {
    let mut boards = 0;
    for row in index("graphs") {
        let path = corpus("graphs").join(&row[0]);
        let graph = import::read_file(&path).unwrap().into_graph();
        if let Some(size) = row[0].strip_prefix("queen").and_then(|name| name.strip_suffix(".col"))
        {
            let own = Graph::new(size.replace('_', "x").parse::<Board>().unwrap(), Piece::queen());
            let pairs = |graph: &Graph| {
                Vec::from_iter(graph.edges().map(|edge| (edge.source(), edge.target())))
            };
            assert_eq!(pairs(&graph), pairs(&own), "{size}");
            boards += 1;
        }
        if !row[2].is_empty() {
            let option = if row[1] == "clique number" { "--complement" } else { "" };
            let set = queens(&format!("solve '{}' {option}", path.display())).answer();
            assert_eq!(set.split(' ').count().to_string(), row[2], "{}", row[0]);
        }
    }
    assert_eq!(boards, 13);
}

#[test]
#[ignore = "needs QUEENS_CORPUS"]
fn blocked_queens() {
    let index = index("blocked-queens");
    assert_eq!(index.len(), 18);
    for row in index {
        let outcome =
            queens(&format!("solve '{}'", corpus("blocked-queens").join(&row[0]).display()));
        assert_eq!(outcome.code, Some(if row[1] == "yes" { 0 } else { 1 }), "{}", row[0]);
    }
}

#[test]
#[ignore = "needs QUEENS_CORPUS"]
fn networks_as_people_publish_them() {
    for row in index("networks") {
        let graph = import::read_file(corpus("networks").join(&row[0])).unwrap().into_graph();
        assert_eq!(
            [graph.vertex_count().to_string(), graph.edge_count().to_string()],
            row[1..3],
            "{}",
            row[0]
        );
    }
}
