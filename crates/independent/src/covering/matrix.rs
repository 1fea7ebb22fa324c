//! The covering of a search, and its connected pieces.

use queens_engine::{Choices, Spec, Stop};

use crate::sparse::{NONE, Sparse};

/// Which choices meet which needs. Every list ascends.
#[derive(Clone, Debug)]
pub(crate) struct Covering {
    /// Each choice's weight and needs.
    pub choices: Sparse,
    /// Each need's choices.
    pub needs: Sparse,
    /// The need of each choice's own vertex, if it is of a search for independent sets.
    pub homes: Vec<u32>,
}

/// Some of the choices and needs of a larger covering, with their numbers there.
#[derive(Debug)]
pub(crate) struct Piece {
    pub covering: Covering,
    pub choices: Vec<u32>,
    pub needs: Vec<u32>,
}

impl Covering {
    /// The covering in which the choices meet these of so many needs.
    pub fn new(choices: Sparse, need_count: usize) -> Self {
        let mut starts = vec![0; need_count + 1];
        choices.targets.iter().for_each(|&need| starts[need as usize + 1] += 1);
        (0..need_count).for_each(|need| starts[need + 1] += starts[need]);
        let (mut ends, mut targets) = (starts.clone(), vec![0; choices.targets.len()]);
        for choice in choices.vertices() {
            for &need in choices.neighbours(choice) {
                targets[ends[need as usize] as usize] = choice;
                ends[need as usize] += 1;
            }
        }
        Self {
            choices,
            needs: Sparse { starts, targets, weights: vec![1; need_count] },
            homes: Vec::new(),
        }
    }

    /// The covering of some components, whose vertices ascend, and the first vertex of each choice.
    pub fn of(
        spec: &Spec,
        given: &Choices,
        vertices: &[usize],
    ) -> Result<(Self, Vec<usize>), Stop> {
        let (Choices { candidates, undominated, orbits, .. }, family) =
            (given, spec.constraints.family);
        let firsts = || {
            vertices.iter().copied().filter(|&first| orbits.of(first).all(|other| other >= first))
        };
        let (mut numbers, mut need_count) = (vec![NONE; spec.graph.vertex_count()], 0);
        for first in firsts().filter(|&first| orbits.of(first).any(|vertex| undominated[vertex])) {
            orbits.of(first).for_each(|vertex| numbers[vertex] = need_count);
            need_count += 1;
        }
        let (firsts, mut choices, mut met) = (
            Vec::from_iter(firsts().filter(|&first| candidates[first])),
            Sparse::new(),
            Vec::new(),
        );
        for (at, &first) in firsts.iter().enumerate() {
            if at % 256 == 255 {
                spec.control.check()?;
            }
            met.clear();
            met.extend(
                spec.graph
                    .neighbours(first)
                    .map(|other| numbers[other])
                    .filter(|&need| need != NONE),
            );
            let own = Some(numbers[first]).filter(|&need| need != NONE && !family.is_total());
            own.into_iter()
                .for_each(|own| met.insert(met.partition_point(|&need| need < own), own));
            met.sort_unstable();
            met.dedup();
            choices.push(
                orbits.of(first).map(|vertex| spec.constraints.units_of(vertex)).sum(),
                met.iter().copied(),
            );
        }
        let homes = firsts
            .iter()
            .filter(|_| family.is_independent())
            .map(|&first| numbers[first])
            .collect();
        Ok((Self { homes, ..Self::new(choices, need_count as usize) }, firsts))
    }

    /// The connected components of the choices and needs that are left, the smallest first.
    pub fn pieces(&self, [has_choice, has_need]: [&[bool]; 2]) -> Vec<Piece> {
        let (sides, is_left) = ([&self.choices, &self.needs], [has_choice, has_need]);
        let (mut places, mut pieces) = (sides.map(|side| vec![NONE; side.len()]), Vec::new());
        for start in self.needs.vertices().filter(|&need| has_need[need as usize]) {
            if places[1][start as usize] != NONE {
                continue;
            }
            places[1][start as usize] = 0;
            let (mut members, mut next) = ([Vec::new(), vec![start]], [0; 2]);
            while let Some(side) = (0..2).find(|&side| next[side] < members[side].len()) {
                for &other in sides[side].neighbours(members[side][next[side]]) {
                    if is_left[1 - side][other as usize] && places[1 - side][other as usize] == NONE
                    {
                        places[1 - side][other as usize] = 0;
                        members[1 - side].push(other);
                    }
                }
                next[side] += 1;
            }
            for (members, places) in members.iter_mut().zip(&mut places) {
                members.sort_unstable();
                members
                    .iter()
                    .zip(0..)
                    .for_each(|(&member, place)| places[member as usize] = place);
            }
            let [choices, needs] = [0, 1].map(|side| {
                let mut lists = Sparse::new();
                for &member in &members[side] {
                    let others = sides[side].neighbours(member).iter();
                    let placed = others.map(|&other| places[1 - side][other as usize]);
                    lists.push_numbered(sides[side].weight(member), placed, false);
                }
                lists
            });
            let (covering, [choices, needs]) =
                (Self { choices, needs, homes: Vec::new() }, members);
            pieces.push(Piece { covering, choices, needs });
        }
        pieces.sort_by_key(|piece| piece.needs.len());
        pieces
    }

    /// A weight that no cover is below: each need in turn takes all that its choices have left.
    pub fn packing(&self) -> i128 {
        let packed = |order: &[u32]| {
            let (mut left, mut total) = (self.choices.weights.clone(), 0);
            for choices in order.iter().map(|&need| self.needs.neighbours(need)) {
                let share = choices.iter().map(|&choice| left[choice as usize]).min().unwrap_or(0);
                if share > 0 {
                    choices.iter().for_each(|&choice| left[choice as usize] -= share);
                    total += share;
                }
            }
            total
        };
        // Those with few choices first is the better order on most graphs, and the given one on boards.
        let mut order = Vec::from_iter(self.needs.vertices());
        let given = packed(&order);
        order.sort_by_key(|&need| self.needs.neighbours(need).len());
        given.max(packed(&order))
    }
}
