//! The deductions of a person, who always takes the easiest that applies.

use std::{fmt, ops::ControlFlow};

use queens_engine::Words;
use queens_lines::regions::{Band, Position, Rules};

/// The most forced moves that a trial follows, in a medium puzzle and in a hard one.
const SHORT_TRIAL: usize = 1;
const LONG_TRIAL: usize = 4;

/// The hardest kind of deduction that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// One row, column or region at a time: where its stars must go, and what they rule out wherever
    /// they go. Also a region that fills one line, or a line that fills a region.
    Easy,
    /// Also regions that together fill several neighbouring lines, and a star that would leave some unit
    /// no room after at most one forced move.
    Medium,
    /// Also a star that would leave some unit no room after up to four forced moves.
    Hard,
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}

pub(super) enum Reason<const W: usize> {
    /// Every way to fill this unit has stars on these squares.
    Forced(usize, Words<W>),
    /// Every way to fill this unit rules these squares out.
    Crowded(usize, Words<W>),
    Band(Band<W>),
    /// A star on the square would force these moves, each in its unit, and leave the last unit no room.
    Trial {
        square: usize,
        forced: Vec<(usize, Words<W>)>,
        stuck: usize,
    },
}

/// Where the deductions end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Solved,
    /// Nothing more follows.
    Stuck,
    /// There is no solution. This unit has no room, or without one, some band does not add up.
    Impossible(Option<usize>),
}

impl<const W: usize> Reason<W> {
    pub fn difficulty(&self) -> Difficulty {
        match self {
            Self::Forced(..) | Self::Crowded(..) => Difficulty::Easy,
            Self::Band(band) if band.lines.len() == 1 => Difficulty::Easy,
            Self::Trial { forced, .. } if forced.len() > SHORT_TRIAL => Difficulty::Hard,
            Self::Band(_) | Self::Trial { .. } => Difficulty::Medium,
        }
    }
}

/// Makes every deduction up to this difficulty, and shows each to `visit` with the position after it.
pub(super) fn deduce<const W: usize>(
    rules: &Rules<W>,
    position: &mut Position<W>,
    most: Difficulty,
    visit: &mut dyn FnMut(&Reason<W>, &Position<W>),
) -> End {
    loop {
        let reason = match easiest(rules, position, most) {
            Ok(reason) => reason,
            Err(end) => return end,
        };
        match reason {
            Reason::Forced(unit, stars) if !rules.place(position, stars) => {
                return End::Impossible(Some(unit));
            }
            Reason::Forced(..) => {}
            Reason::Crowded(_, ruled_out) | Reason::Band(Band { ruled_out, .. }) => {
                position.open = position.open - ruled_out
            }
            Reason::Trial { square, .. } => position.open = position.open - Words::one(square),
        }
        visit(&reason, position);
    }
}

fn easiest<const W: usize>(
    rules: &Rules<W>,
    position: &Position<W>,
    most: Difficulty,
) -> Result<Reason<W>, End> {
    let (mut forced, mut crowded) = (None, None::<(usize, Words<W>)>);
    // A person looks at the regions first.
    for unit in (0..rules.units.len()).rev() {
        let ways = rules.ways(position, unit).ok_or(End::Impossible(Some(unit)))?;
        forced = forced.or((!ways.used.is_empty()).then_some(Reason::Forced(unit, ways.used)));
        if ways.ruled_out.len() > crowded.map_or(0, |(_, others)| others.len()) {
            crowded = Some((unit, ways.ruled_out));
        }
    }
    if let Some(reason) = forced.or(crowded.map(|(unit, squares)| Reason::Crowded(unit, squares))) {
        return Ok(reason);
    } else if position.open.is_empty() {
        return Err(End::Solved);
    }
    let mut narrowest = None::<Band<W>>;
    let widest = if most == Difficulty::Easy { 1 } else { rules.side };
    let fits = rules.bands::<()>(position, widest, |band| {
        if narrowest.as_ref().is_none_or(|old| band.lines.len() < old.lines.len()) {
            narrowest = Some(band);
        }
        ControlFlow::Continue(())
    });
    let longest = match (fits, narrowest, most) {
        (ControlFlow::Continue(false), ..) => return Err(End::Impossible(None)),
        (_, Some(band), _) => return Ok(Reason::Band(band)),
        (_, None, Difficulty::Easy) => return Err(End::Stuck),
        (_, None, Difficulty::Medium) => SHORT_TRIAL,
        (_, None, Difficulty::Hard) => LONG_TRIAL,
    };
    let (mut shortest, mut moves) = (None, longest);
    for square in position.open.iter() {
        if let Some((forced, stuck)) = trial(rules, *position, square, moves) {
            let fewer = forced.len().checked_sub(1);
            shortest = Some(Reason::Trial { square, forced, stuck });
            let Some(fewer) = fewer else { break };
            moves = fewer;
        }
    }
    shortest.ok_or(End::Stuck)
}

/// Tries a star on `square`. If at most `most_moves` forced moves then leave a unit no room, gives
/// those moves and that unit.
fn trial<const W: usize>(
    rules: &Rules<W>,
    mut position: Position<W>,
    square: usize,
    most_moves: usize,
) -> Option<(Vec<(usize, Words<W>)>, usize)> {
    let (start, mut forced, mut stars) = (position.open, Vec::new(), Words::one(square));
    while rules.place(&mut position, stars) {
        let (mut next, changed) = (None, start - position.open);
        for unit in (0..rules.units.len()).rev().filter(|&at| rules.units[at].meets(changed)) {
            match rules.ways(&position, unit) {
                None => return Some((forced, unit)),
                Some(ways) => next = next.or((!ways.used.is_empty()).then_some((unit, ways.used))),
            }
        }
        let next = next.filter(|_| forced.len() < most_moves)?;
        forced.push(next);
        stars = next.1;
    }
    None
}
