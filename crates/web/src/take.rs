//! What the page shows, as a picture, as DOT and as a command.

use queens::{
    Best, Placement,
    export::{Diagram, Drawing, Picture},
    front::{Result, figures, quoted, steps},
};

use crate::{
    searches::{self, Glance},
    state::State,
    watch,
};

pub fn svg(state: &State) -> Result<String> {
    let mut text = Vec::new();
    picture(state)?.write_svg(&mut text)?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}

fn picture(state: &State) -> Result<Picture> {
    let graph = &state.graph()?;
    let [pieces, crosses] = state.position(graph)?;
    let (search, pairs) =
        (state.search(graph)?, Placement::new(graph, &pieces)?.attacks(usize::MAX));
    let position = Diagram::new(graph).pieces(pieces.clone()).blocked(crosses);
    let diagram = match &*state.view {
        "watch" => {
            let search = watch::search(state, graph)?;
            let trace = watch::run(state, &search, state.step)?;
            return steps::tree(&search, &trace);
        }
        "solutions" if pairs.is_empty() => figures::constraints(&search)
            .pieces(searches::shown(state, &search)?.unwrap_or_default().0),
        _ if state.asks("colour") => figures::colouring(graph, &searches::colouring(graph)?),
        "explore" if state.heat && (pairs.is_empty() || state.asks("cover")) => {
            figures::heatmap(&search, &search.heatmap()?).pieces(pieces)
        }
        _ if state.asks("cover") => {
            let best = searches::best_cover(&search)?;
            figures::set(&search, best.as_ref().map_or(&[], Best::set))
        }
        "play" => position,
        _ => position
            .attacked(figures::attacked(graph, &pieces)?)
            .with_lines_of_attack()
            .attacks(pairs),
    };
    diagram.picture()
}

pub fn dot(state: &State) -> Result<String> {
    let (graph, mut text) = (&state.graph()?, Vec::new());
    let [pieces, _] = state.position(graph)?;
    Drawing::new(graph).highlight(pieces).write_dot(&mut text)?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}

/// The command that gives the page's answer, for a POSIX shell.
pub fn command(state: &State) -> Result<String> {
    let graph = &state.graph()?;
    let [pieces, crosses] = state.position(graph)?;
    let names = |set: &[usize]| {
        quoted(&Vec::from_iter(set.iter().map(|&vertex| graph.name(vertex))).join(" "))
    };
    let (source, joined) = state.source()?;
    let mut options = Vec::new();
    if state.view != "play" {
        options.extend(joined.map(str::to_owned));
        options
            .extend((state.piece != "queen").then(|| format!("--piece {}", quoted(&state.piece))));
    }
    if state.asks("colour") {
        return Ok([vec!["queens colour".to_owned(), source], options].concat().join(" "));
    }
    options.extend(state.asks("cover").then(|| "--dominating".to_owned()));
    let is_legal = state.asks("cover") || Placement::new(graph, &pieces)?.is_independent();
    let [place, block] = [("--place", &pieces), ("--block", &crosses)]
        .map(|(option, set)| (!set.is_empty()).then(|| format!("{option} {}", names(set))));
    options.extend(place.filter(|_| is_legal).into_iter().chain(block));
    options.extend((state.is_folded() && is_legal).then(|| "--unique".to_owned()));
    let options = String::from_iter(options.iter().map(|option| format!(" {option}")));
    Ok(match (&*state.view, state.seed) {
        ("play", _) => {
            let lines = Vec::from_iter(state.puzzle.lines().map(quoted)).join(" ");
            format!("printf '%s\\n' {lines} | queens explain - --input-format regions{options}")
        }
        _ if !is_legal => format!("queens check {source} {}{options}", names(&pieces)),
        ("solutions", Some(seed)) => {
            let is_even =
                searches::shown(state, &state.search(graph)?)?.is_none_or(|(_, is_even)| is_even);
            let verb = if is_even { "sample" } else { "solve" };
            format!("queens {verb} {source}{options} --seed {seed}")
        }
        ("solutions", None) => format!("queens list {source}{options} --limit {}", state.index),
        ("watch", _) => {
            let by =
                if state.by == "columns" && graph.has_rook_moves() { " --by columns" } else { "" };
            let (method, limit) = (watch::method(state, graph)?, state.step);
            let sets = if figures::is_puzzle(&state.search(graph)?) { "" } else { " --maximal" };
            format!("queens explain {source}{options}{sets} --method {method}{by} --limit {limit}")
        }
        _ if state.heat => {
            format!("queens count {source}{options} && queens count {source}{options} --heatmap")
        }
        _ if state.asks("cover") => format!("queens solve {source}{options}"),
        _ if let Glance::Estimated(_) = searches::glance(&state.search(graph)?) => {
            format!("queens count {source}{options} --estimate")
        }
        _ => format!("queens count {source}{options}"),
    })
}
