use std::path::PathBuf;

use queens::{
    Colourer, Colouring, Graph, Stop,
    export::{ColouringFormat, Diagram, Drawing, write_colouring},
    front::figures,
    import::TextFile,
};

use crate::{
    activity::{TIME_TO_SAVE, reprieve},
    failure::{Failure, Result, refuse_any},
    input,
    messages::{advise, tell},
    options::{Format, Look, OutputOptions, RunOptions, SourceOptions, Subject},
    output::Output,
};

const HELP: &str = "\
Formats: text, board, csv, json, dot, svg, png, pdf, tikz

Examples:
  queens colour 12
  queens colour 8 --colours 8
  queens colour enrolments.csv --sharing student --time-limit 10 -o timetable.csv
  queens colour map.gml --fix given.csv -o map.svg";

const FORMATS: &[Format] = &[Format::Text, Format::Board, Format::Csv, Format::Json, Format::Dot];

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Options {
    #[command(flatten)]
    source: SourceOptions,

    /// Find any colouring with at most this many colours, or prove that there is none [default: the fewest]
    #[arg(long, alias = "colors", value_name = "K", help_heading = "Which colouring")]
    colours: Option<usize>,

    /// Keep the colours in this table of names and colours, which count from 1
    #[arg(long, value_name = "FILE", help_heading = "Which colouring")]
    fix: Option<PathBuf>,

    #[command(flatten)]
    running: RunOptions,

    #[command(flatten)]
    output: OutputOptions<Look>,
}

impl Options {
    pub fn run(self) -> Result {
        let run = self.running.start();
        let (mut out, format) = self.output.open(&Format::and_pictures(FORMATS))?;
        let subject = self
            .source
            .graphs(self.running.quiet)?
            .beside_file(self.fix.is_some())
            .only("`colour`")?;
        let graph = &subject.graph;
        let fits = super::solve::fits_terminal(graph, &out);
        let format = format.unwrap_or(if fits { Format::Board } else { Format::Text });
        refuse_any(
            &[("-f board", format == Format::Board && graph.board().is_none())],
            "is for a board",
        )?;
        if format.is_picture() {
            Diagram::new(graph).classes([]).check()?;
        }
        if subject.is_two_sided {
            advise(
                "note: the two columns have no name in common, so two colours are enough; for a timetable, name the column of the people with --sharing".into(),
            );
        }
        let colourer = Colourer::new(graph).fix(self.fixed(&subject)?).control(&run.control);
        let colourer = self.colours.into_iter().fold(colourer, Colourer::colours);
        let _reprieve = reprieve(TIME_TO_SAVE);
        let colouring = run.watch(|| colourer.find_or_refute())?.map_err(|reason| {
            let most = self.colours.map(|most| format!(" with {most} or fewer colours"));
            tell(format_args!("no colouring{}: {reason}", most.unwrap_or_default()));
            Failure::No
        })?;
        let stop = colouring.stop().unwrap_or(Stop::TimeLimit);
        let shortfall = colouring.shortfall().map(|words| Failure::Stopped(stop, words).told());
        self.write(graph, &colouring, format, &mut out)?;
        if self.running.stats {
            tell(format_args!("colours: {}", colouring.count()));
        }
        out.finish().and(shortfall.map_or(Ok(()), Err))
    }

    fn fixed(&self, subject: &Subject) -> Result<Vec<(usize, usize)>> {
        let Some(path) = &self.fix else { return Ok(Vec::new()) };
        let table = TextFile::read(input::open(path)?, subject.encoding.as_deref());
        Ok(table
            .and_then(|table| table.fixed_colours(&subject.graph))
            .map_err(|error| error.named(path.display()))?)
    }

    fn write(
        &self,
        graph: &Graph,
        colouring: &Colouring,
        format: Format,
        out: &mut Output,
    ) -> Result {
        let format = match format {
            _ if format.is_picture() => {
                return self.output.draw(
                    figures::colouring(graph, colouring).picture()?,
                    format,
                    out,
                );
            }
            Format::Dot => {
                return Ok(Drawing::new(graph)
                    .classes(colouring.colours().iter().copied())
                    .write_dot(out)?);
            }
            Format::Board if out.start_colours() => ColouringFormat::ColouredBoard,
            Format::Board => ColouringFormat::Board,
            Format::Csv => ColouringFormat::Csv,
            Format::Json => ColouringFormat::Json,
            _ => ColouringFormat::Text,
        };
        Ok(write_colouring(graph, colouring.colours(), format, out)?)
    }
}
