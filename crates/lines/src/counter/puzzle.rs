//! What the counter is asked: one piece in each row of a board of up to 32×32.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use queens_engine::{Error, Spec};
use queens_graph::{Graph, Square};

use super::{
    moves::{MAX_SIDE, Moves, Spot},
    position::{Placing, Position},
};
use crate::{
    instance::{Upright, is_bare},
    kernel::{BITS, MOST_ROWS},
};

/// One of the board's symmetries: the image of each spot.
pub(super) struct Mapping([[Spot; MAX_SIDE]; MAX_SIDE]);

impl Mapping {
    #[inline]
    pub fn of(&self, (row, column): Spot) -> Spot {
        self.0[usize::from(row) % MAX_SIDE][usize::from(column) % MAX_SIDE]
    }
}

/// It owns its tables, since a listing may outlive its search.
pub(super) struct Puzzle {
    pub moves: Moves,
    /// The board with its placed pieces, and without its blocked squares.
    pub start: Placing,
    /// The symmetries that preserve the constraints, the identity first.
    pub group: Vec<Mapping>,
    /// Whether moving a solution sideways by a column gives another.
    pub slides: bool,
    /// Whether the board is taller than wide, so that these rows are its columns.
    pub is_transposed: bool,
    vertices: [[u16; MAX_SIDE]; MAX_SIDE],
    /// The most open rows that the kernel is given. It falls when the kernel finds them too many.
    kernel_rows: AtomicUsize,
}

/// The board, if the counter can take the search.
pub(super) fn upright<'a>(spec: &Spec<'a>) -> Result<Upright<'a>, Error> {
    let fits = |own: &Upright| own.columns <= MAX_SIDE && (own.rows > 0 || own.columns == 0);
    let boards = format_args!("a rectangle of up to {MAX_SIDE}×{MAX_SIDE} without walls");
    let refusal = || spec.refusal(format!("is only for the classic puzzle, on {boards}"));
    Upright::of(spec).filter(fits).ok_or_else(refusal)
}

impl Puzzle {
    pub fn new(spec: &Spec) -> Result<Self, Error> {
        let upright @ Upright { board, rows, columns, .. } = upright(spec)?;
        let piece = spec.graph.piece().expect("a board has a piece");
        let moves = Moves::new(upright, &Graph::new(board.without_holes(), piece.clone()));
        let spot = |square: Square| {
            let square = upright.turn(square);
            (square.row() as u8, square.column() as u8)
        };
        let (mut vertices, mut free) = ([[0; MAX_SIDE]; MAX_SIDE], [0; MAX_SIDE]);
        for vertex in 0..spec.graph.vertex_count() {
            let square = upright.turn(board.square(vertex));
            vertices[square.row()][square.column()] = vertex as u16;
            let is_free = spec.constraints.blocked.binary_search(&vertex).is_err();
            free[square.row()] |= u32::from(is_free) << square.column();
        }
        let empty = Placing::new(Position { open: ((1u64 << rows) - 1) as u32, free });
        let placed = spec.constraints.placed.iter().map(|&vertex| spot(board.square(vertex)));
        let start = placed.fold(empty, |placing, spot| placing.with(&moves, spot));

        let mapping = |symmetry: queens_graph::Symmetry| {
            let mut images = [[(0, 0); MAX_SIDE]; MAX_SIDE];
            for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |at| (row, at))) {
                let square = upright.turn(Square::new(row, column));
                images[row][column] = spot(symmetry.apply(board, square));
            }
            Mapping(images)
        };
        let is_transposed = upright.is_transposed;
        let wraps = if is_transposed { board.wraps_upward() } else { board.wraps_sideways() };
        Ok(Self {
            moves,
            start,
            group: spec.symmetries()?.into_iter().map(mapping).collect(),
            slides: wraps && rows > 0 && is_bare(spec),
            is_transposed,
            vertices,
            kernel_rows: AtomicUsize::new(MOST_ROWS),
        })
    }

    #[inline(always)]
    pub fn vertex(&self, (row, column): Spot) -> usize {
        self.vertices[usize::from(row) % MAX_SIDE][usize::from(column) % MAX_SIDE].into()
    }

    /// Whether the kernel should be given this position.
    #[inline(always)]
    pub fn suits_kernel(&self, position: &Position) -> bool {
        (2..=self.kernel_rows.load(Relaxed)).contains(&position.open_rows())
            && position.columns().count_ones() as usize <= BITS
    }

    /// Gives the kernel fewer open rows than these from now on. No result depends on it.
    pub fn limit_kernel(&self, too_many: usize) {
        self.kernel_rows.fetch_min(too_many - 1, Relaxed);
    }
}
