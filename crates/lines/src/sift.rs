//! Turns and classes, for the searches that know nothing of them.

use std::ops::ControlFlow;

use queens_engine::{Error, Listing, Spec, Visitor};

/// Lists the sets of `search` that the spec's turn fixes, and in a unique search the first of each class.
pub(crate) fn sifted<'s>(
    spec: &'s Spec,
    search: impl FnOnce(&mut Visitor) -> Result<(), Error> + 's,
) -> Result<Listing<'s>, Error> {
    let (classes, turn) = (spec.classes()?, Vec::from_iter(spec.constraints.turn.map(Into::into)));
    let is_wanted = move |set: &[usize]| {
        spec.graph.images(&turn, set).first().is_none_or(|own| own == set) && classes.is_first(set)
    };
    Ok(Listing::Sequential(Box::new(move |visit| {
        search(&mut |set| if is_wanted(set) { visit(set) } else { ControlFlow::Continue(()) })
    })))
}
