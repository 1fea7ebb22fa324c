//! How a piece moves, and how a symmetry moves a point, on a board of any form.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Board, EdgeKind, Piece, Symmetry, board::Form};

/// The most symmetries, times the cells that each of them moves.
const MOST_IMAGES: usize = 1 << 25;

/// For each leap of a piece, whether it is repeated, and its kind.
pub(crate) type Leaps = BTreeMap<Vec<i64>, (bool, EdgeKind)>;

impl Board {
    /// The piece's leaps here: each of its leaps on a rectangle, in every direction that this board has.
    pub(crate) fn leaps(&self, piece: &Piece) -> Leaps {
        let (axes, mut leaps) = (self.sides().len(), Leaps::new());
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

    /// The image of a point, or of a leap. On hexagonal cells the symmetry permutes three coordinates,
    /// one for each of their lines.
    pub(crate) fn image(&self, symmetry: Symmetry, point: &[i64], is_leap: bool) -> Vec<i64> {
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
    pub(crate) fn moved_axes(&self) -> usize {
        let order = |axes: usize| (1..=axes).map(|axis| 2 * axis).product::<usize>();
        let fits =
            |&axes: &usize| order(axes).saturating_mul(self.box_cells().len()) <= MOST_IMAGES;
        (2..=self.sides().len().min(Symmetry::MOST_AXES)).rev().find(fits).unwrap_or(2)
    }

    /// Calls `visit` with each other cell on which the piece lands. A ride ends when it returns false.
    pub(crate) fn for_each_reached(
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
                for ((&at, &by), &side) in start.iter().zip(leap).zip(self.sides()) {
                    let room = if by > 0 { side as i64 - 1 - at } else { at };
                    let leaps = if by.abs() == 1 { Some(room) } else { room.checked_div(by.abs()) };
                    most = most.min(leaps.unwrap_or(most));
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

/// One axis for a straight leap, two or more alike for a diagonal one, and two for any other.
fn grid_leaps(axes: usize, short: i64, long: i64) -> Vec<Vec<i64>> {
    let wanted = |leap: &[i64], length: i64| leap.iter().filter(|by| by.abs() == length).count();
    let mut leaps = vec![Vec::new()];
    for _ in 0..axes {
        let steps = BTreeSet::from([-long, -short, 0, short, long]);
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
