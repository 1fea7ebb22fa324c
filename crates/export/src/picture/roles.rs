//! How the steps of a method are marked.

use super::canvas::{Canvas, Outline, Pen, sample};
use crate::palette::{self, Colour};

/// The part that some vertices play in a position or in a step of a method.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Attacked,
    Struck,
    /// The squares of a line that has no room left.
    Stuck,
    /// Bron–Kerbosch's P, X and pivot.
    Candidate,
    Excluded,
    Pivot,
}

impl Tint {
    pub(super) const RING: Pen = Pen::new(palette::CHOSEN, 2.0);

    /// The pivot has a ring instead, since it is also in P or X.
    pub(super) fn colour(self) -> Option<Colour> {
        match self {
            Self::Attacked | Self::Struck => Some(palette::SHADED),
            Self::Stuck => Some(palette::STUCK),
            Self::Candidate => Some(palette::CANDIDATE),
            Self::Excluded => Some(palette::EXCLUDED),
            Self::Pivot => None,
        }
    }

    pub(super) fn meaning(self) -> &'static str {
        match self {
            Self::Attacked => "attacked",
            Self::Struck => "struck out",
            Self::Stuck => "no free square",
            Self::Candidate => "P: could join the set",
            Self::Excluded => "X: has had its turn",
            Self::Pivot => "pivot",
        }
    }

    pub(super) fn ring_legend() -> (Canvas, String) {
        let ring = Outline::Circle { centre: (10.0, 10.0), radius: 7.0 };
        sample(Self::Pivot.meaning(), |canvas| canvas.shape(ring, None, Some(Self::RING)))
    }
}

/// How a branch of a search ends, which a frame shows.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    DeadEnd,
    Cut,
    Solution,
}

impl Ending {
    /// The frames differ in more than their colours.
    pub(super) fn pen(self) -> Pen {
        match self {
            Self::DeadEnd => Pen::new(palette::CHOSEN, 1.5).dashed(Some([5, 2])),
            Self::Cut => Pen::new(palette::FAINT_INK, 1.5).dashed(Some([2, 2])),
            Self::Solution => Pen::new(palette::SOLVED, 3.0),
        }
    }

    pub(super) fn legend(self) -> (Canvas, String) {
        let meaning = match self {
            Self::DeadEnd => "dead end",
            Self::Cut => "cut by the bound",
            Self::Solution => "solution",
        };
        let frame = Outline::Rectangle { corner: (2.0, 2.0), size: (16.0, 16.0), rounding: 3.0 };
        sample(meaning, |canvas| canvas.shape(frame, None, Some(self.pen())))
    }
}
