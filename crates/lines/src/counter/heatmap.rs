//! The number of solutions that hold each square.
//!
//! The units' solutions are tallied, each by its unit's weight. Averaging that over the symmetries
//! gives the tally of all solutions.

use std::ops::ControlFlow;

use queens_engine::{
    Control, Error, Spec,
    schedule::{self, Ending, Task},
};

use super::{
    centre::CentreUnits,
    lanes::{RUN_NODES, SCALAR_NODES, solutions},
    moves::MAX_SIDE,
    position::Placing,
    puzzle::Puzzle,
    units::Units,
};
use crate::kernel::Kernel;

/// A number for each square of the upright board.
type Tally = Box<[[u64; MAX_SIDE]; MAX_SIDE]>;

pub(super) fn heatmap(spec: &Spec) -> Result<Vec<u64>, Error> {
    let (puzzle, control) = (&Puzzle::new(spec)?, &spec.control);
    let units = &CentreUnits::new(puzzle, 1, false);
    let whole = TallyTask { puzzle, units, control, part: Part::Units(0, units.count()) };
    let mut sum = Tally::default();
    let ending = schedule::run(vec![whole], control, |tally: Tally| {
        let pairs = sum.as_flattened_mut().iter_mut().zip(tally.as_flattened());
        pairs.for_each(|(sum, count)| *sum += count);
        ControlFlow::<()>::Continue(())
    });
    if let Ending::Stopped(stop, _) = ending {
        return Err(Error::from(stop).with_partial(|_| sum[0].iter().sum::<u64>().into()));
    }
    let mut counts = vec![0; spec.graph.vertex_count()];
    for (row, sums) in (0..).zip(sum.iter()) {
        for (column, &count) in (0..).zip(sums).filter(|(_, count)| **count > 0) {
            let images = puzzle.group.iter().map(|mapping| mapping.of((row, column)));
            images.for_each(|image| counts[puzzle.vertex(image)] += count);
        }
    }
    Ok(counts.into_iter().map(|count| count / puzzle.group.len() as u64).collect())
}

enum Part {
    /// The units from the first up to the second.
    Units(u64, u64),
    /// A part of a unit that stands for `weight` alike, and its share of the search.
    Board { placing: Placing, weight: u64, share: f64 },
}

struct TallyTask<'a> {
    puzzle: &'a Puzzle,
    units: &'a CentreUnits<'a>,
    control: &'a Control,
    part: Part,
}

impl TallyTask<'_> {
    /// Tallies a part, or pushes its parts so that the first is on top.
    fn work(&self, part: Part, kernel: &mut Kernel, stack: &mut Vec<Part>, tally: &mut Tally) {
        let (puzzle, moves) = (self.puzzle, &self.puzzle.moves);
        let (placing, weight, share) = match part {
            Part::Board { placing, weight, share } => (placing, weight, share),
            Part::Units(from, to) if to - from > 1 => {
                let middle = from.midpoint(to);
                return stack.extend([Part::Units(middle, to), Part::Units(from, middle)]);
            }
            Part::Units(unit, _) => match self.units.placing(unit) {
                Some((placing, weight)) => (placing, weight.into(), self.unit_share()),
                None => return,
            },
        };
        let Placing { position, columns } = placing;
        let solutions = if position.is_hopeless() {
            return;
        } else if position.open == 0 {
            1
        } else if puzzle.suits_kernel(&position)
            && let Some((paths, lanes)) = solutions(kernel, self.control.level(), moves, &position)
        {
            for &path in &*paths {
                for (row, column) in lanes.spots(path) {
                    tally[usize::from(row) % MAX_SIDE][usize::from(column) % MAX_SIDE] += weight;
                }
            }
            paths.len() as u64
        } else {
            // If the kernel was tried, it found the open rows too many.
            if puzzle.suits_kernel(&position) {
                puzzle.limit_kernel(position.open_rows());
            }
            let line = position.best_line(moves);
            let share = share / f64::from(line.count());
            let child = |spot| Part::Board { placing: placing.with(moves, spot), weight, share };
            return stack.extend(line.spots().map(child));
        };
        for row in (0..puzzle.moves.rows).filter(|row| position.open >> row & 1 == 0) {
            tally[row][usize::from(columns[row])] += solutions * weight;
        }
    }

    fn unit_share(&self) -> f64 {
        1.0 / self.units.count().max(1) as f64
    }
}

impl Task for TallyTask<'_> {
    type Output = Tally;
    type Scratch = Kernel;

    fn run(mut self, kernel: &mut Kernel, rest: &mut Vec<Self>) -> Tally {
        let mut stack = vec![std::mem::replace(&mut self.part, Part::Units(0, 0))];
        let (mut tally, mut steps) = (Tally::default(), 0);
        kernel.nodes = 0;
        while kernel.nodes + steps * SCALAR_NODES < RUN_NODES
            && let Some(part) = stack.pop()
        {
            self.work(part, kernel, &mut stack, &mut tally);
            steps += 1;
        }
        self.control.report_nodes(kernel.nodes + steps);
        rest.extend(stack.into_iter().rev().map(|part| Self { part, ..self }));
        tally
    }

    fn share(&self) -> f64 {
        match self.part {
            Part::Units(from, to) => (to - from) as f64 * self.unit_share(),
            Part::Board { share, .. } => share,
        }
    }
}
