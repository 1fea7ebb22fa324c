use crate::{Question, Turn};

/// All that decides which sets of a graph are answers.
///
/// Every engine, model, checker and stored identity takes this apart with a pattern that names each
/// field, and matches [`Family`] and [`Size`] in full. So a new field or variant does not compile
/// until each of them has handled or refused it. Never write `..` in such a pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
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
}

/// A kind of set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// No two vertices are adjacent.
    Independent,
    /// Independent, and adjacent to every other vertex that is not blocked.
    Maximal,
    /// Adjacent to every other vertex, blocked ones too.
    Dominating,
}

/// The sizes of the wanted sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// Every size.
    Any,
    /// Just this one.
    Exactly(usize),
    /// The largest there is among independent sets, and the smallest in any other family.
    Optimum,
}

impl Family {
    /// Whether no two vertices of a set may be adjacent.
    pub fn is_independent(self) -> bool {
        match self {
            Self::Independent | Self::Maximal => true,
            Self::Dominating => false,
        }
    }

    /// Whether a set must hold, or be adjacent to, a vertex that is blocked or not.
    pub fn must_dominate(self, is_blocked: bool) -> bool {
        match self {
            Self::Independent => false,
            Self::Maximal => !is_blocked,
            Self::Dominating => true,
        }
    }
}

impl Constraints {
    /// The sets of this family and size, with no other constraint.
    pub fn new(family: Family, size: Size) -> Self {
        Self { family, size, placed: Vec::new(), blocked: Vec::new(), turn: None, unique: false }
    }

    /// Takes the family and the size from `question`.
    pub fn ask(&mut self, question: Question) {
        (self.family, self.size) = match question {
            Question::Size(size) => (Family::Independent, Size::Exactly(size)),
            Question::Maximum => (Family::Independent, Size::Optimum),
            Question::Maximal => (Family::Maximal, Size::Any),
            Question::MaximalOfSize(size) => (Family::Maximal, Size::Exactly(size)),
            Question::All => (Family::Independent, Size::Any),
            Question::Dominating => (Family::Dominating, Size::Optimum),
        };
    }
}
