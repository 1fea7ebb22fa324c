//! Units of work that start from the middle of the board, one for each class under its symmetries.
//!
//! Every solution has a piece in the middle rows, and on a square board in the middle columns. A
//! symmetry maps the solutions with one such placement to those with another, so one placement of
//! each class is searched, and its count is weighted by the size of the class. A lone piece on
//! the centre keeps every symmetry, so it gets the next ring of lines too. Pieces in the middle
//! attack the most squares, so the search that follows has far fewer nodes than from the border.
//!
//! Checkpoints and shards refer to units by their numbers: any change here needs a new step name.

use super::{
    moves::Spot,
    position::{Placing, Position},
    puzzle::{Mapping, Puzzle},
    units::{UNITS_A_SHARD, Units, golden_stride},
};

/// The name of the step that searches these units, in stored files.
pub(super) const STEP: &str = "counter/1 from the centre";

/// The most rings of lines that are filled.
const RINGS: u32 = 2;
/// Units are not divided once there are this many.
const MOST_UNITS: u64 = 1 << 17;

#[derive(Clone)]
struct Unit {
    pieces: Vec<Spot>,
    weight: u32,
}

pub(super) struct CentreUnits<'p> {
    puzzle: &'p Puzzle,
    units: Vec<Unit>,
    stride: u64,
}

impl<'p> CentreUnits<'p> {
    /// If the units `slide`, they also stand for their sideways shifts, where those are solutions.
    pub fn new(puzzle: &'p Puzzle, shards: usize, slide: bool) -> Self {
        let (moves, start) = (&puzzle.moves, &puzzle.start.position);
        let mut group: Vec<_> = puzzle.group.iter().collect();
        let mut first = Unit { pieces: Vec::new(), weight: 1 };
        if slide && puzzle.slides {
            // Each square of the middle row is in as many solutions as any other.
            let middle = ((moves.rows / 2) as u8, (moves.columns / 2) as u8);
            group.retain(|mapping| mapping.of(middle) == middle);
            first = Unit { pieces: vec![middle], weight: moves.columns as u32 };
        } else if start.is_wide_and_sparse() {
            // The middle lines are bad ones to start with.
            group.truncate(1);
        }
        let mut units = Self { puzzle, units: Vec::new(), stride: 1 };
        units.add_rings(first, &group, 0);
        let wanted = if shards > 1 { MOST_UNITS.min(UNITS_A_SHARD * shards as u64) } else { 0 };
        for _ in 0..moves.rows {
            if units.count() < wanted {
                units.units = units.units.iter().flat_map(|unit| units.divide(unit)).collect();
            }
        }
        units.stride = golden_stride(units.count());
        units
    }

    /// A unit's board and weight.
    pub fn placing(&self, unit: u64) -> Option<(Placing, u32)> {
        let number = unit.checked_mul(self.stride)?.checked_rem(self.count())?;
        let unit = &self.units[number as usize];
        Some((self.board(unit), unit.weight))
    }

    fn board(&self, unit: &Unit) -> Placing {
        let Puzzle { moves, start, .. } = self.puzzle;
        unit.pieces.iter().fold(*start, |placing, &spot| placing.with(moves, spot))
    }

    /// Adds the units that `unit` is made of. `group` maps it to itself.
    fn add_rings(&mut self, unit: Unit, group: &[&Mapping], ring: u32) {
        let (moves, position) = (&self.puzzle.moves, self.board(&unit).position);
        if group.len() == 1 || unit.pieces.len() > 1 || ring == RINGS {
            return self.units.extend((!position.is_dead()).then_some(unit));
        }
        let lines = (0..moves.rows).filter(|&line| moves.off_centre(line) / 2 == ring);
        let mut lines: Vec<_> = lines.map(|line| (line, true)).collect();
        if moves.fills_columns() {
            lines.extend(lines.clone().into_iter().map(|(line, _)| (line, false)));
        }
        fill(self.puzzle, &position, &lines, &mut Vec::new(), &mut |pieces| {
            if let Some(stabiliser) = stabiliser_if_first(group, pieces) {
                let weight = unit.weight * (group.len() / stabiliser.len()) as u32;
                let pieces = [&unit.pieces, pieces].concat();
                self.add_rings(Unit { pieces, weight }, &stabiliser, ring + 1);
            }
        });
    }

    /// The unit with each choice for the open row that is nearest the middle.
    fn divide(&self, unit: &Unit) -> Vec<Unit> {
        let (moves, position) = (&self.puzzle.moves, self.board(unit).position);
        let Some(row) = position.rows().min_by_key(|&row| moves.off_centre(row)) else {
            return vec![unit.clone()];
        };
        let lives = |&spot: &Spot| !position.with(moves, spot).is_dead();
        let child = |spot| Unit { pieces: [&unit.pieces[..], &[spot]].concat(), ..*unit };
        position.row(row).spots().filter(lives).map(child).collect()
    }
}

impl Units for CentreUnits<'_> {
    fn count(&self) -> u64 {
        self.units.len() as u64
    }

    fn get(&self, unit: u64) -> Option<(Position, u32)> {
        self.placing(unit).map(|(placing, weight)| (placing.position, weight))
    }
}

/// The symmetries that preserve up to four `pieces`, unless one maps them to an earlier placement.
pub(super) fn stabiliser_if_first<'m>(
    group: &[&'m Mapping],
    pieces: &[Spot],
) -> Option<Vec<&'m Mapping>> {
    let image = |mapping: &Mapping| {
        let mut image = [0, 1, 2, 3].map(|at| pieces.get(at).map(|&spot| mapping.of(spot)));
        image.sort_unstable();
        image
    };
    let own = image(group[0]);
    let is_first = group[1..].iter().all(|mapping| image(mapping) >= own);
    is_first.then(|| group.iter().copied().filter(|mapping| image(mapping) == own).collect())
}

/// Visits each way to give a piece to those of `lines` that have none. A line is a number, and
/// whether it is a row's.
pub(super) fn fill(
    puzzle: &Puzzle,
    position: &Position,
    lines: &[(usize, bool)],
    pieces: &mut Vec<Spot>,
    visit: &mut dyn FnMut(&[Spot]),
) {
    if position.is_dead() {
        return;
    }
    let Some((&(at, is_row), later)) = lines.split_first() else { return visit(pieces) };
    let line = if is_row { position.row(at) } else { position.column(at) };
    // In a position that is not dead, a line without a free square has its piece.
    if line.count() == 0 {
        return fill(puzzle, position, later, pieces, visit);
    }
    for spot in line.spots() {
        pieces.push(spot);
        fill(puzzle, &position.with(&puzzle.moves, spot), later, pieces, visit);
        pieces.pop();
    }
}
