//! From the words on the command line to a command, its help, or a tip.

mod brief;
mod tips;

use std::{ffi::OsString, io::Write, path::Path};

use clap::{CommandFactory, Parser, Subcommand, error::ErrorKind};
use queens::Board;

use crate::{
    commands::{self, Glance},
    failure::Result,
    options, output,
};

/// Solve, count, draw, colour and dominate the Queens graph, or any other graph
#[derive(Parser)]
#[command(name = "queens", version, max_term_width = 100, after_help = EXAMPLES)]
#[command(override_usage = "queens <COMMAND> <SOURCE> [OPTIONS]")]
struct Arguments {
    #[command(subcommand)]
    command: commands::Command,
}

const EXAMPLES: &str = "\
Examples:
  queens 8                       a solution, their number, and what to try next
  queens count 4..12             the number of solutions on each board
  queens graph 8 -o graph.png    the graph, as a picture
  queens colour 7                the fewest colours for the squares
  queens solve 8 --dominating    the fewest queens that cover the board";

pub fn run(mut words: Vec<OsString>) -> Result {
    let first = words.get(1).map(|word| word.to_string_lossy().into_owned()).unwrap_or_default();
    let is_command = first == "help" || commands::Command::has_subcommand(&first);
    if options::is_range(&first) {
        words.insert(1, "count".into());
    } else if !is_command && (Board::is_size(&first) || Path::new(&first).is_file()) {
        match Glance::try_parse_from(&words) {
            Ok(glance) => return glance.run(&words[1..]),
            // The other options ask for some set.
            Err(_) => words.insert(1, "solve".into()),
        }
    }
    let error = match Arguments::try_parse_from(&words) {
        Ok(arguments) => return arguments.command.run(Arguments::command),
        Err(error) => error,
    };
    let is_brief = match error.kind() {
        ErrorKind::DisplayHelp => words.iter().any(|word| word == "-h"),
        kind => kind == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand,
    };
    let brief =
        is_brief.then(|| brief::shorten(Arguments::command()).try_get_matches_from(&words).err());
    let error = brief.flatten().unwrap_or(error);
    if error.use_stderr() {
        return Err(tips::explain(error, &words, &Arguments::command()));
    }
    // clap would take no notice of a full disk.
    let printed = error.print().and_then(|()| std::io::stdout().flush());
    Ok(printed.map_err(|error| output::explain("standard output", &error))?)
}
