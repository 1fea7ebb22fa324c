//! Distances between points and segments. Only square roots are taken, which every machine rounds alike.

use crate::curve::{Curve, Point};

pub(super) type Segment = [Point; 2];

pub(super) fn distance((x, y): Point, (to_x, to_y): Point) -> f64 {
    ((x - to_x) * (x - to_x) + (y - to_y) * (y - to_y)).sqrt()
}

/// Whether the segments cross. Those that only share an end do not.
pub(super) fn cross([a, b]: Segment, [c, d]: Segment) -> bool {
    let side = |from: Point, to: Point, (x, y): Point| {
        (to.0 - from.0) * (y - from.1) - (to.1 - from.1) * (x - from.0)
    };
    side(a, b, c) * side(a, b, d) < 0.0 && side(c, d, a) * side(c, d, b) < 0.0
}

/// Whether the segments come nearer to each other than `gap`.
pub(super) fn are_near(first @ [a, b]: Segment, second @ [c, d]: Segment, gap: f64) -> bool {
    let are_apart =
        |a: f64, b: f64, c: f64, d: f64| a.min(b) - c.max(d) >= gap || c.min(d) - a.max(b) >= gap;
    if are_apart(a.1, b.1, c.1, d.1) || are_apart(a.0, b.0, c.0, d.0) {
        return false;
    }
    let is_near = |point: Point, [from, to]: Segment| {
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let along = (point.0 - from.0) * across + (point.1 - from.1) * down;
        let part = (along / (across * across + down * down).max(1e-9)).clamp(0.0, 1.0);
        distance(point, (from.0 + part * across, from.1 + part * down)) < gap
    };
    let ends = [(c, first), (d, first), (a, second), (b, second)];
    ends.into_iter().any(|(end, other)| is_near(end, other)) || cross(first, second)
}

/// The curve along a segment, with its two control points this far to the side.
pub(super) fn bent([from, to]: Segment, [first, second]: [f64; 2]) -> Curve {
    let (across, down, length) = (to.0 - from.0, to.1 - from.1, distance(from, to).max(1e-9));
    let control = |along: f64, out: f64| {
        let (x, y) = (from.0 + along * across, from.1 + along * down);
        (x - out * down / length, y + out * across / length)
    };
    Curve([from, control(1.0 / 3.0, first), control(2.0 / 3.0, second), to])
}

/// Short segments that follow the curve.
pub(super) fn chords(curve: Curve) -> [Segment; 12] {
    std::array::from_fn(|at| [at, at + 1].map(|at| curve.at(at as f64 / 12.0)))
}
