//! The subcommands, one to a file.

mod check;
mod colour;
mod count;
mod deductions;
mod draw;
mod explain;
mod findings;
mod glance;
mod graph;
mod heatmap;
mod info;
mod latex;
mod list;
mod manual;
mod merge;
mod model;
mod puzzle;
mod sample;
mod sharing;
mod solve;
mod table;

pub use glance::Glance;

use crate::failure::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find one solution, or the fewest queens that cover the board
    Solve(solve::Options),
    /// Count the solutions, on one board or on a range like 4..12
    Count(count::Options),
    /// List every solution, one a line
    List(list::Options),
    /// Draw the graph, or write it as DOT or in another format
    Graph(graph::Options),
    /// Colour the graph with the fewest colours
    #[command(visible_alias = "color")]
    Colour(colour::Options),
    /// Draw a position, with the squares that it attacks
    Draw(draw::Options),
    /// Say whether a placement is a solution, and if not, why
    Check(check::Options),
    /// Report the graph's structure, on one board or on a range
    Info(info::Options),
    /// Pick solutions at random, each as likely as any other
    Sample(sample::Options),
    /// Show a textbook method or a puzzle's deductions, step by step
    Explain(explain::Options),
    /// Make a puzzle that has exactly one solution
    Puzzle(puzzle::Options),
    /// Write the question for an outside solver
    Model(model::Options),
    /// Add up the records of a count's shards
    Merge(merge::Options),
    /// Write completions for a shell
    Completions(manual::Completions),
    /// Write the man page
    Man(manual::Manual),
}

impl Command {
    /// `definition` gives the whole command, for its manual.
    pub fn run(self, definition: fn() -> clap::Command) -> Result {
        match self {
            Self::Graph(options) => options.run(),
            Self::Draw(options) => options.run(),
            Self::List(options) => options.run(),
            Self::Count(options) => options.run(),
            Self::Solve(options) => options.run(),
            Self::Sample(options) => options.run(),
            Self::Colour(options) => options.run(),
            Self::Check(options) => options.run(),
            Self::Explain(options) => options.run(),
            Self::Puzzle(options) => options.run(),
            Self::Model(options) => options.run(),
            Self::Merge(options) => options.run(),
            Self::Info(options) => options.run(),
            Self::Completions(options) => options.run(definition()),
            Self::Man(options) => options.run(definition()),
        }
    }
}
