//! The search for n solutions that share no square, among those that a group permutes.
//!
//! Vasquez and Vimont (2005) saw that a solution can bring its images with it, and that no diagonal may
//! keep more free squares than there are colours left. Here the first [families](super::families) are
//! drawn at random, and the one that leaves the diagonals the most room is kept. Once few enough fit on
//! the rest of the board, they are all listed, and an exact cover is looked for among them.

use std::ops::ControlFlow;

use fastrand::Rng;
use queens_engine::{Control, Stop, break_if};

use super::{
    super::exact_cover::{ExactCover, LOOK_COST, MOST_ITEMS, Set},
    families::{Families, Group, MAX_SIDE, Solution, Spot, Squares, loads, spots},
};

/// About the nanoseconds of a node.
const NODE_COST: f64 = 60.0;
/// The nodes of one run of a draw.
const RUN_NODES: u64 = 3000;
/// The runs of the first draws. Later ones take more, since more room is worth more than more starts.
const FIRST_RUNS: u64 = 30;
const MOST_RUNS: u64 = 2000;
/// The nodes within which the first list must be whole, and any list.
const FIRST_LIST_NODES: u64 = 1 << 20;
const MOST_LIST_NODES: u64 = 1 << 30;
const MOST_LISTED: usize = 1 << 21;
/// The exact cover may look at this many sets for each node that its list may take.
const LOOKS_A_NODE: u64 = 100;

pub(super) struct Symmetric {
    pub side: usize,
    group: Group,
    /// The families that are left to the exact cover.
    listed: usize,
    runs: u64,
    list_nodes: u64,
    rng: Rng,
    /// About the nanoseconds so far.
    pub spent: f64,
    /// Whether it has seen every colouring that its group permutes, and there is none.
    pub is_exhausted: bool,
}

impl Symmetric {
    /// The searches for a side of up to [`MAX_SIDE`], which differ in how much they leave to the cover.
    ///
    /// A colour that a symmetry keeps would have two queens on a main diagonal, unless it has the centre. So
    /// all the others come in whole families. And a mirror keeps the middle line of an odd board.
    pub fn all(side: usize) -> impl Iterator<Item = Self> {
        let group =
            [Group::BothMirrors, Group::QuarterTurn, Group::Mirror, Group::HalfTurn][side % 4];
        let families = side / group.order();
        let listed = if group.order() == 4 {
            families.min(2)..=families.min(3)
        } else {
            families.min(4)..=families.min(6)
        };
        listed.filter(move |listed| listed * side <= MOST_ITEMS).map(move |listed| Self {
            side,
            group,
            listed,
            runs: FIRST_RUNS,
            list_nodes: FIRST_LIST_NODES,
            rng: Rng::with_seed(listed as u64),
            spent: 0.0,
            is_exhausted: false,
        })
    }

    /// Tries one start. The result has the colour of each square.
    pub fn attempt(&mut self, control: &Control) -> Result<Option<Vec<usize>>, Stop> {
        let (side, order) = (self.side, self.group.order());
        let (mut free, mut chosen) = ([0; MAX_SIDE], Vec::new());
        free[..side].fill(u32::MAX >> (MAX_SIDE - side));
        self.runs = MOST_RUNS.min(self.runs + self.runs / 4);
        self.spent += NODE_COST * RUN_NODES as f64;
        for _ in 0..side % 2 + side / order - self.listed {
            control.check()?;
            let Some(solution) = self.draw(&free, control) else { return Ok(None) };
            free = self.without(free, &solution);
            chosen.push(solution);
        }
        let Some(rest) = self.cover(&free, control)? else { return Ok(None) };
        let (mut colours, mut next) = (vec![0; side * side], 0);
        for (at, solution) in chosen.iter().chain(&rest).enumerate() {
            let count = if at < side % 2 { 1 } else { order };
            for spot in self.queens(solution) {
                for ((row, column), colour) in self.group.images(side, spot).zip(next..next + count)
                {
                    colours[row * side + column] = colour;
                }
            }
            next += count;
        }
        Ok(Some(colours))
    }

    fn queens(&self, solution: &Solution) -> impl Iterator<Item = Spot> {
        solution[..self.side].iter().map(|&column| usize::from(column)).enumerate()
    }

    fn is_bare(&self, free: &Squares) -> bool {
        spots(free).count() == self.side * self.side
    }

    fn without(&self, mut free: Squares, solution: &Solution) -> Squares {
        let images = self.queens(solution).flat_map(|spot| self.group.images(self.side, spot));
        images.for_each(|(row, column)| free[row] &= !(1 << column));
        free
    }

    /// The best of some random families.
    fn draw(&mut self, free: &Squares, control: &Control) -> Option<Solution> {
        let (mut best, mut rng, mut nodes) = (None::<(f64, Solution)>, self.rng.fork(), 0);
        let mut is_whole = false;
        let mut visit = |solution: &Solution| {
            let room = room(&self.without(*free, solution), self.side);
            best = best.filter(|best| best.0 >= room).or(Some((room, *solution)));
            ControlFlow::Continue(())
        };
        let mut families = Families::new(self.side, self.group, free, control, &mut visit);
        families.rng = Some(&mut rng);
        for _ in (0..self.runs).take_while(|_| control.check().is_ok()) {
            families.nodes_left = RUN_NODES;
            is_whole = families.search(free).is_continue();
            nodes += RUN_NODES - families.nodes_left;
            if is_whole {
                break;
            }
        }
        self.spent += NODE_COST * nodes as f64;
        control.report_nodes(nodes);
        self.is_exhausted = is_whole && best.is_none() && self.is_bare(free);
        best.map(|best| best.1)
    }

    /// Families that take all the free squares.
    fn cover(&mut self, free: &Squares, control: &Control) -> Result<Option<Vec<Solution>>, Stop> {
        let (mut orbits, mut count) = ([[0usize; MAX_SIDE]; MAX_SIDE], 0);
        for spot in
            spots(free).filter(|&spot| self.group.images(self.side, spot).all(|own| own >= spot))
        {
            self.group.images(self.side, spot).for_each(|(row, at)| orbits[row][at] = count);
            count += 1;
        }
        let mut found = Vec::new();
        let mut visit = |solution: &Solution| {
            found.push((
                self.queens(solution).map(|(row, at)| orbits[row][at]).collect::<Set>(),
                *solution,
            ));
            break_if(found.len() == MOST_LISTED)
        };

        let mut families = Families::new(self.side, self.group, free, control, &mut visit);
        families.nodes_left = self.list_nodes;
        let is_whole = families.search(free).is_continue();
        let (nodes, effort) =
            (self.list_nodes - families.nodes_left, LOOKS_A_NODE * self.list_nodes);
        found.sort_unstable();
        found.dedup_by_key(|own| own.0);
        let mut search = ExactCover { control, effort };
        let cover =
            search.find((0..count).collect(), &Vec::from_iter(found.iter().map(|own| own.0)))?;
        control.report_nodes(nodes);
        self.spent += NODE_COST * nodes as f64 + LOOK_COST * (effort - search.effort) as f64;
        if !is_whole || search.effort == 0 {
            self.list_nodes = MOST_LIST_NODES.min(4 * self.list_nodes);
        } else {
            self.is_exhausted = self.is_bare(free);
        }
        let solution = |set| found[found.partition_point(|own| own.0 < set)].1;
        Ok(cover.map(|sets| sets.into_iter().map(solution).collect()))
    }
}

/// The logarithm of the chance that random colours on the free squares differ along every diagonal.
fn room(free: &Squares, side: usize) -> f64 {
    let (colours, mut chances) = ((spots(free).count() / side) as f64, [0.0; MAX_SIDE + 1]);
    (1..=side).for_each(|load| {
        chances[load] = chances[load - 1] + (1.0 - (load - 1) as f64 / colours).max(1e-9).ln()
    });
    loads(free).into_iter().map(|load| chances[load]).sum()
}
