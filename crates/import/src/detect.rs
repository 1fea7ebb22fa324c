//! Which format a text is in.
//!
//! Most formats say what they are. The others are bare tables, and each reader of those takes a text
//! only if the whole of it fits. If two do, and give different graphs, the extension decides, or else
//! the user must.

use crate::{
    Error, Input, InputFormat, adjacency, dimacs, dot, edge_list, foreign, gml, grid, json, matrix,
    matrix_market, metis, nauty, pajek, param, text,
};

/// The format of a text, and its graph. Of graph6, that is the first.
pub(crate) fn read(
    text: &str,
    extension: &str,
    names: Option<&str>,
) -> Result<(InputFormat, Input), Error> {
    if text::lines(text).next().is_none() {
        return Err(Error::new("the input is empty; give a graph or a board"));
    }
    let read_as = |format: InputFormat| Ok((format, format.read(text, names)?));
    if let Some(format) = by_signature(text) {
        return read_as(format);
    }
    foreign::check_text(text, extension)?;
    let Some(promised) = InputFormat::of_extension(extension) else { return by_fit(text) };
    // An edge list's extension settles its format, but not what its first row is.
    let read = match promised {
        InputFormat::Edges => edge_list::read(text, false).map(|input| (promised, input)),
        _ => read_as(promised),
    };
    read.or_else(|misfit| {
        let [name, _] = promised.names();
        let warning = |[other, _]: [&str; 2]| {
            format!(
                "this is read as {other}, since it is not {name} as its extension says ({misfit})"
            )
        };
        match by_fit(text) {
            Ok((format, mut input)) => {
                input.warnings.insert(0, warning(format.names()));
                Ok((format, input))
            }
            Err(_) => Err(misfit),
        }
    })
}

fn by_signature(text: &str) -> Option<InputFormat> {
    let first = text::lines(text).next()?.1.trim_start();
    Some(match () {
        () if first == edge_list::HEADERLESS => InputFormat::Edges,
        () if first.starts_with("% METIS") => InputFormat::Metis,
        () if matrix_market::has_banner(first) => InputFormat::MatrixMarket,
        () if first.starts_with('<') && text.trim_start().get(1..).is_some_and(is_xml) => {
            InputFormat::GraphMl
        }
        () if dot::is_dot(text) => InputFormat::Dot,
        () if dimacs::is_dimacs(text) => InputFormat::Dimacs,
        () if param::is_param(text) => InputFormat::Param,
        () if pajek::is_pajek(text) => InputFormat::Pajek,
        () if gml::is_gml(text) => InputFormat::Gml,
        () if json::is_json(text) && !nauty::fits(text) => InputFormat::Json,
        _ => return None,
    })
}

/// Whether what follows a first `<` is markup, and not a name that starts with one.
fn is_xml(rest: &str) -> bool {
    rest.starts_with(['?', '!'])
        || rest.contains("</")
        || rest.contains("/>")
        || rest.contains("graphml")
}

fn by_fit(text: &str) -> Result<(InputFormat, Input), Error> {
    let read_as = |format: InputFormat| Ok((format, format.read(text, None)?));
    match (grid::is_board(text), nauty::fits(text)) {
        (true, true) => {
            return the_only(
                [InputFormat::Board, InputFormat::Graph6].into_iter().flat_map(read_as).collect(),
            );
        }
        (true, false) => return read_as(InputFormat::Board),
        (false, _) if nauty::is_nauty(text) => return read_as(InputFormat::Graph6),
        _ if adjacency::is_marked(text) => return read_as(InputFormat::Adjacency),
        _ => {}
    }
    let mut readings = Vec::new();
    match matrix::fit(text) {
        Some((input, true)) => return Ok((InputFormat::Matrix, input)),
        fit => readings.extend(fit.map(|(input, _)| (InputFormat::Matrix, input))),
    }
    // A first row that counts the rows below it is too rare in an edge list to be one of its edges.
    if let Some(input) = matrix_market::fit(text) {
        return Ok((InputFormat::MatrixMarket, input));
    }
    readings.extend(metis::fit(text).map(|input| (InputFormat::Metis, input)));
    readings.extend(adjacency::fit(text).map(|input| (InputFormat::Adjacency, input)));
    match edge_list::read(text, false) {
        Ok(input) => readings.insert(0, (InputFormat::Edges, input)),
        Err(error) if readings.is_empty() => return Err(error),
        Err(_) => {}
    }
    the_only(readings)
}

/// The first of some readings, if they all give the same graph.
fn the_only(mut readings: Vec<(InputFormat, Input)>) -> Result<(InputFormat, Input), Error> {
    let is_same = |a: &Input, b: &Input| {
        a.graph.vertex_count() == b.graph.vertex_count() && a.graph.edges().eq(b.graph.edges())
    };
    readings.dedup_by(|later, first| is_same(&later.1, &first.1));
    if readings.len() == 1 {
        return Ok(readings.remove(0));
    }
    let describe = |(format, Input { graph, .. }): &(InputFormat, Input)| {
        format!(
            "{} with {} vertices and {} edges",
            format.names()[0],
            graph.vertex_count(),
            graph.edge_count()
        )
    };
    let option = |(format, _): &(InputFormat, _)| format!("--input-format {}", format.names()[1]);
    let [graphs, options] =
        [Vec::from_iter(readings.iter().map(describe)), readings.iter().map(option).collect()];
    Err(Error::new(format!(
        "this could be {}; say which, with {}",
        graphs.join(", or "),
        options.join(" or ")
    )))
}
