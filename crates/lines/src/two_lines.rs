//! Rooks and bishops on a board of any size. Each square is where a line of one kind crosses a line
//! of the other, so an independent set is a matching between the lines.

use fixedbitset::FixedBitSet;
use queens_engine::{
    Best, Constraints, Engine, Error, Features, Job, Matching, Offer, Proof, Size, Spec,
};
use queens_graph::{Board, Piece, Square};

/// The engines that see only the graph are as quick on a smaller board.
const FEWEST_SQUARES: usize = 1024;

/// Finds one set by augmenting paths, without ever listing the edges.
pub struct TwoLines;

#[derive(Clone, Copy)]
struct Lines<'b> {
    board: &'b Board,
    are_diagonal: bool,
}

impl<'b> Lines<'b> {
    fn of(spec: &Spec<'b>) -> Option<Self> {
        let (board, piece) = spec.graph.rectangle().zip(spec.graph.piece())?;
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
        let diagonal = self.board.rows() - 1 - row + column;
        if self.are_diagonal { [diagonal, row + column] } else { [row, column] }
    }

    /// The squares of a line of the first kind, in an order that needs few augmentations on a bare board.
    fn squares(self, line: usize) -> impl Iterator<Item = Square> {
        let (rows, columns) = (self.board.rows(), self.board.columns());
        let (row, column) = ((rows - 1).saturating_sub(line), line.saturating_sub(rows - 1));
        let length = if self.are_diagonal { (rows - row).min(columns - column) } else { columns };
        let step = move |at| (length - at) % length;
        (0..length).map(move |at| match self.are_diagonal {
            true => Square::new(row + step(at), column + step(at)),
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
    fn supports(&self) -> Features {
        Features::PUZZLE - Features::MAXIMAL
    }

    fn offer(&self, spec: &Spec, _: Job) -> Result<Offer, Error> {
        let is_large = spec.graph.vertex_count() >= FEWEST_SQUARES;
        Ok(Offer::automatic_if(is_large && Lines::of(spec).is_some()))
    }

    fn best(&self, spec: &Spec) -> Result<Option<Best>, Error> {
        spec.control.report_engine("matching");
        let Constraints { size, placed, blocked, .. } = &spec.constraints;
        let Some((lines, size)) = Lines::of(spec).zip(size.less(placed.len())) else {
            return Ok(None);
        };
        let [mut is_full, mut is_crossed] = lines.counts().map(FixedBitSet::with_capacity);
        for [first, second] in placed.iter().map(|&v| lines.through(lines.board.square(v))) {
            is_full.insert(first);
            is_crossed.insert(second);
        }
        let is_open =
            |at: &Square| lines.board.vertex(*at).is_ok_and(|v| blocked.binary_search(&v).is_err());
        let across = |line| {
            let others = lines.squares(line).filter(is_open).map(|at| lines.through(at)[1]);
            others.filter(|&other| !is_crossed[other])
        };
        let most = is_full.len().min(is_crossed.len()) - placed.len();
        let wanted = if size == Size::Optimum { most } else { *size.range().start() };
        let (mut matching, mut found) =
            (Matching::new(vec![0; is_full.len().max(is_crossed.len())]), 0);
        for line in is_full.zeroes() {
            if found < wanted.min(most) {
                spec.control.check()?;
                found += usize::from(matching.augment(line, across));
            }
        }
        let squares =
            is_full.zeroes().filter_map(|line| Some(lines.crossing(line, matching.mate(line)?)));
        let mut set = Vec::from_iter(squares.flat_map(|square| lines.board.vertex(square)));
        set.extend(placed);
        set.sort_unstable();
        let proof = Proof::Theorem("no larger matching joins the two kinds of line");
        Ok((size == Size::Optimum || found == wanted).then(|| Best::proved(spec, set).by(proof)))
    }
}
