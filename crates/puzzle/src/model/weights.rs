use queens_engine::{Error, Spec};

/// The weights in their finest decimal place, if solvers can add them in this many `bits` and a sign.
pub(super) fn whole_weights(spec: &Spec, bits: u32) -> Result<Vec<i64>, Error> {
    let units = (0..spec.graph.vertex_count()).map(|vertex| spec.constraints.units_of(vertex));
    if units.clone().map(i128::abs).sum::<i128>() >= (1 << bits) - 1 {
        let cause = format!(
            "as whole numbers, the weights add up to more than the {bits} bits that this format's solvers hold; round them, or write LP"
        );
        return Err(Error::too_large(cause));
    }
    Ok(units.map(|units| units as i64).collect())
}
