//! What to type instead, where the words on the command line were not understood.

use std::ffi::OsString;

use clap::{
    Command,
    error::{ContextKind, ErrorKind},
};

use crate::{failure::Failure, messages::as_typed};

/// What people call the commands. The source goes after the first word.
const COMMANDS: [(&str, &str); 13] = [
    ("list", "solutions all enumerate ls"),
    ("solve", "solution find first one complete show run"),
    ("count", "number total"),
    ("solve --dominating", "dominate domination dominating cover"),
    ("solve --maximum", "independent mis maximum"),
    ("solve --complement", "clique"),
    ("list --complement --maximal", "cliques"),
    ("count --estimate", "estimate"),
    ("colour", "colouring coloring colours colors chromatic"),
    ("graph", "dot export convert plot"),
    ("check", "verify validate"),
    ("info", "stats invariants properties describe"),
    ("sample", "random"),
];

/// What people call the options.
const OPTIONS: [(&str, &str); 12] = [
    ("unique", "distinct fundamental nonisomorphic canonical classes inequivalent"),
    ("dominating", "dominate domination cover"),
    ("complement", "clique cliques"),
    ("time-limit", "timeout time deadline"),
    ("limit", "first head take"),
    ("threads", "jobs cores j"),
    ("torus", "toroidal wrap modular"),
    ("place", "queens given start fix"),
    ("block", "forbid exclude avoid"),
    ("seed", "random"),
    ("maximum", "max largest"),
    ("stats", "verbose v"),
];

/// The options that take several squares as one argument.
const LISTS: [&str; 6] = ["--place", "--block", "--within", "--remove", "--walls", "--highlight"];

/// A better message than clap's. Where there is none, this ends the program with that one.
pub fn explain(mut error: clap::Error, words: &[OsString], whole: &Command) -> Failure {
    let words = Vec::from_iter(words.iter().map(|word| word.to_string_lossy().into_owned()));
    let unknown = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    let tip = match error.kind() {
        ErrorKind::InvalidSubcommand => other_command(&words).or_else(|| {
            let is_far = error.get(ContextKind::SuggestedSubcommand).is_none();
            let word = error.get(ContextKind::InvalidSubcommand).filter(|_| is_far)?;
            Some(format!("`{word}` is no command, board or file; `queens -h` lists the commands"))
        }),
        ErrorKind::UnknownArgument if unknown.starts_with('-') => {
            other_option(&unknown, &words, whole)
        }
        ErrorKind::UnknownArgument => unquoted_list(&unknown, &words),
        _ => None,
    };
    // clap would advise passing an unknown option as a value, which is never what was meant.
    error.remove(ContextKind::Suggested);
    tip.map_or_else(|| error.exit(), Failure::Refused)
}

fn meant(table: &[(&'static str, &str)], word: &str) -> Option<&'static str> {
    let has_word =
        |(_, synonyms): &&(_, &str)| synonyms.split(' ').any(|own| own.eq_ignore_ascii_case(word));
    table.iter().find(has_word).map(|(own, _)| *own)
}

fn other_command(words: &[String]) -> Option<String> {
    let [_, word, rest @ ..] = words else { return None };
    let mut meant = meant(&COMMANDS, word)?.split(' ');
    let source = rest.is_empty().then_some("8");
    let line =
        meant.next().into_iter().chain(rest.iter().map(String::as_str)).chain(source).chain(meant);
    Some(format!("there is no command `{word}`; try `queens {}`", as_typed(line)))
}

fn other_option(option: &str, words: &[String], whole: &Command) -> Option<String> {
    let (command, word) = (whole.find_subcommand(words.get(1)?)?, option.trim_start_matches('-'));
    let has =
        |command: &Command, name| command.get_arguments().any(|own| own.get_long() == Some(name));
    let (name, meant) = (command.get_name(), meant(&OPTIONS, word));
    if let Some(meant) = meant.filter(|meant| has(command, meant)) {
        return Some(format!("`{name}` has no option {option}; write --{meant} in its place"));
    }
    let meant = meant.unwrap_or(word);
    let others = whole.get_subcommands().filter(|other| has(other, meant));
    let others = Vec::from_iter(others.map(|other| format!("`{}`", other.get_name())));
    (!others.is_empty()).then(|| {
        format!(
            "`{name}` has no option {option}; leave it out, since --{meant} is for {}",
            others.join(", ")
        )
    })
}

/// Explains `--place a1 b5`, where clap sees only an argument too many.
fn unquoted_list(extra: &str, words: &[String]) -> Option<String> {
    let has_two = |words: &&[String]| LISTS.contains(&&*words[0]) && !words[2].starts_with('-');
    let [option, first, second] = words.windows(3).find(has_two)? else { return None };
    Some(format!(
        "`{extra}` is an argument too many; put several squares in quotes, as in {option} '{first} {second}'"
    ))
}
