//! The width of each border of an order, as the rank of the edges that cross it.
//!
//! The number of nodes on a border misleads: a row of rooks touches the whole board, and yet only
//! its columns matter. The rank, modulo 2, of the matrix of crossing edges sees that.
//!
//! One basis serves every border. Each of its rows is kept under its last node, so a row drops out
//! just when the border passes that node.

use std::cmp::Ordering;

use super::steps::WIDEST;
use crate::model::Model;

/// Past this rank, the search for a basis costs more than it tells.
pub(super) const HIGHEST: usize = 64;

/// The width after each node. `None` if a border touches too many later nodes.
pub(super) fn widths(model: &Model, order: &[u32], places: &mut [u32]) -> Option<Vec<usize>> {
    order.iter().zip(0..).for_each(|(&node, place)| places[node as usize] = place);
    let place = |&node: &u32| places[node as usize];
    let later = |node, now| model.neighbours[node].iter().map(place).filter(move |&at| at > now);
    let (mut is_touched, mut touched) = (vec![false; order.len()], 0);
    for (&node, now) in order.iter().zip(0..) {
        touched -= usize::from(is_touched[now as usize]);
        let is_new = |&at: &u32| !std::mem::replace(&mut is_touched[at as usize], true);
        touched += later(node, now).filter(is_new).count();
        if touched > WIDEST {
            return None;
        }
    }

    let (mut basis, mut rank) = (vec![Vec::new(); order.len()], 0);
    let (mut widths, mut row, mut sum) = (Vec::with_capacity(order.len()), Vec::new(), Vec::new());
    for (&node, now) in order.iter().zip(0..) {
        rank -= usize::from(!std::mem::take(&mut basis[now as usize]).is_empty());
        row.extend(later(node, now));
        row.sort_unstable();
        while let Some(&last) = row.last() {
            let other: &mut Vec<u32> = &mut basis[last as usize];
            if other.is_empty() {
                (*other, rank) = (std::mem::take(&mut row), rank + 1);
            } else {
                add_rows(&row, &other[other.partition_point(|&at| at <= now)..], &mut sum);
                std::mem::swap(&mut row, &mut sum);
            }
        }
        widths.push(rank);
        if rank == HIGHEST {
            widths.extend((0..order.len() - widths.len()).rev().map(|left| left.min(HIGHEST)));
            break;
        }
    }
    Some(widths)
}

/// The places that are in just one of two ascending rows.
fn add_rows(mut a: &[u32], mut b: &[u32], sum: &mut Vec<u32>) {
    sum.clear();
    while let ([first, a_rest @ ..], [second, b_rest @ ..]) = (a, b) {
        let order = first.cmp(second);
        sum.extend((order != Ordering::Equal).then_some(first.min(second)));
        a = if order.is_le() { a_rest } else { a };
        b = if order.is_ge() { b_rest } else { b };
    }
    sum.extend(a.iter().chain(b));
}
