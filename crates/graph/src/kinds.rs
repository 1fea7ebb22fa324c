use std::{fmt, iter, ops::BitOr, str::FromStr};

use queens_base::Error;

/// The line along which a piece attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum EdgeKind {
    /// Like a1–h1.
    Row,
    /// Like a1–a8.
    Column,
    /// Like a1–h8.
    Diagonal,
    /// Like a8–h1.
    CounterDiagonal,
    /// Any other direction, such as a knight's.
    Leap,
    /// From layer to layer, like a1.1–a1.8.
    Pillar,
    /// Along three or more axes at once, like a1.1–h8.8.
    SpaceDiagonal,
    /// Through the corners of hexagonal cells, as their bishop moves.
    Oblique,
    /// Between two squares of one region, in a puzzle with one star.
    Region,
}

impl EdgeKind {
    /// Every kind with its name, in the order of their declaration.
    const NAMED: [(Self, &str); 9] = [
        (Self::Row, "row"),
        (Self::Column, "column"),
        (Self::Diagonal, "diagonal"),
        (Self::CounterDiagonal, "counter-diagonal"),
        (Self::Leap, "leap"),
        (Self::Pillar, "pillar"),
        (Self::SpaceDiagonal, "space-diagonal"),
        (Self::Oblique, "oblique"),
        (Self::Region, "region"),
    ];

    /// The name that is shown and read, such as `counter-diagonal`.
    pub const fn name(self) -> &'static str {
        Self::NAMED[self as usize].1
    }
}

impl fmt::Display for EdgeKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for EdgeKind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let found = Self::NAMED.into_iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
        found.map(|(kind, _)| kind).ok_or_else(|| {
            let all = Self::NAMED.map(|(_, name)| name).join(", ");
            Error::invalid(format!("`{text}` is not a kind of edge"))
                .advise(format!("choose from {all}"))
        })
    }
}

/// A set of [`EdgeKind`]s, shown and read as `row,column`.
///
/// On a board that wraps, one edge can have several kinds. An edge of a complement, or of a graph
/// without a board, has none.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EdgeKinds(u16);

impl EdgeKinds {
    /// Whether `kind` is in the set.
    pub const fn contains(self, kind: EdgeKind) -> bool {
        self.0 & 1 << kind as u8 != 0
    }

    /// Whether the set has no kind.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The kinds, in the order of their declaration.
    pub fn iter(mut self) -> impl Iterator<Item = EdgeKind> + Clone {
        iter::from_fn(move || {
            let (kind, _) = *EdgeKind::NAMED.get(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(kind)
        })
    }
}

impl From<EdgeKind> for EdgeKinds {
    fn from(kind: EdgeKind) -> Self {
        Self(1 << kind as u8)
    }
}

impl<K: Into<EdgeKinds>> BitOr<K> for EdgeKinds {
    type Output = Self;

    fn bitor(self, other: K) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<K: Into<EdgeKinds>> BitOr<K> for EdgeKind {
    type Output = EdgeKinds;

    fn bitor(self, other: K) -> EdgeKinds {
        other.into() | self
    }
}

impl FromIterator<EdgeKind> for EdgeKinds {
    fn from_iter<I: IntoIterator<Item = EdgeKind>>(kinds: I) -> Self {
        kinds.into_iter().fold(Self::default(), BitOr::bitor)
    }
}

impl fmt::Debug for EdgeKinds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl fmt::Display for EdgeKinds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.iter().next().filter(|&first| *self == first.into()) {
            // Nearly every edge has one kind, and graphs have millions of them.
            Some(only) => f.pad(only.name()),
            None => f.pad(&self.iter().map(EdgeKind::name).collect::<Vec<_>>().join(",")),
        }
    }
}

impl FromStr for EdgeKinds {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.split(',').map(|name| name.trim().parse::<EdgeKind>()).collect()
    }
}
