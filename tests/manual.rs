//! The commands that the manual and `--help` show.
//!
//! In a `console` block, each line after `$ ` is run, and must print the lines that follow it. A
//! line of `…` stands for any lines. The blocks of one page share a folder. A block that is marked
//! `console outside` needs outside tools.

#![cfg(unix)]

use std::fs;

use crate::run::{Folder, queens, repository};

fn pages() -> Vec<(String, String)> {
    let docs = fs::read_dir(repository("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs
        .chain(["README.md", "CHANGELOG.md"].map(repository))
        .filter(|path| path.extension().is_some_and(|end| end == "md"));
    pages.map(|path| (path.display().to_string(), fs::read_to_string(path).unwrap())).collect()
}

fn matches(pattern: &[&str], lines: &[&str]) -> bool {
    match pattern {
        [] => lines.is_empty(),
        ["…", rest @ ..] => (0..=lines.len()).any(|skipped| matches(rest, &lines[skipped..])),
        [first, rest @ ..] => {
            lines.first().is_some_and(|line| line.trim_end() == *first)
                && matches(rest, &lines[1..])
        }
    }
}

fn run_blocks(mark: &str) {
    let mut commands = 0;
    for (name, page) in pages() {
        let folder = Folder::new();
        let blocks = page
            .split("```")
            .skip(1)
            .step_by(2)
            .filter_map(|block| block.strip_prefix(mark)?.strip_prefix("\n$ "));
        for exchange in blocks.flat_map(|block| block.split("\n$ ")) {
            let lines: Vec<_> = exchange.lines().collect();
            let printed = folder.shell(&format!("set +e +o pipefail; exec 2>&1; {}", lines[0])).out;
            assert!(
                matches(&lines[1..], &Vec::from_iter(printed.lines())),
                "{name}: $ {}\n{printed}",
                lines[0]
            );
            commands += 1;
        }
    }
    assert!(commands > 0);
}

#[test]
fn the_commands_print_what_the_pages_show() {
    run_blocks("console");
}

#[test]
#[ignore = "needs Graphviz, nauty, CaDiCaL, rate, GLPK and MiniZinc"]
fn so_do_those_that_need_outside_tools() {
    run_blocks("console outside");
}

#[test]
fn every_link_leads_somewhere() {
    for (name, page) in pages() {
        let links = page.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (target, anchor) = link.split_once('#').unwrap_or((link, ""));
            let own = std::path::PathBuf::from(&name);
            let path = if target.is_empty() { own } else { own.with_file_name(target) };
            let is_heading = |line: &str| {
                let words = line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
                line.starts_with('#') && words.replace([':', ',', '\''], "") == anchor
            };
            let has_anchor = || fs::read_to_string(&path).unwrap().lines().any(is_heading);
            assert!(path.exists() && (anchor.is_empty() || has_anchor()), "{name}: {link}");
        }
    }
}

#[test]
fn every_option_is_in_the_manual_and_every_help_has_examples() {
    let manual = String::from_iter(pages().into_iter().map(|(_, page)| page));
    let (page, completions) = (queens("man").answer(), queens("completions bash").answer());
    for command in
        "graph draw list count solve sample colour check info explain puzzle model merge".split(' ')
    {
        let help = queens(&format!("{command} --help")).answer();
        assert!(
            help.contains("Examples:\n  queens ")
                && page.contains(&format!("QUEENS {}", command.to_uppercase()))
        );
        let options = help.lines().filter_map(|line| {
            line.trim_start().strip_prefix('-')?.split_whitespace().find_map(|word| {
                word.trim_start_matches('-').get(2..).map(|_| word.trim_start_matches('-'))
            })
        });
        for option in options.filter(|option| !option.ends_with(',')) {
            assert!(
                manual.contains(&format!("--{option}"))
                    && completions.contains(&format!("--{option}")),
                "{command} --{option}"
            );
        }
    }
}

#[test]
fn the_pictures_are_remade_by_their_script() {
    let folder = Folder::new();
    folder.shell("bash \"$REPOSITORY/docs/pictures.sh\" .").answer();
    assert_eq!(folder.names().len(), fs::read_dir(repository("docs/pictures")).unwrap().count());
    for name in folder.names() {
        assert!(
            folder.read(&name)
                == fs::read_to_string(repository("docs/pictures").join(&name)).unwrap(),
            "{name} is out of date"
        );
    }
}
