use std::ops::RangeInclusive;

use queens_graph::{Weight, Weights};

use crate::{Question, Turn};

/// All that decides which sets of a graph are answers.
///
/// [`Features::of`](crate::Features::of) names each field, and an engine is given only the features that
/// it supports. The models, the checker and the stored identity name each field too. So a new one does
/// not compile until they have all handled or refused it. Never write `..` in those patterns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Constraints {
    /// What kind of set is wanted.
    pub family: Family,
    /// How large it is.
    pub size: Size,
    /// The vertices that it holds, in ascending order.
    pub placed: Vec<usize>,
    /// The vertices that it avoids, in ascending order.
    pub blocked: Vec<usize>,
    /// A turn of the board that maps it to itself.
    pub turn: Option<Turn>,
    /// Whether one set stands for all its images under the symmetries.
    pub unique: bool,
    /// Makes the optimum the heaviest independent set, or the lightest dominating one. Any other question
    /// refuses them.
    pub weights: Option<Weights>,
    /// Whether the weights were given for the lightest sets.
    pub is_lightest: bool,
    /// The vertices that it has in each row, column and region of a region puzzle. With one star,
    /// the edges and the size already enforce this.
    pub stars: Option<usize>,
}

/// A kind of set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Family {
    /// No two vertices are adjacent.
    #[default]
    Independent,
    /// Independent, and adjacent to every other vertex that is not blocked.
    Maximal,
    /// Adjacent to every other vertex, blocked ones too.
    Dominating {
        /// Whether its own vertices need a neighbour in it too.
        is_total: bool,
        /// Whether it must cease to dominate when any vertex is dropped, even a placed one.
        is_minimal: bool,
    },
    /// Dominating, and joined by the edges among its own vertices.
    Connected,
}

/// The sizes of the wanted sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Size {
    /// Every size.
    #[default]
    Any,
    /// Just this one.
    Exactly(usize),
    /// From the first to the second, which is `usize::MAX` if there is no end.
    Between(usize, usize),
    /// The largest there is among independent or minimal sets, and the smallest in any other family.
    Optimum,
}

impl Family {
    /// The plain dominating sets.
    pub const DOMINATING: Self = Self::Dominating { is_total: false, is_minimal: false };
    /// The sets in which every vertex of the graph has a neighbour.
    pub const TOTAL: Self = Self::Dominating { is_total: true, is_minimal: false };

    /// Whether no two vertices of a set may be adjacent.
    pub fn is_independent(self) -> bool {
        match self {
            Self::Independent | Self::Maximal => true,
            Self::Dominating { is_total: _, is_minimal: _ } | Self::Connected => false,
        }
    }

    /// Whether a set must dominate a vertex that is blocked or not.
    pub fn must_dominate(self, is_blocked: bool) -> bool {
        match self {
            Self::Independent => false,
            Self::Maximal => !is_blocked,
            Self::Dominating { is_total: _, is_minimal: _ } | Self::Connected => true,
        }
    }

    /// Whether its optimum is the smallest set, and not the largest.
    pub fn seeks_least(self) -> bool {
        self != Self::Independent && !self.is_minimal()
    }

    /// Whether a vertex dominates only its neighbours, and not itself.
    pub fn is_total(self) -> bool {
        matches!(self, Self::Dominating { is_total: true, is_minimal: _ })
    }

    /// Whether each vertex of a set must be the only one to dominate some vertex.
    pub fn is_minimal(self) -> bool {
        matches!(self, Self::Dominating { is_total: _, is_minimal: true })
    }
}

impl Size {
    /// The sizes from `least` to `most`, in the one form that stands for them.
    pub fn between(least: usize, most: usize) -> Self {
        match (least, most) {
            (0, usize::MAX) => Self::Any,
            _ if least == most => Self::Exactly(least),
            _ => Self::Between(least, most),
        }
    }

    /// The sizes of what is left of a set without this many of its vertices. `None` if there is no
    /// such set.
    pub fn less(self, placed: usize) -> Option<Self> {
        let (least, most) = self.range().into_inner();
        let most = if most == usize::MAX { most } else { most.checked_sub(placed)? };
        let rest = Self::between(least.saturating_sub(placed), most);
        (!self.range().is_empty()).then_some(if self == Self::Optimum { self } else { rest })
    }

    /// The sizes that a set may have. An optimum may turn out to have any.
    pub fn range(self) -> RangeInclusive<usize> {
        match self {
            Self::Any | Self::Optimum => 0..=usize::MAX,
            Self::Exactly(size) => size..=size,
            Self::Between(least, most) => least..=most,
        }
    }
}

impl Constraints {
    /// The sets of this family and size, with no other constraint.
    pub fn new(family: Family, size: Size) -> Self {
        Self { family, size, ..Self::default() }
    }

    /// The weight of a vertex as a whole number, which is 1 if there are no weights.
    #[inline]
    pub fn units_of(&self, vertex: usize) -> i128 {
        self.weights.as_ref().map_or(1, |weights| weights.units()[vertex])
    }

    /// The weight that so many units stand for.
    pub fn weight(&self, units: i128) -> Weight {
        Weight::from_units(units, self.weights.as_ref().map_or(0, Weights::places))
    }

    /// The weight of a set, or its size if there are no weights.
    pub fn value_of(&self, set: &[usize]) -> Weight {
        self.weight(set.iter().map(|&vertex| self.units_of(vertex)).sum())
    }

    /// Takes the family and the size from `question`.
    pub fn ask(&mut self, question: Question) {
        let minimal = |is_total| Family::Dominating { is_total, is_minimal: true };
        (self.family, self.size) = match question {
            Question::Size(size) => (Family::Independent, Size::Exactly(size)),
            Question::Maximum => (Family::Independent, Size::Optimum),
            Question::Maximal => (Family::Maximal, Size::Any),
            Question::MaximalOfSize(size) => (Family::Maximal, Size::Exactly(size)),
            Question::SmallestMaximal => (Family::Maximal, Size::Optimum),
            Question::All => (Family::Independent, Size::Any),
            Question::Dominating => (Family::DOMINATING, Size::Optimum),
            Question::AllDominating => (Family::DOMINATING, Size::Any),
            Question::MinimalDominating => (minimal(false), Size::Any),
            Question::TotalDominating => (Family::TOTAL, Size::Optimum),
            Question::AllTotalDominating => (Family::TOTAL, Size::Any),
            Question::MinimalTotalDominating => (minimal(true), Size::Any),
            Question::LargestMinimalDominating => (minimal(false), Size::Optimum),
            Question::LargestMinimalTotalDominating => (minimal(true), Size::Optimum),
            Question::ConnectedDominating => (Family::Connected, Size::Optimum),
            Question::AllConnectedDominating => (Family::Connected, Size::Any),
        };
    }
}
