//! What is said on standard error, and how the command spells the library's settings there.

use std::{
    collections::BTreeSet,
    fmt::Display,
    io::{self, Write},
    sync::Mutex,
};

use queens::Setting;
use queens_engine::lock;

use crate::{progress, terminal::Disarmer};

/// A setting as an option, such as `--header yes`.
pub fn spell(setting: Setting, value: Option<&str>) -> Option<String> {
    let option =
        if setting == Setting::Format { "-f".into() } else { format!("--{}", setting.name()) };
    Some(value.into_iter().fold(option, |option, value| format!("{option} {value}")))
}

/// Writes a line to standard error. If that fails too, there is nobody left to tell.
pub fn tell(message: impl Display) {
    let _ = io::stderr().write_all(&Disarmer::default().disarm(format!("{message}\n").as_bytes()));
}

/// What has been said to the user, or `None` once `--quiet` has asked for no more.
static ADVICE: Mutex<Option<BTreeSet<String>>> = Mutex::new(Some(BTreeSet::new()));

/// Tells a warning or a note, once however many graphs it applies to.
pub fn advise(message: String) {
    if lock(&ADVICE).as_mut().is_some_and(|said| said.insert(message.clone())) {
        progress::aside(|| tell(message));
    }
}

pub fn keep_quiet() {
    *lock(&ADVICE) = None;
}

/// Tells how the value of an option was read.
pub fn note(setting: Setting, text: &str) {
    advise(format!("note: --{}: {text}", setting.name()));
}

/// Arguments as they would be typed into a POSIX shell.
pub fn as_typed<'w>(words: impl IntoIterator<Item = &'w str>) -> String {
    Vec::from_iter(words.into_iter().map(queens::front::quoted)).join(" ")
}
