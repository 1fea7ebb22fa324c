//! Questions that a solution of the puzzle answers. A solution is a largest independent set and a
//! maximal one, and any part of it is independent. On a large board it is far quicker to find than
//! those sets are by a search of the graph.

use fastrand::Rng;
use num_integer::Integer;
use queens_engine::{
    Best, Constraints, Engine, Error, Family, Features, Job, Offer, Proof, Size, Spec,
};

use crate::{
    complete,
    instance::{Instance, Upright},
    theorems::torus,
};

/// On a smaller board a search of the graph is as quick, and its random sets vary more.
const FEWEST_ROWS: usize = 12;
/// The most lines that are tried on a torus with constraints.
const MOST_LINES: usize = 1 << 12;

/// Tries the quick ways to a solution.
pub struct Implied;

/// The puzzle on the same board with the same constraints, and how many of its queens are wanted.
fn puzzle<'a>(spec: &Spec<'a>) -> Option<(Spec<'a>, usize)> {
    let rows = spec.graph.rectangle().map(|board| board.rows().min(board.columns()))?;
    let Constraints { family, size, ref placed, .. } = spec.constraints;
    let wanted = match (family, size) {
        (Family::Maximal, Size::Optimum) => return None,
        (Family::Maximal, _) | (_, Size::Optimum) => rows,
        _ => placed.len().max(*size.range().start()),
    };
    let mut puzzle = spec.clone();
    (puzzle.constraints.family, puzzle.constraints.size) =
        (Family::Independent, Size::Exactly(rows));
    // A random set of any size should not always be the smallest.
    let is_varied = spec.seed.is_none()
        || family == Family::Maximal
        || matches!(size, Size::Exactly(_) | Size::Optimum);
    let is_worthwhile = rows >= FEWEST_ROWS || size == Size::Exactly(rows) && spec.seed.is_none();
    (is_varied && is_worthwhile && wanted <= rows && size.range().contains(&wanted))
        .then_some((puzzle, wanted))
}

/// A solution in which each row's queen is the same step to the right of the last. It is one if the
/// step, one less and one more are all coprime to the side, as Pólya (1918) saw.
fn on_a_line(spec: &Spec, torus: Upright) -> Option<Vec<usize>> {
    let (Constraints { placed, blocked, .. }, side) = (&spec.constraints, torus.rows);
    let mut rng = spec.seed.map(Rng::with_seed);
    let [first_step, first_shift] =
        [(); 2].map(|()| rng.as_mut().map_or(0, |rng| rng.usize(..side)));
    let is_valid = |step: &usize| (side - 1..=side + 1).all(|more| (step + more).gcd(&side) == 1);
    let anchor = placed.first().map(|&vertex| torus.board.square(vertex));
    let shifts = if anchor.is_some() { 1 } else { side };
    let steps = (0..side).map(|at| (at + first_step) % side).filter(is_valid);
    let mut lines =
        steps.flat_map(|step| (0..shifts).map(move |shift| (step, shift))).take(MOST_LINES);
    lines.find_map(|(step, shift)| {
        let start =
            anchor.map_or(shift + first_shift, |at| at.column() + (side - at.row()) * step % side);
        let column = |row: usize| (start + row * step) % side;
        let holds = |&vertex: &usize| {
            let square = torus.board.square(vertex);
            column(square.row()) == square.column()
        };
        let meets_hole = || torus.board.removed().any(|hole| column(hole.row()) == hole.column());
        (placed.iter().all(holds) && !blocked.iter().any(holds) && !meets_hole())
            .then(|| torus.set((0..side).map(column)))
    })
}

impl Engine for Implied {
    fn supports(&self) -> Features {
        Features::PUZZLE | Features::SEED
    }

    fn offer(&self, spec: &Spec, _: Job) -> Result<Offer, Error> {
        Ok(if puzzle(spec).is_some() { Offer::Attempt } else { Offer::OnRequest })
    }

    fn best(&self, spec: &Spec) -> Result<Option<Best>, Error> {
        let Some((mut puzzle, wanted)) = puzzle(spec) else { return Ok(None) };
        let found = if let Some(torus) = torus(&puzzle) {
            spec.control.report_engine("Pólya's theorem");
            on_a_line(&puzzle, torus)
        } else if let Some(instance) = Instance::of(&puzzle) {
            // With a seed, local search is tried on any board.
            puzzle.seed = puzzle.seed.or((!instance.is_bare()).then_some(0));
            complete::quickly(&puzzle, &instance)?
        } else {
            None
        };
        let Some(mut set) = found else { return Ok(None) };
        if wanted < set.len() {
            spec.seed.into_iter().for_each(|seed| Rng::with_seed(seed).shuffle(&mut set));
            set.sort_by_key(|vertex| spec.constraints.placed.binary_search(vertex).is_err());
            set.truncate(wanted);
            set.sort_unstable();
        }
        Ok(Some(Best::proved(spec, set).by(Proof::Counting)))
    }
}
