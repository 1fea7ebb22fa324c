//! Places a connected graph so that distances on paper match distances along edges.
//!
//! The *stress* of a drawing is the sum of the squared relative errors of those distances. It is
//! lowered by stochastic gradient descent (Zheng, Pawley and Goodman, 2019): take the pairs in a
//! random order, and move the two vertices of each towards their right distance, by less each round.

use std::{cmp::Reverse, collections::BinaryHeap};

use fastrand::Rng;

use crate::curve::Point;

/// A larger graph keeps only its edges, and its distances from this many `PIVOTS`.
const MOST_WITH_ALL_PAIRS: usize = 400;
const PIVOTS: usize = 40;

/// Two vertices, and how far apart they should be.
pub(super) struct Pair {
    ends: [usize; 2],
    distance: f64,
    /// A pivot stands for many vertices, and so does not give way.
    is_mutual: bool,
}

/// An edge is longer the more neighbours its ends have, since those need room.
pub(super) fn pairs(neighbours: &[Vec<usize>], unit: f64) -> Vec<Pair> {
    let count = neighbours.len();
    let roots = Vec::from_iter(neighbours.iter().map(|own| (own.len().min(100) as f64).sqrt()));
    let length = |a: usize, b: usize| (unit * (0.3 + 0.25 * (roots[a] + roots[b]))) as u32;
    let pair =
        |a, b, apart: u32, is_mutual| Pair { ends: [a, b], distance: apart.into(), is_mutual };
    let mut pairs = Vec::new();
    if count <= MOST_WITH_ALL_PAIRS {
        for a in 0..count {
            let distances = distances(neighbours, a, length);
            pairs.extend((0..a).map(|b| pair(a, b, distances[b], true)));
        }
        return pairs;
    }
    for (a, own) in neighbours.iter().enumerate() {
        pairs.extend(own.iter().filter(|&&b| b < a).map(|&b| pair(a, b, length(a, b), true)));
    }
    let mut nearest = vec![u32::MAX; count];
    for _ in 0..PIVOTS {
        let pivot = (0..count).max_by_key(|&vertex| nearest[vertex]).unwrap_or(0);
        for (vertex, distance) in distances(neighbours, pivot, length).into_iter().enumerate() {
            nearest[vertex] = nearest[vertex].min(distance);
            pairs.extend((vertex != pivot).then(|| pair(vertex, pivot, distance, false)));
        }
    }
    pairs
}

/// Dijkstra's algorithm.
fn distances(lists: &[Vec<usize>], from: usize, length: impl Fn(usize, usize) -> u32) -> Vec<u32> {
    let mut distances = vec![u32::MAX; lists.len()];
    let mut queue = BinaryHeap::from([Reverse((0, from))]);
    distances[from] = 0;
    while let Some(Reverse((distance, vertex))) = queue.pop() {
        if distance > distances[vertex] {
            continue;
        }
        for &next in &lists[vertex] {
            let further = distance + length(vertex, next);
            if further < distances[next] {
                distances[next] = further;
                queue.push(Reverse((further, next)));
            }
        }
    }
    distances
}

/// The places of `count` vertices, from a random start, about the origin and wider than high.
pub(super) fn descend(count: usize, pairs: &mut [Pair], rng: &mut Rng) -> Vec<Point> {
    let longest = pairs.iter().map(|pair| pair.distance).fold(1.0, f64::max);
    let shortest = pairs.iter().map(|pair| pair.distance).fold(longest, f64::min);
    let mut points =
        Vec::from_iter((0..count).map(|_| (longest * fraction(rng), longest * fraction(rng))));
    let (mut step, cooling) =
        (2.0 * longest * longest, if count > MOST_WITH_ALL_PAIRS { 0.6 } else { 0.85 });
    while step > 0.004 * shortest * shortest {
        (1..pairs.len()).for_each(|at| pairs.swap(at, rng.u32(..=at as u32) as usize));
        for &Pair { ends: [a, b], distance, is_mutual } in &*pairs {
            let (across, down) = (points[a].0 - points[b].0, points[a].1 - points[b].1);
            let length = (across * across + down * down).sqrt().max(1e-6);
            let share =
                (step / (distance * distance)).min(1.0) * (length - distance) / (2.0 * length);
            points[a] = (points[a].0 - share * across, points[a].1 - share * down);
            if is_mutual {
                points[b] = (points[b].0 + share * across, points[b].1 + share * down);
            }
        }
        step *= cooling;
    }
    level(&mut points);
    points
}

/// The mean squared relative error of the distances.
pub(super) fn stress(points: &[Point], pairs: &[Pair]) -> f64 {
    let error = |&Pair { ends: [a, b], distance, .. }: &Pair| {
        let error = super::geometry::distance(points[a], points[b]) / distance - 1.0;
        error * error
    };
    pairs.iter().map(error).sum::<f64>() / pairs.len().max(1) as f64
}

/// A number from −1 to 1, which is the same on every machine.
pub(super) fn fraction(rng: &mut Rng) -> f64 {
    f64::from(rng.i32(..)) / f64::from(i32::MAX)
}

/// Turns the points until their principal axis is level.
fn level(points: &mut [Point]) {
    let mean = |measure: &dyn Fn(&Point) -> f64| {
        points.iter().map(measure).sum::<f64>() / points.len() as f64
    };
    let (x, y) = (mean(&|point| point.0), mean(&|point| point.1));
    let spread = mean(&|point| (point.0 - x) * (point.0 - x) - (point.1 - y) * (point.1 - y));
    let skew = mean(&|point| 2.0 * (point.0 - x) * (point.1 - y));
    // These are the cosine and the sine of twice the angle, but for a common factor.
    let double = spread / (spread * spread + skew * skew).sqrt().max(1e-9);
    let (cosine, sine) =
        (((1.0 + double) / 2.0).abs().sqrt(), ((1.0 - double) / 2.0).abs().sqrt().copysign(skew));
    for point in points {
        let (across, down) = (point.0 - x, point.1 - y);
        *point = (across * cosine + down * sine, down * cosine - across * sine);
    }
}
