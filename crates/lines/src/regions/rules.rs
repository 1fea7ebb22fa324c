//! What follows from a position, in one unit or in a band of lines.

use std::ops::{ControlFlow, Range};

use queens_engine::{Words, ones};
use queens_graph::{Graph, Regions, Unit};

/// A unit that needs several stars and has more open squares than this seldom tells anything.
const MOST_OPEN: usize = 12;

/// A puzzle on a square board.
#[derive(Clone)]
pub struct Rules<const W: usize> {
    pub side: usize,
    pub stars: usize,
    /// The rows, the columns, and then any regions.
    pub units: Vec<Words<W>>,
    /// For each square, the others that a star there rules out.
    pub attacks: Vec<Words<W>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position<const W: usize> {
    pub stars: Words<W>,
    /// The squares that are still undecided.
    pub open: Words<W>,
}

/// What all the ways to fill a unit have in common.
#[derive(Clone, Copy)]
pub struct Ways<const W: usize> {
    pub used: Words<W>,
    pub ruled_out: Words<W>,
}

/// Neighbouring lines, and regions that need just as many stars.
pub struct Band<const W: usize> {
    /// The lines, numbered as units.
    pub lines: Range<usize>,
    /// A bit for each region.
    pub regions: u32,
    /// Whether the regions lie within the lines. If not, the lines lie within the regions.
    pub holds_regions: bool,
    pub ruled_out: Words<W>,
}

impl<const W: usize> Rules<W> {
    /// The graph has regions, or else is that of a piece that moves as a rook on a whole square board.
    pub fn new(graph: &Graph) -> Self {
        let side = graph.vertex_count().isqrt();
        let units = graph.regions().map_or_else(|| Unit::lines(side), Regions::units);
        Self {
            side,
            stars: graph.regions().map_or(1, Regions::stars),
            units: units.into_iter().map(|(_, members)| members.into_iter().collect()).collect(),
            attacks: (0..side * side).map(|vertex| graph.neighbours(vertex).collect()).collect(),
        }
    }

    pub fn unit(&self, at: usize) -> Unit {
        [Unit::Row, Unit::Column, Unit::Region][at / self.side](at % self.side)
    }

    /// `None` if the placed stars already break a rule.
    pub fn start(&self, placed: &[usize], blocked: &[usize]) -> Option<Position<W>> {
        let open = Words::from_iter(0..self.attacks.len()) - blocked.iter().copied().collect();
        let mut position = Position { stars: Words::EMPTY, open };
        self.place(&mut position, placed.iter().copied().collect()).then_some(position)
    }

    #[inline(always)]
    pub fn need(&self, position: &Position<W>, unit: usize) -> usize {
        self.stars - (position.stars & self.units[unit]).len()
    }

    /// Puts down stars, and closes what they attack and the units that they fill. False if one of the
    /// squares was closed by then.
    #[inline(always)]
    pub fn place(&self, position: &mut Position<W>, mut squares: Words<W>) -> bool {
        while let Some(square) = squares.pop() {
            let star = Words::one(square);
            if !position.open.meets(star) {
                return false;
            }
            position.stars = position.stars | star;
            position.open = position.open - star - self.attacks[square];
            let lines = [square / self.side, self.side + square % self.side];
            let region = (2 * self.side..self.units.len()).find(|&at| self.units[at].meets(star));
            for unit in lines.into_iter().chain(region) {
                if self.need(position, unit) == 0 {
                    position.open = position.open - self.units[unit];
                }
            }
        }
        true
    }

    /// `None` if the unit cannot be filled.
    #[inline(always)]
    pub fn ways(&self, position: &Position<W>, unit: usize) -> Option<Ways<W>> {
        let (need, open) = (self.need(position, unit), position.open & self.units[unit]);
        if need == 0 || need > 1 && open.len() > MOST_OPEN {
            return Some(Ways { used: Words::EMPTY, ruled_out: Words::EMPTY });
        }
        let mut common = Ways { used: Words::ALL, ruled_out: position.open };
        self.each_way(open, need, Ways { used: Words::EMPTY, ruled_out: open }, &mut common);
        (common.used != Words::ALL).then_some(common)
    }

    /// Ends early once the ways have nothing in common.
    fn each_way(&self, mut open: Words<W>, need: usize, way: Ways<W>, common: &mut Ways<W>) {
        while let Some(square) = open.pop() {
            let (used, attacks) = (way.used | Words::one(square), self.attacks[square]);
            let way = Ways { used, ruled_out: (way.ruled_out | attacks) - used };
            if need > 1 {
                self.each_way(open - attacks, need - 1, way, common);
            } else {
                *common =
                    Ways { used: common.used & used, ruled_out: common.ruled_out & way.ruled_out };
            }
            if (common.used | common.ruled_out).is_empty() {
                return;
            }
        }
    }

    /// Shows `visit` each band of at most `widest` lines that rules something out. Gives `Continue(false)` if
    /// the regions of some band need more stars or fewer than it can have.
    #[inline(always)]
    pub fn bands<B>(
        &self,
        position: &Position<W>,
        widest: usize,
        mut visit: impl FnMut(Band<W>) -> ControlFlow<B>,
    ) -> ControlFlow<B, bool> {
        let (side, regions) = (self.side, &self.units[2 * self.side..]);
        let mut needs = [0; Regions::MAX_SIDE];
        (0..regions.len()).for_each(|at| needs[at] = self.need(position, 2 * side + at));
        let need_of = |set: u32| ones(set.into()).map(|at| needs[at]).sum::<usize>();
        for first_line in [0, side].into_iter().take_while(|_| !regions.is_empty()) {
            // The regions that are open in each line, and in any line after it.
            let (mut present, mut after) = ([0_u32; Regions::MAX_SIDE], [0; Regions::MAX_SIDE + 1]);
            for line in (0..side).rev() {
                let open = position.open & self.units[first_line + line];
                let bits =
                    regions.iter().enumerate().map(|(at, &own)| u32::from(open.meets(own)) << at);
                present[line] = bits.fold(0, |all, bit| all | bit);
                after[line] = after[line + 1] | present[line];
            }
            let mut before = 0;
            for low in (0..side).filter(|&low| present[low] != 0) {
                let (mut touching, mut inside, mut cells) = (0, 0, Words::EMPTY);
                let [mut line_need, mut touching_need, mut inside_need] = [0; 3];
                for high in (low..side.min(low + widest)).filter(|&high| present[high] != 0) {
                    cells = cells | self.units[first_line + high];
                    line_need += self.need(position, first_line + high);
                    touching_need += need_of(present[high] & !touching);
                    touching |= present[high];
                    inside_need += need_of(touching & !before & !after[high + 1] & !inside);
                    inside = touching & !before & !after[high + 1];
                    if inside_need > line_need || touching_need < line_need {
                        return ControlFlow::Continue(false);
                    }
                    if inside != touching && [inside_need, touching_need].contains(&line_need) {
                        let holds_regions = inside_need == line_need;
                        let set = if holds_regions { inside } else { touching };
                        let members = (0..side).filter(|at| set >> at & 1 == 1);
                        let area = members.fold(Words::EMPTY, |area, at| area | regions[at]);
                        let ruled_out =
                            position.open & if holds_regions { cells - area } else { area - cells };
                        let lines = first_line + low..first_line + high + 1;
                        visit(Band { lines, regions: set, holds_regions, ruled_out })?;
                    }
                }
                before |= present[low];
            }
        }
        ControlFlow::Continue(true)
    }
}
