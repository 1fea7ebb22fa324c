//! The library for the web page. The page's script sends a request as JSON, and draws the answer.
//!
//! `page/types.d.ts` gives the form of each request and answer.

mod board;
mod play;
mod searches;
mod state;
mod take;
mod watch;

use queens::{
    Error,
    front::{Result, refusal},
};
use serde_json::{Value, json};
use state::{State, TIME_LIMIT};
use wasm_bindgen::prelude::wasm_bindgen;

/// Does `job` for the page's `state`. The JSON has either an `answer` or an `error`.
#[wasm_bindgen]
pub fn ask(job: &str, state: &str) -> String {
    match answer(job, state) {
        Ok(answer) => json!({ "answer": answer }),
        Err(error) => json!({ "error": in_words(&error) }),
    }
    .to_string()
}

/// The page has none of the settings that a hint names, and its own advice after a stop.
fn in_words(error: &Error) -> String {
    match error.stop() {
        Some(_) => format!(
            "this is too large for the page, which gave up after {} seconds; try a smaller board, more pieces, or the command",
            TIME_LIMIT.as_secs()
        ),
        None => error.spelled(|_, _| None),
    }
}

fn answer(job: &str, state: &str) -> Result<Value> {
    let state: &State = &serde_json::from_str(state).map_err(refusal)?;
    match job {
        "board" => board::sketch(state),
        "position" => board::position(state),
        "edges" => board::edges(state),
        "count" => searches::count(state),
        "cover" => searches::cover(state),
        "colour" => searches::colour(state),
        "heat" => searches::heat(state),
        "solution" => searches::solution(state),
        "trace" => watch::trace(state),
        "make" => play::make(state),
        "paste" => play::paste(state),
        "progress" => play::progress(state),
        "hint" => play::hint(state),
        "command" => take::command(state).map(Value::from),
        "svg" => take::svg(state).map(Value::from),
        "dot" => take::dot(state).map(Value::from),
        _ => Err(refusal(format!("there is no job {job}"))),
    }
}
