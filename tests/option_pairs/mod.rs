//! Every pair of options, against a model that tests all the subsets of a small graph.
//!
//! A pair must give the model's answer, or a refusal where one is expected.

mod colouring;
mod geometry;
mod model;
mod refusals;

use std::{collections::BTreeSet, fmt};

use model::{Model, members};
use queens::import::PlacementReader;
use serde_json::Value;

use crate::{
    advice,
    run::{Folder, Outcome},
};

const OTHER_SOURCES: [&str; 6] =
    ["3x4", "2x2x3", "hex:2", "triangle:4", "regions.txt", "friends.txt"];

const FILES: [(&str, &str); 2] = [
    ("regions.txt", "AABB\nAABB\nCCDD\nCCDD\n"),
    (
        "friends.txt",
        "Ann Bo\nAnn Cy\nAnn Di\nCy Di\nDi Ed\nEd Flo\nFlo Gus\nGus Cy\nHal Ivy\nIvy Jo\n",
    ),
];

/// `@K` stands for the name of vertex K, counted round the source's vertices.
const OPTIONS: &[&str] = &[
    "--piece king",
    "--piece rook",
    "--piece knight",
    "--piece amazon",
    "--torus",
    "--cylinder",
    "--edges row,diagonal",
    "--complement",
    "--remove @10",
    "--walls @5",
    "--stars 1",
    "--size 3",
    "--size n",
    "--size 2..3",
    "--size 3..",
    "--maximum",
    "--heaviest --weights weights.csv",
    "--maximal",
    "--all",
    "--dominating",
    "--dominating --minimal",
    "--dominating --total",
    "--dominating --connected",
    "--dominating --lightest --weights weights.csv",
    "--maximal --minimum",
    "--total",
    "--minimal",
    "--connected",
    "--minimum",
    "--lightest --weights weights.csv",
    "--within @0,@1,@2,@5,@7,@8,@11,@14,@15",
    "--place @1",
    "--block @15",
    "--symmetric half",
    "--symmetric quarter",
    "--unique",
    "--by-size",
    "--heatmap",
    "--limit 2",
    "--best",
    "--estimate",
    "--approximate",
    "--mirror",
    "--seed 5",
    "--method bron-kerbosch",
    "--method sweep",
    "--method reduce",
    "--method counter",
    "--method two-colours",
    "--method empty-lines",
    "--method backtrack",
    "--method propagate",
    "--method permutations",
    "--method sat",
    "--method construct",
    "--method local-search",
    "--threads 3",
    "--memory 1M",
    "--checkpoint saved",
    "--shard 1/2",
    "-f numbers",
    "-f permutation",
    "-f board",
    "-f fen",
    "-f cover",
    "-f json",
    "-f csv",
    "-f latex",
    "-f svg",
];

/// Two options, and the command that gets them.
type Trial = ([&'static str; 2], &'static str);

pub struct Case {
    source: &'static str,
    options: [String; 2],
}

impl Case {
    fn has(&self, words: &str) -> bool {
        self.options.iter().any(|option| option.contains(words))
    }

    fn value(&self, name: &str) -> Option<&str> {
        self.options.iter().find_map(|option| option.strip_prefix(name)?.strip_prefix(' '))
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.source, self.options.join(" "))
    }
}

fn pairs() -> impl Iterator<Item = [&'static str; 2]> {
    OPTIONS
        .iter()
        .enumerate()
        .flat_map(|(at, &first)| OPTIONS[at + 1..].iter().map(move |&second| [first, second]))
}

const COMMANDS: [&str; 4] = ["count", "list", "solve", "sample"];

/// The pairs take the commands in turn, starting from this one.
fn in_turn(first: usize) -> impl Iterator<Item = Trial> {
    pairs().zip(first..).map(|(pair, at)| (pair, COMMANDS[at % COMMANDS.len()]))
}

#[test]
fn a_sample_of_the_pairs_gives_the_right_answer_or_a_clear_refusal() {
    assert_none(faults("4", in_turn(0).step_by(5)));
}

#[test]
fn so_does_each_option_with_each_kind_of_source() {
    let alone = |first| {
        OPTIONS
            .iter()
            .zip(first..)
            .map(|(&option, at)| ([option, "--quiet"], COMMANDS[at % COMMANDS.len()]))
    };
    assert_none(
        OTHER_SOURCES.iter().zip(0..).flat_map(|(source, at)| faults(source, alone(at))).collect(),
    );
}

#[test]
#[ignore = "takes minutes"]
fn so_does_each_pair_with_each_command() {
    assert_none(faults("4", (0..COMMANDS.len()).flat_map(in_turn)));
}

#[test]
#[ignore = "takes minutes"]
fn so_does_each_pair_with_each_kind_of_source() {
    assert_none(
        OTHER_SOURCES
            .iter()
            .zip(0..)
            .flat_map(|(source, at)| faults(source, in_turn(at)))
            .collect(),
    );
}

fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn faults(source: &'static str, trials: impl Iterator<Item = Trial>) -> Vec<String> {
    let (plain, mut faults) = (model::plain(source), Vec::new());
    let named = |option: &str| match option.split_once('@') {
        Some((start, vertices)) => {
            let name =
                |vertex: &str| plain.name(vertex.parse::<usize>().unwrap() % plain.vertex_count());
            start.to_owned()
                + &Vec::from_iter(BTreeSet::from_iter(vertices.split(",@").map(name))).join(",")
        }
        None => option.to_owned(),
    };
    for (options, command) in trials {
        let (case, folder) = (&Case { source, options: options.map(named) }, Folder::new());
        let model = (!refusals::are_contrary(case)).then(|| Model::new(case)).flatten();
        FILES.iter().for_each(|(name, text)| _ = folder.write(name, text));
        let graph = model.as_ref().map_or(&plain, |model| &model.graph);
        let row = |vertex| format!("{},{}\n", graph.name(vertex), model::weight(vertex));
        folder.write("weights.csv", String::from_iter((0..graph.vertex_count()).map(row)));
        let outcome = folder.queens(&format!("{command} {case} --stats"));
        let is_refusal = outcome.code == Some(2) && outcome.err.contains("error: ");
        let is_right = match &model {
            Some(_) if refusals::are_foreign(case, command) => is_refusal,
            Some(model) if is_refusal => refusals::are_allowed(case, command, model),
            Some(model) => is_answer(case, command, model, &folder, &outcome),
            None => is_refusal,
        };
        if !is_right {
            let sets = model.as_ref().map(|model| model.classes.len());
            faults.push(format!(
                "{command} {case}: the model has {sets:?}; {:.200}",
                format!("{outcome:?}")
            ));
        }
        faults.extend(advice::faults(&outcome));
    }
    faults
}

fn is_answer(
    case: &Case,
    command: &str,
    model: &Model,
    folder: &Folder,
    outcome: &Outcome,
) -> bool {
    if case.has("--estimate") && outcome.code == Some(0) {
        // Counts this small are exact.
        let numbers =
            outcome.out.split(|own: char| !own.is_ascii_digit()).flat_map(str::parse::<usize>);
        return Vec::from_iter(numbers).ends_with(&[model.classes.len(); 3]);
    }
    let engine = outcome.err.lines().find_map(|line| line.strip_prefix("engine: "));
    // The construction has no pattern for three rows, and hands them to a search.
    let method = case.value("--method").filter(|&own| own != "construct" || case.source != "3x4");
    if engine.zip(method).is_some_and(|(engine, method)| !engine.contains(method)) {
        return false;
    }
    let (all, out) = (model.classes.len(), &outcome.out);
    let wanted = match command {
        "count" | "list" if case.has("--limit") => all.min(2),
        "count" | "list" => all,
        _ => 1 + usize::from(case.has("--limit")),
    };
    match (command, outcome.code) {
        ("solve" | "sample", Some(1)) => all == 0,
        (_, code) if code != Some(0) => false,
        _ if case.has("-f svg") => {
            out.starts_with("<svg") && (command != "list" || out.contains(&format!(" {wanted} ")))
        }
        ("count", _) if case.has("--shard") => {
            let other = folder
                .queens(&format!("count {case}").replace("1/2", "2/2").replace("saved", "saved2"));
            let by_size = if case.has("--by-size") { "--by-size" } else { "" };
            let merged = folder
                .write("1.json", out)
                .write("2.json", other.out)
                .queens(&format!("merge 1.json 2.json {by_size}"));
            is_count(case, model, wanted, &merged.out)
        }
        ("count", _) if case.has("--checkpoint") => {
            folder.path("saved").exists()
                && folder.queens(&format!("count {case}")).out == *out
                && is_count(case, model, wanted, out)
        }
        ("count", _) => is_count(case, model, wanted, out),
        _ => {
            let class = |set| model.class_of(set);
            let classes =
                sets_in(case, model, out).into_iter().map(class).collect::<Option<Vec<_>>>();
            classes.is_some_and(|own| {
                own.len() == wanted
                    && (command != "list" || BTreeSet::from_iter(own).len() == wanted)
            })
        }
    }
}

fn is_count(case: &Case, model: &Model, wanted: usize, out: &str) -> bool {
    let is_row = |line: &&str| !case.has("-f latex") || !line.contains(char::is_alphabetic);
    let rows = out.lines().skip(usize::from(case.has("-f csv"))).filter(is_row);
    let numbers = |line: &str| {
        Vec::from_iter(
            line.split([' ', ',', ':', '}']).filter_map(|word| word.parse::<usize>().ok()),
        )
    };
    let rows = Vec::from_iter(
        rows.filter(|line| {
            !line.starts_with(['l', 'h', 't']) || case.has("-f") || !model.graph.has_squares()
        })
        .map(numbers),
    );
    let count =
        |holds: &dyn Fn(u32) -> bool| model.classes.iter().filter(|class| holds(class[0])).count();
    if case.has("--heatmap") {
        // As text, a board has its top row first.
        let mut heat = Vec::from_iter(
            (0..model.graph.vertex_count()).map(|v| count(&|set| set >> v & 1 == 1)),
        );
        let mut printed = rows.concat();
        if wanted < model.classes.len() {
            // Any sets may be the first, but without a further option they are all of one size.
            let size = model.classes.first().unwrap()[0].count_ones() as usize;
            return printed.iter().sum::<usize>() == wanted * size;
        } else if !case.has("-f") {
            heat.sort_unstable();
            printed.sort_unstable();
        }
        printed == heat
    } else if case.has("--by-size") && !case.has("--limit") {
        let by_size =
            (0..=16).map(|size| vec![size, count(&|set| set.count_ones() as usize == size)]);
        rows == Vec::from_iter(by_size.filter(|row| row[1] > 0))
    } else {
        rows.iter().filter_map(|row| row.last()).sum::<usize>() == wanted
    }
}

fn sets_in(case: &Case, model: &Model, out: &str) -> Vec<u32> {
    let graph = &model.graph;
    let named = |line: &str| {
        line.split_whitespace().map(|name| 1 << graph.vertex(name).unwrap()).sum::<u32>()
    };
    let read = |text: &str| {
        PlacementReader::new(graph)
            .read(text.as_bytes())
            .unwrap()
            .vertices()
            .iter()
            .map(|v| 1 << v)
            .sum()
    };
    let of_line = |line: &str| match case.value("-f") {
        // The reader refuses a partial one that could also count its columns from 0.
        Some("permutation") if line.split(' ').any(|column| column == "0") => {
            let (board, columns) = (
                graph.rectangle().unwrap(),
                line.split(' ').map(|column| column.parse::<usize>().unwrap()),
            );
            let squares = columns
                .enumerate()
                .filter_map(|(row, column)| Some(queens::Square::new(row, column.checked_sub(1)?)));
            squares.map(|square| 1 << board.vertex(square).unwrap()).sum()
        }
        Some("numbers") => {
            line.split_whitespace().map(|number| 1 << (number.parse::<u32>().unwrap() - 1)).sum()
        }
        Some("cover") => named(line) ^ ((1 << graph.vertex_count()) - 1),
        Some("json") => {
            let object: Value = serde_json::from_str(line).unwrap();
            let set = read(line);
            let class = model.class_of(set);
            assert_eq!(object["size"], members(set).count());
            assert_eq!(
                object["class_size"].as_u64(),
                class
                    .filter(|_| case.has("--unique") && graph.has_squares())
                    .map(|own| own.len() as u64),
                "{case}"
            );
            set
        }
        Some(_) => read(line),
        None => named(line),
    };
    match case.value("-f") {
        Some("csv") => {
            let rows = Vec::from_iter(out.lines().skip(1).filter_map(|row| row.split_once(',')));
            rows.chunk_by(|a, b| a.0 == b.0)
                .map(|set| set.iter().map(|row| named(row.1)).sum())
                .collect()
        }
        // The layers of one box are parted by empty lines too.
        Some("board") if case.source == "2x2x3" => {
            out.split("layer 1").skip(1).map(|own| read(&format!("layer 1{own}"))).collect()
        }
        Some("board") => out.split("\n\n").filter(|own| !own.trim().is_empty()).map(read).collect(),
        _ => out.lines().map(of_line).collect(),
    }
}
