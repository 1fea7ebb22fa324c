//! The families that fit on the free squares of a board.
//!
//! A *family* is a solution with its images under a group, if no two of them share a square.

use std::ops::ControlFlow;

use fastrand::Rng;
use fearless_simd::Simd;
use queens_engine::{Control, break_if, dispatch_wide, ones};

/// The longest side, since a row is the bits of a word.
pub(super) const MAX_SIDE: usize = 32;

/// Some squares, as the columns in each row.
pub(super) type Squares = [u32; MAX_SIDE];
/// The column of the queen in each row.
pub(super) type Solution = [u8; MAX_SIDE];
/// A row and a column.
pub(super) type Spot = (usize, usize);

/// A group of symmetries that moves every square but the centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Group {
    BothMirrors,
    QuarterTurn,
    Mirror,
    HalfTurn,
}

impl Group {
    pub fn order(self) -> usize {
        if matches!(self, Self::BothMirrors | Self::QuarterTurn) { 4 } else { 2 }
    }

    #[inline]
    pub fn images(self, side: usize, (row, column): Spot) -> impl Iterator<Item = Spot> {
        let (down, left) = (side - 1 - row, side - 1 - column);
        let others = match self {
            Self::BothMirrors | Self::Mirror => [(row, left), (down, column), (down, left)],
            Self::QuarterTurn | Self::HalfTurn => [(down, left), (column, down), (left, row)],
        };
        [(row, column), others[0], others[1], others[2]].into_iter().take(self.order())
    }
}

/// The two diagonals of a square, as bits.
#[inline]
pub(super) fn diagonals((row, column): Spot) -> u128 {
    1 << (row + column) | 1 << (64 + MAX_SIDE - 1 - row + column)
}

/// A solution so far.
#[derive(Clone, Copy)]
struct Node {
    free: Squares,
    rows: u32,
    columns: u32,
    diagonals: u128,
}

/// A search for the families on some squares.
pub(super) struct Families<'v> {
    side: usize,
    group: Group,
    /// Whether the solution must be its own image, as the one through the centre must.
    is_closed: bool,
    /// Diagonals that are images of each other, and how many of them the solution must take.
    demands: Vec<(u128, u32)>,
    solution: Solution,
    /// Shuffles the branches, if there is one.
    pub rng: Option<&'v mut Rng>,
    pub nodes_left: u64,
    control: &'v Control,
    visit: &'v mut dyn FnMut(&Solution) -> ControlFlow<()>,
}

/// The number of free squares on each diagonal.
pub(super) fn loads(free: &Squares) -> [usize; 128] {
    let mut loads = [0; 128];
    for spot in spots(free) {
        let both = diagonals(spot);
        loads[both.trailing_zeros() as usize] += 1;
        loads[both.ilog2() as usize] += 1;
    }
    loads
}

pub(super) fn spots(squares: &Squares) -> impl Iterator<Item = Spot> {
    let of_row = |(row, &columns): (usize, &u32)| ones(columns.into()).map(move |at| (row, at));
    squares.iter().enumerate().flat_map(of_row)
}

impl<'v> Families<'v> {
    /// A family must leave no diagonal more free squares than there are colours for.
    pub fn new(
        side: usize,
        group: Group,
        free: &Squares,
        control: &'v Control,
        visit: &'v mut dyn FnMut(&Solution) -> ControlFlow<()>,
    ) -> Self {
        let colours = spots(free).count() / side;
        let is_closed = colours % 2 == 1;
        let (order, loads) = (if is_closed { 1 } else { group.order() }, loads(free));
        let mut demands = Vec::new();
        for start in 0..side - 1 {
            let rising = [(0, start), (start, 0)].map(|(row, at)| [(row, at), (row + 1, at + 1)]);
            let falling =
                [(0, start + 1), (start, side - 1)].map(|(row, at)| [(row, at), (row + 1, at - 1)]);
            // Two squares in a row along it name a diagonal, and their images its image.
            for line in rising.into_iter().chain(falling) {
                let [first, second] = line.map(|spot| group.images(side, spot).map(diagonals));
                let images = Vec::from_iter(first.zip(second).map(|(a, b)| a & b).take(order));
                let all = images.iter().fold(0, |all, own| all | own);
                let excess = (loads[images[0].ilog2() as usize] + order).saturating_sub(colours);
                let wanted = (excess as u32 * all.count_ones()).div_ceil(order as u32);
                demands.extend((wanted > 0).then_some((all, wanted)));
            }
        }
        demands.sort_unstable();
        demands.dedup();
        Self {
            side,
            group,
            is_closed,
            demands,
            solution: [0; _],
            rng: None,
            nodes_left: 0,
            control,
            visit,
        }
    }

    /// Visits one solution of each family. Breaks if the visitor does, or if the nodes run out.
    pub fn search(&mut self, free: &Squares) -> ControlFlow<()> {
        dispatch_wide!(self.control.level(), simd => self.search_with(simd, free))
    }

    fn search_with<S: Simd>(&mut self, simd: S, free: &Squares) -> ControlFlow<()> {
        let all = u32::MAX >> (MAX_SIDE - self.side);
        let mut root = Node { free: *free, rows: all, columns: all, diagonals: 0 };
        if self.is_closed {
            return self.take(simd, root, (self.side / 2, self.side / 2));
        }
        // Every solution meets the main diagonal, and only one of a family is on a given square.
        let mut starts = Vec::from_iter((0..self.side).map(|at| (at, at)));
        self.rng.iter_mut().for_each(|rng| rng.shuffle(&mut starts));
        for (row, column) in starts {
            if root.free[row] >> column & 1 == 1 {
                self.take(simd, root, (row, column))?;
                self.strike_images(&mut root, (row, column));
            }
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn strike_images(&self, node: &mut Node, spot: Spot) {
        self.group
            .images(self.side, spot)
            .for_each(|(row, at)| node.free[row % MAX_SIDE] &= !(1 << at));
    }

    #[inline(always)]
    fn place(&mut self, node: &mut Node, (row, column): Spot) {
        let bit = 1u32 << column;
        for other in ones(node.rows.into()) {
            let distance = other.abs_diff(row);
            node.free[other % MAX_SIDE] &= !(bit | bit << distance | bit >> distance);
        }
        (node.free[row], node.rows, node.columns) = (0, node.rows ^ 1 << row, node.columns ^ bit);
        node.diagonals |= diagonals((row, column));
        self.solution[row] = column as u8;
    }

    #[inline(never)]
    fn take<S: Simd>(&mut self, simd: S, node: Node, spot: Spot) -> ControlFlow<()> {
        self.nodes_left = self.nodes_left.saturating_sub(1);
        break_if(
            self.nodes_left == 0
                || self.nodes_left.is_multiple_of(1 << 14) && self.control.check().is_err(),
        )?;
        simd.vectorize(
            #[inline(always)]
            || self.place_and_branch(simd, node, spot),
        )
    }

    /// Places a queen, and goes on with the line that has the fewest free squares.
    #[inline(always)]
    fn place_and_branch<S: Simd>(
        &mut self,
        simd: S,
        mut node: Node,
        spot: Spot,
    ) -> ControlFlow<()> {
        self.place(&mut node, spot);
        for (row, column) in self.group.images(self.side, spot).skip(1).filter(|&own| own != spot) {
            if !self.is_closed {
                node.free[row % MAX_SIDE] &= !(1 << column);
            } else if node.free[row] >> column & 1 == 1 {
                self.place(&mut node, (row, column));
            } else {
                return ControlFlow::Continue(());
            }
        }
        let (mut least, mut once, mut twice, mut sums, mut differences) = (u32::MAX, 0, 0, 0, 0);
        for row in ones(node.rows.into()) {
            let free = node.free[row % MAX_SIDE];
            least = least.min(free.count_ones() << 8 | row as u32);
            (once, twice) = (once | free, twice | once & free);
            sums |= u64::from(free) << row;
            differences |= u64::from(free) << (MAX_SIDE - 1 - row);
        }
        let reach = node.diagonals | u128::from(sums) | u128::from(differences) << 64;
        if least >> 8 == 0 || once != node.columns {
            return ControlFlow::Continue(());
        }
        let mut needed = 0;
        for &(lines, wanted) in &self.demands {
            match (reach & lines).count_ones() {
                count if count < wanted => return ControlFlow::Continue(()),
                count if count == wanted => needed |= reach & lines & !node.diagonals,
                _ => {}
            }
        }
        if node.rows == 0 {
            return (self.visit)(&self.solution);
        }
        let (row, lone) = (least as usize % MAX_SIDE, once & !twice);
        let (mut branches, mut count) = ([(0u8, 0u8); MAX_SIDE], 0);
        let mut add = |row: usize, columns: u32| {
            for column in ones(columns.into()) {
                (branches[count % MAX_SIDE], count) = ((row as u8, column as u8), count + 1);
            }
        };
        if least >> 8 > 1 && lone != 0 {
            ones(node.rows.into())
                .for_each(|row| add(row, node.free[row % MAX_SIDE] & lone & lone.wrapping_neg()));
        } else if least >> 8 > 1 && needed != 0 {
            let line = needed & needed.wrapping_neg();
            let on_line = |row: usize| {
                (line as u64 >> row | (line >> 64) as u64 >> (MAX_SIDE - 1 - row)) as u32
            };
            ones(node.rows.into())
                .for_each(|row| add(row, node.free[row % MAX_SIDE] & on_line(row)));
        } else {
            add(row, node.free[row]);
        }
        self.rng.iter_mut().for_each(|rng| rng.shuffle(&mut branches[..count]));
        branches[..count]
            .iter()
            .try_for_each(|&(row, column)| self.take(simd, node, (row.into(), column.into())))
    }
}
