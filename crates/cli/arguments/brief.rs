//! The help of `-h`, which fits one screen of 80 by 24. `--help` has everything.

use clap::{Arg, Command};

const MOST_EXAMPLES: usize = 3;
const TEMPLATE: &str = "{about}\n\n{usage-heading} {usage}\n\n{positionals}\n{options}{after-help}";

/// The commands that the first screen leaves out.
const RARE: [&str; 4] = ["model", "merge", "completions", "man"];

/// The arguments that each command shows, in this order.
const SHOWN: [(&str, &str); 13] = [
    ("solve", "source place block piece torus size maximum dominating seed time_limit output"),
    ("count", "source unique place block piece torus size maximal dominating estimate time_limit"),
    ("list", "source unique limit place block piece size maximal dominating format output"),
    ("graph", "source piece torus focus highlight straight hide_others format output"),
    ("colour", "source colours fix sharing piece torus time_limit output"),
    ("draw", "source place block piece torus labels plain output"),
    ("check", "source placement piece torus size maximal dominating colouring output"),
    ("info", "source only piece torus time_limit format output"),
    ("sample", "source limit seed approximate place piece size maximal output"),
    ("explain", "source method limit steps by tree place output"),
    ("puzzle", "side stars difficulty seed limit output"),
    ("model", "source place block piece size dominating format output"),
    ("merge", "files by_size estimate format"),
];

/// One line for each argument whose full help is longer, or is not plain on its own.
const WORDS: [(&str, &str); 29] = [
    ("files", "The records of one count, or their folder"),
    ("by_size", "Give a count for each size"),
    ("source", "A board like 8, 8x12 or hex:5, or a graph file"),
    ("placement", "Squares like 'a1 c2', a permutation, or a file"),
    ("place", "Put pieces on these squares, like 'b4 d5'"),
    ("block", "Allow no piece on these squares"),
    ("piece", "king, rook, bishop, knight and others"),
    ("size", "Sets of this many pieces"),
    ("maximum", "The most pieces that fit"),
    ("maximal", "Sets with no room for another piece"),
    ("dominating", "The fewest pieces that cover the board"),
    ("unique", "Take rotations and reflections as one"),
    ("estimate", "Estimate the count, with its interval"),
    ("approximate", "Draw nearly uniformly, on a large board"),
    ("seed", "Choose at random, the same for the same seed"),
    ("format", "Write this format; --help names them"),
    ("output", "Write to a file; FILE.png gives a picture"),
    ("highlight", "Bring out these squares and their attacks"),
    ("hide_others", "Draw only the edges that are brought out"),
    ("colours", "Use at most this many colours"),
    ("fix", "Keep the colours in this table"),
    ("sharing", "Make a timetable for the people in this column"),
    ("colouring", "Check a table of names and colours"),
    ("only", "Only these, like chromatic-number,diameter"),
    ("method", "backtrack, propagate, bron-kerbosch and others"),
    ("by", "Fill the board by rows or by columns"),
    ("labels", "Write squares or numbers on the board"),
    ("stars", "Make a region puzzle, with K stars in each"),
    ("difficulty", "easy, medium or hard"),
];

pub fn shorten(whole: Command) -> Command {
    let examples = whole.get_after_help().map(ToString::to_string).unwrap_or_default();
    whole
        .disable_help_subcommand(true)
        .help_template("{about}\n\n{usage-heading} {usage}\n\n{subcommands}{after-help}")
        .after_help(format!(
            "{examples}\n`queens COMMAND -h` gives its main options, and --help gives everything."
        ))
        .mut_subcommands(|command| match RARE.contains(&command.get_name()) {
            true => shorten_one(command).hide(true),
            false => shorten_one(command),
        })
}

fn shorten_one(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let Some((_, shown)) = SHOWN.iter().find(|(own, _)| *own == name) else { return command };
    let whole = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples = whole.lines().filter(|line| line.starts_with("  queens ") && line.len() <= 80);
    let examples = Vec::from_iter(examples.take(MOST_EXAMPLES)).join("\n");
    let shorten = |argument: Arg| {
        let id = argument.get_id().as_str();
        let Some(place) = shown.split(' ').position(|own| own == id) else {
            return argument.hide(true);
        };
        let whole = argument.get_help().map(ToString::to_string).unwrap_or_default();
        let first = whole.split(" [default").next().unwrap_or_default();
        let has_value = argument.get_action().takes_values();
        let words = WORDS.iter().find(|(own, _)| *own == id).map_or(first, |(_, words)| words);
        argument
            .help(words.to_owned())
            .long_help(None)
            .display_order(place)
            .hide_possible_values(has_value)
            .hide_default_value(has_value)
    };
    command
        .mut_args(shorten)
        .help_template(TEMPLATE)
        .after_help(format!("Examples:\n{examples}\n\n`queens {name} --help` gives every option."))
}
