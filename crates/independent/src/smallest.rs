//! The smallest dominating set, as far as time allows.

use queens_engine::{Best, Choices, Control, Error, Spec};
use queens_reduce::Domination;

/// The part of a time limit that goes to the proof. The rest is for local search.
const PROVING_SHARE: f64 = 0.85;
/// The swaps before the proof, which often meet the plain bound.
const QUICK_SWAPS: u64 = 10_000;

/// `prove` finds the optimum, and meanwhile notes the size below which it has found no set.
pub(crate) fn best(
    spec: &Spec,
    prove: impl FnOnce(&Spec, &mut usize) -> Result<Option<Vec<usize>>, Error>,
) -> Result<Option<Best>, Error> {
    let Some(choices) = Choices::new(spec, None) else { return Ok(None) };
    let Some((rough, bound)) = Domination::rough(spec, &choices) else { return Ok(None) };
    // Lists that take a third of the time to build would leave too little for using them.
    let third = spec.control.time_left().map(|left| left / 3);
    let building = third.into_iter().fold(spec.control.clone(), Control::time_limit);
    let search = match Domination::new(spec, &choices, &building) {
        Ok(search) => search,
        Err(stop) => return Ok(Some(Best::new(spec, rough, bound.into(), Some(stop)))),
    };
    let (control, placed, least) = (&spec.control, choices.placed.len(), search.fewest());
    let swaps = QUICK_SWAPS.min(spec.graph.vertex_count() as u64);
    let set = search.clone().improve(&choices, least, swaps, control);
    if set.len() == placed + least {
        control.report_engine("local search");
        return Ok(Some(Best::proved(spec, set)));
    }
    let (mut fewest, mut proving) = (0, spec.clone());
    if let Some(left) = control.time_left() {
        proving.control = proving.control.time_limit(left.mul_f64(PROVING_SHARE));
    }
    match control.check().map_err(Error::from).and_then(|()| prove(&proving, &mut fewest)) {
        Err(Error::Stopped { .. }) => {}
        // The graph is too large for a proof.
        Err(Error::Graph(_)) if control.time_left().is_some() => {}
        other => return Ok(other?.map(|set| Best::proved(spec, set))),
    }
    let fewest = fewest.max(placed + least);
    let later = search.improve(&choices, fewest - placed, u64::MAX, control);
    let set = std::cmp::min_by_key(set, later, Vec::len);
    Ok(Some(Best::new(spec, set, fewest.into(), control.check().err())))
}
