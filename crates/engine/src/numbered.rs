//! Sets that can be reached by their numbers, from which a uniform sample is drawn.

use crate::{Count, Error, Listing, Spec, break_if};

/// Up to this many sets are kept from one listing, which spares a count and a second listing.
const MOST_KEPT: usize = 256;

/// The sets of a search, numbered from 0. In a unique search, each class has as many numbers as
/// any other, and any of its sets may stand for it.
pub trait Numbered {
    /// How many numbers there are.
    fn count(&self) -> Count;

    /// The set of each of these numbers, with its vertices in ascending order. A number that stands for
    /// no set is left out, and the caller draws another.
    fn sets(&self, numbers: &[Count]) -> Result<Vec<Vec<usize>>, Error>;
}

/// All the sets of a short listing, in its order.
impl Numbered for Vec<Vec<usize>> {
    fn count(&self) -> Count {
        Count::from(self.len() as u64)
    }

    fn sets(&self, numbers: &[Count]) -> Result<Vec<Vec<usize>>, Error> {
        let place = |number: &Count| number.to_u64().expect("it is below the count") as usize;
        Ok(numbers.iter().map(|number| self[place(number)].clone()).collect())
    }
}

impl Listing<'_> {
    /// Numbers the sets, if they are few.
    pub fn numbered(self, spec: &Spec) -> Result<Option<Box<dyn Numbered>>, Error> {
        let mut sets = Vec::new();
        let flow = self.for_each(spec, |set| {
            sets.push(set.to_vec());
            break_if(sets.len() > MOST_KEPT)
        })?;
        Ok(flow.is_continue().then(|| Box::new(sets) as _))
    }
}
