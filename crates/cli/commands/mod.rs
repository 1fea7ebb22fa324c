//! The subcommands, one to a file.

mod check;
mod count;
mod graph;
mod list;
mod solve;

use crate::failure::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write the graph, as DOT by default
    Graph(graph::Options),
    /// List every set, one a line
    List(list::Options),
    /// Count the sets; SOURCE may be a range of sizes like 4..12
    Count(count::Options),
    /// Find one set, or prove that there is none
    Solve(solve::Options),
    /// Say whether a placement is a solution, and if not, why
    Check(check::Options),
}

impl Command {
    pub fn run(self) -> Result {
        match self {
            Self::Graph(options) => options.run(),
            Self::List(options) => options.run(),
            Self::Count(options) => options.run(),
            Self::Solve(options) => options.run(),
            Self::Check(options) => options.run(),
        }
    }
}
