//! What a question asks of an engine. An engine names what it supports, and is given nothing else.

#![allow(missing_docs, reason = "`Features::of` says what each feature stands for")]

use crate::{Constraints, Family, Setting, Size, Spec};

/// What is wanted of the sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// Their number.
    Count,
    /// One share of that number.
    Shard,
    /// Every one.
    List,
    /// The number of them that hold each vertex.
    Heatmap,
    /// Some, drawn uniformly.
    Sample,
    /// One.
    First,
    /// An estimate of their number, or some that are drawn nearly uniformly.
    Estimate,
}

bitflags::bitflags! {
    /// The parts of a question that an engine may or may not support.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Features: u32 {
        const ONE_SET = 1;
        const EVERY_SET = 1 << 1;
        const INDEPENDENT = 1 << 2;
        const MAXIMAL = 1 << 3;
        const DOMINATING = 1 << 4;
        const TOTAL = 1 << 5;
        const MINIMAL = 1 << 6;
        const SIZES = 1 << 7;
        const OPTIMUM = 1 << 8;
        const PLACED = 1 << 9;
        const BLOCKED = 1 << 10;
        const TURN = 1 << 11;
        const UNIQUE = 1 << 12;
        const WEIGHTS = 1 << 13;
        const STARS = 1 << 14;
        const SEED = 1 << 15;
        const CHECKPOINT = 1 << 16;
        const SHARD = 1 << 17;
        const MIRROR = 1 << 18;
        const CONNECTED = 1 << 19;
        const LIGHTEST = 1 << 20;
        const ESTIMATE = 1 << 21;
    }
}

impl Features {
    /// The forms in which the classic puzzle may be asked, with its usual constraints.
    pub const PUZZLE: Self = Self::ONE_SET
        .union(Self::INDEPENDENT)
        .union(Self::MAXIMAL)
        .union(Self::SIZES)
        .union(Self::OPTIMUM)
        .union(Self::PLACED)
        .union(Self::BLOCKED)
        .union(Self::UNIQUE);
    /// What the engines for any graph have in common.
    pub const GENERAL: Self = Self::PUZZLE
        .union(Self::EVERY_SET)
        .union(Self::DOMINATING)
        .union(Self::TOTAL)
        .union(Self::MINIMAL)
        .union(Self::TURN)
        .union(Self::SEED);
    /// The ways to keep a count in files.
    pub const STORED: Self = Self::CHECKPOINT.union(Self::SHARD);

    /// All that this job needs.
    pub fn of(spec: &Spec, job: Job) -> Self {
        let Constraints {
            family,
            size,
            placed,
            blocked,
            turn,
            unique,
            weights,
            is_lightest,
            stars,
        } = &spec.constraints;
        let needs = [
            (Self::ONE_SET, job == Job::First),
            (Self::EVERY_SET, !matches!(job, Job::First | Job::Estimate)),
            (Self::ESTIMATE, job == Job::Estimate),
            (Self::INDEPENDENT, *family == Family::Independent),
            (Self::MAXIMAL, *family == Family::Maximal),
            (Self::DOMINATING, !family.is_independent()),
            (Self::TOTAL, family.is_total()),
            (Self::MINIMAL, family.is_minimal()),
            (Self::CONNECTED, *family == Family::Connected),
            (Self::LIGHTEST, *is_lightest),
            (Self::SIZES, *size != Size::Optimum),
            (Self::OPTIMUM, *size == Size::Optimum),
            (Self::PLACED, !placed.is_empty()),
            (Self::BLOCKED, !blocked.is_empty()),
            (Self::TURN, turn.is_some()),
            (Self::UNIQUE, *unique),
            (Self::WEIGHTS, weights.is_some()),
            // The edges alone enforce one star.
            (Self::STARS, *stars > Some(1)),
            (Self::SEED, job == Job::First && spec.seed.is_some()),
            (Self::CHECKPOINT, matches!(job, Job::Count | Job::Shard) && spec.checkpoint.is_some()),
            (Self::SHARD, job == Job::Shard),
            (Self::MIRROR, spec.is_mirrored),
        ];
        needs.into_iter().filter_map(|(feature, is_needed)| is_needed.then_some(feature)).collect()
    }

    /// What an engine without the first of these does not do, and the setting that asked for it.
    pub fn lack(self) -> (&'static str, Option<Setting>) {
        match self.iter().next().unwrap_or(self) {
            Self::EVERY_SET => ("finds one set, not all", None),
            Self::ESTIMATE => ("makes no estimates", None),
            Self::OPTIMUM => ("cannot look for an optimum", None),
            Self::PLACED | Self::BLOCKED => ("takes no placed or blocked vertices", None),
            Self::TURN => ("cannot look for symmetric sets", Some(Setting::Symmetric)),
            Self::UNIQUE => ("cannot tell classes apart", Some(Setting::Unique)),
            Self::WEIGHTS | Self::LIGHTEST => ("takes no weights", None),
            Self::STARS => ("cannot put several stars in a region", None),
            Self::SEED => ("has no use for a seed on this question", Some(Setting::Seed)),
            Self::CHECKPOINT => ("has no checkpoints for this count", Some(Setting::Checkpoint)),
            Self::SHARD => ("has no shards for this count", Some(Setting::Shard)),
            Self::MIRROR => ("cannot do this on the mirror image", Some(Setting::Mirror)),
            _ => ("does not look for this kind of set", None),
        }
    }
}
