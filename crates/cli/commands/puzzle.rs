use std::{io::Write, path::PathBuf};

use queens::{
    export::{Diagram, Picture, SetFormat},
    front::choices::DIFFICULTIES,
    puzzle::{Difficulty, Maker, Puzzle},
};

use crate::{
    activity::{TIME_TO_SAVE, reprieve},
    failure::{Failure, Result, refuse},
    messages::{advise, keep_quiet},
    options::{Format, GalleryLook, OutputOptions, RunOptions, among, new_seed},
    output::Output,
};

const HELP: &str = "\
Formats: text, svg, png, pdf, tikz

Examples:
  queens puzzle 8 --seed 1
  queens puzzle 9 --stars 1 --difficulty hard -o today.txt && queens explain today.txt
  queens puzzle 10 --stars 2 --limit 6 -o sheet.svg";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Options {
    /// The number of rows and of columns
    #[arg(value_name = "N")]
    side: usize,

    /// Make a region puzzle, with this many stars in each row, column and region [default: queens to complete]
    #[arg(long, value_name = "K")]
    stars: Option<usize>,

    /// The hardest deduction that it needs [default: medium for regions, and otherwise any]
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = among(DIFFICULTIES))]
    difficulty: Option<Difficulty>,

    /// Make the same puzzle for the same seed [default: a new one each time]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Make this many puzzles, with successive seeds
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,

    /// Write the answers to this file [default: beside the picture of -o, with -answers in its name]
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    answers: Option<PathBuf>,

    #[command(flatten)]
    running: RunOptions,

    #[command(flatten)]
    output: OutputOptions<GalleryLook>,
}

impl Options {
    pub fn run(self) -> Result {
        let run = self.running.start();
        if self.running.quiet {
            keep_quiet();
        }
        let formats = Format::and_pictures(&[Format::Text]);
        let (mut out, format) = self.output.open(&formats)?;
        let picture = format.filter(|format| format.is_picture());
        let most = Picture::MAX_GALLERY as u64;
        if picture.is_some() && self.limit > most {
            return refuse(format!("a sheet holds {most} puzzles; lower --limit"));
        }
        let beside = self.output.beside("-answers").filter(|_| picture.is_some());
        if let (None, Some(path)) = (&self.answers, &beside)
            && path.symlink_metadata().is_ok()
        {
            let path = path.display();
            return refuse(format!(
                "the answers would replace {path}; name their file with --answers, which may be that one"
            ));
        }
        let path = self.answers.clone().or(beside);
        if path.as_deref().is_some_and(|path| self.output.is_at(path)) {
            return refuse("--answers names the file of -o; choose another");
        }
        let answers =
            path.as_deref().map(|path| OutputOptions::to_file(path).open(&formats)).transpose()?;

        let maker =
            self.stars.into_iter().fold(Maker::new(self.side).control(&run.control), Maker::stars);
        let maker = self.difficulty.into_iter().fold(maker, Maker::difficulty);
        let first = self.seed.unwrap_or_else(|| new_seed() % 1_000_000);
        let make = |seed| {
            run.go_on()?;
            Ok((seed, maker.make(seed).map_err(Failure::without_count)?))
        };
        let _reprieve = reprieve(TIME_TO_SAVE);
        let mut puzzles = Vec::new();
        let made: Result = run.watch(|| {
            let mut seeds = (0..self.limit).map(|at| first.wrapping_add(at));
            seeds.try_for_each(|seed| make(seed).map(|puzzle| puzzles.push(puzzle)))
        });
        // The puzzles that were made before a stop are kept.
        if puzzles.is_empty() || matches!(made, Err(Failure::Refused(_))) {
            return made;
        }

        let write = |is_solved, picture, out: &mut Output| match picture {
            Some(format) => self.output.draw(self.sheet(&puzzles, is_solved)?, format, out),
            None => write_text(&puzzles, is_solved, out),
        };
        if picture.is_none() && out.is_terminal() {
            let regions = if self.stars.is_some() {
                "\n# Squares with the same letter are one region."
            } else {
                ""
            };
            writeln!(out, "# {}{regions}", self.instructions())?;
            writeln!(
                out,
                "# Save it with -o FILE, and `queens explain FILE --deductions` solves it."
            )?;
        }
        write(false, picture, &mut out)?;
        if let Some(((mut out, format), path)) = answers.zip(path) {
            write(true, format.or(picture).filter(|own| own.is_picture()), &mut out)?;
            out.finish()?;
            advise(format!("note: the answers are in {}", path.display()));
        }
        out.finish().and(made)
    }

    fn instructions(&self) -> String {
        let (side, rule) = (self.side, "in each row, column and region. No two may touch.");
        match self.stars {
            None => {
                format!("Complete each board to {side} queens, so that no two attack each other.")
            }
            Some(1) => format!("Put one queen {rule}"),
            Some(stars) => format!("Put {stars} stars {rule}"),
        }
    }

    fn sheet(&self, puzzles: &[(u64, Puzzle)], is_solved: bool) -> Result<Picture> {
        let diagrams = puzzles.iter().zip(1..).map(|((seed, puzzle), number)| {
            let pieces = if is_solved { puzzle.solution() } else { puzzle.clues() };
            let caption = format!("{number}. {}", about(*seed, puzzle));
            Diagram::new(puzzle.graph()).pieces(pieces.iter().copied()).caption(caption)
        });
        let title = if is_solved { "Answers".to_owned() } else { self.instructions() };
        Ok(Picture::sheet(&title, &Vec::from_iter(diagrams))?)
    }
}

fn write_text(puzzles: &[(u64, Puzzle)], is_solved: bool, out: &mut Output) -> Result {
    for (at, (seed, puzzle)) in puzzles.iter().enumerate() {
        let board = SetFormat::Board.show(puzzle.graph(), puzzle.solution())? + "\n";
        let text = if is_solved { board } else { puzzle.to_string() };
        write!(out, "{}# {}\n{text}", if at > 0 { "\n" } else { "" }, about(*seed, puzzle))?;
    }
    Ok(())
}

fn about(seed: u64, puzzle: &Puzzle) -> String {
    let level = puzzle.difficulty().map_or("needs guessing".to_owned(), |own| own.to_string());
    format!("{level}, seed {seed}")
}
