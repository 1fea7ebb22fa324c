//! How a piece moves on a shape, the graph that this makes, and its symmetries.

use std::{collections::BTreeMap, sync::OnceLock};

use queens_base::Error;

use super::{Form, Shape};
use crate::{EdgeKind, EdgeKinds, Graph, Piece, Regions, Symmetry, stored::Stored};

/// The most edges of a graph that is built from a shape.
const MOST_EDGES: usize = 50_000_000;
/// The most symmetries, times the cells that each of them moves.
const MOST_IMAGES: usize = 1 << 25;
const NO_VERTEX: u32 = u32::MAX;
const WALL: u32 = u32::MAX - 1;

/// For each leap of a piece, whether it is repeated, and its kind.
type Leaps = BTreeMap<Vec<i64>, (bool, EdgeKind)>;

/// What a stored graph knows of the shape that it was built from.
#[derive(Debug)]
pub(crate) struct Shaped {
    pub shape: Shape,
    pub piece: Piece,
    /// The cell of each vertex, ascending.
    pub(super) cells: Vec<usize>,
    /// Beside the stored graph's targets.
    pub kinds: Vec<EdgeKinds>,
    leaps: Leaps,
    symmetries: OnceLock<Vec<Symmetry>>,
}

impl Shape {
    /// Each leap of the flat piece stands for all that are like it here.
    fn leaps(&self, piece: &Piece) -> Leaps {
        let (axes, mut leaps) = (self.sides.len(), Leaps::new());
        let (all, own) = (piece.whole().kinds(), piece.kinds());
        let is_kept = |kind| {
            let is_dropped = all.contains(kind) && !own.contains(kind);
            !is_dropped && self.kinds.is_none_or(|kinds| kinds.contains(kind))
        };
        for (short, long, rides) in piece.leaps() {
            let alike: Vec<Vec<i64>> = if self.form == Form::Grid {
                grid_leaps(axes, short, long)
            } else {
                // So many steps through corners, and the rest through the sides beside them.
                let turned = |leap: &[i64; 2]| Some([leap[0] - leap[1], leap[0]]);
                let turns = std::iter::successors(Some([long + short, short]), turned).take(6);
                turns.flat_map(|[column, row]| [vec![column, row], vec![row, column]]).collect()
            };
            for leap in alike {
                let kind = self.kind_of(&leap);
                if is_kept(kind) {
                    leaps.entry(leap).or_insert((false, kind)).0 |= rides;
                }
            }
        }
        leaps
    }

    fn kind_of(&self, leap: &[i64]) -> EdgeKind {
        let moved = Vec::from_iter(leap.iter().copied().enumerate().filter(|&(_, by)| by != 0));
        match (self.form, &moved[..]) {
            (_, [(0, _)]) => EdgeKind::Row,
            (_, [(1, _)]) => EdgeKind::Column,
            (_, [_]) => EdgeKind::Pillar,
            (_, [(_, a), (_, b)]) if a == b => EdgeKind::Diagonal,
            (Form::Grid, [(_, a), (_, b)]) if *a == -b => EdgeKind::CounterDiagonal,
            (Form::Grid, [_, _, _, ..]) => EdgeKind::SpaceDiagonal,
            (Form::Hexagon | Form::Triangle, &[(_, a), (_, b)])
                if [-b, 2 * b].contains(&a) || b == 2 * a =>
            {
                EdgeKind::Oblique
            }
            _ => EdgeKind::Leap,
        }
    }

    /// The coordinates that a symmetry permutes. Hexagonal cells have three, for their three lines.
    fn image(&self, symmetry: Symmetry, point: &[i64], is_leap: bool) -> Vec<i64> {
        let last = |axis: usize| if is_leap { 0 } else { self.sides[axis] as i64 - 1 };
        if self.form == Form::Grid {
            let flipped =
                |axis| if symmetry.flips(axis) { last(axis) - point[axis] } else { point[axis] };
            return (0..point.len()).map(|axis| flipped(symmetry.source(axis))).collect();
        }
        let (column, row) = (point[0], point[1]);
        if self.form == Form::Triangle {
            let from_sides = [row, column - row, last(0) - column];
            return vec![last(0) - from_sides[symmetry.source(2)], from_sides[symmetry.source(0)]];
        }
        let (middle, sign) = (last(0) / 2, if symmetry.flips(0) { -1 } else { 1 });
        let from_middle = [row - middle, column - row, middle - column].map(|at| sign * at);
        vec![middle - from_middle[symmetry.source(2)], middle + from_middle[symmetry.source(0)]]
    }

    /// How many of a box's first axes the symmetries may move, before they are too many to use.
    fn moved_axes(&self) -> usize {
        let order = |axes: usize| (1..=axes).map(|axis| 2 * axis).product::<usize>();
        let fits =
            |&axes: &usize| order(axes).saturating_mul(self.box_cells().len()) <= MOST_IMAGES;
        (2..=self.sides.len().min(Symmetry::MOST_AXES)).rev().find(fits).unwrap_or(2)
    }
}

/// One axis for a straight leap, two or more alike for a diagonal one, and two for any other.
fn grid_leaps(axes: usize, short: i64, long: i64) -> Vec<Vec<i64>> {
    let wanted = |leap: &[i64], length: i64| leap.iter().filter(|by| by.abs() == length).count();
    let mut leaps = vec![Vec::new()];
    for _ in 0..axes {
        let steps = std::collections::BTreeSet::from([-long, -short, 0, short, long]);
        let longer =
            |leap: &Vec<i64>| Vec::from_iter(steps.iter().map(|&by| [&leap[..], &[by]].concat()));
        leaps = leaps.iter().flat_map(longer).collect();
        leaps.retain(|leap| {
            short == long || wanted(leap, long) <= 1 && (short == 0 || wanted(leap, short) <= 1)
        });
    }
    leaps.retain(|leap| {
        wanted(leap, long) > usize::from(short == long) && (short == 0 || wanted(leap, short) > 0)
    });
    leaps
}

impl Graph {
    /// The graph of `piece` on a board of any shape. Unless that is a rectangle without walls, the edges
    /// are stored, and it fails past 50,000,000 of them.
    ///
    /// | piece | in a box | on hexagonal cells, as in Gliński's chess |
    /// |---|---|---|
    /// | rook | rides along one axis | rides through a cell's six sides |
    /// | bishop | rides along two or more axes at once | rides through its six corners |
    /// | queen, king | has all those directions | has all twelve |
    /// | leaper (a, b), a < b | goes a along one axis and b along another | goes a through corners, and b − a through the side beside them |
    pub fn on(shape: Shape, piece: Piece) -> Result<Self, Error> {
        let shape = Shape { regions: None, ..shape };
        match shape.as_board() {
            Some(board) => Ok(Self::new(board, shape.kinds.into_iter().fold(piece, Piece::only))),
            None => Ok(Self::stored(Shaped::build(shape, piece)?)),
        }
    }
}

impl Shaped {
    pub fn build(shape: Shape, piece: Piece) -> Result<Stored, Error> {
        shape.check_size()?;
        let moving = match shape.regions.as_ref().map(Regions::stars) {
            Some(1) => Piece::rook() | piece.clone(),
            Some(_) => {
                Piece::king() | piece.clone().only(EdgeKind::Diagonal | EdgeKind::CounterDiagonal)
            }
            None => piece.clone(),
        };
        let together = shape.regions.iter().filter(|regions| regions.stars() == 1);
        let together =
            together.map(|regions| (regions, regions.units().split_off(2 * regions.side()))).next();
        let (leaps, mut vertices) =
            (shape.leaps(&moving), vec![NO_VERTEX; shape.box_cells().len()]);
        shape.walls.iter().for_each(|&wall| vertices[wall] = WALL);
        let is_square = |cell: &usize| {
            vertices[*cell] != WALL
                && shape.removed.binary_search(cell).is_err()
                && (shape.form == Form::Grid || shape.cell_at(&shape.coordinates(*cell)).is_some())
        };
        let cells = Vec::from_iter(shape.box_cells().filter(is_square));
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
            shape.for_each_reached(cell, &listed, |other, kind| {
                if vertices[other] < WALL {
                    add(vertices[other], kind);
                }
                vertices[other] != WALL
            });
            found[start..].sort_unstable();
            kinds.extend(
                found[start..].iter().map(|&at| std::mem::take(&mut kinds_to[at as usize])),
            );
        };
        let too_many = || {
            Error::too_large(format!(
                "on {shape} this piece has more than {MOST_EDGES} edges, which is the limit"
            ))
            .advise("use a smaller board")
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
        let shaped = Self { shape, piece, cells, kinds, leaps, symmetries: OnceLock::new() };
        Ok(Stored::of_shape(starts, targets, shaped))
    }

    pub fn name(&self, vertex: usize) -> String {
        self.shape.name_of(self.cells[vertex])
    }

    pub fn vertex(&self, name: &str) -> Result<usize, Error> {
        let cell = self.shape.cell_named(name)?;
        self.cells.binary_search(&cell).map_err(|_| {
            let is_wall = self.shape.walls.binary_search(&cell).is_ok();
            let fault = if is_wall { "is a wall" } else { "has been removed from the board" };
            Error::invalid(format!("{} {fault}", self.shape.name_of(cell)))
                .advise("choose another square")
        })
    }

    /// The kinds of the piece's moves here.
    pub fn move_kinds(&self) -> EdgeKinds {
        let region =
            self.shape.regions.iter().filter(|own| own.stars() == 1).map(|_| EdgeKind::Region);
        self.leaps.values().map(|&(_, kind)| kind).chain(region).collect()
    }

    /// `None` if it leaves the shape's vertices.
    pub fn image(&self, symmetry: Symmetry, vertex: usize) -> Option<usize> {
        let point = self.shape.image(symmetry, &self.shape.coordinates(self.cells[vertex]), false);
        self.cells.binary_search(&self.shape.cell_at(&point)?).ok()
    }

    pub fn has_all_symmetries(&self) -> bool {
        self.shape.moved_axes() == self.shape.sides.len()
    }

    pub fn symmetries(&self) -> &[Symmetry] {
        self.symmetries.get_or_init(|| {
            let mut all = match self.shape.form {
                Form::Grid => Symmetry::all(self.shape.moved_axes(), |_| true),
                Form::Hexagon => Symmetry::all(3, |flips| flips == 0 || flips == 0b11),
                Form::Triangle => Symmetry::all(3, |flips| flips == 0),
            };
            all.retain(|&symmetry| self.is_kept_by(symmetry));
            all
        })
    }

    fn is_kept_by(&self, symmetry: Symmetry) -> bool {
        let shape @ Shape { form, sides, wrapping, removed, walls, kinds: _, regions } =
            &self.shape;
        let look = |axis: usize| (sides[axis], axis < *wrapping);
        let keeps_axis = |axis| *form != Form::Grid || look(symmetry.source(axis)) == look(axis);
        let keeps = |cells: &Vec<usize>| {
            let image = |&cell: &usize| {
                shape.cell_at(&shape.image(symmetry, &shape.coordinates(cell), false))
            };
            cells
                .iter()
                .all(|cell| image(cell).is_some_and(|other| cells.binary_search(&other).is_ok()))
        };
        let keeps_leap = |(leap, (rides, _)): (&Vec<i64>, &(bool, _))| {
            self.leaps
                .get(&shape.image(symmetry, leap, true))
                .is_some_and(|(other, _)| other == rides)
        };
        let keeps_regions = |regions: &Regions| {
            let mut images = vec![None; regions.side()];
            (0..self.cells.len()).all(|vertex| {
                let image = self.image(symmetry, vertex).map(|image| regions.of_vertex(image));
                *images[regions.of_vertex(vertex)].get_or_insert(image) == image
            })
        };
        let has_all_leaps = shape.kinds.is_none() && self.piece.whole() == self.piece;
        (0..sides.len()).all(keeps_axis)
            && keeps(removed)
            && keeps(walls)
            && regions.iter().all(keeps_regions)
            && (has_all_leaps || self.leaps.iter().all(keeps_leap))
    }

    /// What follows the shape in the graph's description.
    pub fn details(&self) -> String {
        let counted = |before: &str, count: usize, noun: &str| match count {
            0 => String::new(),
            1 => format!(" {before} 1 {noun}"),
            _ => format!(" {before} {count} {noun}s"),
        };
        let kinds =
            self.shape.kinds.map(|_| format!(" ({})", self.move_kinds())).unwrap_or_default();
        kinds
            + &counted("less", self.shape.removed.len(), "square")
            + &counted("with", self.shape.walls.len(), "wall")
    }
}

impl Shape {
    /// Shows `visit` each other cell on which the piece lands. A ride ends where that says false.
    fn for_each_reached(
        &self,
        cell: usize,
        leaps: &[(&[i64], bool, EdgeKind)],
        mut visit: impl FnMut(usize, EdgeKind) -> bool,
    ) {
        let start = self.coordinates(cell);
        let mut point = start.clone();
        for &(leap, rides, kind) in leaps {
            if self.form == Form::Grid && self.wrapping == 0 {
                // In a plain box a leap always adds the same to the number of a cell.
                let (mut most, mut stride, mut step) = (if rides { i64::MAX } else { 1 }, 1, 0);
                for ((&at, &by), &side) in start.iter().zip(leap).zip(&self.sides) {
                    let room = if by > 0 { side as i64 - 1 - at } else { at };
                    most = most.min(if by.abs() == 1 {
                        room
                    } else {
                        room.checked_div(by.abs()).unwrap_or(most)
                    });
                    (step, stride) = (step + by * stride, stride * side as i64);
                }
                _ = (1..=most).all(|steps| visit((cell as i64 + steps * step) as usize, kind));
                continue;
            }
            point.copy_from_slice(&start);
            loop {
                point.iter_mut().zip(leap).for_each(|(at, by)| *at += by);
                (0..self.wrapping)
                    .for_each(|axis| point[axis] = point[axis].rem_euclid(self.sides[axis] as i64));
                match self.cell_at(&point) {
                    Some(other) if other != cell && visit(other, kind) && rides => {}
                    _ => break,
                }
            }
        }
    }
}
