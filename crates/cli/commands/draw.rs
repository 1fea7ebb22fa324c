use queens::{
    Setting,
    export::{Diagram, SetWriter},
    front::figures,
};

use crate::{
    failure::{FOR_PICTURES, Result, refuse_any},
    options::{Format, Labels, Look, OutputOptions, SourceOptions, Subject, TimeLimit, vertices},
    output::Output,
};

const HELP: &str = "\
Formats: svg, png, pdf, tikz, board (the default on a terminal)

Examples:
  queens draw 8 --place d4 -o reach.png
  queens draw 8 --place 'a1 c2 e3 b4 d5' -o stuck.pdf
  queens draw 8 --labels numbers -o numbers.tex";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Options {
    #[command(flatten)]
    source: SourceOptions,

    /// Put a piece on each of these squares, like "b4 d5", or as a permutation says; they may attack each other
    #[arg(long, value_name = "SQUARES", help_heading = "Drawing")]
    place: Vec<String>,

    /// Cross these squares out
    #[arg(long, value_name = "SQUARES", help_heading = "Drawing")]
    block: Vec<String>,

    /// Write this on the empty squares
    #[arg(long, ignore_case = true, help_heading = "Drawing")]
    labels: Option<Labels>,

    /// Show neither lines of attack nor attacked squares
    #[arg(long, help_heading = "Drawing")]
    plain: bool,

    #[command(flatten)]
    limit: TimeLimit,

    #[command(flatten)]
    output: OutputOptions<Look>,

    /// Show no warnings
    #[arg(short, long)]
    quiet: bool,
}

impl Options {
    pub fn run(self) -> Result {
        self.limit.start();
        let default = |out: &Output| (!out.is_terminal()).then_some(Format::Svg);
        let formats = Format::and_pictures(&[Format::Board]);
        let (mut out, format) = self.output.open_or(&formats, default)?;
        let Subject { graph, placed, .. } = self.source.graphs(self.quiet)?.only("`draw`")?;
        let pieces = [vertices(&graph, Setting::Place, &self.place)?, placed].concat();
        let blocked = vertices(&graph, Setting::Block, &self.block)?;
        let attacked = figures::shaded(&graph, &pieces, &blocked, self.plain)?;
        let Some(format) = format.filter(|format| format.is_picture()) else {
            refuse_any(&[("--labels", self.labels.is_some())], FOR_PICTURES)?;
            let writer = SetWriter::new(&graph, Format::Board.of_sets(&mut out), &mut out)?;
            let mut writer = writer.blocked(blocked.into_iter().chain(attacked));
            writer.write(&Vec::from_iter(std::collections::BTreeSet::from_iter(pieces)))?;
            writer.finish()?;
            return out.finish();
        };
        let graph = if self.labels == Some(Labels::Numbers) { graph.numbered() } else { graph };
        let diagram = Diagram::new(&graph).pieces(pieces).blocked(blocked).attacked(attacked);
        let diagram = if self.plain { diagram } else { diagram.with_lines_of_attack() };
        let diagram = if self.labels.is_some() { diagram.labelled() } else { diagram };
        self.output.draw(diagram.picture()?, format, &mut out)?;
        out.finish()
    }
}
