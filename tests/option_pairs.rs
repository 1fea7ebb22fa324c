//! Every pair of options, against a model that tests all subsets of a small board.
//!
//! The model has its own geometry. A pair must give the model's answer, or a refusal where the
//! model expects one.

use std::collections::BTreeSet;

use crate::run::Folder;

const SIDE: i32 = 4;
const OPTIONS: [&str; 39] = [
    "--piece king",
    "--piece rook",
    "--piece knight",
    "--piece amazon",
    "--torus",
    "--cylinder",
    "--edges row,diagonal",
    "--complement",
    "--remove c3",
    "--size 3",
    "--size n",
    "--size 2..3",
    "--maximum",
    "--maximal",
    "--all",
    "--dominating",
    "--dominating --minimal",
    "--dominating --total",
    "--total",
    "--minimal",
    "--place b1",
    "--block d4",
    "--symmetric half",
    "--symmetric quarter",
    "--unique",
    "--by-size",
    "--limit 2",
    "--method bron-kerbosch",
    "--method sweep",
    "--method backtrack",
    "--method propagate",
    "--method permutations",
    "--method sat",
    "--method construct",
    "--method local-search",
    "--threads 3",
    "--memory 1M",
    "--checkpoint saved",
    "--seed 5",
];

type Square = (i32, i32);
type Set = BTreeSet<Square>;

struct Model<'a>([&'a str; 2]);

impl Model<'_> {
    fn has(&self, start: &str) -> bool {
        self.0.iter().any(|option| option.starts_with(start))
    }

    fn mentions(&self, word: &str) -> bool {
        self.0.iter().any(|option| option.contains(word))
    }

    fn squares(&self) -> Vec<Square> {
        (0..SIDE * SIDE)
            .map(|at| (at / SIDE, at % SIDE))
            .filter(|&square| square != (2, 2) || !self.has("--remove"))
            .collect()
    }

    fn are_adjacent(&self, a: Square, b: Square) -> bool {
        let turns = |wraps: bool| if wraps { -2..=2 } else { 0..=0 };
        let ups = turns(self.has("--torus")).map(|turn| b.0 - a.0 + turn * SIDE);
        let attacks = ups
            .flat_map(|up| {
                turns(self.has("--torus") || self.has("--cylinder"))
                    .map(move |turn| (up, b.1 - a.1 + turn * SIDE))
            })
            .any(|(up, across)| {
                let (is_straight, is_leap) = (up == 0 || across == 0, (up * across).abs() == 2);
                let is_move = match () {
                    () if self.has("--piece king") => up.abs().max(across.abs()) == 1,
                    () if self.has("--piece rook") => is_straight,
                    () if self.has("--piece knight") => is_leap,
                    () => {
                        is_straight
                            || up.abs() == across.abs()
                            || is_leap && self.has("--piece amazon")
                    }
                };
                is_move && (!self.has("--edges") || up == 0 || up == across)
            });
        a != b && attacks != self.has("--complement")
    }

    /// The eight symmetries. Bit 0 flips the rows, bit 1 the columns, and bit 2 then swaps them.
    fn image(symmetry: u8, set: &Set) -> Set {
        let flip = |bit: u8, at| if symmetry & bit == 0 { at } else { SIDE - 1 - at };
        set.iter()
            .map(|&(row, column)| {
                if symmetry & 4 == 0 {
                    (flip(1, row), flip(2, column))
                } else {
                    (flip(2, column), flip(1, row))
                }
            })
            .collect()
    }

    fn is_symmetry(&self, symmetry: u8) -> bool {
        let (squares, image) = (self.squares(), |square| {
            *Self::image(symmetry, &Set::from([square])).first().unwrap()
        });
        let keeps_edges = squares.iter().all(|&a| {
            squares
                .iter()
                .all(|&b| self.are_adjacent(a, b) == self.are_adjacent(image(a), image(b)))
        });
        keeps_edges
            && squares.iter().all(|&square| squares.contains(&image(square)))
            && (symmetry < 4 || !self.has("--cylinder"))
    }

    fn turn(&self) -> Option<u8> {
        self.has("--symmetric").then(|| if self.has("--symmetric half") { 3 } else { 5 })
    }

    fn is_puzzle(&self) -> bool {
        let has_lines =
            !["--piece k", "--edges", "--complement"].iter().any(|option| self.has(option));
        has_lines
            && !["--size 2", "--size 3", "--maxim", "--all", "--dominating"]
                .iter()
                .any(|option| self.has(option))
    }

    fn sets(&self) -> BTreeSet<Set> {
        let squares = self.squares();
        let around: Vec<u32> = squares
            .iter()
            .map(|&a| {
                (0..).zip(&squares).map(|(at, &b)| u32::from(self.are_adjacent(a, b)) << at).sum()
            })
            .collect();
        let bit = |option, square| {
            squares
                .iter()
                .position(|&own| own == square)
                .filter(|_| self.has(option))
                .map_or(0, |at| 1 << at)
        };
        let (placed, blocked, full) =
            (bit("--place", (0, 1)), bit("--block", (3, 3)), (1u32 << squares.len()) - 1);
        let sizes = match () {
            () if self.has("--size 2..3") => Some(2..=3),
            () if self.has("--size 3") => Some(3..=3),
            () => (self.has("--size n") || self.is_puzzle()).then_some(4..=4),
        };
        let (is_dominating, is_maximal) = (self.has("--dominating"), self.has("--maximal"));
        let (is_total, is_minimal) = (self.mentions("--total"), self.mentions("--minimal"));
        let places = |set: u32| (0..squares.len()).filter(move |at| set >> at & 1 == 1);
        let attacked = |set: u32| places(set).fold(0, |all, at| all | around[at]);
        let dominates = |set: u32| attacked(set) | if is_total { 0 } else { set } == full;
        let is_wanted = |&set: &u32| {
            let is_kind = || match is_dominating {
                true if is_minimal => {
                    dominates(set) && places(set).all(|at| !dominates(set ^ 1 << at))
                }
                true => dominates(set),
                false => {
                    attacked(set) & set == 0
                        && (!is_maximal || attacked(set) | set | blocked == full)
                }
            };
            set & placed == placed
                && set & blocked == 0
                && sizes.as_ref().is_none_or(|sizes| sizes.contains(&set.count_ones()))
                && is_kind()
        };
        let members = |set: u32| {
            (0..)
                .zip(&squares)
                .filter(|(at, _)| set >> at & 1 == 1)
                .map(|(_, &square)| square)
                .collect()
        };
        let mut sets: BTreeSet<Set> = (0..=full).filter(is_wanted).map(members).collect();
        sets.retain(|set| self.turn().is_none_or(|turn| Self::image(turn, set) == *set));
        if sizes.is_none() && !is_maximal && !is_minimal && !self.has("--all") {
            let best = if is_dominating {
                sets.iter().map(Set::len).min()
            } else {
                sets.iter().map(Set::len).max()
            };
            sets.retain(|set| Some(set.len()) == best);
        }
        for symmetry in
            (0..8).filter(|&symmetry| self.has("--unique") && self.is_symmetry(symmetry))
        {
            if [placed, blocked]
                .map(members)
                .iter()
                .all(|set: &Set| Self::image(symmetry, set) == *set)
            {
                sets.retain(|set| *set <= Self::image(symmetry, set));
            }
        }
        sets
    }

    fn may_refuse(&self, command: &str) -> bool {
        let groups: [&[&str]; 10] = [
            &["--piece"],
            &["--method"],
            &["--symmetric"],
            &["--torus", "--cylinder"],
            &["--limit", "--checkpoint"],
            &["--maxim", "--all"],
            &["--maxim", "--dominating"],
            &["--size", "--maximum", "--all"],
            &["--dominating --minimal", "--minimal", "--all"],
            &["--dominating --total", "--total"],
        ];
        let conflicts = groups.iter().any(|group| {
            self.0.iter().all(|option| group.iter().any(|start| option.starts_with(start)))
        });
        let foreign: &[_] = match command {
            "count" => &["--seed"],
            "list" => &["--seed", "--by-size", "--checkpoint"],
            "sample" => &["--by-size", "--checkpoint"],
            _ => &["--limit", "--by-size", "--checkpoint"],
        };
        let is_general =
            !self.has("--method") || self.has("--method bron") || self.has("--method sweep");
        let finds_one = self.has("--method construct") || self.has("--method local");
        let is_plain = self.0.iter().all(|option| {
            ["--method", "--threads", "--memory", "--size n", "--unique", "--maximum"]
                .iter()
                .any(|start| option.starts_with(start))
        });
        conflicts
            || foreign.iter().any(|option| self.has(option))
            || (self.has("--total") || self.has("--minimal")) && !self.has("--dominating")
            || self.turn().is_some_and(|turn| !self.is_symmetry(turn) || self.has("--seed"))
            || self.has("--edges") && self.has("--piece knight")
            || !is_general && (!self.is_puzzle() || self.has("--checkpoint") || self.has("--seed"))
            || finds_one && (command != "solve" || !is_plain)
    }
}

fn parse(line: &str) -> Set {
    line.split_whitespace()
        .map(|name| (i32::from(name.as_bytes()[1] - b'1'), i32::from(name.as_bytes()[0] - b'a')))
        .collect()
}

#[test]
fn each_pair_gives_the_right_answer_or_a_clear_refusal() {
    for (at, first) in OPTIONS.into_iter().enumerate() {
        for second in &OPTIONS[at + 1..] {
            let model = Model([first, second]);
            let (sets, folder) = (model.sets(), Folder::new());
            let wanted = if model.has("--limit") { sets.len().min(2) } else { sets.len() };
            for command in ["count", "list", "solve", "sample"] {
                let outcome = folder.queens(&format!("{command} {SIDE} {first} {second}"));
                let lines = || outcome.out.lines();
                let is_right = match (command, outcome.code) {
                    (_, Some(2)) => {
                        model.may_refuse(command)
                            && outcome.err.starts_with("error: ")
                            && outcome.out.is_empty()
                    }
                    ("count", Some(0)) if model.has("--by-size") && !model.has("--limit") => {
                        let counts = (0..=16).map(|size| {
                            (size, sets.iter().filter(|set| set.len() == size).count())
                        });
                        lines().eq(counts
                            .filter(|&(_, count)| count > 0)
                            .map(|(size, count)| format!("{size} {count}")))
                    }
                    ("count", Some(0)) => {
                        lines()
                            .map(|line| line.rsplit(' ').next().unwrap().parse::<usize>().unwrap())
                            .sum::<usize>()
                            == wanted
                    }
                    ("list", Some(0)) => {
                        lines().count() == wanted
                            && lines()
                                .map(parse)
                                .collect::<BTreeSet<_>>()
                                .intersection(&sets)
                                .count()
                                == wanted
                    }
                    ("solve", Some(0)) => sets.contains(&parse(&outcome.out)),
                    ("sample", Some(0)) => {
                        lines().count() == 1 + usize::from(model.has("--limit"))
                            && lines().all(|line| sets.contains(&parse(line)))
                    }
                    ("solve" | "sample", Some(1)) => sets.is_empty(),
                    _ => false,
                };
                assert!(
                    is_right,
                    "{command} {first} {second}: {outcome:?}, and the model has {} sets",
                    sets.len()
                );
            }
        }
    }
}
