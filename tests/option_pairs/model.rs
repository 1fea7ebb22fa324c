//! The sets that a case asks for, found by testing every subset.

use std::collections::BTreeSet;

use queens::{Graph, front::Shaping, graph::Symmetry, import};

use super::{Case, FILES, geometry};

/// Sets are bits.
pub struct Model {
    pub graph: Graph,
    /// The wanted sets. With `--unique`, each list is a class, and otherwise it has one set.
    pub classes: BTreeSet<Vec<u32>>,
    group: Vec<Vec<usize>>,
    /// Whether the turn of `--symmetric` is no symmetry.
    pub lacks_turn: bool,
    pub is_puzzle: bool,
    pub is_optimum: bool,
}

/// The graph of a source alone.
pub fn plain(source: &str) -> Graph {
    shaped(source, &Shaping::default()).unwrap()
}

fn shaped(source: &str, shaping: &Shaping) -> Option<Graph> {
    match FILES.iter().find(|(name, _)| *name == source) {
        Some((_, text)) => shaping
            .apply(import::read(text.as_bytes()).unwrap().into_graph(), &[], &|_, _| ())
            .ok()
            .map(|own| own.0),
        None => shaping.board(source.parse().unwrap(), &|_, _| ()).ok(),
    }
}

/// Some are negative, and the symmetries that keep them are not all, but more than one.
pub fn weight(vertex: usize) -> i32 {
    [2, -1, -1, 2, 3, 1, 1, 3][vertex % 8]
}

pub fn members(set: u32) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)))
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}

fn image(permutation: &[usize], set: u32) -> u32 {
    members(set).map(|vertex| 1 << permutation[vertex]).sum()
}

fn class(group: &[Vec<usize>], set: u32) -> Vec<u32> {
    Vec::from_iter(BTreeSet::from_iter(group.iter().map(|own| image(own, set))))
}

impl Model {
    /// The class of a wanted set.
    pub fn class_of(&self, set: u32) -> Option<&Vec<u32>> {
        self.classes.get(&class(&self.group, set))
    }

    /// `None` if the options make no graph, name a square that it lacks, or place and block one square.
    pub fn new(case: &Case) -> Option<Self> {
        let list = |option| Vec::from_iter(case.value(option).map(str::to_owned));
        let graph = shaped(
            case.source,
            &Shaping {
                piece: case.value("--piece").map(|name| name.parse().unwrap()),
                torus: case.has("--torus"),
                cylinder: case.has("--cylinder"),
                remove: list("--remove"),
                walls: list("--walls"),
                stars: case.value("--stars").map(|count| count.parse().unwrap()),
                edges: case.value("--edges").map(|kinds| kinds.parse().unwrap()),
                complement: case.has("--complement"),
            },
        )?;
        let vertices = 0..graph.vertex_count();
        let around = Vec::from_iter(
            vertices.clone().map(|v| graph.neighbours(v).map(|other| 1 << other).sum::<u32>()),
        );
        let permutation =
            |symmetry| Vec::from_iter(vertices.clone().map(|v| graph.image(symmetry, v)));
        let mut group = Vec::from_iter(graph.symmetries().into_iter().map(permutation));
        if case.source == "friends.txt" {
            // Hal and Jo can swap, and so can the two ways from Ann to Flo.
            let swapping = |pairs: &[(&str, &str)]| {
                let mut images = Vec::from_iter(vertices.clone());
                pairs.iter().for_each(|(a, b)| {
                    images.swap(graph.vertex(a).unwrap(), graph.vertex(b).unwrap())
                });
                images
            };
            let [ends, flip] = [&[("Hal", "Jo")][..], &[("Cy", "Di"), ("Gus", "Ed")]];
            group.extend([ends, flip, &[ends, flip].concat()].map(swapping));
        } else if case.source == "4" {
            let (own_around, own_group) = geometry::of(case);
            assert_eq!(around, own_around, "{case}");
            // A graph may by chance have more symmetries than its piece has.
            assert!(group.iter().all(|own| own_group.contains(own)), "{case}");
            assert!(
                group.len() == own_group.len() || case.has("--walls") || case.has("--edges"),
                "{case}"
            );
        }
        let bit = |option| {
            let names = case.value(option).into_iter().flat_map(|names| names.split(','));
            names.map(|name| graph.vertex(name).ok().map(|v| 1u32 << v)).sum::<Option<u32>>()
        };
        let full = (1u32 << vertices.len()) - 1;
        let outside = if case.has("--within") { full ^ bit("--within")? } else { 0 };
        let (placed, blocked) = (bit("--place")?, bit("--block")? | outside);
        if placed & blocked != 0 {
            return None;
        }

        let is_asked = ["--size", "--maxim", "--all", "--dominating", "--heaviest"]
            .iter()
            .any(|own| case.has(own));
        let side = graph.board().map(|shape| shape.shortest_side());
        let regions = graph.regions().filter(|_| !is_asked && !case.has("--complement"));
        let has_lines = ["4", "3x4"].contains(&case.source)
            && !["--piece k", "--edges", "--complement", "--walls"].iter().any(|own| case.has(own));
        let sizes = match case.value("--size") {
            Some("n") => Some(side?..=side?),
            Some("2..3") => Some(2..=3),
            Some("3..") => Some(3..=32),
            Some(_) => Some(3..=3),
            None if !is_asked && has_lines => Some(side?..=side?),
            None => regions.map(|own| own.side() * own.stars()..=own.side() * own.stars()),
        };
        let (is_dominating, is_maximal, is_minimal) =
            (case.has("--dominating"), case.has("--maximal"), case.has("--minimal"));
        let (is_total, must_connect) = (case.has("--total"), case.has("--connected"));
        let attacked = |set: u32| members(set).fold(0, |all, at| all | around[at]);
        let dominates = |set: u32| attacked(set) | if is_total { 0 } else { set } == full;
        let is_connected = |set: u32| {
            members(set).fold(set & set.wrapping_neg(), |own, _| (own | attacked(own)) & set) == set
        };
        let is_of_kind = |set: u32| match is_dominating {
            true => {
                dominates(set)
                    && (!must_connect || is_connected(set))
                    && (!is_minimal || members(set).all(|at| !dominates(set ^ 1 << at)))
            }
            false => {
                attacked(set) & set == 0 && (!is_maximal || attacked(set) | set | blocked == full)
            }
        };
        let turn = case
            .value("--symmetric")
            .map(|own| if own == "half" { Symmetry::HALF_TURN } else { Symmetry::QUARTER_TURN });
        let lacks_turn = turn.is_some_and(|turn| !graph.symmetries().contains(&turn));
        let turn = turn.filter(|_| !lacks_turn).map(permutation);
        let is_wanted = |&set: &u32| {
            set & placed == placed
                && set & blocked == 0
                && sizes.as_ref().is_none_or(|sizes| sizes.contains(&(set.count_ones() as usize)))
                && is_of_kind(set)
                && turn.iter().all(|turn| image(turn, set) == set)
        };
        let mut sets = Vec::from_iter((0..=full).filter(is_wanted));
        let (is_largest, is_smallest) = (case.has("--maximum"), case.has("--minimum"));
        let is_optimum = sizes.is_none()
            && (is_largest || is_smallest || !is_maximal && !is_minimal && !case.has("--all"));
        let each = if (is_dominating || is_smallest) && !is_largest { -1 } else { 1 };
        let worth = |vertex| each * if case.has("--weights") { weight(vertex) } else { 1 };
        let value = |&set: &u32| members(set).map(worth).sum::<i32>();
        let best = sets.iter().map(value).max();
        sets.retain(|set| !is_optimum || Some(value(set)) == best);

        // In a box, only the symmetries that keep the turn's plane map its sets to each other.
        let keeps_turn = |own: &[usize], turn: &Vec<usize>| {
            vertices.clone().all(|v| own[turn[v]] == turn[own[v]])
                || vertices.clone().all(|v| turn[own[turn[v]]] == own[v])
        };
        group.truncate(if case.has("--unique") { usize::MAX } else { 1 });
        group.retain(|own| {
            [placed, blocked].iter().all(|&set| image(own, set) == set)
                && vertices.clone().all(|v| worth(own[v]) == worth(v))
                && turn.iter().all(|turn| keeps_turn(own, turn))
        });
        let is_puzzle = has_lines && !is_dominating && sizes == side.map(|side| side..=side);
        Some(Self {
            classes: sets.iter().map(|&set| class(&group, set)).collect(),
            group,
            graph,
            lacks_turn,
            is_puzzle,
            is_optimum,
        })
    }
}
