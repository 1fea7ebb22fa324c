use std::{collections::BTreeSet, fmt, ops::BitOr, str::FromStr};

use queens_base::Error;

use crate::{EdgeKind, EdgeKinds};

/// A leap and its reverse, made once or repeated to the end of the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Move {
    /// Never negative, and `across` is positive where this is 0: a move has one spelling.
    pub up: i64,
    pub across: i64,
    pub rides: bool,
}

impl Move {
    pub fn kind(self) -> EdgeKind {
        match (self.across, self.up) {
            (_, 0) => EdgeKind::Row,
            (0, _) => EdgeKind::Column,
            (across, up) if across == up => EdgeKind::Diagonal,
            (across, up) if across == -up => EdgeKind::CounterDiagonal,
            _ => EdgeKind::Leap,
        }
    }
}

/// A set of moves. Join pieces with `|`, or with `+` in text.
///
/// ```
/// use queens::Piece;
///
/// assert_eq!(Piece::rook() | Piece::bishop(), Piece::queen());
/// assert_eq!("queen+leaper:1,2".parse::<Piece>()?, Piece::amazon());
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Ascending, without a leap that the piece also rides.
    moves: Vec<Move>,
}

impl Piece {
    /// The longest leap along either axis.
    pub const MAX_LEAP: usize = 1_000_000;

    /// Rides rows, columns and both kinds of diagonal.
    pub fn queen() -> Self {
        Self::rook() | Self::bishop()
    }

    /// Steps to the eight squares around it.
    pub fn king() -> Self {
        Self::symmetric(0, 1, false) | Self::symmetric(1, 1, false)
    }

    /// Rides rows and columns.
    pub fn rook() -> Self {
        Self::symmetric(0, 1, true)
    }

    /// Rides both kinds of diagonal.
    pub fn bishop() -> Self {
        Self::symmetric(1, 1, true)
    }

    /// The (1, 2) leaper.
    pub fn knight() -> Self {
        Self::symmetric(1, 2, false)
    }

    /// A queen and a knight in one, also called a superqueen.
    pub fn amazon() -> Self {
        Self::queen() | Self::knight()
    }

    /// The (1, 2) rider.
    pub fn nightrider() -> Self {
        Self::symmetric(1, 2, true)
    }

    /// Leaps once by `across` and `up`, turned and mirrored in every way.
    /// Fails if both are 0, or one is past [`Piece::MAX_LEAP`].
    pub fn leaper(across: usize, up: usize) -> Result<Self, Error> {
        Self::checked(across, up, false)
    }

    /// Like [`Piece::leaper`], but repeats its leap in a straight line as often as it likes.
    pub fn rider(across: usize, up: usize) -> Result<Self, Error> {
        Self::checked(across, up, true)
    }

    /// Keeps only the moves of the given kinds.
    #[must_use]
    pub fn only(mut self, kinds: impl Into<EdgeKinds>) -> Self {
        let kinds = kinds.into();
        self.moves.retain(|step| kinds.contains(step.kind()));
        self
    }

    /// The kinds of the piece's moves.
    pub fn kinds(&self) -> EdgeKinds {
        self.moves.iter().map(|step| step.kind()).collect()
    }

    /// Whether this piece has every move of `other`.
    pub(crate) fn includes(&self, other: &Self) -> bool {
        self.clone() | other.clone() == *self
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The same leaps in every direction.
    pub(crate) fn whole(&self) -> Self {
        let moves =
            self.leaps().into_iter().flat_map(|(a, b, rides)| Self::symmetric(a, b, rides).moves);
        Self::normalised(moves.collect())
    }

    /// The shorter and the longer side of each leap, and whether it is repeated.
    pub(crate) fn leaps(&self) -> BTreeSet<(i64, i64, bool)> {
        let leap = |step: &Move| {
            let (a, b) = (step.across.abs(), step.up);
            (a.min(b), a.max(b), step.rides)
        };
        self.moves.iter().map(leap).collect()
    }

    fn checked(across: usize, up: usize, rides: bool) -> Result<Self, Error> {
        if !(1..=Self::MAX_LEAP).contains(&across.max(up)) {
            return Err(Error::invalid(format!(
                "({across}, {up}) is not a leap; it must move, by at most {} squares each way",
                Self::MAX_LEAP
            )));
        }
        Ok(Self::symmetric(across as i64, up as i64, rides))
    }

    fn symmetric(a: i64, b: i64, rides: bool) -> Self {
        let leaps = [(a, b), (-a, b), (b, a), (-b, a)];
        let forward = leaps.into_iter().filter(|&(across, up)| up > 0 || across > 0);
        Self::normalised(forward.map(|(across, up)| Move { up, across, rides }).collect())
    }

    fn normalised(mut moves: Vec<Move>) -> Self {
        moves.sort_unstable_by_key(|step| (step.up, step.across, !step.rides));
        moves.dedup_by_key(|step| (step.up, step.across));
        Self { moves }
    }

    fn named() -> [(&'static str, Self); 7] {
        [
            ("queen", Self::queen()),
            ("king", Self::king()),
            ("rook", Self::rook()),
            ("bishop", Self::bishop()),
            ("knight", Self::knight()),
            ("amazon", Self::amazon()),
            ("nightrider", Self::nightrider()),
        ]
    }

    fn parse_one(text: &str) -> Result<Self, Error> {
        let unknown = || {
            Error::invalid(format!("`{text}` is not a piece")).advise(
                "write queen, king, rook, bishop, knight, amazon, nightrider, \
                 leaper:1,3 or rider:1,2, or join several with +",
            )
        };
        let name = text.trim().to_ascii_lowercase();
        let Some((family, leap)) = name.split_once(':') else {
            let found = Self::named().into_iter().find(|(known, _)| *known == name);
            return found.map(|(_, piece)| piece).ok_or_else(unknown);
        };
        let (across, up) = leap.split_once(',').ok_or_else(unknown)?;
        match (family, across.trim().parse(), up.trim().parse()) {
            ("leaper", Ok(across), Ok(up)) => Self::leaper(across, up),
            ("rider", Ok(across), Ok(up)) => Self::rider(across, up),
            _ => Err(unknown()),
        }
    }
}

impl BitOr for Piece {
    type Output = Self;

    fn bitor(mut self, other: Self) -> Self {
        self.moves.extend(other.moves);
        Self::normalised(self.moves)
    }
}

/// Shows the piece's name, or else its leaps, and their kinds if it lacks some directions.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (leaps, whole) = (self.leaps(), self.whole());
        match Self::named().into_iter().find(|(_, piece)| *piece == whole) {
            Some((name, _)) => f.write_str(name)?,
            None if leaps.is_empty() => f.write_str("piece without moves")?,
            None => {
                let spell =
                    |(a, b, rides)| format!("{}:{a},{b}", if rides { "rider" } else { "leaper" });
                f.write_str(&leaps.into_iter().map(spell).collect::<Vec<_>>().join("+"))?;
            }
        }
        if whole != *self {
            write!(f, " ({})", self.kinds())?;
        }
        Ok(())
    }
}

impl FromStr for Piece {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut parts = text.split('+').map(Self::parse_one);
        parts.try_fold(Self { moves: Vec::new() }, |piece, part| Ok(piece | part?))
    }
}
