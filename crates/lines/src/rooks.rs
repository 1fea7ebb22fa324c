//! Rooks on a whole rectangle. A solution gives each open row an open column of its own, so they are
//! counted by a falling factorial, and numbered by Lehmer's code.

use num_integer::Integer;
use queens_engine::{
    Best, Count, Engine, Error, Features, Job, Numbered, Offer, Proof, Size, SizeCounts, Spec,
    store::{Checkpointer, Finished},
};
use queens_graph::{Piece, Square};

use crate::{instance::Upright, theorems::STORED_NAME};

/// The arithmetic takes time for the square of the side.
const LONGEST_SIDE: usize = 10_000;

/// Counts and samples the puzzle of rooks, and draws its heatmap.
pub struct Rooks;
/// The fewest rooks that dominate. With fewer than the shorter side, a row and a column are both empty.
pub struct DominatingRooks;

/// The solutions that hold some placed rooks.
struct Permutations {
    placed: Vec<usize>,
    /// What each open row and each open column adds to a vertex's number.
    rows: Vec<usize>,
    columns: Vec<usize>,
}

/// The rows and the columns, if the graph is that of rooks on a whole rectangle.
fn sides(spec: &Spec) -> Option<[usize; 2]> {
    let is_rook = spec.graph.piece() == Some(&Piece::rook()) && !spec.graph.is_complement();
    let board = spec.graph.rectangle().filter(|board| is_rook && board.removed().len() == 0)?;
    Some([board.rows(), board.columns()])
}

impl Permutations {
    fn of(spec: &Spec) -> Result<Self, Error> {
        let is_puzzle = Upright::of(spec).is_some() || spec.constraints.size == Size::Optimum;
        let sides = sides(spec).filter(|[a, b]| is_puzzle && *a.max(b) <= LONGEST_SIDE);
        let [height, width] =
            sides.ok_or_else(|| spec.refusal("counts only rooks on a whole rectangle"))?;
        let placed = spec.constraints.placed.clone();
        let rows = (0..height).filter(|row| placed.iter().all(|vertex| vertex / width != *row));
        let rows = Vec::from_iter(rows.map(|row| row * width));
        let is_open = |column: &usize| placed.iter().all(|vertex| vertex % width != *column);
        let columns = Vec::from_iter((0..width).filter(is_open));
        let [rows, columns] = if height <= width { [rows, columns] } else { [columns, rows] };
        Ok(Self { placed, rows, columns })
    }
}

impl Numbered for Permutations {
    fn count(&self) -> Count {
        let choices = |row| Count::from((self.columns.len() - row) as u64);
        (0..self.rows.len()).map(choices).fold(Count::from(1), |product, factor| product * factor)
    }

    fn sets(&self, numbers: &[Count]) -> Result<Vec<Vec<usize>>, Error> {
        let set = |number: &Count| {
            let (mut number, mut columns, mut set) =
                (number.as_big().clone(), self.columns.clone(), self.placed.clone());
            for row in &self.rows {
                let digit;
                (number, digit) = number.div_rem(&columns.len().into());
                set.push(row + columns.swap_remove(usize::try_from(digit).unwrap_or(0)));
            }
            set.sort_unstable();
            set
        };
        Ok(numbers.iter().map(set).collect())
    }
}

impl Engine for Rooks {
    fn stored_names(&self) -> &'static [&'static str] {
        &[STORED_NAME]
    }

    fn supports(&self) -> Features {
        let question = Features::INDEPENDENT | Features::SIZES | Features::OPTIMUM;
        question | Features::PLACED | Features::EVERY_SET | Features::STORED
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        Permutations::of(spec)?;
        Ok(Offer::automatic_if(job != Job::List && spec.limit.is_none()))
    }

    fn count(&self, spec: &Spec, _: bool, saved: Checkpointer) -> Result<Finished, Error> {
        spec.control.report_engine("permutations");
        let all = Permutations::of(spec)?;
        saved.finish_whole(SizeCounts::single(all.placed.len() + all.rows.len(), all.count()), 1)
    }

    fn heatmap(&self, spec: &Spec) -> Result<Vec<Count>, Error> {
        spec.control.report_engine("permutations");
        let all = Permutations::of(spec)?;
        let mut counts = vec![Count::default(); spec.graph.vertex_count()];
        let total = all.count();
        let each = total.clone().divided_by(all.columns.len().max(1));
        all.placed.iter().for_each(|&vertex| counts[vertex] = total.clone());
        for row in &all.rows {
            spec.control.check()?;
            all.columns.iter().for_each(|column| counts[row + column] = each.clone());
        }
        Ok(counts)
    }

    fn numbered(&self, spec: &Spec) -> Result<Option<Box<dyn Numbered>>, Error> {
        spec.control.report_engine("permutations");
        Ok(Some(Box::new(Permutations::of(spec)?)))
    }
}

impl Engine for DominatingRooks {
    fn supports(&self) -> Features {
        let question = Features::DOMINATING | Features::MAXIMAL | Features::OPTIMUM;
        question | Features::UNIQUE | Features::ONE_SET
    }

    fn offer(&self, spec: &Spec, _: Job) -> Result<Offer, Error> {
        Ok(Offer::automatic_if(sides(spec).is_some()))
    }

    fn best(&self, spec: &Spec) -> Result<Option<Best>, Error> {
        spec.control.report_engine("permutations");
        let Some(board) = spec.graph.rectangle() else { return Ok(None) };
        let diagonal =
            (0..board.rows().min(board.columns())).map(|at| board.vertex(Square::new(at, at)));
        let proof = Proof::Theorem("fewer rooks leave a row and a column empty");
        Ok(Some(Best::proved(spec, diagonal.collect::<Result<_, _>>()?).by(proof)))
    }
}
