//! The rules that shrink a covering and keep one of its lightest covers.
//!
//! - A need that has one choice left takes it, and a choice that weighs nothing or less is taken.
//! - A choice goes if another meets all its needs and is no heavier, or if a few others together do.
//! - A need goes if it has all the choices of another, since it is met whenever that one is.

use std::collections::VecDeque;

use super::{Covering, Piece};
use crate::sparse::Sparse;

const CHOICE: usize = 0;
const NEED: usize = 1;
/// A choice is weighed against several others only if it has at most this many needs.
const MOST_REPLACED: u32 = 4;

/// A covering from which choices and needs are being removed.
pub(crate) struct Reduction<'c> {
    covering: &'c Covering,
    /// For the choices and for the needs: which are left, and how many neighbours each has left.
    is_left: [Vec<bool>; 2],
    degrees: [Vec<u32>; 2],
    is_queued: [Vec<bool>; 2],
    queue: VecDeque<(usize, u32)>,
    supersets: Vec<u32>,
    is_weighted: bool,
    pub taken: Vec<u32>,
    /// Whether some need has no choice left.
    pub is_hopeless: bool,
    /// The items of lists that have been read.
    pub work: usize,
}

impl<'c> Reduction<'c> {
    /// Only what changes from now on is looked at, unless [`Reduction::review_all`] is called.
    pub fn new(covering: &'c Covering) -> Self {
        let sides = [&covering.choices, &covering.needs];
        Self {
            covering,
            is_left: sides.map(|side| vec![true; side.len()]),
            degrees: sides
                .map(|side| side.vertices().map(|at| side.neighbours(at).len() as u32).collect()),
            is_queued: sides.map(|side| vec![false; side.len()]),
            queue: VecDeque::new(),
            supersets: Vec::new(),
            is_weighted: covering.choices.common_weight().is_none(),
            taken: Vec::new(),
            is_hopeless: false,
            work: 0,
        }
    }

    pub fn review_all(&mut self) {
        for side in [CHOICE, NEED] {
            self.side(side).vertices().for_each(|member| self.enqueue(side, member));
        }
    }

    pub fn take(&mut self, choice: u32) {
        self.taken.push(choice);
        self.covering.choices.neighbours(choice).iter().for_each(|&need| self.remove(NEED, need));
        self.remove(CHOICE, choice);
    }

    pub fn reject(&mut self, choice: u32) {
        self.remove(CHOICE, choice);
    }

    /// Applies the rules until none fits, or until the work has reached `last`. True in the first case.
    pub fn settle(&mut self, last: usize) -> bool {
        while self.work < last && !self.is_hopeless {
            let Some((side, member)) = self.queue.pop_front() else { break };
            self.is_queued[side][member as usize] = false;
            match side {
                _ if !self.is_left[side][member as usize] => {}
                CHOICE => self.review_choice(member),
                _ => self.review_need(member),
            }
        }
        self.is_hopeless || self.queue.is_empty()
    }

    pub fn pieces(&self) -> Vec<Piece> {
        self.covering.pieces([&self.is_left[CHOICE], &self.is_left[NEED]])
    }

    fn review_choice(&mut self, choice: u32) {
        let (weights, degree) = (&self.covering.choices, self.degrees[CHOICE][choice as usize]);
        let weight = weights.weight(choice);
        if weight <= 0 {
            return self.take(choice);
        }
        self.find_supersets(CHOICE, choice);
        let is_outdone = self.supersets.iter().any(|&other| weights.weight(other) <= weight);
        let cheapest_other = |need| {
            let others = self.neighbours(NEED, need).filter(|&other| other != choice);
            others.map(|other| weights.weight(other)).min()
        };
        let replacement =
            || self.neighbours(CHOICE, choice).map(cheapest_other).sum::<Option<i128>>();
        let may_be_replaced = degree == 0 || self.is_weighted && degree <= MOST_REPLACED;
        if is_outdone || may_be_replaced && replacement().is_some_and(|sum| sum <= weight) {
            self.reject(choice);
        }
    }

    fn review_need(&mut self, need: u32) {
        let first = self.neighbours(NEED, need).next();
        match first {
            None => self.is_hopeless = true,
            Some(only) if self.degrees[NEED][need as usize] == 1 => self.take(only),
            Some(_) => {
                self.find_supersets(NEED, need);
                (0..self.supersets.len()).for_each(|at| self.remove(NEED, self.supersets[at]));
            }
        }
    }

    /// Finds the others on the same side that have all the neighbours which this member has left.
    fn find_supersets(&mut self, side: usize, member: u32) {
        let (mut supersets, others) = (std::mem::take(&mut self.supersets), self.side(1 - side));
        let rarest = self.neighbours(side, member).min_by_key(|&via| others.neighbours(via).len());
        let degree = self.degrees[side][member as usize];
        let is_wide =
            |&other: &u32| other != member && self.degrees[side][other as usize] >= degree;
        supersets.clear();
        supersets.extend(
            rarest.into_iter().flat_map(|via| self.neighbours(1 - side, via)).filter(is_wide),
        );
        let mut work = 4 + self.side(side).neighbours(member).len();
        for via in self.neighbours(side, member).filter(|&via| Some(via) != rarest) {
            if supersets.is_empty() {
                break;
            }
            work += 4 * supersets.len();
            supersets.retain(|other| others.neighbours(via).binary_search(other).is_ok());
        }
        (self.supersets, self.work) = (supersets, self.work + work);
    }

    fn remove(&mut self, side: usize, member: u32) {
        if std::mem::take(&mut self.is_left[side][member as usize]) {
            for &other in self.side(side).neighbours(member) {
                self.degrees[1 - side][other as usize] -= 1;
                self.enqueue(1 - side, other);
            }
        }
    }

    fn enqueue(&mut self, side: usize, member: u32) {
        if !std::mem::replace(&mut self.is_queued[side][member as usize], true) {
            self.queue.push_back((side, member));
        }
    }

    fn side(&self, side: usize) -> &'c Sparse {
        [&self.covering.choices, &self.covering.needs][side]
    }

    fn neighbours(&self, side: usize, member: u32) -> impl Iterator<Item = u32> {
        let all = self.side(side).neighbours(member).iter().copied();
        all.filter(move |&other| self.is_left[1 - side][other as usize])
    }
}
