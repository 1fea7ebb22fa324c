//! Every question under every constraint, against a test of all subsets.

use std::ops::{ControlFlow, RangeInclusive};

use proptest::prelude::*;
use queens_engine::{Control, Count, Error, Method, Question, Record, Shard, Turn};
use queens_graph::{Board, Graph, Square};
use queens_independent::Search;

#[derive(Clone, Debug)]
pub struct Case {
    graph: Graph,
    question: Question,
    sizes: Option<RangeInclusive<usize>>,
    placed: Vec<usize>,
    blocked: Vec<usize>,
    turn: Option<Turn>,
    unique: bool,
}

impl Case {
    pub fn search(&self, control: &Control) -> Search<'_> {
        let search = self.ask(self.question).control(control);
        self.sizes.clone().into_iter().fold(search, Search::sizes)
    }

    /// Another question under the same constraints.
    pub fn ask(&self, question: Question) -> Search<'_> {
        let search = Search::new(&self.graph).question(question);
        let search = search.place(self.placed.clone()).block(self.blocked.clone());
        let search = self.turn.into_iter().fold(search, Search::symmetric);
        if self.unique { search.unique() } else { search }
    }

    pub fn without_classes(&self) -> Self {
        Self { unique: false, ..self.clone() }
    }

    /// The wanted sets, before any are merged into classes, in ascending order.
    fn all_sets(&self) -> Vec<Vec<usize>> {
        let graph = &self.graph;
        let everything = 0..graph.vertex_count();
        let mask = |vertices: &mut dyn Iterator<Item = usize>| {
            vertices.fold(0u32, |mask, v| mask | 1 << v)
        };
        let around: Vec<_> = everything.clone().map(|v| mask(&mut graph.neighbours(v))).collect();
        let [placed, blocked] =
            [&self.placed, &self.blocked].map(|list| mask(&mut list.iter().copied()));
        let full = mask(&mut everything.clone());
        let members = |set: u32| everything.clone().filter(move |v| set >> v & 1 == 1);
        let attacked = |set: u32| members(set).fold(0, |mask, v| mask | around[v]);
        let dominates = |set: u32| attacked(set) | set == full;
        let is_total = |set: u32| attacked(set) == full;
        let is_minimal = |set: u32, test: &dyn Fn(u32) -> bool| {
            test(set) && members(set).all(|vertex| !test(set ^ 1 << vertex))
        };
        let is_connected = |set: u32| {
            let spread = |reached: u32, _| (reached | attacked(reached)) & set;
            members(set).fold(set & set.wrapping_neg(), spread) == set
        };
        let sizes = match (&self.sizes, self.question) {
            (Some(sizes), _) => sizes.clone(),
            (None, Question::Size(size) | Question::MaximalOfSize(size)) => size..=size,
            (None, _) => 0..=usize::MAX,
        };
        let is_wanted = |&set: &u32| {
            let is_kind = sizes.contains(&(set.count_ones() as usize))
                && match self.question {
                    Question::Maximal | Question::MaximalOfSize(_) | Question::SmallestMaximal => {
                        attacked(set) & set == 0 && attacked(set) | set | blocked == full
                    }
                    Question::Dominating | Question::AllDominating => dominates(set),
                    Question::TotalDominating | Question::AllTotalDominating => is_total(set),
                    Question::MinimalDominating | Question::LargestMinimalDominating => {
                        is_minimal(set, &dominates)
                    }
                    Question::MinimalTotalDominating | Question::LargestMinimalTotalDominating => {
                        is_minimal(set, &is_total)
                    }
                    Question::ConnectedDominating | Question::AllConnectedDominating => {
                        dominates(set) && is_connected(set)
                    }
                    _ => attacked(set) & set == 0,
                };
            let is_fixed =
                |turn: Turn| mask(&mut members(set).map(|v| graph.image(turn.into(), v))) == set;
            is_kind && self.turn.is_none_or(is_fixed)
        };
        let allowed = (0..=full).filter(|set| set & placed == placed && set & blocked == 0);
        let mut sets: Vec<Vec<_>> =
            allowed.filter(is_wanted).map(|set| members(set).collect()).collect();
        let best = match self.question {
            _ if self.sizes.is_some() => None,
            Question::Maximum
            | Question::LargestMinimalDominating
            | Question::LargestMinimalTotalDominating => sets.iter().map(Vec::len).max(),
            Question::ConnectedDominating
            | Question::Dominating
            | Question::TotalDominating
            | Question::SmallestMaximal => sets.iter().map(Vec::len).min(),
            _ => None,
        };
        sets.retain(|set| best.is_none_or(|best| set.len() == best));
        sets.sort();
        sets
    }

    fn check(&self) -> Result<(), Error> {
        let control = Control::new();
        let search = self.search(&control);
        if search.spec().validate().is_err() {
            return Ok(());
        }
        let mut expected = self.all_sets();
        for set in expected.iter().take(3) {
            assert_eq!(search.check(set)?, []);
            let smaller = &set[..set.len().saturating_sub(1)];
            assert_eq!(
                search.check(smaller)?.is_empty(),
                expected.binary_search(&smaller.to_vec()).is_ok()
            );
        }
        for vertex in 0..self.graph.vertex_count() {
            let set: Vec<_> = (0..vertex).step_by(1 + vertex % 3).collect();
            assert_eq!(search.check(&set)?.is_empty(), expected.binary_search(&set).is_ok());
        }
        if self.unique {
            expected = super::automorphisms::firsts(&search, expected)?;
        }

        if !matches!(
            self.question,
            Question::ConnectedDominating | Question::AllConnectedDominating
        ) {
            self.check_the_sweep(&search, &expected)?;
        }
        let listed = search.iter()?.collect::<Result<Vec<_>, _>>()?;
        let mut sorted = listed.clone();
        sorted.sort();
        assert_eq!(sorted, expected);
        assert_eq!(
            search.first()?.map(|set| expected.contains(&set)),
            expected.first().map(|_| true)
        );
        let by_size = search.count_by_size()?;
        for size in 0..=self.graph.vertex_count() {
            assert_eq!(
                by_size.get(size),
                expected.iter().filter(|set| set.len() == size).count() as u64
            );
        }
        let record = |index| Ok((index, search.count_shard(Shard::new(index, 3)?)?));
        assert_eq!(
            Record::merge((1..=3).map(record).collect::<Result<Vec<_>, Error>>()?),
            Ok(by_size)
        );
        for control in control.per_instruction_set() {
            assert_eq!(self.search(&control).count()?, expected.len() as u64);
            let mut visited = Vec::new();
            let _ = self.search(&control).for_each(|set| {
                visited.push(set.to_vec());
                ControlFlow::<()>::Continue(())
            })?;
            assert_eq!(visited, listed);
        }
        Ok(())
    }

    fn check_the_sweep(&self, search: &Search, expected: &[Vec<usize>]) -> Result<(), Error> {
        let sweep = super::by(Method::Sweep, search);
        let is_expected = |set: &[usize]| expected.binary_search_by(|own| own[..].cmp(set)).is_ok();
        let number = |test: &dyn Fn(&Vec<usize>) -> bool| {
            expected.iter().filter(|set| test(set)).count() as u64
        };
        assert_eq!(sweep.count()?, expected.len() as u64);
        let by_size = sweep.count_by_size()?;
        for size in 0..=self.graph.vertex_count() {
            assert_eq!(by_size.get(size), number(&|set| set.len() == size));
        }
        for sweep in [sweep.clone(), sweep.clone().seed(1)] {
            assert_eq!(sweep.first()?.map(|set| is_expected(&set)), expected.first().map(|_| true));
        }
        let drawn = Vec::from_iter(sweep.sample(8)?.iter().map(|set| is_expected(set)));
        assert_eq!(drawn, vec![true; if expected.is_empty() { 0 } else { 8 }]);
        if !self.unique {
            let holding = |vertex| Count::from(number(&|set| set.contains(&vertex)));
            assert_eq!(
                sweep.heatmap()?,
                Vec::from_iter((0..self.graph.vertex_count()).map(holding))
            );
        }
        if expected.len() < 5000 {
            let mut listed = sweep.to_vec()?;
            listed.sort();
            assert_eq!(listed, expected);
        }
        Ok(())
    }
}

fn random_graphs() -> impl Strategy<Value = Graph> {
    (0..=13usize, 0.0..1.0, any::<u64>())
        .prop_map(|(n, density, seed)| super::large::random_graph(n, density, seed))
}

fn boards() -> impl Strategy<Value = Graph> {
    let pieces =
        ["queen", "king", "rook", "bishop", "knight", "amazon", "nightrider", "leaper:0,2"];
    let sizes =
        [(0, 0), (1, 1), (1, 6), (2, 2), (2, 5), (3, 3), (3, 3), (3, 4), (4, 4), (4, 4), (5, 3)];
    let parts = (
        prop::sample::select(sizes.to_vec()),
        prop::sample::select(pieces.to_vec()),
        0..6,
        0..6,
        0..6,
    );
    parts.prop_map(|((rows, columns), piece, shape, hole, flip)| {
        let board = Board::new(rows, columns).unwrap();
        let board = [board.clone().torus(), board.clone().cylinder()]
            .get(shape as usize)
            .cloned()
            .unwrap_or(board);
        let board = board.without((hole == 0 && rows > 1).then_some(Square::new(1, 1))).unwrap();
        let graph = Graph::new(board, piece.parse().unwrap());
        if flip == 0 { graph.complement() } else { graph }
    })
}

pub fn cases(graphs: impl Strategy<Value = Graph>) -> impl Strategy<Value = Case> {
    let question = prop_oneof![
        (0..7usize).prop_map(Question::Size),
        (0..7usize).prop_map(Question::MaximalOfSize),
        prop::sample::select(vec![
            Question::Maximum,
            Question::Maximal,
            Question::All,
            Question::Dominating
        ]),
        prop::sample::select(vec![
            Question::Maximum,
            Question::Maximal,
            Question::Dominating,
            Question::SmallestMaximal
        ]),
        prop::sample::select(vec![
            Question::MinimalDominating,
            Question::MinimalTotalDominating,
            Question::LargestMinimalDominating,
            Question::LargestMinimalTotalDominating
        ]),
        prop::sample::select(vec![Question::ConnectedDominating, Question::AllConnectedDominating]),
        prop::sample::select(vec![
            Question::AllDominating,
            Question::TotalDominating,
            Question::AllTotalDominating
        ]),
    ];
    let vertices = || prop::collection::vec(0..32usize, 0..3);
    let turn = prop::sample::select(vec![None, None, None, Some(Turn::Half), Some(Turn::Quarter)]);
    let range = |(least, more): (usize, usize)| {
        least..=if more > 4 { usize::MAX } else { (least + more).saturating_sub(1) }
    };
    let sizes = prop::option::weighted(0.3, (0..8usize, 0..7usize).prop_map(range));
    (graphs, question, sizes, vertices(), vertices(), turn, any::<bool>()).prop_map(
        |(graph, question, sizes, mut placed, mut blocked, turn, unique)| {
            placed.retain(|&vertex| vertex < graph.vertex_count());
            blocked.retain(|&vertex| vertex < graph.vertex_count());
            let turn = turn.filter(|_| graph.rectangle().is_some());
            Case { graph, question, sizes, placed, blocked, turn, unique }
        },
    )
}

proptest! {
    #![proptest_config(super::seeded(600))]

    #[test]
    fn on_random_graphs(case in cases(random_graphs())) {
        case.check()?;
    }

    #[test]
    fn on_boards(case in cases(boards())) {
        case.check()?;
    }
}
