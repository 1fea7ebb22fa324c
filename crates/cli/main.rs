//! The `queens` command. It parses, calls the library and prints.

mod activity;
mod allocator;
mod arguments;
mod commands;
mod failure;
mod input;
mod interrupt;
mod messages;
mod options;
mod output;
mod progress;
mod terminal;

use std::process::ExitCode;

use failure::Failure;

fn main() -> ExitCode {
    interrupt::handle_signals();
    let outcome = arguments::run(std::env::args_os().collect());
    let is_stopped = matches!(outcome, Err(Failure::Stopped(..)));
    let kept = output::cut_short(is_stopped).map_err(Failure::from);
    let code = outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS);
    interrupt::yield_to_forced_end();
    match kept {
        Err(failure @ Failure::Refused(_)) if is_stopped => failure.report(),
        _ => code,
    }
}
