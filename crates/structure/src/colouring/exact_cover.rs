//! Knuth's Algorithm X, on sets that fit in three words.

use queens_engine::{Control, Stop, Words};

pub(super) type Set = Words<3>;
pub(super) const MOST_ITEMS: usize = 192;
/// About the nanoseconds of looking at a set.
pub(super) const LOOK_COST: f64 = 1.0;
/// So many sets tell well enough which item is the rarest.
const SAMPLE: usize = 256;

pub(super) struct ExactCover<'c> {
    pub control: &'c Control,
    /// The sets that it may yet look at. If none is left, a failure proves nothing.
    pub effort: u64,
}

impl ExactCover<'_> {
    /// Some of the sets that together hold each `open` item once. It branches on the rarest item.
    pub fn find(&mut self, open: Set, sets: &[Set]) -> Result<Option<Vec<Set>>, Stop> {
        if sets.iter().fold(Set::EMPTY, |all, &set| all | set) != open {
            return Ok(None);
        }
        self.control.check()?;
        let mut counts = [0u32; MOST_ITEMS];
        let sample = sets.iter().step_by(1 + sets.len() / SAMPLE);
        sample.flat_map(|set| set.iter()).for_each(|item| counts[item] += 1);
        let Some(item) = open.iter().min_by_key(|&item| counts[item]) else {
            return Ok(Some(Vec::new()));
        };
        let (branches, others): (Vec<Set>, Vec<Set>) = sets.iter().partition(|set| set.has(item));
        let mut fitting = Vec::new();
        for set in branches {
            self.effort = self.effort.saturating_sub(20 + others.len() as u64);
            if self.effort == 0 {
                break;
            }
            fitting.clear();
            fitting.extend(others.iter().filter(|other| !other.meets(set)));
            if let Some(mut cover) = self.find(open - set, &fitting)? {
                cover.push(set);
                return Ok(Some(cover));
            }
        }
        Ok(None)
    }
}
