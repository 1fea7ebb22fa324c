//! Follows the advice of an error message. Every refusal that a test expects comes through here.

use std::{
    cell::RefCell,
    collections::BTreeSet,
    fmt, fs,
    process::Stdio,
    thread::sleep,
    time::{Duration, Instant},
};

use crate::run::{Folder, Outcome, words};

/// A command that still runs after this long has not been refused.
const PATIENCE: Duration = Duration::from_millis(300);

/// A value for each option that a message may advise without one. Any other is a flag.
const VALUES: [(&str, &str); 16] = [
    ("--answers", "other-answers.svg"),
    ("--by", "rows"),
    ("--checkpoint", "other.json"),
    ("--encoding", "latin1"),
    ("--ends", "1,2"),
    ("--focus", "1"),
    ("--input-format", "edges"),
    ("--memory", "1G"),
    ("--names", "label"),
    ("--seed", "1"),
    ("--sharing", "1"),
    ("--size", "4"),
    ("--stars", "1"),
    ("--time-limit", "100"),
    ("--weights", "weights.csv"),
    ("-o", "other.out"),
];

pub struct Call {
    pub folder: Folder,
    pub words: Vec<String>,
    pub input: Vec<u8>,
}

impl fmt::Debug for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "queens {:.300}", self.words.join(" "))
    }
}

/// Each piece of advice that is refused for its own sake. A message is followed once for each command.
pub fn faults(outcome: &Outcome) -> Vec<String> {
    // Each test has its own, so that what it follows does not depend on the others.
    thread_local!(static SEEN: RefCell<BTreeSet<String>> = const { RefCell::new(BTreeSet::new()) });
    let (Some(call), Some(message)) = (&outcome.call, error_in(&outcome.err)) else {
        return Vec::new();
    };
    if !SEEN.with_borrow_mut(|seen| seen.insert(format!("{} {message}", call.words[0]))) {
        return Vec::new();
    }
    let fault = |(option, words): (String, Vec<String>)| {
        let next = refusal(call, &words)?;
        let cause = next.split(';').next().unwrap_or_default();
        let method = words.iter().skip_while(|word| *word != "--method").nth(1);
        let is_about_it = cause.contains(&option) && words.contains(&option)
            || option == "--method" && method.is_some_and(|own| cause.contains(own));
        // A call with two faults hears of the second once the first is mended.
        let blames_other =
            |own: &String| *own != option && next.contains(&format!("leave out {own}"));
        (next == message || is_about_it && !call.words.iter().any(blames_other))
            .then(|| format!("{call:?}: {message}\n  then {words:?}: {next}"))
    };
    remedies(message, &call.words).into_iter().filter_map(fault).collect()
}

fn error_in(text: &str) -> Option<&str> {
    text.lines().find_map(|line| line.strip_prefix("error: "))
}

/// For each option that the message says to give or to leave out: it, and the arguments after doing so.
fn remedies(message: &str, given: &[String]) -> Vec<(String, Vec<String>)> {
    let is_option = |word: &str| word.starts_with("--") || ["-f", "-o"].contains(&word);
    let without = |option: &str| {
        let mut rest = given.to_vec();
        while let Some(at) = rest.iter().position(|word| word == option) {
            let has_value = rest.get(at + 1).is_some_and(|next| !is_option(next));
            rest.drain(at..=at + usize::from(has_value));
        }
        rest
    };
    let text = Vec::from_iter(message.split(' '));
    let bare =
        |at: usize| text.get(at).map_or("", |word| word.trim_end_matches([',', ';', ':', '.']));
    let mut remedies = Vec::new();
    for at in 0..text.len() {
        let (verb, option) = (bare(at), bare(at + 1));
        if ["give", "add", "raise", "with"].contains(&verb)
            && is_option(option)
            && text[..at].iter().any(|word| word.ends_with(';'))
        {
            let usual = VALUES.iter().find(|(own, _)| *own == option).map(|(_, value)| *value);
            let is_prose = ["", "for", "to", "if", "or", "above", "a", "two", "with", "which"]
                .contains(&bare(at + 2));
            let is_named =
                text[at + 1] == option && !is_prose && !bare(at + 2).contains(char::is_uppercase);
            let value = if is_named {
                Some(bare(at + if bare(at + 2) == "from" { 3 } else { 2 }))
            } else {
                usual
            };
            if value.is_some() || option != "-f" {
                let added = [option].into_iter().chain(value).map(str::to_owned);
                remedies
                    .push((option.to_owned(), without(option).into_iter().chain(added).collect()));
            }
        } else if verb == "out" && is_option(option) {
            remedies.push((option.to_owned(), without(option)));
        } else if [verb, option, bare(at + 2)] == ["leave", "it", "out"] {
            let first = (0..at).map(bare).find(|word| is_option(word));
            remedies.extend(first.map(|option| (option.to_owned(), without(option))));
        }
    }
    let commands = message.split("try `queens ").skip(1).filter_map(|rest| rest.split('`').next());
    remedies.extend(commands.map(|line| (words(line).remove(0), words(line))));
    remedies
}

/// The error that these arguments get, in a copy of the call's folder.
fn refusal(call: &Call, words: &[String]) -> Option<String> {
    let (copy, scratch) = (Folder::new(), Folder::new());
    for name in call.folder.names().iter().filter(|name| call.folder.path(name).is_file()) {
        _ = fs::copy(call.folder.path(name), copy.path(name));
    }
    let input = fs::File::open(scratch.write("input", &call.input).path("input")).unwrap();
    let errors = fs::File::create(scratch.path("errors")).unwrap();
    let mut command = copy.command("");
    let mut child =
        command.args(words).stdin(input).stdout(Stdio::null()).stderr(errors).spawn().unwrap();
    let deadline = Instant::now() + PATIENCE;
    while child.try_wait().unwrap().is_none() && Instant::now() < deadline {
        sleep(Duration::from_millis(2));
    }
    _ = child.kill();
    child.wait().unwrap();
    error_in(&scratch.read("errors")).map(str::to_owned)
}

#[test]
fn advice_is_read_from_a_message_and_bad_advice_is_caught() {
    let mut outcome = crate::run::queens("count 4 --total");
    assert_eq!(
        remedies(error_in(&outcome.err).unwrap(), &words("count 4 --total"))[0].1,
        words("count 4 --total --dominating")
    );
    outcome.err =
        "error: this is made up; add --best, or give --method counter, or leave out --total".into();
    let faults = faults(&outcome);
    assert!(faults.len() == 1 && faults[0].contains("no option --best"), "{faults:?}");
}
