//! New puzzles.

use std::{fmt, ops::ControlFlow};

use fastrand::Rng;
use queens_engine::Words;
use queens_engine::{Control, Error, Method};
use queens_graph::{Graph, Piece, Regions};
use queens_independent::Search;
use queens_lines::regions::Rules;
use queens_lines::regions::solve;
use queens_lines::with_words;

use super::{Difficulty, Explanation, shaping::Shaper};

/// The solutions that are tried before a difficulty is given up.
const ATTEMPTS: usize = 3000;
/// The most rows of a region puzzle that is made, and its most stars.
const LARGEST: usize = 16;
const MOST_STARS: usize = 3;
/// The nodes in which a random solution must be found, before another is tried.
const SOLUTION_NODES: u64 = 5000;

/// Makes puzzles that have exactly one solution.
///
/// Without [stars](Maker::stars) it makes a position of queens to complete, in which every clue is
/// needed. With them it makes a region puzzle, which needs no guessing. The SAT solver confirms that
/// there is no second solution.
///
/// ```
/// use queens::puzzle::Maker;
///
/// let made = Maker::new(8).stars(1).make(7)?;
/// assert_eq!(made.search().to_vec()?, [made.solution()]);
/// println!("{made}");
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a maker does nothing until it is asked"]
pub struct Maker {
    side: usize,
    stars: Option<usize>,
    difficulty: Option<Difficulty>,
    control: Control,
}

/// A puzzle from a [`Maker`]. It shows as the text of a file that reads back.
#[derive(Clone, Debug)]
pub struct Puzzle {
    graph: Graph,
    clues: Vec<usize>,
    solution: Vec<usize>,
    difficulty: Option<Difficulty>,
}

impl Maker {
    /// For a board with this many rows and columns.
    pub fn new(side: usize) -> Self {
        Self { side, stars: None, difficulty: None, control: Control::new() }
    }

    /// Makes a region puzzle with this many stars in each row, column and region.
    pub fn stars(self, stars: usize) -> Self {
        Self { stars: Some(stars), ..self }
    }

    /// Makes a puzzle of just this difficulty. Otherwise a region puzzle is medium, or easy on the
    /// smallest board, and a position of queens may even need guessing.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty: Some(difficulty), ..self }
    }

    /// Runs under `control`: its time limit and cancellation.
    pub fn control(self, control: &Control) -> Self {
        Self { control: control.clone(), ..self }
    }

    /// The puzzle of this seed, which within one release is the same on every machine. Fails at once
    /// if the size has no puzzle or is too large, and after many attempts if it finds none of the
    /// difficulty.
    pub fn make(&self, seed: u64) -> Result<Puzzle, Error> {
        self.check_size()?;
        let rng = &mut Rng::with_seed(seed);
        for _ in 0..ATTEMPTS {
            self.control.check()?;
            let made = match self.stars {
                Some(stars) => with_words!(self.side, W => self.with_regions::<W>(stars, rng)?),
                None => self.with_clues(rng)?,
            };
            if let Some(made) = made {
                let both = made.search().limit(2).control(&self.control);
                if both.method(Method::Sat).to_vec()? != [made.solution()] {
                    return Err(Error::rejected("the puzzle has no single solution"));
                }
                return Ok(made);
            }
        }
        let (side, difficulty) = (self.side, self.difficulty.unwrap_or(Difficulty::Medium));
        let cause = format!("{ATTEMPTS} attempts gave no {difficulty} puzzle of {side}×{side}");
        Err(Error::unsupported(cause).advise("choose another size or difficulty"))
    }

    fn check_size(&self) -> Result<(), Error> {
        let (side, stars) = (self.side, self.stars.unwrap_or(1));
        let largest = if self.stars.is_some() { LARGEST } else { Regions::MAX_SIDE };
        let kind = match self.stars {
            None => "queens to complete".to_owned(),
            Some(1) => "one star in each region".to_owned(),
            Some(stars) => format!("{stars} stars in each region"),
        };
        // No smaller board has room for the stars, as a test shows by search.
        let cause = match () {
            () if !(1..=MOST_STARS).contains(&stars) => {
                format!("puzzles are made with 1 to {MOST_STARS} stars; choose one of those")
            }
            () if side < 4 * stars => format!(
                "there is no puzzle of {side}×{side} with {kind}; the smallest board has {} rows",
                4 * stars
            ),
            () if side > largest => {
                format!(
                    "puzzles with {kind} are made with up to {largest} rows; choose a smaller board"
                )
            }
            () => return Ok(()),
        };
        Err(Error::invalid(cause))
    }

    /// One solution of a puzzle without regions, unless it is slow to come.
    fn random_solution<const W: usize>(
        &self,
        lines: &Rules<W>,
        rng: &mut Rng,
    ) -> Result<Option<Vec<usize>>, Error> {
        let (mut solution, start) = (None, lines.start(&[], &[]).expect("nothing is placed"));
        solve(lines, start, Some(rng), SOLUTION_NODES, &self.control, &mut |set| {
            solution = Some(set.to_vec());
            ControlFlow::Break(())
        })?;
        Ok(solution)
    }

    fn with_regions<const W: usize>(
        &self,
        stars: usize,
        rng: &mut Rng,
    ) -> Result<Option<Puzzle>, Error> {
        let side = self.side;
        let graph_of = |region: &dyn Fn(usize) -> usize| {
            // The regions are lettered in reading order.
            let mut order = Vec::new();
            let mut letter = |vertex| {
                let own = region(vertex);
                order.extend((!order.contains(&own)).then_some(own));
                char::from(b'A' + order.iter().take_while(|&&other| other != own).count() as u8)
            };
            let rows = Vec::from_iter(
                (0..side)
                    .rev()
                    .map(|row| Vec::from_iter((row * side..(row + 1) * side).map(&mut letter))),
            );
            Graph::of_regions(Regions::new(rows)?.with_stars(stars)?, Piece::king())
        };
        let mut lines = Rules::<W>::new(&graph_of(&|vertex| vertex / side)?);
        lines.units.truncate(2 * side);
        let Some(solution) = self.random_solution(&lines, rng)? else { return Ok(None) };
        let Some(shaper) = Shaper::new(&lines, solution.iter().copied().collect(), rng) else {
            return Ok(None);
        };
        let wanted =
            self.difficulty.unwrap_or(if side > 4 { Difficulty::Medium } else { Difficulty::Easy });
        let Some(regions) = shaper.refine(wanted, rng, &self.control)? else { return Ok(None) };
        let graph =
            graph_of(&|at| regions.iter().take_while(|own| !own.meets(Words::one(at))).count())?;
        // In the order of the letters, the deductions may take another way.
        let made = self.graded(graph, Vec::new(), solution)?;
        Ok(Some(made).filter(|made| made.difficulty == Some(wanted)))
    }

    fn with_clues(&self, rng: &mut Rng) -> Result<Option<Puzzle>, Error> {
        let graph = Graph::queens(self.side)?;
        let solution =
            with_words!(self.side, W => self.random_solution(&Rules::<W>::new(&graph), rng)?);
        let Some(solution) = solution else { return Ok(None) };
        let (mut order, mut clues) = (solution.clone(), solution.clone());
        rng.shuffle(&mut order);
        for clue in order {
            let others = clues.iter().copied().filter(|&other| other != clue);
            let search = Search::new(&graph).place(others).block([clue]).control(&self.control);
            if search.first()?.is_none() {
                clues.retain(|&other| other != clue);
            }
        }
        let made = self.graded(graph, clues, solution)?;
        Ok(Some(made)
            .filter(|made| self.difficulty.is_none() || made.difficulty == self.difficulty))
    }

    fn graded(
        &self,
        graph: Graph,
        clues: Vec<usize>,
        solution: Vec<usize>,
    ) -> Result<Puzzle, Error> {
        let difficulty =
            Explanation::new(&Search::new(&graph).place(clues.iter().copied()))?.difficulty();
        Ok(Puzzle { graph, clues, solution, difficulty })
    }
}

impl Puzzle {
    /// The board, with its regions if it has any.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The queens that are given, in ascending order. A region puzzle has none.
    pub fn clues(&self) -> &[usize] {
        &self.clues
    }

    /// The only solution, with the clues, in ascending order.
    pub fn solution(&self) -> &[usize] {
        &self.solution
    }

    /// `None` if it needs guessing.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    /// The search for its solutions.
    pub fn search(&self) -> Search<'_> {
        Search::new(&self.graph).place(self.clues.iter().copied())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(regions) = self.graph.regions() {
            return regions.fmt(f);
        }
        let side = self.solution.len();
        let mark = |vertex| if self.clues.contains(&vertex) { "Q" } else { "." };
        (0..side).rev().try_for_each(|row| {
            writeln!(f, "{}", Vec::from_iter((row * side..(row + 1) * side).map(mark)).join(" "))
        })
    }
}
