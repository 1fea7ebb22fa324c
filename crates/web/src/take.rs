//! What the page shows, as a picture, as DOT and as a command.

use queens::{
    Placement,
    export::{Diagram, Drawing, Picture},
    front::{Result, figures, steps},
};

use crate::{searches, state::State, watch};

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
            let trace = watch::run(state, &search, state.step.min(watch::MOST_STEPS))?;
            return steps::tree(&search, &trace);
        }
        "solutions" if pairs.is_empty() => figures::constraints(&search)
            .pieces(searches::shown(state, &search)?.unwrap_or_default().0),
        "explore" if state.heat && pairs.is_empty() => {
            figures::heatmap(&search, &search.heatmap()?).placed(pieces)
        }
        "play" => position,
        _ => position.attacked(figures::attacked(graph, &pieces)?).attacks(pairs),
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
    let is_legal = Placement::new(graph, &pieces)?.is_independent();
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
            let (method, limit) = (quoted(&state.method), state.step);
            format!("queens explain {source}{options} --method {method}{by} --limit {limit}")
        }
        _ if state.heat => format!("queens count {source}{options} --heatmap"),
        _ => format!("queens count {source}{options}"),
    })
}

/// One word for a shell.
fn quoted(text: &str) -> String {
    let is_plain = !text.is_empty()
        && text.chars().all(|own| own.is_ascii_alphanumeric() || "-.".contains(own));
    if is_plain { text.to_owned() } else { format!("'{}'", text.replace('\'', r"'\''")) }
}
