//! The deductions that solve a puzzle, in words.

use std::fmt;

use queens_engine::{Error, Words};
use queens_graph::{Graph, Regions};
use queens_independent::Search;
use queens_lines::regions::{Band, Rules};
use queens_lines::{instance::Upright, with_words};

use super::deduce::{Difficulty, End, Reason, deduce};

/// How a person can solve a region puzzle, or complete a position of queens, without guessing.
///
/// ```
/// use queens::puzzle::{Difficulty, Explanation, Maker};
///
/// let made = Maker::new(7).stars(1).difficulty(Difficulty::Easy).make(1)?;
/// let explanation = Explanation::new(&made.search())?;
/// assert_eq!(explanation.difficulty(), Some(Difficulty::Easy));
/// explanation.steps().iter().for_each(|step| println!("{step}"));
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Explanation {
    steps: Vec<Deduction>,
    is_solved: bool,
    ending: String,
}

/// One step of an [`Explanation`]. It shows as a sentence.
#[derive(Clone, Debug)]
pub struct Deduction {
    text: String,
    difficulty: Difficulty,
    stars: Vec<usize>,
    open: Vec<usize>,
}

impl Explanation {
    /// Fails unless the search is a region puzzle, or the classic puzzle on a whole square board of up
    /// to 32×32, with no turn and no classes.
    pub fn new(search: &Search) -> Result<Self, Error> {
        let (spec, graph) = (search.spec(), search.spec().graph);
        spec.validate()?;
        let (constraints, side) = (&spec.constraints, graph.vertex_count().isqrt());
        let is_whole = |board: Upright| (board.rows, board.columns) == (side, side);
        let is_classic = || side <= Regions::MAX_SIDE && Upright::of(spec).is_some_and(is_whole);
        let is_puzzle = constraints.stars.is_some() || is_classic();
        if !is_puzzle || constraints.turn.is_some() || constraints.unique {
            let cause = "deductions are shown for a region puzzle, and for the classic puzzle on a whole square board of up to 32×32";
            let advice = "give one of those, and no other question";
            return Err(Error::unsupported(cause).advise(advice));
        }
        with_words!(side, W => {
            let (rules, mut steps) = (&Rules::<W>::new(graph), Vec::new());
            let words = Wording { graph, rules };
            let end = rules.start(&constraints.placed, &constraints.blocked).map(|mut position| {
                deduce(rules, &mut position, Difficulty::Hard, &mut |reason, after| {
                    let [stars, open] = [after.stars, after.open].map(|cells| cells.iter().collect());
                    steps.push(Deduction { text: words.reason(reason), difficulty: reason.difficulty(), stars, open });
                })
            });
            Ok(Self { steps, is_solved: end == Some(End::Solved), ending: words.ending(end) })
        })
    }

    /// The deductions, each the easiest that applies at its turn.
    pub fn steps(&self) -> &[Deduction] {
        &self.steps
    }

    /// The hardest step's difficulty, if the steps solve the puzzle. It then has no other solution.
    pub fn difficulty(&self) -> Option<Difficulty> {
        let steps = self.steps.iter().map(Deduction::difficulty);
        self.is_solved.then(|| steps.max().unwrap_or(Difficulty::Easy))
    }

    /// A sentence that says where the steps have led.
    pub fn ending(&self) -> &str {
        &self.ending
    }
}

impl Deduction {
    /// How hard it is to see.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// All the stars after it, in ascending order.
    pub fn stars(&self) -> &[usize] {
        &self.stars
    }

    /// The squares that are still undecided after it, in ascending order.
    pub fn open(&self) -> &[usize] {
        &self.open
    }
}

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

struct Wording<'p, const W: usize> {
    graph: &'p Graph,
    rules: &'p Rules<W>,
}

fn listed(items: impl Iterator<Item = String>) -> String {
    match &Vec::from_iter(items)[..] {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        few => few.concat(),
    }
}

impl<const W: usize> Wording<'_, W> {
    fn squares(&self, squares: Words<W>) -> String {
        listed(squares.iter().map(|vertex| self.graph.name(vertex)))
    }

    /// Units of one kind.
    fn units(&self, units: impl IntoIterator<Item = usize>) -> String {
        let words = |at| self.rules.unit(at).words(self.graph.regions());
        let (kinds, names): (Vec<_>, Vec<_>) = units.into_iter().map(words).unzip();
        let plural = if names.len() > 1 { "s" } else { "" };
        format!("{}{plural} {}", kinds.first().unwrap_or(&""), listed(names.into_iter()))
    }

    fn reason(&self, reason: &Reason<W>) -> String {
        let piece = if self.graph.regions().is_some() { "star" } else { "queen" };
        match *reason {
            Reason::Forced(unit, stars) => {
                let (unit, squares) = (self.units([unit]), self.squares(stars));
                if self.rules.stars == 1 {
                    return format!("Only {squares} is left in {unit}. Put a {piece} there.");
                }
                let what = if stars.len() > 1 { "stars" } else { "a star" };
                format!("Every way to fill {unit} uses {squares}. Put {what} there.")
            }
            Reason::Crowded(unit, squares) => {
                let squares = self.squares(squares).replace(" and ", " or ");
                format!("A {piece} on {squares} would leave no room in {}.", self.units([unit]))
            }
            Reason::Band(Band { ref lines, regions, holds_regions, ruled_out }) => {
                let side = self.rules.side;
                let regions = (0..side).filter(|at| regions >> at & 1 == 1).map(|at| 2 * side + at);
                let (regions, lines) = (self.units(regions), self.units(lines.clone()));
                let (inner, outer) =
                    if holds_regions { (regions, lines) } else { (lines, regions) };
                format!(
                    "What is left of {inner} lies within {outer}, and needs all the stars that are missing there. Rule out {}.",
                    self.squares(ruled_out)
                )
            }
            Reason::Trial { square, ref forced, stuck } => {
                let describe =
                    |&(unit, stars)| format!("{} in {}", self.squares(stars), self.units([unit]));
                let mut moves = Vec::from_iter(forced.iter().map(describe)).join(", then ");
                if !moves.is_empty() {
                    moves = format!("force {moves}, and so ");
                }
                let (square, stuck) = (self.graph.name(square), self.units([stuck]));
                format!("A {piece} on {square} would {moves}leave no room in {stuck}.")
            }
        }
    }

    fn ending(&self, end: Option<End>) -> String {
        match end {
            Some(End::Solved) => "That is the only solution.".to_owned(),
            Some(End::Stuck) => "Nothing more follows without guessing. The puzzle may have several solutions, or none.".to_owned(),
            Some(End::Impossible(Some(unit))) => format!("There is no room left in {}, so there is no solution.", self.units([unit])),
            Some(End::Impossible(None)) => "Some regions and the lines that they lie in need different numbers of stars, so there is no solution.".to_owned(),
            None => "A row, column or region has too many placed stars, so there is no solution.".to_owned(),
        }
    }
}
