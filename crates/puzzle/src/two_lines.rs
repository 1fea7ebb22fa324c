//! Rooks and bishops on a board of any size. Each square is where a line of one kind crosses a line
//! of the other, so an independent set is a matching between the lines.

use std::collections::VecDeque;

use queens_engine::{Constraints, Engine, Error, Family, Job, Offer, Size, Spec};
use queens_graph::{Board, Piece, Square};

/// The engines that see only the graph are as quick on a smaller board.
const FEWEST_SQUARES: usize = 1024;
/// The mate of a line that has none, and of one that a placed piece has taken.
const FREE: u32 = u32::MAX;
const TAKEN: u32 = u32::MAX - 1;

/// Finds one set by augmenting paths, without ever listing the edges.
pub(crate) struct TwoLines;

#[derive(Clone, Copy)]
struct Lines<'b> {
    board: &'b Board,
    are_diagonal: bool,
}

impl<'b> Lines<'b> {
    fn of(spec: &Spec<'b>) -> Option<Self> {
        let (board, piece) = spec.graph.board().zip(spec.graph.piece())?;
        let are_diagonal = *piece == Piece::bishop() && !board.wraps_sideways();
        let fits = (are_diagonal || *piece == Piece::rook()) && !spec.graph.is_complement();
        fits.then_some(Self { board, are_diagonal })
    }

    /// How many there are of each kind.
    fn counts(self) -> [usize; 2] {
        let (rows, columns) = (self.board.rows(), self.board.columns());
        if self.are_diagonal { [rows + columns - 1; 2] } else { [rows, columns] }
    }

    fn through(self, square: Square) -> [usize; 2] {
        let (row, column) = (square.row(), square.column());
        if self.are_diagonal {
            [self.board.rows() - 1 - row + column, row + column]
        } else {
            [row, column]
        }
    }

    /// The squares of a line of the first kind, those first that suit a bare board.
    fn squares(self, line: usize) -> impl Iterator<Item = Square> {
        let (rows, columns) = (self.board.rows(), self.board.columns());
        let (row, column) = ((rows - 1).saturating_sub(line), line.saturating_sub(rows - 1));
        let length = if self.are_diagonal { (rows - row).min(columns - column) } else { columns };
        (0..length).map(move |at| match self.are_diagonal {
            true => {
                let step = (length - at) % length;
                Square::new(row + step, column + step)
            }
            false => Square::new(line, (line + at) % columns),
        })
    }

    fn crossing(self, first: usize, second: usize) -> Square {
        let row =
            if self.are_diagonal { (self.board.rows() - 1 + second - first) / 2 } else { first };
        Square::new(row, if self.are_diagonal { second - row } else { second })
    }
}

impl Engine for TwoLines {
    fn name(&self) -> &'static str {
        "matching"
    }

    fn offer(&self, spec: &Spec, job: Job) -> Result<Offer, Error> {
        let Constraints { family, size, placed: _, blocked: _, turn, unique: _, weights, stars: _ } =
            &spec.constraints;
        let is_asked = match size {
            Size::Optimum | Size::Exactly(_) | Size::Between(..) => *family == Family::Independent,
            Size::Any => false,
        };
        let is_plain = job == Job::First { seed: None } && turn.is_none() && weights.is_none();
        match Lines::of(spec) {
            Some(_) if is_asked && is_plain && spec.graph.vertex_count() >= FEWEST_SQUARES => {
                Ok(Offer::Automatic)
            }
            _ => Err(Error::unsuitable("places only rooks or bishops")),
        }
    }

    fn first(&self, spec: &Spec, _: Option<u64>) -> Result<Option<Vec<usize>>, Error> {
        spec.control.report_engine(self.name());
        let (placed, blocked) = (&spec.constraints.placed, &spec.constraints.blocked);
        let Some((lines, size)) = Lines::of(spec).zip(spec.constraints.size.less(placed.len()))
        else {
            return Ok(None);
        };
        let [mut mates, mut owners] = lines.counts().map(|count| vec![FREE; count]);
        for [first, second] in placed.iter().map(|&v| lines.through(lines.board.square(v))) {
            (mates[first], owners[second]) = (TAKEN, TAKEN);
        }
        let is_open =
            |at: &Square| lines.board.vertex(*at).is_ok_and(|v| blocked.binary_search(&v).is_err());
        let across = |line| lines.squares(line).filter(is_open).map(|at| lines.through(at)[1]);
        let most = mates.len().min(owners.len()) - placed.len();
        let wanted = if size == Size::Optimum { most } else { *size.range().start() };
        // What a failed search reached leads to no free line, now or later, and so stays marked.
        let (mut reached_from, mut found) = (vec![FREE; owners.len()], 0);
        let (mut queue, mut reached) = (VecDeque::new(), Vec::new());
        for start in 0..mates.len() {
            queue.clear();
            queue.extend((mates[start] == FREE && found < wanted.min(most)).then_some(start));
            let mut end = None;
            while let Some(line) = queue.pop_front().filter(|_| end.is_none()) {
                if line != start || start.is_multiple_of(1024) {
                    spec.control.check()?;
                }
                end = across(line).find(|&other| {
                    if reached_from[other] == FREE && owners[other] != TAKEN {
                        reached_from[other] = line as u32;
                        reached.push(other);
                        queue.extend((owners[other] != FREE).then_some(owners[other] as usize));
                    }
                    owners[other] == FREE
                });
            }
            let is_found = end.is_some();
            while let Some(other) = end {
                owners[other] = reached_from[other];
                let old = std::mem::replace(&mut mates[owners[other] as usize], other as u32);
                end = (old != FREE).then_some(old as usize);
            }
            reached.drain(..).filter(|_| is_found).for_each(|other| reached_from[other] = FREE);
            found += usize::from(is_found);
        }
        let pairs = mates.iter().enumerate().filter(|(_, mate)| **mate < TAKEN);
        let squares = pairs.map(|(line, &mate)| lines.crossing(line, mate as usize));
        let mut set = Vec::from_iter(squares.flat_map(|square| lines.board.vertex(square)));
        set.extend(placed);
        set.sort_unstable();
        Ok((size == Size::Optimum || found == wanted).then_some(set))
    }
}
