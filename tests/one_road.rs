//! A question gets one answer through every door, and an easy one takes the easy road.

use std::fs;

use queens::{Control, Graph, Invariant, Question, Search, Structure, Weights};

use crate::run::{Folder, corpus, queens};

/// Each of these would run for years on the wrong road, so this only keeps a failure from hanging.
const LIMIT: &str = "--time-limit 120";

#[test]
fn each_optimum_is_the_same_through_every_door() -> Result<(), queens::Error> {
    let rng = &mut fastrand::Rng::with_seed(1);
    for round in 0..120 {
        let (count, density) = (rng.usize(1..45), rng.f64().powi(2));
        let pairs = (0..count).flat_map(|b| (0..b).map(move |a| (a, b)));
        let graph = Graph::from_edges(count, pairs.filter(|_| rng.f64() < density))?;
        let complement = graph.clone().complement();
        for (asked, question, invariant) in [
            (&graph, Question::Maximum, Invariant::IndependenceNumber),
            (&complement, Question::Maximum, Invariant::CliqueNumber),
            (&graph, Question::Dominating, Invariant::DominationNumber),
            (&graph, Question::TotalDominating, Invariant::TotalDominationNumber),
            (&graph, Question::SmallestMaximal, Invariant::IndependentDominationNumber),
        ] {
            let search = Search::new(asked)
                .question(question)
                .control(&Control::new().threads(1 + round % 2));
            let size =
                Structure::new(&graph).find(invariant).value().to_u64().map(|size| size as usize);
            let sets = [
                search.first()?,
                search.best()?.map(|best| best.set().to_vec()),
                search.clone().seed(7).first()?,
                search.iter()?.next().transpose()?,
                search.clone().limit(1).to_vec()?.pop(),
                search.sample(1)?.pop(),
            ];
            for set in &sets {
                assert_eq!(set.as_ref().map(Vec::len), size, "{invariant}, round {round}");
                set.iter().for_each(|set| assert_eq!(search.check(set).unwrap(), []));
            }
            assert_eq!(search.count_by_size()?.iter().next().map(|(size, _)| size), size);
            let Some(size) = size else { continue };
            let better = if question == Question::Maximum { size + 1 } else { size - 1 };
            assert!(search.clone().sizes(size..=size).first()?.is_some());
            assert_eq!(search.clone().sizes(better..=better).first()?, None);
            if question == Question::Maximum {
                let heaviest = search.heaviest(&Weights::new(vec![3; count])?).first()?;
                assert_eq!(heaviest.map(|set| set.len()), Some(size));
            }
        }
    }
    Ok(())
}

#[test]
#[ignore = "needs the corpus"]
fn the_known_smallest_dominating_sets_of_pace_2025_are_proved() {
    let index = fs::read_to_string(corpus("pace2025").join("INDEX.tsv")).unwrap();
    let rows = index.lines().skip(1).map(|line| Vec::from_iter(line.split('\t')));
    let known = Vec::from_iter(rows.filter(|row| !row[3].is_empty()));
    assert!(known.len() >= 8);
    for row in known {
        let question =
            format!("'{}' --dominating {LIMIT}", corpus("pace2025").join(row[0]).display());
        let set = queens(&format!("solve {question}")).answer();
        assert_eq!(set.split(' ').count().to_string(), row[3], "{}", row[0]);
        Folder::new()
            .write("set", set)
            .queens(&format!("check {question} --all set --as set"))
            .answer();
    }
}

#[test]
fn the_order_of_the_builder_does_not_matter() -> Result<(), queens::Error> {
    let graph = Graph::queens(6)?;
    let steps: [fn(Search<'_>) -> Search<'_>; 5] = [
        |search| search.question(Question::Maximal),
        |search| search.sizes(4..=5),
        |search| search.place([0]),
        |search| search.block([35]),
        |search| search.unique(),
    ];
    let (mut order, rng) = (steps.to_vec(), &mut fastrand::Rng::with_seed(1));
    let sets = |order: &[fn(Search<'_>) -> Search<'_>]| {
        order.iter().fold(Search::new(&graph), |search, step| step(search)).to_vec()
    };
    for _ in 0..30 {
        rng.shuffle(&mut order);
        assert_eq!(sets(&order)?, sets(&steps)?);
    }
    assert!(!sets(&steps)?.is_empty());
    Ok(())
}

#[test]
fn one_set_comes_from_an_easier_question_and_passes_the_check() {
    let folder = Folder::new();
    for (question, size) in [
        ("60 --size 59", 59),
        ("100 --size 90", 90),
        ("30 --dominating --size 25", 25),
        ("200 --maximum --place a1", 200),
        ("100 --maximum", 100),
        ("200 --maximal", 200),
        ("53 --torus --place a1", 53),
        ("1000 --piece bishop", 1998),
        ("20 --piece rook --dominating", 20),
        ("15 --piece king --torus", 52),
    ] {
        let set = folder.queens(&format!("solve {question} -f squares {LIMIT}")).answer();
        assert_eq!(set.split(' ').count(), size, "{question}");
        folder.write("set", set).queens(&format!("check {question} set {LIMIT}")).answer();
    }
    let seeded = |seed| queens(&format!("solve 61 --torus --seed {seed} {LIMIT}")).answer();
    assert_ne!(seeded(1), seeded(2));
}

#[test]
fn a_count_takes_the_fastest_engine_however_it_is_stored() {
    let folder = Folder::new();
    assert!(folder.queens("count 13 --torus --shard 1/1 --stats").err.contains("engine: counter"));
    assert_eq!(folder.queens(&format!("count 30 --torus --checkpoint c {LIMIT}")).answer(), "0");
    let factorial: u128 = (1..=24).product();
    assert_eq!(queens(&format!("count 24 --piece rook {LIMIT}")).answer(), factorial.to_string());
    assert_eq!(queens(&format!("sample 30 --piece rook {LIMIT}")).answer().split(' ').count(), 30);
}

#[test]
#[cfg(target_os = "linux")]
fn a_best_set_is_not_lost_to_a_heuristic_that_cannot_fit() {
    let script = "ulimit -v 900000; queens solve 300 --dominating --best --time-limit 3 --threads 1 -f squares";
    let outcome = Folder::new().shell(script);
    assert!(outcome.code == Some(3) && outcome.out.split(' ').count() >= 150, "{outcome:?}");
}

#[test]
fn sparse_graphs_take_their_own_roads() {
    let folder = Folder::new();
    let star = String::from_iter((1..100_000).map(|leaf| format!("0 {leaf}\n")));
    let diameter = folder
        .write("star.edges", star)
        .queens(&format!("info star.edges --only diameter {LIMIT}"));
    assert_eq!(diameter.answer(), "2");
    // Six cliques of six vertices, among too many others for rows of bits.
    let pairs =
        (0..36).flat_map(|b| (b / 6 * 6..b).map(move |a| format!("e {} {}\n", a + 1, b + 1)));
    folder.write("cliques.col", format!("p edge 40000 90\n{}", String::from_iter(pairs)));
    assert_eq!(
        folder.queens(&format!("count cliques.col --complement --size 4 {LIMIT}")).answer(),
        "90"
    );
}

#[test]
#[ignore = "needs the corpus"]
fn real_networks_get_the_portfolio_through_every_door() {
    let folder = Folder::new();
    for name in ["wiki-Vote.txt", "power.graph"] {
        folder.write(name, fs::read(corpus("networks").join(name)).unwrap());
    }
    let run = |command: &str| folder.queens(&format!("{command} {LIMIT}"));
    assert_eq!(run("info wiki-Vote.txt --only domination-number").answer(), "1116");
    for (command, size) in
        [("solve power.graph --size 2700", 2700), ("list power.graph --limit 1", 2738)]
    {
        assert_eq!(run(command).answer().split(' ').count(), size);
    }
    assert_eq!(run("solve power.graph --size 2739").code, Some(1));
}
