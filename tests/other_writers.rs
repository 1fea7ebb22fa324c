//! Files that NetworkX, igraph and pandas write give the right graph or a refusal with its cause.
//!
//! `QUEENS_PYTHON` names a Python that has the packages which `other_writers.py` imports.

use std::{
    collections::{BTreeSet, HashMap},
    fs,
    process::Command,
};

use queens::{Graph, import::Reader};
use serde_json::{Value, from_value};

use crate::run::{Folder, finish, repository};

/// The kinds of names that every format which is read must hold.
const ORDINARY: [&str; 5] = ["words", "lower", "from-0", "from-1", "accents"];
/// Words of the refusals that name a format, or say why its names cannot be told apart.
const CAUSES: [&str; 10] = [
    "--ends",
    "which is not read",
    "pickle",
    "no node-link graph",
    "not GraphML",
    "in quotes",
    "a quoted name does not end",
    "could be",
    "is not DOT here",
    "give each its own",
];

/// A name without what writers add to it: quotes, and the brackets and spaces of a tuple.
fn bare(name: &str) -> String {
    name.replace(['"', '\\', '(', ')', '[', ']', ' '], "")
}

fn is_right(graph: &Graph, case: &Value) -> bool {
    let names: Vec<String> = from_value(case["names"].clone()).unwrap();
    let edges: Vec<[usize; 2]> = from_value(case["edges"].clone()).unwrap();
    let places: HashMap<_, _> = names.iter().map(|name| bare(name)).zip(0..).collect();
    let place = |vertex| match case["holds"].as_str() {
        Some("numbers" | "numbered ends") => Some(vertex),
        _ => places.get(&bare(&graph.name(vertex))).copied(),
    };
    let places: Option<Vec<_>> = (0..graph.vertex_count()).map(place).collect();
    places.is_some_and(|places| {
        let read = graph.edges().map(|edge| [places[edge.source()], places[edge.target()]]);
        places.len() == names.len()
            && BTreeSet::from_iter(read.map(BTreeSet::from))
                == BTreeSet::from_iter(edges.into_iter().map(BTreeSet::from))
    })
}

#[test]
#[ignore = "needs NetworkX, igraph and pandas"]
fn no_writer_is_misread() {
    let folder = Folder::new();
    let mut python = Command::new(std::env::var_os("QUEENS_PYTHON").unwrap_or("python3".into()));
    python.arg(repository("tests/other_writers.py")).arg(folder.path(""));
    let (mut writers, mut faults) = (BTreeSet::new(), Vec::new());
    let (mut read, mut refused) = (0, 0);
    for line in finish(&mut python, b"").answer().lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let [path, writer, kind] =
            ["path", "writer", "kind"].map(|key| case[key].as_str().unwrap());
        writers.insert(writer.to_owned());
        let bytes = fs::read(path).unwrap();
        if let Ok([first, second]) = from_value::<[usize; 2]>(case["ends"].clone()) {
            let settled =
                Reader::new(&bytes[..]).header(case["header"] == true).ends(first, second).only();
            if !settled.as_ref().is_ok_and(|input| is_right(input.graph(), &case)) {
                faults.push(format!("{path} is not settled by its options: {:?}", settled.err()));
            }
        }
        for name in [writer, "a pipe"] {
            let is_ordinary = ORDINARY.contains(&kind) && !case["holds"].is_null();
            let must_be_read = case["is_usual"].as_bool().unwrap_or(is_ordinary);
            let fault = match Reader::new(&bytes[..]).named(name).only() {
                Ok(input) if is_right(input.graph(), &case) => {
                    read += 1;
                    continue;
                }
                Ok(input) => format!("misread as {}", input.graph()),
                Err(error) => {
                    let message = error.to_string();
                    // Bare words that never come again may be a header.
                    let may_refuse = !must_be_read
                        || ["nx-bare.edgelist", "ig.ncol"].contains(&writer)
                            && message.contains("a header or an edge");
                    if may_refuse && CAUSES.iter().any(|cause| message.contains(cause)) {
                        refused += 1;
                        continue;
                    }
                    message
                }
            };
            let start = String::from_utf8_lossy(&bytes[..bytes.len().min(160)]);
            faults.push(format!("{writer} with {kind}, as {name}: {fault}: {start:?}"));
        }
    }
    println!("{} writers: {read} readings and {refused} refusals", writers.len());
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert_eq!(writers.len(), 50, "a writer failed on every graph");
}
