//! Which format a text is in.
//!
//! Most formats say what they are. The others are bare tables, and each reader of those takes a text
//! only if the whole of it fits. If two do, and give different graphs, the extension decides, or else
//! the user must.

use queens_base::Setting;

use crate::{
    Error, Input, InputFormat, Result, adjacency, dimacs, dot, edge_list,
    error::aside,
    foreign, gml, grid, json,
    matrix::{self, Fit},
    matrix_market, metis, nauty,
    options::Options,
    pajek, param, regions, text,
};

/// A format, and the graph that a text holds in it. Of graph6, that is the first.
type Reading = (InputFormat, Input);

pub(crate) fn read(text: &str, extension: &str, options: &Options) -> Result<Reading> {
    let Some((_, first_line)) = text::lines(text).next() else {
        bail!("the input is empty; give a graph or a board");
    };
    if first_line == edge_list::CSV_HEADER {
        return read_as(InputFormat::Edges, text, options);
    } else if let Some(format) = by_signature(text, first_line.trim_start()) {
        return Ok((format, format.read(text, options)?));
    }
    foreign::check_text(text, extension)?;
    let Some(promised) = InputFormat::of_extension(extension) else { return by_fit(text, options) };
    // Almost any text fits a list of names, so there the extension is weak evidence.
    let is_list = matches!(promised, InputFormat::Edges | InputFormat::Adjacency);
    match read_as(promised, text, options) {
        Ok(reading) if is_list => the_only([Some(Ok(reading)), by_shape(text, options)]),
        Ok(reading) => Ok(reading),
        Err(misfit) => {
            let Ok((format, mut input)) = by_fit(text, options) else { return Err(misfit) };
            let ([found, _], [promised, _]) = (format.names(), promised.names());
            let cause = format!("it is not {promised} as its extension says ({})", aside(&misfit));
            input.warnings.insert(0, format!("this is read as {found}, since {cause}"));
            Ok((format, input))
        }
    }
}

/// Unlike a format that the user names, this leaves the doubts about an edge list's rows open.
fn read_as(format: InputFormat, text: &str, options: &Options) -> Result<Reading> {
    match format {
        InputFormat::Edges => Ok((format, edge_list::read(text, options, false)?)),
        _ => Ok((format, format.read(text, options)?)),
    }
}

fn by_signature(text: &str, first_line: &str) -> Option<InputFormat> {
    Some(match () {
        () if first_line == edge_list::HEADERLESS => InputFormat::Edges,
        () if first_line.starts_with("% METIS") => InputFormat::Metis,
        () if matrix_market::has_banner(first_line) => InputFormat::MatrixMarket,
        () if first_line.starts_with('<') && is_xml(text) => InputFormat::GraphMl,
        () if dot::is_dot(text) => InputFormat::Dot,
        () if dimacs::is_dimacs(text) => InputFormat::Dimacs,
        () if param::is_param(text) => InputFormat::Param,
        () if pajek::is_pajek(text) => InputFormat::Pajek,
        () if gml::is_gml(text) => InputFormat::Gml,
        () if json::is_json(text) && !nauty::fits(text) => InputFormat::Json,
        _ => return None,
    })
}

/// Whether a first `<` starts markup, and not a name.
fn is_xml(text: &str) -> bool {
    ["<?", "<!", "</", "/>", "graphml"].iter().any(|mark| text.contains(mark))
}

/// The reading of a text that is drawn as a grid: a board, a puzzle or an unmistakable matrix.
fn by_shape(text: &str, options: &Options) -> Option<Result<Reading>> {
    Some(match () {
        () if grid::is_board(text) || grid::is_walled(text) => {
            read_as(InputFormat::Board, text, options)
        }
        () if regions::is_regions(text) => read_as(InputFormat::Regions, text, options),
        () if let Some(Fit::Sure(input)) = matrix::fit(text) => Ok((InputFormat::Matrix, input)),
        () => return None,
    })
}

fn by_fit(text: &str, options: &Options) -> Result<Reading> {
    let read = |format| read_as(format, text, options);
    let edges = |is_sure| Ok((InputFormat::Edges, edge_list::read(text, options, is_sure)?));
    if grid::is_board(text) {
        // A short line of graph6 may be made of the letters of pieces.
        let graph6 = nauty::fits(text).then(|| read(InputFormat::Graph6));
        return the_only([Some(read(InputFormat::Board)), graph6]);
    } else if grid::is_walled(text) {
        return the_only([Some(read(InputFormat::Board)), Some(edges(false))]);
    } else if regions::is_regions(text) {
        // Read as edges, most grids have loops, and a puzzle on one line is a single edge.
        let is_list =
            |(_, input): &Reading| input.looped().is_empty() && input.graph.edge_count() > 1;
        let rival = edges(false).ok().filter(is_list);
        return the_only([Some(read(InputFormat::Regions)), rival.map(Ok)]);
    } else if nauty::is_nauty(text) {
        return read(InputFormat::Graph6);
    } else if adjacency::is_marked(text) {
        return read(InputFormat::Adjacency);
    }
    let matrix = match matrix::fit(text) {
        Some(Fit::Sure(input)) => return Ok((InputFormat::Matrix, input)),
        _ if options.setting().is_some() => return edges(false),
        Some(Fit::Possible(input)) => Some(Ok((InputFormat::Matrix, input))),
        None => None,
    };
    let metis = metis::fit(text).map(|input| Ok((InputFormat::Metis, input)));
    // A first row that counts the rows below it is too rare in an edge list to be one of its edges.
    if let Some(input) = matrix_market::fit(text) {
        return the_only([Some(Ok((InputFormat::MatrixMarket, input))), metis]);
    }
    let adjacency = adjacency::fit(text).map(|input| Ok((InputFormat::Adjacency, input)));
    // Doubts about the rows of an edge list must not leave a weaker reading to win.
    the_only([Some(edges(matrix.is_some() || metis.is_some())), matrix, metis, adjacency])
}

/// The graph on which all readings agree. If there is none, the first says why.
fn the_only<const N: usize>(tried: [Option<Result<Reading>>; N]) -> Result<Reading> {
    let (fits, misfits): (Vec<_>, Vec<_>) = tried.into_iter().flatten().partition(Result::is_ok);
    let chosen = if fits.is_empty() { misfits } else { fits };
    let mut readings = chosen.into_iter().collect::<Result<Vec<_>>>()?;
    readings.dedup_by(|(_, Input { graph: a, .. }), (_, Input { graph: b, .. })| {
        a.vertex_count() == b.vertex_count() && a.edges().eq(b.edges())
    });
    if readings.len() == 1 {
        return Ok(readings.remove(0));
    }
    let describe = |(format, Input { graph, .. }): &Reading| {
        let ([name, option], n, m) = (format.names(), graph.vertex_count(), graph.edge_count());
        (format!("{name} with {n} vertices and {m} edges"), option)
    };
    let (graphs, formats): (Vec<_>, Vec<_>) = readings.iter().map(describe).unzip();
    let doubt = format!("this could be {}", graphs.join(", or "));
    Err(Error::invalid(doubt).suggest(Setting::InputFormat, &formats))
}
