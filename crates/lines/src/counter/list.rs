//! Listing, in the order of the permutations.
//!
//! The first rows are filled one by one. The kernel finds all the ways to fill the rest, which are
//! then sorted.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use fearless_simd::Level;
use queens_engine::{Batch, Error, Lister, Listing, Spec};

use super::{
    classes::Leaders,
    gather::gather,
    lanes::{Lanes, RUN_NODES, SCALAR_NODES, solutions},
    moves::MAX_SIDE,
    position::{Columns, Placing},
    puzzle::Puzzle,
};
use crate::kernel::{BITS, Kernel, MOST_ROWS, MOST_SORTED_ROWS};

pub(super) fn list<'s>(spec: &Spec) -> Result<Listing<'s>, Error> {
    let (puzzle, level) = (Arc::new(Puzzle::new(spec)?), spec.control.level());
    puzzle.limit_kernel(MOST_SORTED_ROWS + 1);
    let starts: Vec<_> = if spec.constraints.unique && puzzle.moves.rows > 0 {
        let share = |(leaders, placing)| (Some(Arc::new(leaders)), placing);
        Leaders::by_first_column(&puzzle).map(share).collect()
    } else {
        vec![(None, puzzle.start)]
    };
    let share = 1.0 / starts.len() as f64;
    let gathered_rows = Arc::new(AtomicUsize::new(MAX_SIDE));
    let task = |(leaders, placing)| {
        let (puzzle, gathered_rows) = (Arc::clone(&puzzle), Arc::clone(&gathered_rows));
        let context = Context { puzzle, leaders, gathered_rows, level };
        Box::new(ListTask { context, placing, share }) as Box<dyn Lister>
    };
    Ok(Listing::Tasks(starts.into_iter().map(task).collect()))
}

#[derive(Clone)]
struct Context {
    puzzle: Arc<Puzzle>,
    /// Set if only the first solution of each class is wanted.
    leaders: Option<Arc<Leaders>>,
    /// The most open rows with which a board is gathered. It falls when they prove too many.
    gathered_rows: Arc<AtomicUsize>,
    level: Level,
}

/// A board, and its share of the search.
type Part = (Placing, f64);

struct ListTask {
    context: Context,
    placing: Placing,
    share: f64,
}

impl Lister for ListTask {
    fn list(self: Box<Self>, rest: &mut Vec<Box<dyn Lister>>) -> Batch {
        let Self { context, placing, share } = *self;
        let (mut batch, mut stack, mut steps) = (Batch::default(), vec![(placing, share)], 0);
        Kernel::lend(|kernel| {
            fearless_simd::dispatch!(context.level, _ => {
                while kernel.nodes + steps * SCALAR_NODES < RUN_NODES
                    && !batch.is_full()
                    && let Some(part) = stack.pop()
                {
                    context.work(part, kernel, &mut stack, &mut batch);
                    steps += 1;
                }
            });
            batch.nodes = kernel.nodes + steps;
        });
        rest.extend(stack.into_iter().rev().map(|(placing, share)| {
            Box::new(Self { context: context.clone(), placing, share }) as Box<dyn Lister>
        }));
        batch
    }

    fn share(&self) -> f64 {
        self.share
    }
}

impl Context {
    /// Lists a part, or pushes its parts so that the first is on top.
    #[inline(always)]
    fn work(&self, part: Part, kernel: &mut Kernel, stack: &mut Vec<Part>, batch: &mut Batch) {
        let ((placing, share), puzzle, moves) = (part, &*self.puzzle, &self.puzzle.moves);
        if placing.position.open_rows() == 1 {
            let (mut columns, row) = (placing.columns, placing.position.open.ilog2() as usize);
            for (_, column) in placing.position.row(row).spots() {
                columns[row] = column;
                self.add(&columns, batch);
            }
            return;
        }
        let Some(placing) = placing.with_forced(moves) else { return };
        let Placing { position, columns } = placing;
        let Some(row) = position.rows().next() else { return self.add(&columns, batch) };
        if position.is_hopeless() {
            return;
        } else if puzzle.suits_kernel(&position) {
            if let Some((paths, lanes)) = solutions(kernel, self.level, moves, &position) {
                return self.add_paths(columns, paths, &lanes, batch);
            }
            puzzle.limit_kernel(position.open_rows());
        } else if (MOST_ROWS + 1..=self.gathered_rows.load(Relaxed)).contains(&position.open_rows())
        {
            match gather(puzzle, placing, self.level, kernel) {
                Some(found) => return found.iter().for_each(|columns| self.add(columns, batch)),
                None => _ = self.gathered_rows.fetch_min(position.open_rows() - 1, Relaxed),
            }
        }
        let (line, first) = (position.row(row), stack.len());
        let share = share / f64::from(line.count());
        stack.extend(line.spots().map(|spot| (placing.with(moves, spot), share)));
        stack[first..].reverse();
    }

    /// Adds the solutions that have `columns` in their filled rows, and a path in the others.
    #[inline(always)]
    fn add_paths(&self, columns: Columns, paths: &mut Vec<u64>, lanes: &Lanes, batch: &mut Batch) {
        let puzzle = &*self.puzzle;
        let complete = |path| lanes.complete(columns, path);
        if let Some(leaders) = &self.leaders {
            paths.retain(|&path| leaders.contain(puzzle, &complete(path)));
        }
        paths.sort_unstable();
        if puzzle.is_transposed {
            return paths.iter().for_each(|&path| self.add_transposed(&complete(path), batch));
        }
        let filled = (0..).zip(columns).map(|spot| puzzle.vertex(spot)).take(puzzle.moves.rows);
        let mut open = [(0, [0; BITS]); MOST_ROWS];
        for ((row, vertices), at) in open.iter_mut().zip(lanes.rows()) {
            (*row, *vertices) = (at, lanes.columns.map(|c| puzzle.vertex((at as u8, c)) as u32));
        }
        let open = &mut open[..lanes.rows().count()];
        open.reverse();
        for (set, mut path) in batch.push_copies(filled, paths.len()).zip(paths.iter().copied()) {
            for (row, vertices) in &*open {
                set[*row] = vertices[path as usize % BITS];
                path >>= 4;
            }
        }
    }

    fn add(&self, columns: &Columns, batch: &mut Batch) {
        let (puzzle, rows) = (&*self.puzzle, self.puzzle.moves.rows);
        if self.leaders.as_ref().is_some_and(|leaders| !leaders.contain(puzzle, columns)) {
            return;
        }
        if puzzle.is_transposed {
            return self.add_transposed(columns, batch);
        }
        let vertex = |(row, &column): (usize, &u8)| puzzle.vertex((row as u8, column));
        batch.push(rows, columns[..rows].iter().enumerate().map(vertex));
    }

    /// Here vertices are not in the order of the rows, so a class's least set may be another one.
    fn add_transposed(&self, columns: &Columns, batch: &mut Batch) {
        let Puzzle { moves, group, .. } = &*self.puzzle;
        let mappings = if self.leaders.is_some() { &group[..] } else { &group[..1] };
        let images = mappings.iter().map(|mapping| {
            let mut set = [0; MAX_SIDE];
            for (row, vertex) in set[..moves.rows].iter_mut().enumerate() {
                *vertex = self.puzzle.vertex(mapping.of((row as u8, columns[row]))) as u16;
            }
            set[..moves.rows].sort_unstable();
            set
        });
        let least = images.min().expect("a group has its identity");
        batch.push(moves.rows, least[..moves.rows].iter().map(|&vertex| vertex.into()));
    }
}
