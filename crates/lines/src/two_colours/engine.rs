//! The count by two colours as an engine, and the boards on which it is the fastest.

use queens_engine::{
    Engine, Error, Features, Hint, Job, Method, Offer, Setting, Spec, SplitMix64, ones,
    store::{Checkpointer, Finished},
};

use super::{
    count::{self, SHARED_BYTES, THREAD_BYTES},
    grid::Grid,
    units::{self, THIRDS},
};

/// With fewer rows to fill, the counter is faster, or takes no time to speak of.
const FEWEST_OPEN_ROWS: usize = 16;
const FEWEST_FOR_SEMI_QUEENS: usize = 12;
/// The counter's time follows the solutions, and this engine's the halves, which are few beside them
/// only where a division has many. The two are level at about this many solutions for each division,
/// and at as many again for each placed queen, whose row the kernel still carries.
const FEWEST_SOLUTIONS_A_DIVISION: f64 = 0.3;
const PROBES: usize = 1000;

pub struct TwoColours;

impl Engine for TwoColours {
    fn method(&self) -> Option<Method> {
        Some(Method::TwoColours)
    }

    fn stored_names(&self) -> &'static [&'static str] {
        &["two-colours/1"]
    }

    fn supports(&self) -> Features {
        Features::PUZZLE | Features::EVERY_SET | Features::STORED | Features::MIRROR
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        if !matches!(job, Job::Count | Job::Shard) || spec.limit.is_some() {
            return Err(spec.refusal("visits no solution, so it only counts them all"));
        }
        let grid = &Grid::new(spec)?;
        // All the shards of a count must take the same engine, whatever memory each has.
        let can_give_way = job == Job::Count && check_memory(spec).is_err();
        Ok(Offer::automatic_if(!can_give_way && is_faster(grid, spec.constraints.placed.len())))
    }

    fn count(&self, spec: &Spec, _: bool, mut saved: Checkpointer) -> Result<Finished, Error> {
        check_memory(spec)?;
        spec.control
            .report_engine(format_args!("two-colours ({})", spec.control.instruction_set()));
        let thirds = count::count(&Grid::new(spec)?, &mut saved)?;
        saved.finish(thirds, THIRDS)
    }

    fn counts_classes(&self) -> bool {
        false
    }
}

fn is_faster(grid: &Grid, placed: usize) -> bool {
    let fewest_rows =
        if grid.diagonals == [true; 2] { FEWEST_OPEN_ROWS } else { FEWEST_FOR_SEMI_QUEENS };
    let level = FEWEST_SOLUTIONS_A_DIVISION * (1 + placed) as f64;
    grid.side - placed >= fewest_rows && estimate_solutions(grid) > level * units::divisions(grid)
}

fn check_memory(spec: &Spec) -> Result<(), Error> {
    let needed = SHARED_BYTES + THREAD_BYTES;
    if spec.control.given_memory().is_none_or(|given| given >= needed) {
        return Ok(());
    }
    let cause = format!("the count by two colours needs {} MiB", needed.div_ceil(1 << 20));
    Err(Error::too_large(cause).hint(Hint::Raise(Setting::Memory)))
}

/// Knuth's estimate: the mean, over random descents, of the product of the choices on the way. It is
/// the same on every machine.
fn estimate_solutions(grid: &Grid) -> f64 {
    let (mut random, [rising, falling]) = (SplitMix64::default(), grid.diagonals.map(u64::from));
    let mut probe = || {
        let (mut free, mut open, mut product) = (grid.free, (1u64 << grid.side) - 1, 1.0);
        while let Some(row) = ones(open).min_by_key(|&row| free[row].count_ones()) {
            let choices = free[row].count_ones() as usize;
            let column = ones(free[row].into()).nth(random.below(choices.max(1)))?;
            (open, product) = (open ^ 1 << row, product * choices as f64);
            for other in ones(open) {
                let [right, left] = if other > row { [rising, falling] } else { [falling, rising] };
                let distance = other.abs_diff(row);
                free[other] &= !(1 << column
                    | right << column << distance
                    | left << column >> distance) as u32;
            }
        }
        Some(product)
    };
    (0..PROBES).filter_map(|_| probe()).sum::<f64>() / PROBES as f64
}
