//! Step 3: all the lines of the queens, with their repeats.
//!
//! A queen in row r and column c has the sum r + c and the difference r − c. So the rows and the columns fix
//! the total of the sums, that of the differences, and that of their squares, which is twice that of their
//! own. A cover leaves a few *spare* diagonals, which these three equations mostly rule out or determine.
//!
//! Values are measured from the shape's first row and column, and bits from the board's.

use std::ops::ControlFlow;

use fearless_simd::Simd;
use queens_engine::{Batch, break_if, ones};

use super::{
    bishops::{MAX_SIDE, back},
    covers::{Cover, Covers},
    frame::Frame,
    queens::Lines,
    shapes::{reversed, span},
};

/// The nodes between two looks at the clock.
const PATIENCE: u64 = 1 << 14;

/// The queens' rows, or their columns: one shift of the empty ones, and a choice of repeats.
#[derive(Clone, Copy)]
struct Axis {
    shift: i32,
    occupied: u32,
    counts: [u8; MAX_SIDE],
    total: i32,
    squares: i32,
}

impl Axis {
    fn list(empty: u32, side: usize, queens: usize, list: &mut Vec<Self>) {
        list.clear();
        for shift in 0..=side - span(empty) {
            let occupied = u32::MAX >> (MAX_SIDE - side) ^ empty << shift;
            let none = Self { shift: shift as i32, occupied, counts: [0; _], total: 0, squares: 0 };
            let once = ones(occupied.into()).fold(none, Self::with);
            once.add_repeats(occupied, queens - occupied.count_ones() as usize, list);
        }
    }

    fn with(mut self, line: usize) -> Self {
        let value = line as i32 - self.shift;
        self.counts[line % MAX_SIDE] += 1;
        Self { total: self.total + value, squares: self.squares + value * value, ..self }
    }

    fn add_repeats(self, among: u32, repeats: usize, list: &mut Vec<Self>) {
        let Some(later) = repeats.checked_sub(1) else { return list.push(self) };
        ones(among.into())
            .for_each(|line| self.with(line).add_repeats(among >> line << line, later, list));
    }
}

/// What the spare sums and differences must make up.
#[derive(Clone, Copy)]
struct Spare {
    counts: [i32; 2],
    totals: [i32; 2],
    squares: i32,
    /// How many of them may be other than repeats.
    fresh: i32,
}

impl Spare {
    /// Equal values have the least sum of squares, and one value has no other.
    #[inline(always)]
    fn is_possible(self) -> bool {
        let ([a, b], [x, y]) = (self.counts.map(|count| count.max(1)), self.totals);
        let surplus = self.squares * a * b - x * x * b - y * y * a;
        (self.counts[0] > 0 || x == 0)
            & (self.counts[1] > 0 || y == 0)
            & (surplus >= 0)
            & (a * b > 1 || surplus == 0)
    }
}

/// Turns covers into sets.
pub(super) struct Completer<'f> {
    frame: &'f Frame,
    queens: i32,
    /// The empty rows that the first list of axes is for.
    listed_rows: u32,
    axes: [Vec<Axis>; 2],
    /// The symmetries that give the other sets for which one of this shape stands.
    images: Vec<u8>,
    /// For the sums and the differences: the bit of the value 0, and the bits that a queen could be on.
    origins: [i32; 2],
    reachable: [u64; 2],
    lines: Lines,
    pub batch: Batch,
    pub nodes: u64,
    checked_at: u64,
}

impl<'f> Completer<'f> {
    pub fn new(frame: &'f Frame, queens: usize) -> Self {
        Self {
            frame,
            queens: queens as i32,
            listed_rows: 0,
            axes: Default::default(),
            images: Vec::new(),
            origins: [0; 2],
            reachable: [0; 2],
            lines: Lines::EMPTY,
            batch: Batch::default(),
            nodes: 0,
            checked_at: 0,
        }
    }

    #[inline(always)]
    pub fn must_stop(&mut self) -> bool {
        let is_due = self.nodes > self.checked_at + PATIENCE;
        self.checked_at = if is_due { self.nodes } else { self.checked_at };
        is_due && self.frame.control.check().is_err()
    }

    /// Adds the sets of a shape to the batch. Breaks if the control says stop.
    #[inline(always)]
    pub fn complete<S: Simd>(
        &mut self,
        simd: S,
        covers: &Covers,
        shape: [u32; 2],
    ) -> ControlFlow<()> {
        let (frame, queens) = (self.frame, self.queens);
        if covers.lists[1].is_empty() {
            return ControlFlow::Continue(());
        }
        let mut axes = std::mem::take(&mut self.axes);
        if std::mem::replace(&mut self.listed_rows, shape[0]) != shape[0] {
            Axis::list(shape[0], frame.rows, queens as usize, &mut axes[0]);
        }
        Axis::list(shape[1], frame.columns, queens as usize, &mut axes[1]);
        let [flips_rows, flips_columns] = shape.map(|lines| u8::from(lines != reversed(lines)));
        let swaps = u8::from(frame.rows == frame.columns && span(shape[0]) != span(shape[1]));
        self.images.clear();
        self.images.extend(
            (0..8).filter(|image| image & !(flips_rows | flips_columns << 1 | swaps << 2) == 0),
        );
        let occupied = axes.iter().map(|list| list[0].occupied.count_ones() as i32).sum::<i32>();
        let most_lines = 4 * queens - occupied - frame.fewest_repeats(queens as usize) as i32;

        for first in &covers.lists[0] {
            for second in
                covers.lists[1].iter().take_while(|own| first.queens() + own.queens() <= queens)
            {
                let cover = first.with(second);
                let fresh = most_lines - cover.counts[0] - cover.counts[1];
                let counts = cover.counts.map(|count| queens - count);
                for rows in if fresh >= 0 { &axes[0][..] } else { &[] } {
                    for columns in &axes[1] {
                        let totals = [
                            rows.total + columns.total - cover.totals[0],
                            rows.total - columns.total - cover.totals[1],
                        ];
                        let squares = 2 * (rows.squares + columns.squares) - cover.squares;
                        let spare = Spare { counts, totals, squares, fresh };
                        if spare.is_possible() && self.set_up(&cover, rows, columns) {
                            self.add_spare(simd, covers, &cover, spare, u64::MAX)?;
                        }
                    }
                }
                self.nodes += (axes[0].len() * axes[1].len() / 32) as u64;
            }
        }
        self.axes = axes;
        break_if(self.must_stop())
    }

    /// False if no queen could be on some diagonal of the cover.
    #[inline(always)]
    fn set_up(&mut self, cover: &Cover, rows: &Axis, columns: &Axis) -> bool {
        self.reachable = [0; 2];
        for column in ones(columns.occupied.into()) {
            self.reachable[0] |= u64::from(rows.occupied) << column;
            self.reachable[1] |= u64::from(rows.occupied) << back(column as u8);
        }
        self.origins =
            [rows.shift + columns.shift, rows.shift - columns.shift + i32::from(back(0))];
        let diagonals = [
            cover.diagonals[0] << self.origins[0],
            cover.diagonals[1] << rows.shift >> columns.shift,
        ];
        let fits = (0..2).all(|side| diagonals[side] & !self.reachable[side] == 0);
        if fits {
            self.lines = Lines::new(rows.counts, columns.counts, diagonals);
        }
        fits
    }

    /// Adds the spare sums and then the spare differences, each in ascending order from `allowed`.
    #[inline(never)]
    fn add_spare<S: Simd>(
        &mut self,
        simd: S,
        covers: &Covers,
        cover: &Cover,
        spare: Spare,
        allowed: u64,
    ) -> ControlFlow<()> {
        simd.vectorize(
            #[inline(always)]
            || {
                let Some(side) = spare.counts.iter().position(|&count| count > 0) else {
                    self.place_queens(covers, cover);
                    return break_if(self.must_stop());
                };
                let (count, total, origin) =
                    (spare.counts[side], spare.totals[side], self.origins[side]);
                let only = |value: i32| 1u64.unbounded_shl((value + origin) as u32);
                let determined = match count {
                    1 => only(total),
                    2 if side == 1 || spare.counts[1] == 0 => only(
                        (total - ((2 * spare.squares - total * total) as f32).sqrt() as i32) >> 1,
                    ),
                    _ => u64::MAX,
                };
                let held = self.lines.diagonals[side];
                let new = if spare.fresh > 0 { self.reachable[side] & !held } else { 0 };
                let usable = if self.frame.is_independent() { new } else { new | held };
                for bit in ones(usable & allowed & determined) {
                    let (value, mut rest) = (bit as i32 - origin, spare);
                    (rest.counts[side], rest.totals[side]) = (count - 1, total - value);
                    (rest.squares, rest.fresh) =
                        (spare.squares - value * value, spare.fresh - (new >> bit & 1) as i32);
                    if value * count > total {
                        break;
                    } else if rest.is_possible() {
                        self.lines.add(side, bit);
                        self.add_spare(
                            simd,
                            covers,
                            cover,
                            rest,
                            u64::MAX << if count > 1 { bit } else { 0 },
                        )?;
                        self.lines.remove(side, bit);
                    }
                }
                self.nodes += 1;
                break_if(self.must_stop())
            },
        )
    }

    /// Several minimal covers may lie within the same lines. Those count only for the one whose differences
    /// are just what their sums leave to be covered.
    #[inline(always)]
    fn place_queens(&mut self, covers: &Covers, cover: &Cover) {
        let sums = self.lines.diagonals[0] >> self.origins[0];
        if self.lines.has_even_colours() && covers.differences_beside(sums) == cover.diagonals[1] {
            let Self { frame, images, batch, .. } = self;
            self.nodes +=
                self.lines.place_queens(&mut |spots| frame.add_images(spots, images, batch));
        }
    }
}
