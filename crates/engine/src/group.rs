use std::{
    collections::{BTreeMap, HashSet},
    sync::Arc,
};

use crate::{Chain, Count};

/// Up to this order, finding which members are conjugate saves too little.
const MOST_TAKEN_SINGLY: usize = 8;
/// The most images that the members of a list may have in all.
const MOST_IMAGES: usize = 1 << 22;

/// The image of each vertex in turn.
pub type Permutation = Arc<[usize]>;

/// A group of permutations of the vertices, as a list of its members. Clones share the permutations.
///
/// Two symmetries of a tiny board can move its squares alike. They stay two members here, which
/// changes no orbit and no average over the group.
#[derive(Clone, Debug, Default)]
pub struct Group {
    /// Every member but the identity.
    others: Vec<Permutation>,
}

impl Group {
    /// The greatest order of a list of automorphisms, on a graph of this many vertices.
    pub fn most_listed(vertex_count: usize) -> usize {
        (MOST_IMAGES / vertex_count.max(64)).max(1)
    }

    /// The group of these members, which are closed under composition and start with the identity.
    pub fn new(members: impl IntoIterator<Item = Permutation>) -> Self {
        Self { others: members.into_iter().skip(1).collect() }
    }

    /// The number of members.
    pub fn order(&self) -> usize {
        self.others.len() + 1
    }

    /// Whether the identity is the only member.
    pub fn is_trivial(&self) -> bool {
        self.others.is_empty()
    }

    /// The members other than the identity.
    pub fn others(&self) -> &[Permutation] {
        &self.others
    }

    /// The members that preserve something, such as a vertex or a set.
    #[must_use]
    pub fn stabiliser(&self, preserves: impl Fn(&[usize]) -> bool) -> Self {
        Self { others: self.others.iter().filter(|member| preserves(member)).cloned().collect() }
    }

    /// One member of each conjugacy class other than the identity's, and how many it stands for.
    /// Conjugate members fix equally many sets, and sets of the same classes.
    pub fn conjugates(&self) -> Vec<(&Permutation, u64)> {
        // A member for each first vertex that is moved, and each image of it, generate the group.
        let first_move =
            |member: &Permutation| member.iter().copied().enumerate().find(|(a, b)| a != b);
        let others = self.others.iter();
        let generators = BTreeMap::from_iter(others.clone().map(|own| (first_move(own), own)));
        // Members that a tiny board cannot tell apart must each be counted.
        if self.order() <= MOST_TAKEN_SINGLY || generators.contains_key(&None) {
            return others.map(|member| (member, 1)).collect();
        }
        let (mut unseen, mut classes) =
            (HashSet::<&[usize]>::from_iter(others.clone().map(|own| &**own)), Vec::new());
        let mut conjugate = self.others[0].to_vec();
        for member in others {
            let (mut class, mut next) = (Vec::from_iter(unseen.take(&**member)), 0);
            while let Some(&own) = class.get(next) {
                next += 1;
                for by in generators.values() {
                    by.iter().zip(own).for_each(|(&from, &to)| conjugate[from] = by[to]);
                    class.extend(unseen.take(&*conjugate));
                }
            }
            classes.extend((next > 0).then_some((member, next as u64)));
        }
        classes
    }

    /// The different images of `vertex`, itself first.
    pub fn orbit(&self, vertex: usize) -> Vec<usize> {
        let mut seen = HashSet::new();
        let images = self.others.iter().map(|member| member[vertex]);
        [vertex].into_iter().chain(images).filter(|&image| seen.insert(image)).collect()
    }
}

/// The symmetries by which a unique search puts sets into classes.
#[derive(Clone, Debug)]
pub enum Classes {
    /// A board's rotations and reflections.
    OfBoard(Group),
    /// Every automorphism of a graph that has no board.
    OfGraph(Arc<Chain>),
}

impl Default for Classes {
    /// Each set is a class by itself.
    fn default() -> Self {
        Self::OfBoard(Group::default())
    }
}

impl Classes {
    /// The number of symmetries.
    pub fn order(&self) -> Count {
        match self {
            Self::OfBoard(group) => (group.order() as u64).into(),
            Self::OfGraph(chain) => chain.order(),
        }
    }

    /// Whether each set is plainly a class by itself.
    pub fn are_single(&self) -> bool {
        matches!(self, Self::OfBoard(group) if group.is_trivial())
    }

    /// The symmetries of a graph of this many vertices, unless they are too many to list.
    pub fn listed(&self, vertex_count: usize) -> Option<Group> {
        let most = Group::most_listed(vertex_count);
        match self {
            Self::OfBoard(group) => Some(group.clone()),
            Self::OfGraph(chain) => {
                (chain.order() <= (most as u64).into()).then(|| chain.listed(most, vertex_count))
            }
        }
    }

    /// Whether no symmetry maps this ascending set to an earlier one.
    pub fn is_first(&self, set: &[usize]) -> bool {
        match self {
            Self::OfBoard(group) => group.others.iter().all(|member| {
                let mut image = Vec::from_iter(set.iter().map(|&vertex| member[vertex]));
                image.sort_unstable();
                *set <= *image
            }),
            Self::OfGraph(chain) => chain.is_first_of_class(set),
        }
    }
}
