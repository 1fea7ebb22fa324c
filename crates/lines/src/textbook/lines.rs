//! The puzzle as the textbooks see it: a variable for each line, whose values are its squares.

use queens_engine::{Constraints, Error, Spec};
use queens_graph::{Square, Symmetry};

use super::{Cell, Event, Fate, Squares};
use crate::instance::Upright;

/// The longest side, since a line is one word.
pub const MAX_SIDE: usize = 64;

/// The lines are the rows, or the columns if there are fewer of those.
pub struct Lines<'a> {
    pub upright: Upright<'a>,
    /// The squares that the constraints leave in each line.
    pub domains: Vec<u64>,
    /// The lines without a placed queen.
    pub open: usize,
    /// Whether the mirrored half of the first line is left out.
    pub is_halved: bool,
    /// For each square, itself and all that it attacks.
    attacks: Vec<u64>,
}

impl<'a> Lines<'a> {
    /// The board of a puzzle that the textbook methods take.
    pub fn board_of(spec: &Spec<'a>) -> Result<Upright<'a>, Error> {
        let cause =
            "solves only the puzzle: a queen or a rook in each line of a rectangle without walls";
        match Upright::of(spec).ok_or_else(|| spec.refusal(cause))? {
            upright if upright.columns <= MAX_SIDE => Ok(upright),
            _ => Err(spec.refusal(format!("takes boards of up to {MAX_SIDE} squares a side"))),
        }
    }

    /// The lines for a solver, which gives the first set of each class. Only along rows is that set
    /// sure to start in the first half of a line.
    pub fn new(spec: &Spec<'a>) -> Result<Self, Error> {
        let upright = Self::board_of(spec)?;
        Self::along(spec, upright, !upright.is_transposed)
    }

    pub fn along(spec: &Spec<'a>, upright: Upright<'a>, may_halve: bool) -> Result<Self, Error> {
        let Constraints { placed, blocked, unique, .. } = &spec.constraints;
        let (graph, Upright { board, rows, columns, .. }) = (spec.graph, upright);
        let cell = |vertex| upright.turn(board.square(vertex));
        let (mut domains, mut attacks) = (vec![0u64; rows], vec![0; rows * columns * rows]);
        for vertex in 0..graph.vertex_count() {
            let own = cell(vertex);
            domains[own.row()] |=
                u64::from(blocked.binary_search(&vertex).is_err()) << own.column();
            let attacked = &mut attacks[(own.row() * columns + own.column()) * rows..][..rows];
            for other in graph.neighbours(vertex).map(cell).chain([own]) {
                attacked[other.row()] |= 1 << other.column();
            }
        }
        let mut lines =
            Self { upright, domains, open: rows - placed.len(), is_halved: false, attacks };
        for queen in placed.iter().map(|&vertex| cell(vertex)) {
            lines.domains = lines.without_attacks(&lines.domains, (queen.row(), queen.column()));
            lines.domains[queen.row()] = 1 << queen.column();
        }
        // Each class has a set that starts in the first half, if the mirror is a symmetry.
        let is_mirror = |symmetry: &Symmetry| {
            let square = |place| upright.turn(Square::new(0, place));
            let mirrors =
                |place| symmetry.apply(board, square(place)) == square(columns - 1 - place);
            mirrors(0) && mirrors(columns - 1)
        };
        if *unique && rows > 1 && may_halve && spec.symmetries()?.iter().any(is_mirror) {
            lines.domains[0] &= (1 << columns.div_ceil(2)) - 1;
            lines.is_halved = true;
        }
        Ok(lines)
    }

    pub fn count(&self) -> usize {
        self.domains.len()
    }

    #[inline]
    pub fn attacks(&self, (line, place): Cell) -> &Squares {
        &self.attacks[(line * self.upright.columns + place) * self.count()..][..self.count()]
    }

    pub fn without_attacks(&self, squares: &Squares, queen: Cell) -> Vec<u64> {
        squares.iter().zip(self.attacks(queen)).map(|(own, attacked)| own & !attacked).collect()
    }

    /// The vertices on these cells, in ascending order.
    pub fn vertices(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<usize> {
        let vertex = |(line, place)| self.upright.vertex(line, place);
        let mut set = Vec::from_iter(cells.into_iter().filter_map(vertex));
        set.sort_unstable();
        set
    }

    /// The set that a step has found, if it has found one.
    #[inline]
    pub fn solution(&self, event: Event) -> Option<Vec<usize>> {
        (event.fate == Fate::Solution).then(|| self.vertices(event.queens.iter().copied()))
    }

    /// How far a search has come that tries each line's places in order.
    pub fn progress(&self, queens: &[Cell]) -> f64 {
        let columns = self.upright.columns as f64;
        queens.iter().take(3).rev().fold(0.0, |below, &(_, place)| (place as f64 + below) / columns)
    }
}
