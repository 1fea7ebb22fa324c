use std::{collections::BTreeMap, fmt, num::NonZeroUsize, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    StoredCounts,
    identity::{Identity, Split},
    seal,
    shard::StoredShard,
    unseal,
};
use crate::{Shard, SizeCounts};

const FORMAT: &str = "queens shard record";

/// The outcome of one [`Shard`] of a count. It is shown and read as one line of JSON.
///
/// ```
/// use queens_graph::Graph;
/// use queens_independent::{Record, Search, Shard};
///
/// let graph = Graph::queens(8)?;
/// let mut records = Vec::new();
/// for index in 1..=3 {
///     let text = Search::new(&graph).count_shard(Shard::new(index, 3)?)?.to_string();
///     records.push((format!("{index}.json"), text.parse::<Record>()?));
/// }
/// assert_eq!(Record::merge(records)?.total(), 92);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record(pub(super) Body);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Body {
    pub problem: Identity,
    pub split: Split,
    pub shard: StoredShard,
    pub count: String,
    pub by_size: StoredCounts,
    /// Classes are counted by Burnside's lemma, whose division must wait for the whole sum.
    pub divisor: NonZeroUsize,
}

/// Why records cannot be read or added up. The message names those at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct MergeError(String);

impl Record {
    /// Which share this is.
    pub fn shard(&self) -> Shard {
        self.0.shard.0
    }

    /// Adds up the records of every shard of one count. Each comes with a name for the messages,
    /// such as its path. Fails if one is missing, repeated, or from another count.
    pub fn merge<N: fmt::Display>(
        records: impl IntoIterator<Item = (N, Self)>,
    ) -> Result<SizeCounts, MergeError> {
        let mut records = records.into_iter();
        let Some((first_name, Self(first))) = records.next() else {
            return Err(MergeError("there is no record; give one for each shard".to_owned()));
        };
        let (mut sum, total) = (first.by_size.0.clone(), first.shard.0.total());
        let mut names = BTreeMap::from([(first.shard.0.index(), first_name.to_string())]);
        for (name, Self(body)) in records {
            if let Some(difference) = body.difference(&first) {
                return Err(MergeError(format!(
                    "{name} does not match {first_name}: {difference}"
                )));
            }
            if let Some(earlier) = names.insert(body.shard.0.index(), name.to_string()) {
                let shard = body.shard.0;
                return Err(MergeError(format!(
                    "{earlier} and {name} both hold shard {shard}; give each shard once"
                )));
            }
            sum.add_all(&body.by_size.0);
        }
        if names.len() < total {
            let missing = (1..=total).filter(|index| !names.contains_key(index));
            let listed: Vec<_> = missing.take(20).map(|index| format!("{index}/{total}")).collect();
            let (count, listed) = (total - names.len(), listed.join(", "));
            let more = if count > 20 { ", …" } else { "" };
            return Err(MergeError(format!(
                "missing {count} of {total} shards: {listed}{more}; run what is missing, and merge again"
            )));
        }
        let divisor = first.divisor.get();
        let counts = sum.clone().divided_by(divisor);
        // By Burnside's lemma the division is exact, which makes a free check.
        if counts.total() * (divisor as u64).into() != sum.total() {
            return Err(MergeError(format!(
                "the sum is no multiple of {divisor}, so a record is wrong; run the shards again"
            )));
        }
        Ok(counts)
    }
}

impl Body {
    fn difference(&self, other: &Self) -> Option<String> {
        let (own, others) = (self.shard.0.total(), other.shard.0.total());
        if self.problem != other.problem {
            Some(format!(
                "it counts ({}), not ({}); merge one count at a time",
                self.problem, other.problem
            ))
        } else if own != others {
            Some(format!("it is one of {own} shards, not of {others}; merge one count at a time"))
        } else if (&self.split, self.divisor) != (&other.split, other.divisor) {
            let engines = format!("{} and {}", self.split.engine, other.split.engine);
            Some(format!(
                "their work was split differently ({engines}); run all with one method and release"
            ))
        } else {
            None
        }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&seal(FORMAT, &self.0))
    }
}

impl FromStr for Record {
    type Err = MergeError;

    fn from_str(text: &str) -> Result<Self, MergeError> {
        let refusal =
            |cause| MergeError(format!("this {cause}; leave it out, or run its shard again"));
        unseal(FORMAT, text.as_bytes()).map(Self).map_err(refusal)
    }
}
