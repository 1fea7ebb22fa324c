//! The `queens` command. It parses, calls the library and prints.

mod activity;
mod allocator;
mod commands;
mod failure;
mod input;
mod interrupt;
mod messages;
mod options;
mod output;
mod progress;
mod terminal;

use std::{io::Write, process::ExitCode};

use clap::{CommandFactory, Parser, error::ErrorKind};
use failure::{Failure, Result};

/// The Queens graph: build it, draw it, and count and list its independent sets.
#[derive(Parser)]
#[command(name = "queens", version, max_term_width = 100, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: commands::Command,
}

const EXAMPLES: &str = "\
Examples:
  queens list 8                      the 92 solutions of the 8x8 board
  queens count 4..12                 how many there are on each board
  queens solve 8 --place 'b4 d5'     complete a position
  queens graph 8 --focus d3          the graph, as DOT for Graphviz";

/// The options that take several squares as one argument.
const LISTS: [&str; 5] = ["--place", "--block", "--remove", "--walls", "--highlight"];

fn main() -> ExitCode {
    interrupt::handle_signals();
    let outcome = match Arguments::try_parse() {
        Ok(arguments) => arguments.command.run(Arguments::command),
        Err(help) if !help.use_stderr() => print_help(&help),
        Err(error) => unquoted_list(&error).map_or_else(|| error.exit(), Err),
    };
    let is_stopped = matches!(outcome, Err(Failure::Stopped(..)));
    let kept = output::cut_short(is_stopped).map_err(Failure::from);
    let code = outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS);
    interrupt::yield_to_forced_end();
    match kept {
        Err(failure @ Failure::Refused(_)) if is_stopped => failure.report(),
        _ => code,
    }
}

/// clap would take no notice of a full disk.
fn print_help(help: &clap::Error) -> Result {
    let printed = help.print().and_then(|()| std::io::stdout().flush());
    Ok(printed.map_err(|error| output::explain("standard output", &error))?)
}

/// Explains `--place a1 b5`, where clap sees only an argument too many.
fn unquoted_list(error: &clap::Error) -> Option<Failure> {
    let words: Vec<_> =
        std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let has_two = |words: &&[String]| LISTS.contains(&&*words[0]) && !words[2].starts_with('-');
    let [option, first, second] = words.windows(3).find(has_two)? else { return None };
    let extra = error.get(clap::error::ContextKind::InvalidArg)?.to_string();
    (error.kind() == ErrorKind::UnknownArgument && !extra.starts_with('-')).then(|| {
        Failure::refused(format!(
            "`{extra}` is an argument too many; put several squares in quotes, as in {option} '{first} {second}'"
        ))
    })
}
