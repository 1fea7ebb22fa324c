use std::{collections::BTreeMap, fmt, num::NonZeroUsize, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    format::{StoredCounts, seal, unseal},
    identity::{Identity, Split},
    shard::StoredShard,
};
use crate::{Count, Error, Estimate, Shard, SizeCounts};

const FORMAT: &str = "queens shard record";

/// The engines whose every shard is an even sample of the whole count.
const EVEN_ENGINES: [&str; 2] = ["two-colours/", "counter/"];

/// The outcome of one [`Shard`] of a count. It is shown and read as one line of JSON.
///
/// ```
/// use queens::{Graph, Record, Search, Shard};
///
/// let graph = Graph::queens(8)?;
/// let mut records = Vec::new();
/// for index in 1..=3 {
///     let text = Search::new(&graph).count_shard(Shard::new(index, 3)?)?.to_string();
///     records.push((format!("{index}.json"), text.parse::<Record>()?));
/// }
/// assert_eq!(Record::merge(records)?.total(), 92);
/// # Ok::<(), queens::Error>(())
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
    /// Burnside's lemma and shared weights need a division, which must wait for the whole sum.
    pub divisor: NonZeroUsize,
}

impl Record {
    /// Which share this is.
    pub fn shard(&self) -> Shard {
        self.0.shard.0
    }

    /// Adds up the records of every shard of one count. Each comes with a name for the messages,
    /// such as its path. Fails if one is missing, repeated, or from another count. A shard may have
    /// a second record from its mirror image, and the two must agree.
    pub fn merge<N: fmt::Display>(
        records: impl IntoIterator<Item = (N, Self)>,
    ) -> Result<SizeCounts, Error> {
        let shards = one_for_each_shard(records)?;
        let (first, mut sum) = (&shards[0], SizeCounts::default());
        let total = first.shard.0.total();
        if shards.len() < total {
            let is_missing = |index: &usize| {
                shards.binary_search_by_key(index, |body| body.shard.0.index()).is_err()
            };
            let missing = listed((1..=total).filter(is_missing), total);
            let cause = format!("missing {} of {total} shards: {missing}", total - shards.len());
            return Err(Error::invalid(cause).advise("run what is missing, and merge again"));
        }
        shards.iter().for_each(|body| sum.add_all(&body.by_size.0));
        let divisor = first.divisor.get();
        let counts = sum.clone().divided_by(divisor);
        // The division is exact, which makes a free check.
        if counts.total() * (divisor as u64).into() != sum.total() {
            let cause = format!("the sum is no multiple of {divisor}, so a record is wrong");
            return Err(Error::invalid(cause).advise("run the shards again"));
        }
        Ok(counts)
    }

    /// Estimates the total from the shards so far. Fails as [`Record::merge`] does, except for missing
    /// shards, and also if the shards are too few or are not even samples of the count.
    pub fn estimate<N: fmt::Display>(
        records: impl IntoIterator<Item = (N, Self)>,
    ) -> Result<Estimate, Error> {
        let shards = one_for_each_shard(records)?;
        let Body { split, shard, divisor, .. } = &shards[0];
        if shards.len() == shard.0.total() {
            let sum: Count = shards.iter().map(|body| body.by_size.0.total()).sum();
            return Ok(sum.divided_by(divisor.get()).into());
        } else if !EVEN_ENGINES.iter().any(|name| split.engine.starts_with(name)) {
            let cause = format!("the shards of {} are too uneven for an estimate", split.engine);
            return Err(Error::unsupported(cause).advise("run them all, and merge them"));
        }
        let share = |body: &Body| body.by_size.0.total().to_f64() / divisor.get() as f64;
        Estimate::of_sum(&Vec::from_iter(shards.iter().map(share)), shard.0.total())
    }
}

/// The records in the order of their shards, of which there is at least one.
fn one_for_each_shard<N: fmt::Display>(
    records: impl IntoIterator<Item = (N, Record)>,
) -> Result<Vec<Body>, Error> {
    let mut records =
        Vec::from_iter(records.into_iter().map(|(name, Record(body))| (name.to_string(), body)));
    let Some((first_name, first)) = records.first() else {
        return Err(Error::invalid("there is no record").advise("give one for each shard"));
    };
    for (name, body) in &records {
        if let Some(difference) = body.difference(first) {
            let cause = format!("{name} does not match {first_name}: {difference}");
            return Err(Error::invalid(cause).advise("merge one count at a time"));
        }
    }
    check_splits(&records)?;
    records.sort_by_key(|(_, body)| (body.shard.0.index(), body.split.mirrored));
    for [(earlier, one), (name, other)] in records.array_windows() {
        let cause = || format!("{earlier} and {name} both hold shard {}", one.shard.0);
        if one.shard == other.shard && one.split.mirrored == other.split.mirrored {
            return Err(Error::invalid(cause()).advise("give each shard once"));
        } else if one.shard == other.shard && one.by_size != other.by_size {
            return Err(Error::invalid(cause() + ", but their counts differ")
                .advise("remove their checkpoints, and run both again on another machine"));
        }
    }
    records.dedup_by_key(|(_, body)| body.shard);
    Ok(records.into_iter().map(|(_, body)| body).collect())
}

/// Fails unless all the shards divided the work alike. The way that is kept is that of the latest
/// version of an engine, and then that of the most shards.
fn check_splits(records: &[(String, Body)]) -> Result<(), Error> {
    let mut counts = BTreeMap::new();
    records.iter().for_each(|(_, body)| *counts.entry(body.way()).or_insert(0) += 1);
    let rank = |(_, body): &&(_, Body)| {
        (body.split.engine.rsplit('/').next().map(str::to_owned), counts[&body.way()])
    };
    let Some((name, kept)) = records.iter().max_by_key(rank) else { return Ok(()) };
    let others = || records.iter().map(|(_, body)| body).filter(|body| body.way() != kept.way());
    let Some(other) = others().next() else { return Ok(()) };
    let [own, wanted] =
        [other, kept].map(|body| format!("{} [{:.8}]", body.split.engine, body.split.digest));
    let cause = format!("the shards split their work differently ({own} and {wanted})");
    let again = listed(others().map(|body| body.shard.0.index()), kept.shard.0.total());
    Err(Error::invalid(cause).advise(format!(
        "run these again, with the release and the method that made {name}: {again}"
    )))
}

fn listed(indices: impl Iterator<Item = usize>, total: usize) -> String {
    const MOST: usize = 20;
    let name = |(index, at)| if at < MOST { format!("{index}/{total}") } else { "…".to_owned() };
    Vec::from_iter(indices.zip(0..=MOST).map(name)).join(", ")
}

impl Body {
    fn way(&self) -> (&str, &str, NonZeroUsize) {
        (&self.split.engine, &self.split.digest, self.divisor)
    }

    fn difference(&self, other: &Self) -> Option<String> {
        let (own, others) = (self.shard.0.total(), other.shard.0.total());
        if self.problem != other.problem {
            return Some(format!("it counts ({}), not ({})", self.problem, other.problem));
        }
        (own != others).then(|| format!("it is one of {own} shards, not of {others}"))
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&seal(FORMAT, &self.0))
    }
}

impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let refusal = |cause| {
            Error::invalid(format!("this {cause}")).advise("leave it out, or run its shard again")
        };
        unseal(FORMAT, text.as_bytes()).map(Self).map_err(refusal)
    }
}
