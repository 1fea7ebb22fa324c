//! The eigenvalues of a symmetric matrix: Householder's reduction to three diagonals, and then the
//! QR algorithm with Wilkinson's shift (Golub and Van Loan, *Matrix Computations*, section 8.3).
//!
//! No library is used, since theirs cannot be stopped part of the way.

use queens_engine::{Control, Stop};

/// The eigenvalues in ascending order. Row `i` of `lower` has the matrix's first `i + 1` columns.
pub(super) fn eigenvalues(lower: Vec<Vec<f64>>, control: &Control) -> Result<Vec<f64>, Stop> {
    let (mut diagonal, mut beside) = tridiagonal(lower, control)?;
    // Entries that are small beside the whole matrix count as zero, so that zero itself converges.
    let largest = diagonal.iter().chain(&beside).fold(0.0, |most, entry| entry.abs().max(most));
    let is_zero = |entry: &f64| entry.abs() <= f64::EPSILON * largest;
    while let Some(last) = beside.iter().rposition(|entry| !is_zero(entry)) {
        control.check()?;
        beside.truncate(last + 1);
        let first = beside.iter().rposition(is_zero).map_or(0, |zero| zero + 1);
        qr_step(&mut diagonal[first..=last + 1], &mut beside[first..]);
    }
    diagonal.sort_by(f64::total_cmp);
    Ok(diagonal)
}

/// The diagonal of a similar matrix, and the entries beside it, which are its only other ones.
fn tridiagonal(mut lower: Vec<Vec<f64>>, control: &Control) -> Result<(Vec<f64>, Vec<f64>), Stop> {
    let (mut diagonal, mut beside) = (Vec::new(), Vec::new());
    while let Some(mut row) = lower.pop() {
        control.check()?;
        diagonal.extend(row.pop());
        let length = dot(&row, &row).sqrt();
        let Some(last) = row.last_mut() else { break };
        // The reflection in the plane normal to `row` then leaves only its last entry.
        let image = -length.copysign(*last);
        *last -= image;
        beside.push(image);
        // A row that holds nothing but rounding errors would underflow.
        if length > f64::EPSILON * f64::EPSILON {
            reflect(&mut lower, &row);
        }
    }
    Ok((diagonal, beside))
}

/// Replaces A by H A H, where H is the reflection in the plane with this normal.
fn reflect(lower: &mut [Vec<f64>], normal: &[f64]) {
    let scale = 2.0 / dot(normal, normal);
    let mut product = vec![0.0; normal.len()];
    for (at, row) in lower.iter().enumerate() {
        let factor = scale * normal[at];
        product.iter_mut().zip(&row[..at]).for_each(|(sum, entry)| *sum += entry * factor);
        product[at] += scale * dot(row, &normal[..=at]);
    }
    let along = scale / 2.0 * dot(&product, normal);
    product.iter_mut().zip(normal).for_each(|(own, normal)| *own -= along * normal);
    for ((row, own_normal), own_product) in lower.iter_mut().zip(normal).zip(&product) {
        for ((entry, normal), product) in row.iter_mut().zip(normal).zip(&product) {
            *entry -= own_normal * product + own_product * normal;
        }
    }
}

/// Keeps eight sums, so that the compiler may use vectors.
fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (a, b) in a.iter().zip(b) {
        sums = std::array::from_fn(|at| sums[at] + a[at] * b[at]);
    }
    sums.into_iter().chain(a_rest.iter().zip(b_rest).map(|(a, b)| a * b)).sum()
}

/// One shifted QR step on a block with no zero beside its diagonal. The first rotation makes a bulge
/// outside the three diagonals, and the others chase it off the end.
fn qr_step(diagonal: &mut [f64], beside: &mut [f64]) {
    let last = beside.len();
    let (half_gap, corner) = ((diagonal[last - 1] - diagonal[last]) / 2.0, beside[last - 1]);
    let shift =
        diagonal[last] - corner * corner / (half_gap + half_gap.hypot(corner).copysign(half_gap));
    let (mut kept, mut bulge) = (diagonal[0] - shift, beside[0]);
    for at in 0..last {
        let length = kept.hypot(bulge);
        let (cosine, sine) =
            if length == 0.0 { (1.0, 0.0) } else { (kept / length, bulge / length) };
        if at > 0 {
            beside[at - 1] = length;
        }
        let turned = sine * (diagonal[at + 1] - diagonal[at]) + 2.0 * cosine * beside[at];
        diagonal[at] += sine * turned;
        diagonal[at + 1] -= sine * turned;
        beside[at] = cosine * turned - beside[at];
        if let Some(next) = beside.get_mut(at + 1) {
            bulge = sine * *next;
            *next *= cosine;
        }
        kept = beside[at];
    }
}
