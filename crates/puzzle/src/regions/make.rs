//! New puzzles.

use std::fmt;

use fastrand::Rng;
use queens_engine::{Control, Error, Method, Words};
use queens_graph::{Graph, Piece, Regions};
use queens_independent::Search;
use queens_lines::regions::{Rules, random_solution};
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
                Some(_) => with_words!(self.side, W => self.with_regions::<W>(rng)?),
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
        let smallest = 4 * stars.min(MOST_STARS);
        let cause = if !(1..=MOST_STARS).contains(&stars) {
            format!("puzzles are made with 1 to {MOST_STARS} stars; choose one of those")
        } else if side < smallest {
            let puzzle = format!("puzzle of {side}×{side} with {kind}");
            format!("there is no {puzzle}; the smallest board has {smallest} rows")
        } else if side > largest {
            let advice = "choose a smaller board";
            format!("puzzles with {kind} are made with up to {largest} rows; {advice}")
        } else {
            return Ok(());
        };
        Err(Error::invalid(cause))
    }

    fn with_regions<const W: usize>(&self, rng: &mut Rng) -> Result<Option<Puzzle>, Error> {
        let (side, stars) = (self.side, self.stars.unwrap_or(1));
        let graph_of = |region: &dyn Fn(usize) -> usize| {
            // The regions are lettered in reading order.
            let mut order = Vec::new();
            let letter = |vertex| {
                let own = region(vertex);
                order.extend((!order.contains(&own)).then_some(own));
                char::from(b'A' + order.iter().take_while(|&&other| other != own).count() as u8)
            };
            let regions = Regions::new(rows_from_top(side, letter))?;
            Graph::of_regions(regions.with_stars(stars)?, Piece::king())
        };
        let by_rows = graph_of(&|vertex| vertex / side)?;
        let mut lines = Rules::<W>::new(&by_rows);
        lines.units.truncate(2 * side);
        let Some(solution) = random_solution(&by_rows, rng, SOLUTION_NODES, &self.control)? else {
            return Ok(None);
        };
        let stars = solution.iter().copied().collect();
        let Some(shaper) = Shaper::new(&lines, stars, rng) else { return Ok(None) };
        let wanted =
            self.difficulty.unwrap_or(if side > 4 { Difficulty::Medium } else { Difficulty::Easy });
        let Some(regions) = shaper.refine(wanted, rng, &self.control)? else { return Ok(None) };
        let graph =
            graph_of(&|at| regions.iter().take_while(|own| !own.meets(Words::one(at))).count())?;
        // Lettering reorders the regions, which may change the deductions and so the difficulty.
        let made = Puzzle::graded(graph, Vec::new(), solution)?;
        Ok(Some(made).filter(|made| made.difficulty == Some(wanted)))
    }

    fn with_clues(&self, rng: &mut Rng) -> Result<Option<Puzzle>, Error> {
        let graph = Graph::queens(self.side)?;
        let solution = random_solution(&graph, rng, SOLUTION_NODES, &self.control)?;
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
        let made = Puzzle::graded(graph, clues, solution)?;
        Ok((self.difficulty.is_none() || made.difficulty == self.difficulty).then_some(made))
    }
}

/// The mark of each square, in reading order.
fn rows_from_top<T>(side: usize, mut mark: impl FnMut(usize) -> T) -> Vec<Vec<T>> {
    (0..side).rev().map(|row| (row * side..(row + 1) * side).map(&mut mark).collect()).collect()
}

impl Puzzle {
    fn graded(graph: Graph, clues: Vec<usize>, solution: Vec<usize>) -> Result<Self, Error> {
        let puzzle = Self { graph, clues, solution, difficulty: None };
        let difficulty = Explanation::new(&puzzle.search())?.difficulty();
        Ok(Self { difficulty, ..puzzle })
    }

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
        let mark = |vertex| if self.clues.contains(&vertex) { "Q" } else { "." };
        let rows = rows_from_top(self.solution.len(), mark);
        rows.iter().try_for_each(|row| writeln!(f, "{}", row.join(" ")))
    }
}
