use queens::{
    Regions, Setting,
    export::{GraphFormat, write_graph, write_weighted_graph},
    front::{figures::Emphasis, formats},
};

use crate::{
    failure::{Failure, Result, refuse, refuse_any},
    messages::advise,
    options::{Format, Labels, Look, OutputOptions, SourceOptions, Subject, TimeLimit, vertices},
};

const HELP: &str = "\
Formats: dot, svg, png, pdf, tikz, dimacs, graph6, sparse6, graphml, edges, metis, gml, csv,
  matrix, matrix-market, json

Examples:
  queens graph 8 --focus d3 -o d3.png
  queens graph 8 --edges row,column --straight -o rook.png
  queens graph 8 | dot -Tsvg > graph.svg
  queens graph 8 --complement -o complement.col
  queens graph 6 --piece knight --torus -f graph6";

/// More than this would scroll off the screen.
const MOST_LINES_SHOWN: u128 = 50;

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Options {
    #[command(flatten)]
    source: SourceOptions,

    /// Bring out this square and its attacks
    #[arg(long, value_name = "SQUARE", help_heading = "Drawing")]
    focus: Option<String>,

    /// Bring out these squares and their attacks, most of all those between two of them
    #[arg(long, value_name = "SQUARES", help_heading = "Drawing")]
    highlight: Vec<String>,

    /// Draw only the edges that --focus or --highlight brings out
    #[arg(long, help_heading = "Drawing")]
    hide_others: bool,

    /// Draw a board's edges straight, and not as arcs
    #[arg(long, help_heading = "Drawing")]
    straight: bool,

    /// What to write on the vertices [default: squares]
    #[arg(long, ignore_case = true, help_heading = "Drawing")]
    labels: Option<Labels>,

    /// Write DOT with no positions or styling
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
        use Format::{Dot, Graph6, Sparse6};
        self.limit.start();
        let (mut out, format) =
            self.output.open(&Format::and_pictures(&Format::named_in(formats::OF_GRAPHS)))?;
        let floods = format.is_none() && out.is_terminal();
        let format = format.unwrap_or(Dot);
        let exchange = format.among(formats::OF_GRAPHS).filter(|_| format != Dot || self.plain);
        self.check_options(format, exchange)?;
        let subjects = self.source.graphs(self.quiet)?.keeping_weights();
        let mut write = |mut subject: Subject| -> Result {
            let (emphasis, graph) = (self.emphasis(&subject)?, &subject.graph);
            let lines = floods.then(|| graph.edge_count() + graph.vertex_count() as u128);
            if let Some(lines) = lines.filter(|&lines| lines > MOST_LINES_SHOWN) {
                return refuse(format!(
                    "DOT would fill the terminal with {lines} lines; add -o graph.png for a picture, or add -f dot to print it anyway"
                ));
            }
            let mut weights = subject.given_weights.take();
            weights.take_if(|weights| !exchange.is_some_and(|own| own.holds(weights)));
            subject.unused_weights.take_if(|_| weights.is_none()).into_iter().for_each(advise);
            if exchange.is_some() {
                warn_of_losses(&subject, format);
            }
            if self.labels == Some(Labels::Numbers) {
                subject.graph = subject.graph.numbered();
            }
            let drawing = emphasis.drawing(&subject.graph)?;
            match (exchange, weights) {
                (Some(own), Some(weights)) => {
                    write_weighted_graph(&subject.graph, &weights, own, &mut out)?
                }
                (Some(own), None) => write_graph(&subject.graph, own, &mut out)?,
                _ if format.is_picture() => {
                    self.output.draw(drawing.picture()?, format, &mut out)?
                }
                _ => drawing.write_dot(&mut out)?,
            }
            Ok(())
        };
        if matches!(format, Dot | Graph6 | Sparse6) {
            subjects.into_iter().try_for_each(|subject| write(subject?))?;
        } else {
            write(subjects.only(&format.name())?)?;
        }
        out.finish()
    }

    fn check_options(&self, format: Format, exchange: Option<GraphFormat>) -> Result {
        let name = if self.plain { "plain DOT".to_owned() } else { format.name() };
        let is_drawn = exchange.is_none();

        refuse_any(&[("--plain", self.plain && format != Format::Dot)], "is for DOT")?;
        let unshown = [
            ("--focus", self.focus.is_some() && !is_drawn),
            ("--highlight", !self.highlight.is_empty() && !is_drawn),
            ("--hide-others", self.hide_others && !is_drawn),
            ("--straight", self.straight && !is_drawn),
            ("--labels", self.labels.is_some() && !is_drawn && !has_names(format)),
        ];
        refuse_any(&unshown, format_args!("cannot be shown in {name}"))
    }

    /// The pieces of a board file are highlighted too.
    fn emphasis(&self, Subject { graph, placed, .. }: &Subject) -> Result<Emphasis> {
        let focus = vertices(graph, Setting::Focus, self.focus.as_slice())?;
        if focus.len() != self.focus.iter().len() {
            return Err(Failure::refused("--focus takes one square; for several, use --highlight"));
        }
        let highlighted = vertices(graph, Setting::Highlight, &self.highlight)?;
        Ok(Emphasis {
            focus: focus.first().copied(),
            highlighted: [highlighted, placed.clone()].concat(),
            straight: self.straight,
            hide_others: self.hide_others,
        })
    }
}

fn has_names(format: Format) -> bool {
    matches!(
        format,
        Format::Dot | Format::Graphml | Format::Edges | Format::Gml | Format::Csv | Format::Json
    )
}

/// Says what the source holds beside its graph, which a format of graphs has no room for.
fn warn_of_losses(Subject { graph, placed, .. }: &Subject, format: Format) {
    // A square's name follows from its number.
    let is_named = |vertex: usize| graph.name(vertex) != (vertex + 1).to_string();
    if !has_names(format) && !graph.has_squares() && (0..graph.vertex_count()).any(is_named) {
        advise(format!(
            "warning: the names are dropped, since {} numbers the vertices; GraphML and GML keep them",
            format.name()
        ));
    }
    if !placed.is_empty() {
        let names = Vec::from_iter(placed.iter().map(|&vertex| graph.name(vertex))).join(" ");
        advise(format!(
            "warning: the placed pieces are dropped, since only the graph is written; they stand on {names}"
        ));
    }
    if let Some(stars) = graph.regions().map(Regions::stars).filter(|&stars| stars > 1) {
        advise(format!(
            "warning: the rule of {stars} stars in each row, column and region is dropped, since only the graph is written"
        ));
    }
}
