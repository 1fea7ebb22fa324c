//! What the page shows, and the graph and the search that it stands for.

use std::{collections::BTreeSet, time::Duration};

use queens::{
    Board, Control, Graph, Question, Regions, Search,
    front::{Request, Result, Shaping, refusal},
    import::read_regions,
};
use serde::Deserialize;

/// A search that needs more time or memory is called too large.
pub const TIME_LIMIT: Duration = Duration::from_secs(15);
const MEMORY: usize = 400 << 20;
/// More squares could not be told apart on a screen.
const MOST_SQUARES: usize = 1024;

#[derive(Deserialize)]
pub struct State {
    pub view: String,
    pub size: u64,
    pub shape: String,
    pub piece: String,
    pub question: String,
    pub place: Vec<String>,
    pub block: Vec<String>,
    pub heat: bool,
    pub unique: bool,
    /// The number of the solution that is shown, from 1, unless there is a seed.
    pub index: u64,
    pub seed: Option<u64>,
    pub method: String,
    pub by: String,
    pub step: u64,
    /// The text of a region puzzle, with the player's stars and marks.
    pub puzzle: String,
    pub guesses: Vec<String>,
    pub marks: Vec<String>,
    pub side: usize,
    pub stars: usize,
    pub difficulty: String,
    /// The square that is pointed at, for the job `edges`.
    #[serde(default)]
    pub at: usize,
}

impl State {
    /// The board as the command's source, and the option that joins its edges.
    pub fn source(&self) -> Result<(String, Option<&'static str>)> {
        let size = self.size;
        Ok(match &*self.shape {
            "square" => (size.to_string(), None),
            "cylinder" => (size.to_string(), Some("--cylinder")),
            "torus" => (size.to_string(), Some("--torus")),
            "hexagon" => (format!("hex:{size}"), None),
            "triangle" => (format!("triangle:{size}"), None),
            "cube" => (format!("{size}x{size}x{size}"), None),
            other => return Err(refusal(format!("there is no shape {other:?}"))),
        })
    }

    pub fn graph(&self) -> Result<Graph> {
        if self.view == "play" {
            return read_puzzle(&self.puzzle);
        }
        let (source, joined) = self.source()?;
        let (torus, cylinder) = (joined == Some("--torus"), joined == Some("--cylinder"));
        let shaping =
            Shaping { piece: Some(self.piece.parse()?), torus, cylinder, ..Shaping::default() };
        if self.size == 0 {
            return Err(refusal("the board has no squares"));
        }
        let board = source.parse::<Board>().ok();
        let board =
            board.filter(|own| own.cells().nth(MOST_SQUARES).is_none()).ok_or_else(|| {
                refusal(format!("the page shows boards of up to {MOST_SQUARES} squares"))
            })?;
        shaping.board(board, &|_, _| ())
    }

    /// Whether Explore is shown, with this question.
    pub fn asks(&self, question: &str) -> bool {
        self.view == "explore" && self.question == question
    }

    /// The squares with a piece, and those that are crossed out.
    pub fn position(&self, graph: &Graph) -> Result<[Vec<usize>; 2]> {
        let vertices = |names: &[String]| -> Result<Vec<usize>> {
            let vertices = names.iter().map(|name| graph.vertex(name));
            Ok(Vec::from_iter(vertices.collect::<Result<BTreeSet<_>>>()?))
        };
        Ok(match &*self.view {
            "play" => [vertices(&self.guesses)?, vertices(&self.marks)?],
            _ => [vertices(&self.place)?, vertices(&self.block)?],
        })
    }

    pub fn search<'g>(&self, graph: &'g Graph) -> Result<Search<'g>> {
        let [placed, blocked] = self.position(graph)?;
        let question = self.asks("cover").then_some(Question::Dominating);
        Request { question, placed, blocked, unique: self.is_folded(), ..Request::default() }
            .search(graph, &control())
    }

    /// Whether one solution stands for its class.
    pub fn is_folded(&self) -> bool {
        self.unique && self.view == "solutions"
    }
}

pub fn control() -> Control {
    Control::new().threads(1).time_limit(TIME_LIMIT).memory_limit(MEMORY)
}

pub fn read_puzzle(text: &str) -> Result<Graph> {
    Ok(read_regions(text).map_err(|error| error.named("the puzzle"))?.into_graph())
}

pub fn regions(graph: &Graph) -> Result<&Regions> {
    graph.regions().ok_or_else(|| refusal("this is no region puzzle"))
}
