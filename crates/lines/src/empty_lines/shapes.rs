//! Step 1: the empty lines.
//!
//! A *shape* is a set of empty rows and one of empty columns, each a word that starts at bit 0. Shifting
//! either changes no matching, so one shape stands for all its shifts, and for its mirror images.

use std::ops::ControlFlow;

use fearless_simd::Simd;
use queens_engine::{Batch, break_if, ones};

use super::{
    bishops::{Bishops, MAX_SIDE},
    covers::Covers,
    frame::Frame,
    lines::Completer,
};

/// Room for the children of each node on a path.
pub(super) const POOL: usize = MAX_SIDE * MAX_SIDE;

/// The lines up to the last empty one.
pub(super) fn span(lines: u32) -> usize {
    (u32::BITS - lines.leading_zeros()) as usize
}

/// The same lines from the other end.
pub(super) fn reversed(lines: u32) -> u32 {
    lines.reverse_bits() >> lines.leading_zeros()
}

/// The search of the shapes that have given empty rows. It breaks if the control says stop.
pub(super) struct Shapes<'f, S: Simd> {
    simd: S,
    frame: &'f Frame,
    queens: usize,
    empty_rows: u32,
    covers: Covers,
    pub completer: Completer<'f>,
}

impl<'f, S: Simd> Shapes<'f, S> {
    pub fn new(simd: S, frame: &'f Frame, queens: usize) -> Self {
        let (covers, completer) = (Covers::default(), Completer::new(frame, queens));
        Self { simd, frame, queens, empty_rows: 0, covers, completer }
    }

    /// Whether any shape with these empty rows is searched.
    #[inline(always)]
    pub fn has_shapes(&self, empty_rows: u32) -> bool {
        let (Self { frame, queens, .. }, count) = (self, empty_rows.count_ones() as usize);
        let most = match frame.is_independent() {
            true => frame.rows - queens,
            false => (3 * queens + 2).saturating_sub(frame.columns),
        };
        (frame.rows - queens..=most).contains(&count)
            && count < frame.rows
            && empty_rows <= reversed(empty_rows)
    }

    /// Adds the sets of all the shapes with these empty rows.
    #[inline(always)]
    pub fn search(&mut self, pool: &mut [Bishops], empty_rows: u32) -> ControlFlow<()> {
        let (frame, most) = (self.frame, self.queens as u32);
        self.empty_rows = if frame.is_mirrored { reversed(empty_rows) } else { empty_rows };
        let (rows, [mut first, mut both]) = (self.empty_rows.into(), [Bishops::default(); 2]);
        // On a square, the shapes that are wider than tall are images of the others.
        let widest = if frame.rows == frame.columns { span(empty_rows) } else { frame.columns };
        if first.widen(&both, rows, 0, most) {
            for last in frame.columns - self.queens - 1..widest {
                self.completer.nodes += 1;
                if last == 0 {
                    self.choose(pool, &first, 1, 0)?;
                } else if both.widen(&first, rows, last as u8, most) {
                    self.choose(pool, &both, 1 | 1 << last, (1 << last) - 2)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    pub fn batch(&mut self) -> &mut Batch {
        &mut self.completer.batch
    }

    /// Searches the shapes whose empty columns are the `chosen` ones and some that are `open`.
    #[inline(never)]
    fn choose(
        &mut self,
        pool: &mut [Bishops],
        bishops: &Bishops,
        chosen: u32,
        mut open: u32,
    ) -> ControlFlow<()> {
        self.simd.vectorize(
            #[inline(always)]
            || {
                let (frame, rows, most) =
                    (self.frame, u64::from(self.empty_rows), self.queens as u32);
                let needed = self.fewest_columns(bishops) as i32 - chosen.count_ones() as i32;
                if needed <= 0 {
                    self.complete(bishops, chosen)?;
                    open = if frame.is_independent() { 0 } else { open };
                }
                let overflows =
                    |open| !frame.is_mirrored && bishops.overflows(rows, open, needed, most);
                let spare = |open: u32| open.count_ones() as i32 - needed.max(1);
                if spare(open) < 0 || overflows(open) {
                    return ControlFlow::Continue(());
                }
                open &= !if frame.is_mirrored { 0 } else { bishops.crowded(rows, open, most) };
                if spare(open) < 0 || overflows(open) {
                    return ControlFlow::Continue(());
                }
                let (children, pool) = pool.split_at_mut(MAX_SIDE);
                for column in ones(open.into()) {
                    self.completer.nodes += 1;
                    open ^= u32::from(!children[column].widen(bishops, rows, column as u8, most))
                        << column;
                    if spare(open) < 0 {
                        return ControlFlow::Continue(());
                    }
                }
                // The column with the most bishops goes first, since it soonest fails with all the others open.
                while spare(open) >= 0
                    && let Some(column) = ones(open.into()).max_by_key(|&at| children[at].count())
                {
                    open ^= 1 << column;
                    self.choose(pool, &children[column], chosen | 1 << column, open)?;
                }
                break_if(self.completer.must_stop())
            },
        )
    }

    /// The repeats that the diagonals have no room for must be in rows or columns, and each of those leaves
    /// one more empty.
    #[inline(always)]
    fn fewest_columns(&self, bishops: &Bishops) -> usize {
        let Self { frame, queens, empty_rows, .. } = *self;
        let room = 2 * queens - bishops.count() as usize + empty_rows.count_ones() as usize
            - (frame.rows - queens);
        frame.columns - queens + frame.fewest_repeats(queens).saturating_sub(room)
    }

    #[inline(always)]
    fn complete(&mut self, bishops: &Bishops, columns: u32) -> ControlFlow<()> {
        let (frame, rows) = (self.frame, self.empty_rows);
        let occupied = frame.columns - columns.count_ones() as usize;
        if columns > reversed(columns)
            || occupied == 0
            || frame.is_independent() && occupied < self.queens
        {
            return ControlFlow::Continue(());
        }
        self.completer.nodes +=
            self.covers.find(self.simd, bishops, [rows, columns], self.queens) / 4;
        self.completer.complete(self.simd, &self.covers, [rows, columns])
    }
}
