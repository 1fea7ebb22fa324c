//! The smallest dominating set, as far as time allows.

use queens_engine::{Best, Choices, Error, Spec};
use queens_reduce::Domination;

/// The part of a time limit that goes to the proof. The rest is for local search.
const PROVING_SHARE: f64 = 0.85;

/// `prove` finds the optimum, and meanwhile notes the size below which it has found no set.
pub(crate) fn best(
    spec: &Spec,
    prove: impl FnOnce(&Spec, &mut usize) -> Result<Option<Vec<usize>>, Error>,
) -> Result<Option<Best>, Error> {
    let (control, mut fewest, mut proving) = (&spec.control, 0, spec.clone());
    if let Some(left) = control.time_left() {
        proving.control = proving.control.time_limit(left.mul_f64(PROVING_SHARE));
    }
    let outcome = control.check().map_err(Error::from).and_then(|()| prove(&proving, &mut fewest));
    match outcome {
        Err(Error::Stopped { .. }) => {}
        // The graph is too large for a proof.
        Err(Error::Graph(_)) if control.time_left().is_some() => {}
        other => return Ok(other?.map(|set| Best::proved(spec, set))),
    }
    let Some(choices) = Choices::new(spec, None) else { return Ok(None) };
    let Some(search) = Domination::new(spec, &choices) else { return Ok(None) };
    let fewest = fewest.max(choices.placed.len() + search.fewest());
    let set = search.improve(&choices, fewest - choices.placed.len(), control);
    Ok(Some(Best::new(spec, set, (fewest as i64).into(), control.check().err())))
}
