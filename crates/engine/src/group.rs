use std::sync::Arc;

/// The image of each vertex in turn.
pub type Permutation = Arc<[usize]>;

/// A group of permutations of the vertices, of any order. Clones share the permutations.
///
/// Two symmetries of a tiny board can move its squares alike. They stay two members here, which
/// changes no orbit and no average over the group.
#[derive(Clone, Debug, Default)]
pub struct Group {
    /// Every member but the identity.
    others: Vec<Permutation>,
}

impl Group {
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

    /// Whether no member maps this ascending set to an earlier one.
    pub fn is_first_of_class(&self, set: &[usize]) -> bool {
        self.others.iter().all(|member| {
            let mut image = Vec::from_iter(set.iter().map(|&vertex| member[vertex]));
            image.sort_unstable();
            *set <= *image
        })
    }

    /// The different images of `vertex`, itself first.
    pub fn orbit(&self, vertex: usize) -> Vec<usize> {
        let mut orbit = vec![vertex];
        for member in &self.others {
            if !orbit.contains(&member[vertex]) {
                orbit.push(member[vertex]);
            }
        }
        orbit
    }
}
