//! The `queens` command. It parses, calls the library and prints.

mod commands;
mod failure;
mod interrupt;
mod options;
mod output;
mod progress;

use std::process::ExitCode;

use clap::Parser;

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

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    interrupt::install();
    arguments.command.run().map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
