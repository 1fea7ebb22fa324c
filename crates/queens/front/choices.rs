//! The names of the values of settings, other than formats.

use crate::{
    Turn,
    export::LegendPlace,
    puzzle::{Difficulty, Direction},
};

pub const DIFFICULTIES: &[(&str, Difficulty)] =
    &[("easy", Difficulty::Easy), ("medium", Difficulty::Medium), ("hard", Difficulty::Hard)];

pub const DIRECTIONS: &[(&str, Direction)] =
    &[("rows", Direction::Rows), ("columns", Direction::Columns)];

pub const LEGENDS: &[(&str, LegendPlace)] =
    &[("below", LegendPlace::Below), ("right", LegendPlace::Right), ("none", LegendPlace::Hidden)];

pub const TURNS: &[(&str, Turn)] = &[("half", Turn::Half), ("quarter", Turn::Quarter)];
