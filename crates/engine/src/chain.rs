//! A group of any order, as a chain of ever smaller subgroups (Sims, 1970).
//!
//! Each *link* has a vertex, which the later links fix. Its generators and theirs make the subgroup that
//! fixes the vertices of the earlier links.

use std::{collections::HashSet, sync::OnceLock};

use queens_graph::petgraph::unionfind::UnionFind;

use crate::{Count, Group, Permutation};

/// The images of the places `0..`, in turn.
type Generator = Vec<u32>;

#[derive(Debug)]
pub(crate) struct Link {
    pub vertex: u32,
    /// The length of its orbit.
    pub images: usize,
    pub generators: Vec<Generator>,
}

/// A vertex of a link's orbit. The generator of this link and number takes an earlier entry to it.
#[derive(Clone, Copy, Debug)]
struct Reached {
    vertex: u32,
    from: u32,
    link: u32,
    generator: u32,
}

/// A group of permutations of some vertices. Inside, each vertex is numbered by its place among them.
#[derive(Debug)]
pub struct Chain {
    vertices: Vec<usize>,
    links: Vec<Link>,
    /// Each link's orbit, its own vertex first.
    orbits: OnceLock<Vec<Vec<Reached>>>,
}

impl Chain {
    pub(crate) fn new(vertices: &[usize], links: Vec<Link>) -> Self {
        Self { vertices: vertices.to_vec(), links, orbits: OnceLock::new() }
    }

    /// The number of members.
    pub fn order(&self) -> Count {
        self.links.iter().fold(Count::from(1), |order, link| order * (link.images as u64).into())
    }

    /// For each vertex in turn, a number that it shares with just those of its orbit.
    pub fn orbit_labels(&self) -> Vec<u32> {
        let mut orbits = UnionFind::<u32>::new(self.vertices.len());
        for generator in self.generators_from(0) {
            (0..).zip(generator).for_each(|(from, &to)| _ = orbits.union(from, to));
        }
        orbits.into_labeling()
    }

    /// The largest subgroup of the chain that has up to `most` members, as permutations of so many
    /// vertices.
    pub fn listed(&self, most: usize, vertex_count: usize) -> Group {
        let mut members = vec![Vec::from_iter(0..self.vertices.len() as u32)];
        for (link, orbit) in self.links.iter().zip(self.orbits()).rev() {
            let order = members.len();
            if order * link.images > most {
                break;
            }
            // Each vertex of the orbit has a coset, which a generator makes from an earlier one.
            for reached in &orbit[1..] {
                let generator = self.generator(reached);
                for at in order * reached.from as usize..order * (reached.from as usize + 1) {
                    members.push(members[at].iter().map(|&to| generator[to as usize]).collect());
                }
            }
        }
        Group::new(members.iter().map(|member| {
            let mut images = Vec::from_iter(0..vertex_count);
            let moves = self.vertices.iter().zip(member);
            moves.for_each(|(&from, &to)| images[from] = self.vertices[to as usize]);
            Permutation::from(images)
        }))
    }

    /// The least image of a set in lexicographic order. The chain's base must ascend, and it must be
    /// of all the vertices.
    pub fn first_of_class(&self, set: &[usize]) -> Vec<usize> {
        let least = self.least_image(set, false);
        (0..least.len()).filter(|&vertex| least[vertex]).collect()
    }

    /// Whether the set is that image.
    pub fn is_first_of_class(&self, set: &[usize]) -> bool {
        self.least_image(set, true) == self.flags(set)
    }

    /// Linton's method (2004): each link settles the vertices up to the next, and only the images that
    /// hold the earliest of them go on. With `any_lesser`, it stops at an image that is less than the set.
    ///
    /// Of two sets of flags, the greater is the set that comes first.
    fn least_image(&self, set: &[usize], any_lesser: bool) -> Vec<bool> {
        let own = self.flags(set);
        let mut images = vec![self.descend(own.clone(), 0)];
        for (at, orbit) in self.orbits().iter().enumerate() {
            if any_lesser && images[0] != own {
                break;
            }
            let mut next = HashSet::new();
            for image in &images {
                let holds = |reached: &&Reached| image[reached.vertex as usize];
                let is_missed = !orbit.iter().any(|reached| holds(&reached));
                let wanted = orbit.iter().filter(|reached| is_missed || holds(reached));
                let moved: HashSet<_> = wanted.map(|to| self.pull_back(image, orbit, to)).collect();
                next.extend(moved.into_iter().map(|image| self.descend(image, at + 1)));
            }
            images = Vec::from_iter(next);
            images.sort_unstable_by(|a, b| b.cmp(a));
            let settled = self.links.get(at + 1).map_or(own.len(), |link| link.vertex as usize);
            let best = images.partition_point(|image| image[..settled] == images[0][..settled]);
            images.truncate(best);
        }
        images.swap_remove(0)
    }

    /// An image that the inverse of no generator of these links makes earlier. Most images that are
    /// alike end in the same one, so that few are left to follow.
    fn descend(&self, mut set: Vec<bool>, first_link: usize) -> Vec<bool> {
        loop {
            let mut is_least = true;
            for generator in self.generators_from(first_link) {
                let image = || generator.iter().map(|&to| set[to as usize]);
                if image().gt(set.iter().copied()) {
                    (set, is_least) = (image().collect(), false);
                }
            }
            if is_least {
                return set;
            }
        }
    }

    /// The image under a member that takes this vertex of an orbit to the link's own.
    fn pull_back<'o>(&self, set: &[bool], orbit: &'o [Reached], mut to: &'o Reached) -> Vec<bool> {
        let mut image = set.to_vec();
        while to.vertex != orbit[0].vertex {
            image = self.generator(to).iter().map(|&to| image[to as usize]).collect();
            to = &orbit[to.from as usize];
        }
        image
    }

    fn flags(&self, set: &[usize]) -> Vec<bool> {
        let mut flags = vec![false; self.vertices.len()];
        set.iter().for_each(|&vertex| flags[vertex] = true);
        flags
    }

    fn generator(&self, reached: &Reached) -> &Generator {
        &self.links[reached.link as usize].generators[reached.generator as usize]
    }

    fn generators_from(&self, first_link: usize) -> impl Iterator<Item = &Generator> {
        self.links[first_link..].iter().flat_map(|link| &link.generators)
    }

    fn orbits(&self) -> &[Vec<Reached>] {
        let orbit = |first_link: usize| {
            let Link { vertex, images, .. } = self.links[first_link];
            let mut orbit = vec![Reached { vertex, from: 0, link: 0, generator: 0 }];
            let (mut is_seen, mut from) = (self.flags(&[vertex as usize]), 0);
            while orbit.len() < images {
                for (own, link) in self.links.iter().zip(0..).skip(first_link) {
                    for (images, generator) in own.generators.iter().zip(0..) {
                        let vertex = images[orbit[from as usize].vertex as usize];
                        if !std::mem::replace(&mut is_seen[vertex as usize], true) {
                            orbit.push(Reached { vertex, from, link, generator });
                        }
                    }
                }
                from += 1;
            }
            orbit
        };
        self.orbits.get_or_init(|| (0..self.links.len()).map(orbit).collect())
    }
}
