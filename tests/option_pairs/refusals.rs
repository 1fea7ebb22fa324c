//! The pairs that a command may refuse. It must answer every other.

use super::{Case, Model};

/// Two options that both start with something in one of these groups contradict each other.
const GROUPS: &[&[&str]] = &[
    &["--piece"],
    &["--method"],
    &["--symmetric"],
    &["-f"],
    &["--torus", "--cylinder"],
    &["--limit", "--checkpoint"],
    &["--limit", "--shard"],
    &["--heatmap", "--checkpoint"],
    &["--heatmap", "--shard"],
    &["--heatmap", "--unique"],
    &["--heatmap", "--by-size"],
    &["--heatmap", "-f latex"],
    &["--mirror", "--heatmap"],
    &["--mirror", "--limit"],
    &["--estimate", "--by-size"],
    &["--estimate", "--checkpoint"],
    &["--estimate", "--heatmap"],
    &["--estimate", "--limit"],
    &["--estimate", "--mirror"],
    &["--estimate", "--shard"],
    &["--maxim", "--all", "--heaviest"],
    &["--maxim", "--dominating", "--heaviest"],
    &["--size", "--maximum", "--all", "--heaviest"],
    &["--dominating --minimal", "--minimal", "--all"],
    &["--dominating --total", "--total"],
    &["--heaviest", "--checkpoint"],
    &["--heaviest", "--shard"],
    &["--dominating --lightest", "--checkpoint"],
    &["--dominating --lightest", "--shard"],
    &["--dominating --lightest", "--size", "--all", "--lightest"],
    &["--maximal --minimum", "--minimum", "--size"],
    &["--dominating --connected", "--connected"],
];

/// Whether the options contradict each other, so that every command must refuse them.
pub fn are_contrary(case: &Case) -> bool {
    let is_in = |group: &&[&str]| {
        case.options.iter().all(|option| group.iter().any(|start| option.starts_with(start)))
    };
    let count = |options: &[&str]| options.iter().filter(|option| case.has(option)).count();
    let is_largest_minimal = count(&["--dominating --minimal", "--maximum"]) == 2;
    GROUPS.iter().any(is_in) && !is_largest_minimal
        || count(&["--total", "--minimal", "--connected", "--lightest"]) > 0
            && !case.has("--dominating")
        || count(&["--minimal", "--connected", "--lightest"]) > 1
        || count(&["--total", "--connected"]) > 1
        || case.has("--minimum") && !case.has("--maximal")
        || case.has("--dominating") && case.has("-f cover")
}

/// Whether the command lacks one of the options, and must refuse it.
pub fn are_foreign(case: &Case, command: &str) -> bool {
    let owners = [
        ("--estimate", "count"),
        ("--mirror", "count"),
        ("-f latex", "count"),
        ("--approximate", "sample"),
    ];
    if owners.iter().any(|(option, owner)| case.has(option) && command != *owner) {
        return true;
    }
    let foreign: &[_] = match command {
        "count" if case.has("--estimate") => {
            &["--best", "-f n", "-f cover", "-f b", "-f f", "-f p", "-f svg"]
        }
        "count" if case.has("--shard") => {
            &["--seed", "--best", "-f n", "-f c", "-f l", "-f b", "-f f", "-f p", "-f svg"]
        }
        "count" if case.has("--heatmap") => {
            &["--seed", "--best", "-f n", "-f cover", "-f b", "-f f", "-f p"]
        }
        "count" => &["--seed", "--best", "-f n", "-f cover", "-f b", "-f f", "-f p", "-f svg"],
        "list" => &["--seed", "--best", "--by-size", "--checkpoint", "--shard", "--heatmap"],
        "sample" => &["--best", "--by-size", "--checkpoint", "--shard", "--heatmap"],
        _ => &["--limit", "--by-size", "--checkpoint", "--shard", "--heatmap"],
    };
    foreign.iter().any(|option| case.has(option))
}

pub fn are_allowed(case: &Case, command: &str, model: &Model) -> bool {
    let graph = &model.graph;
    let shares_row = |set: &u32| {
        (0..4).any(|row| {
            super::model::members(*set)
                .filter(|&v| graph.rectangle().is_some_and(|board| board.square(v).row() == row))
                .count()
                > 1
        })
    };
    let is_stored = case.has("--checkpoint") || case.has("--shard");
    let is_plain = case.options.iter().all(|option| {
        [
            "--method",
            "--threads",
            "--memory",
            "--size n",
            "--unique",
            "--maximum",
            "-f",
            "--quiet",
            "--mirror",
        ]
        .iter()
        .any(|start| option.starts_with(start))
    });
    let method_refuses = match case.value("--method") {
        None => false,
        Some("bron-kerbosch") => case.has("--weights"),
        Some("sweep") => case.has("--shard") || case.has("--connected"),
        Some("empty-lines") => {
            let dominates = case.has("--dominating") || case.has("--maximal");
            !dominates
                || !model.is_optimum
                || case.has("--weights")
                || !["4", "3x4"].contains(&case.source)
        }
        Some("reduce") => {
            let is_other = ["--dominating", "--minimum", "--symmetric", "--seed"]
                .iter()
                .any(|own| case.has(own));
            command != "solve" || !model.is_optimum || is_other
        }
        Some("counter") => {
            !model.is_puzzle || case.has("--symmetric") || case.has("--seed") && command == "solve"
        }
        Some("two-colours") => {
            let is_other = [
                "--symmetric",
                "--limit",
                "--heatmap",
                "--memory",
                "--piece",
                "--torus",
                "--cylinder",
            ]
            .iter()
            .any(|own| case.has(own));
            command != "count" || !model.is_puzzle || is_other || case.source != "4"
        }
        Some("construct" | "local-search") => command != "solve" || !is_plain || case.source != "4",
        Some("sat") => model.is_optimum || is_stored || case.has("--seed") && command == "solve",
        Some(_) => !model.is_puzzle || is_stored || case.has("--seed") && command == "solve",
    };
    method_refuses
        || model.lacks_turn
        || case.has("--mirror") && !case.has("--method two-colours")
        || case.has("--approximate") && case.has("--method") && !case.has("bron-kerbosch")
        || case.has("--all")
            && command == "solve"
            && !["--dominating", "--place", "--seed"].iter().any(|own| case.has(own))
        || case.has("--symmetric") && case.has("--seed")
        || case.has("--best") && !model.is_optimum
        || !graph.has_squares() && case.has("-f board")
        || graph.rectangle().is_none() && (case.has("-f fen") || case.has("-f permutation"))
        || case.has("-f permutation") && model.classes.iter().flatten().any(shares_row)
        || case.has("-f svg") && command == "list" && model.classes.len() > 120
}
