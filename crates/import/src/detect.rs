//! Which format a text is in.
//!
//! Most formats say what they are. The others are bare tables, and each reader of those takes a text
//! only if the whole of it fits. If two do, and give different graphs, the extension decides, or else
//! the user must.

use crate::{
    Error, Input, InputFormat, adjacency, dimacs, dot, edge_list, foreign, gml, grid, json,
    matrix::{self, Fit},
    matrix_market, metis, nauty, pajek, param, regions, text,
};

/// A format, and the graph that a text holds in it. Of graph6, that is the first.
type Reading = (InputFormat, Input);

pub(crate) fn read(text: &str, extension: &str, names: Option<&str>) -> Result<Reading, Error> {
    let Some((_, first_line)) = text::lines(text).next() else {
        return Err(Error::new("the input is empty; give a graph or a board"));
    };
    if first_line == edge_list::CSV_HEADER {
        return read_as(InputFormat::Edges, text);
    }
    if let Some(format) = by_signature(text, first_line.trim_start()) {
        return Ok((format, format.read(text, names)?));
    }
    foreign::check_text(text, extension)?;
    let Some(promised) = InputFormat::of_extension(extension) else { return by_fit(text) };
    read_as(promised, text).or_else(|misfit| {
        let Ok((format, mut input)) = by_fit(text) else { return Err(misfit) };
        let ([found, _], [promised, _]) = (format.names(), promised.names());
        let cause = format!("it is not {promised} as its extension says ({misfit})");
        input.warnings.insert(0, format!("this is read as {found}, since {cause}"));
        Ok((format, input))
    })
}

/// Unlike `--input-format edges`, this leaves the doubts about an edge list's rows open.
fn read_as(format: InputFormat, text: &str) -> Result<Reading, Error> {
    match format {
        InputFormat::Edges => Ok((format, edge_list::read(text, false)?)),
        _ => Ok((format, format.read(text, None)?)),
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

fn by_fit(text: &str) -> Result<Reading, Error> {
    if grid::is_board(text) {
        // A short line of graph6 may be made of the letters of pieces.
        let graph6 = nauty::fits(text).then(|| read_as(InputFormat::Graph6, text));
        return the_only(read_as(InputFormat::Board, text), graph6.into_iter().flatten());
    } else if regions::is_regions(text) {
        return read_as(InputFormat::Regions, text);
    } else if nauty::is_nauty(text) {
        return read_as(InputFormat::Graph6, text);
    } else if adjacency::is_marked(text) {
        return read_as(InputFormat::Adjacency, text);
    }
    let matrix = match matrix::fit(text) {
        Some(Fit::Sure(input)) => return Ok((InputFormat::Matrix, input)),
        Some(Fit::Possible(input)) => Some((InputFormat::Matrix, input)),
        None => None,
    };
    // A first row that counts the rows below it is too rare in an edge list to be one of its edges.
    if let Some(input) = matrix_market::fit(text) {
        return Ok((InputFormat::MatrixMarket, input));
    }
    let metis = metis::fit(text).map(|input| (InputFormat::Metis, input));
    let adjacency = adjacency::fit(text).map(|input| (InputFormat::Adjacency, input));
    // Doubts about the rows of an edge list must not leave a weaker reading to win.
    let edges = edge_list::read(text, matrix.is_some() || metis.is_some());
    the_only(
        edges.map(|input| (InputFormat::Edges, input)),
        [matrix, metis, adjacency].into_iter().flatten(),
    )
}

/// The graph on which all readings agree. If there is none, the `usual` one says why.
fn the_only(
    usual: Result<Reading, Error>,
    others: impl Iterator<Item = Reading>,
) -> Result<Reading, Error> {
    let mut readings = Vec::from_iter(others);
    match usual {
        Ok(reading) => readings.insert(0, reading),
        Err(error) if readings.is_empty() => return Err(error),
        Err(_) => {}
    }
    readings.dedup_by(|(_, Input { graph: a, .. }), (_, Input { graph: b, .. })| {
        a.vertex_count() == b.vertex_count() && a.edges().eq(b.edges())
    });
    if readings.len() == 1 {
        return Ok(readings.remove(0));
    }
    let describe = |(format, Input { graph, .. }): &Reading| {
        let ([name, option], n, m) = (format.names(), graph.vertex_count(), graph.edge_count());
        (format!("{name} with {n} vertices and {m} edges"), format!("--input-format {option}"))
    };
    let (graphs, options): (Vec<_>, Vec<_>) = readings.iter().map(describe).unzip();
    let (graphs, options) = (graphs.join(", or "), options.join(" or "));
    Err(Error::new(format!("this could be {graphs}; say which, with {options}")))
}
