//! `completions` and `man`, both made from the definitions of the options.

use std::io::Write;

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::{failure::Result, output::Output};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  queens completions bash > ~/.local/share/bash-completion/completions/queens"
)]
pub struct Completions {
    /// The shell to write them for
    shell: Shell,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  queens man > queens.1 && man ./queens.1")]
pub struct Manual {}

impl Completions {
    pub fn run(self, mut definition: Command) -> Result {
        // The generator panics if its writer fails, so it gets one that cannot.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut definition, "queens", &mut script);
        print(&script)
    }
}

impl Manual {
    /// One page, with a section for each subcommand that holds its help.
    pub fn run(self, definition: Command) -> Result {
        let mut command = definition.disable_help_subcommand(true).term_width(76);
        command.build();
        let (man, mut page) = (Man::new(command.clone()), Vec::new());
        man.render_title(&mut page)?;
        man.render_name_section(&mut page)?;
        man.render_synopsis_section(&mut page)?;
        page.extend(section("DESCRIPTION", &mut command).bytes());
        for subcommand in command.get_subcommands_mut() {
            let title = format!("QUEENS {}", subcommand.get_name().to_uppercase());
            page.extend(section(&title, subcommand).bytes());
        }
        print(&page)
    }
}

/// A command's help as roff, with its lines kept as they are.
fn section(title: &str, command: &mut Command) -> String {
    let help = command.render_help().to_string();
    let escaped = help.replace('\\', r"\e").replace('-', r"\-").replace('\'', r"\(aq");
    let lines: String = escaped.lines().map(|line| format!("\\&{line}\n")).collect();
    format!(".SH \"{title}\"\n.nf\n{lines}.fi\n")
}

fn print(text: &[u8]) -> Result {
    let mut out = Output::open(None)?;
    out.write_all(text)?;
    out.finish()
}
