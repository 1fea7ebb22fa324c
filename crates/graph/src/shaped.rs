//! The graph of a board whose edges are stored: any but a rectangle without walls or regions.

use std::sync::OnceLock;

use queens_base::Error;

use crate::{
    Board, EdgeKind, EdgeKinds, Piece, Regions, Symmetry, board::Form, moves::Leaps, stored::Stored,
};

const MOST_EDGES: usize = crate::Graph::MAX_STORED_EDGES;
const NO_VERTEX: u32 = u32::MAX;
const WALL: u32 = u32::MAX - 1;

/// What a stored graph knows of the board that it was built from.
#[derive(Debug)]
pub(crate) struct Shaped {
    pub board: Board,
    pub regions: Option<Regions>,
    pub piece: Piece,
    /// The cell of each vertex, ascending.
    pub cells: Vec<usize>,
    /// The kinds of each edge, in the order of the stored graph's targets.
    pub kinds: Vec<EdgeKinds>,
    leaps: Leaps,
    symmetries: OnceLock<Vec<Symmetry>>,
}

impl Shaped {
    pub fn build(board: Board, regions: Option<Regions>, piece: Piece) -> Result<Stored, Error> {
        board.check_storable()?;
        let moving = match regions.as_ref().map(Regions::stars) {
            Some(1) => Piece::rook() | piece.clone(),
            Some(_) => {
                Piece::king() | piece.clone().only(EdgeKind::Diagonal | EdgeKind::CounterDiagonal)
            }
            None => piece.clone(),
        };
        // With one star, the squares of a region attack each other.
        let together = regions.as_ref().filter(|regions| regions.stars() == 1);
        let together = together.map(|own| (own, own.units().split_off(2 * own.side())));
        let (leaps, mut vertices) =
            (board.leaps(&moving), vec![NO_VERTEX; board.box_cells().len()]);
        board.walls.iter().for_each(|&wall| vertices[wall] = WALL);
        let is_square = |cell: &usize| {
            vertices[*cell] != WALL
                && board.removed.binary_search(cell).is_err()
                && (board.form == Form::Grid || board.cell_at(&board.coordinates(*cell)).is_some())
        };
        let cells = Vec::from_iter(board.box_cells().filter(is_square));
        cells.iter().zip(0..).for_each(|(&cell, vertex)| vertices[cell] = vertex);
        let listed =
            Vec::from_iter(leaps.iter().map(|(leap, &(rides, kind))| (&leap[..], rides, kind)));
        let (mut found, mut kinds_to) = (Vec::new(), vec![EdgeKinds::default(); cells.len()]);
        let mut attacks = |cell: usize, found: &mut Vec<u32>, kinds: &mut Vec<EdgeKinds>| {
            let start = found.len();
            let mut add = |vertex: u32, kind| {
                let known = &mut kinds_to[vertex as usize];
                found.extend(known.is_empty().then_some(vertex));
                *known = *known | kind;
            };
            if let Some((regions, members)) = &together {
                let others = members[regions.of_vertex(cell)].1.iter().filter(|&&at| at != cell);
                others.for_each(|&other| add(other as u32, EdgeKind::Region));
            }
            board.for_each_reached(cell, &listed, |other, kind| {
                if vertices[other] < WALL {
                    add(vertices[other], kind);
                }
                vertices[other] != WALL
            });
            found[start..].sort_unstable();
            let take = |&at: &u32| std::mem::take(&mut kinds_to[at as usize]);
            kinds.extend(found[start..].iter().map(take));
        };
        let too_many = || {
            let cause = format!(
                "on {board} this piece has more than {MOST_EDGES} edges, which is the limit"
            );
            Error::too_large(cause).advise("use a smaller board")
        };
        // A few squares show at once when the edges are far too many.
        let (mut starts, mut targets, mut kinds) = (vec![0], Vec::new(), Vec::new());
        for at in (0..16).filter(|_| cells.len() >= 1024) {
            attacks(cells[at * 7919 % 61 * cells.len() / 61], &mut found, &mut Vec::new());
        }
        if found.len().saturating_mul(cells.len()) / 32 > MOST_EDGES / 2 * 3 {
            return Err(too_many());
        }
        for &cell in &cells {
            attacks(cell, &mut targets, &mut kinds);
            starts.push(targets.len());
            if targets.len() > 2 * MOST_EDGES {
                return Err(too_many());
            }
        }
        let shaped =
            Self { board, regions, piece, cells, kinds, leaps, symmetries: OnceLock::new() };
        Ok(Stored::of_shape(starts, targets, shaped))
    }

    pub fn name(&self, vertex: usize) -> String {
        self.board.cell_name(self.cells[vertex])
    }

    pub fn vertex(&self, name: &str) -> Result<usize, Error> {
        let cell = self.board.cell_named(name)?;
        self.cells.binary_search(&cell).map_err(|_| self.board.no_vertex(cell))
    }

    /// The kinds of the piece's moves here.
    pub fn move_kinds(&self) -> EdgeKinds {
        let region = self.regions.iter().filter(|own| own.stars() == 1).map(|_| EdgeKind::Region);
        self.leaps.values().map(|&(_, kind)| kind).chain(region).collect()
    }

    /// `None` if it leaves the board's vertices.
    pub fn image(&self, symmetry: Symmetry, vertex: usize) -> Option<usize> {
        let point = self.board.image(symmetry, &self.board.coordinates(self.cells[vertex]), false);
        self.cells.binary_search(&self.board.cell_at(&point)?).ok()
    }

    pub fn has_all_symmetries(&self) -> bool {
        self.board.moved_axes() == self.board.sides().len()
    }

    pub fn symmetries(&self) -> &[Symmetry] {
        self.symmetries.get_or_init(|| {
            let mut all = match self.board.form {
                Form::Grid => Symmetry::all(self.board.moved_axes(), |_| true),
                Form::Hexagon => Symmetry::all(3, |flips| flips == 0 || flips == 0b11),
                Form::Triangle => Symmetry::all(3, |flips| flips == 0),
            };
            all.retain(|&symmetry| self.is_kept_by(symmetry));
            all
        })
    }

    fn is_kept_by(&self, symmetry: Symmetry) -> bool {
        let board @ Board { form, sides, wrapping, removed, walls, .. } = &self.board;
        let look = |axis: usize| (sides[axis], axis < *wrapping);
        let keeps_axis = |axis| *form != Form::Grid || look(symmetry.source(axis)) == look(axis);
        let keeps = |cells: &Vec<usize>| {
            let image =
                |cell| board.cell_at(&board.image(symmetry, &board.coordinates(cell), false));
            cells.iter().all(|&cell| image(cell).is_some_and(|to| cells.binary_search(&to).is_ok()))
        };
        let keeps_leap = |(leap, (rides, _)): (&Vec<i64>, &(bool, _))| {
            self.leaps.get(&board.image(symmetry, leap, true)).is_some_and(|own| own.0 == *rides)
        };
        let keeps_regions = |regions: &Regions| {
            let mut images = vec![None; regions.side()];
            (0..self.cells.len()).all(|vertex| {
                let image = self.image(symmetry, vertex).map(|image| regions.of_vertex(image));
                *images[regions.of_vertex(vertex)].get_or_insert(image) == image
            })
        };
        let has_all_leaps = board.kinds.is_none() && self.piece.whole() == self.piece;
        (0..board.sides().len()).all(keeps_axis)
            && keeps(removed)
            && keeps(walls)
            && self.regions.iter().all(keeps_regions)
            && (has_all_leaps || self.leaps.iter().all(keeps_leap))
    }
}
