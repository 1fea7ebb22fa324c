//! Region puzzles: solving, explaining and making them.

use std::collections::BTreeSet;

use fastrand::Rng;
use queens::{
    Graph, Method, Piece, Question, Regions, Search, Square, import,
    puzzle::{Difficulty, Explanation, Maker},
};
use serde_json::Value;

use crate::run::{Folder, corpus, piped, queens};

const FIVE: &str = "AABBB\nACCBB\nACDDB\nACDEE\nCCDEE\n";
const LEVELS: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

/// Each square belongs to the nearest of some points.
fn patches(side: usize, rng: &mut Rng) -> Regions {
    let mut points = Vec::from_iter(0..side * side);
    rng.shuffle(&mut points);
    let distance =
        |a: usize, b: usize| (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side);
    let nearest = |at| (0..side).min_by_key(|&region| distance(points[region], at)).unwrap();
    Regions::new((0..side).map(|row| (row * side..(row + 1) * side).map(nearest))).unwrap()
}

/// The rows, with some squares given to the row above. Unlike patches, they often have room for two stars.
fn ragged_rows(side: usize, rng: &mut Rng) -> Regions {
    let mut region =
        |row: usize, column| row.saturating_sub(usize::from(column > 0 && rng.u8(..4) == 0));
    Regions::new((0..side).map(|row| Vec::from_iter((0..side).map(|column| region(row, column)))))
        .unwrap()
}

/// Tries each square in turn, by the rules as they are printed.
fn plain(regions: &Regions, diagonals: bool, stars: &mut Vec<Square>, found: &mut Vec<Vec<usize>>) {
    let (side, each) = (regions.side(), regions.stars());
    if stars.len() == side * each {
        return found.push(stars.iter().map(|at| at.row() * side + at.column()).collect());
    }
    let row = stars.len() / each;
    for column in
        stars.last().filter(|last| last.row() == row).map_or(0, |last| last.column())..side
    {
        let own = Square::new(row, column);
        let clashes = |other: &Square| {
            let (up, across) = (row - other.row(), column.abs_diff(other.column()));
            up.max(across) <= 1 || diagonals && up == across
        };
        let has_room = |same: &dyn Fn(&&Square) -> bool| stars.iter().filter(same).count() < each;
        if !stars.iter().any(clashes)
            && has_room(&|other| other.column() == column)
            && has_room(&|other| regions.region(**other) == regions.region(own))
        {
            stars.push(own);
            plain(regions, diagonals, stars, found);
            stars.pop();
        }
    }
}

#[test]
fn every_method_and_every_deduction_agrees_with_the_printed_rules() {
    let (rng, mut solvable) = (&mut Rng::with_seed(1), [0; 2]);
    for case in 0..240 {
        let (side, stars) = [(4, 1), (6, 1), (7, 1), (8, 1), (9, 2), (9, 2)][case % 6];
        let divide = if case % 6 == 5 { ragged_rows } else { patches };
        let (regions, diagonals) = (divide(side, rng).with_stars(stars).unwrap(), case % 5 == 0);
        let (mut expected, blocked) = (Vec::new(), rng.usize(..side * side));
        plain(&regions, diagonals, &mut Vec::new(), &mut expected);
        let placed =
            expected.first().filter(|_| case % 4 == 0).map(|set| set[2]).filter(|&v| v != blocked);
        expected.retain(|set| !set.contains(&blocked) && placed.is_none_or(|v| set.contains(&v)));
        solvable[stars - 1] += usize::from(!expected.is_empty());
        let graph =
            Graph::of_regions(regions, if diagonals { Piece::queen() } else { Piece::king() })
                .unwrap();
        let search = Search::new(&graph).block([blocked]).place(placed);
        for method in [Method::Auto, Method::Sat, Method::BronKerbosch].into_iter().take(4 - stars)
        {
            let sets = search.clone().method(method).to_vec().unwrap();
            assert_eq!(Vec::from_iter(BTreeSet::from_iter(sets)), expected, "{method}");
        }
        let explanation = Explanation::new(&search).unwrap();
        assert!(explanation.difficulty().is_none() || expected.len() == 1);
        assert!(!explanation.ending().contains("so there is no solution") || expected.is_empty());
        for (step, set) in
            explanation.steps().iter().flat_map(|step| expected.iter().map(move |set| (step, set)))
        {
            assert!(step.stars().iter().all(|star| set.contains(star)), "{step}");
            assert!(
                set.iter().all(|star| step.stars().contains(star) || step.open().contains(star)),
                "{step}"
            );
        }
    }
    assert!(solvable.iter().all(|&count| count > 8), "{solvable:?}");
}

#[test]
fn a_grid_reads_the_same_however_it_was_saved() {
    let read = |text: &str| import::read(text.as_bytes()).unwrap().into_graph();
    let spaced = |gap: &str| {
        String::from_iter(
            FIVE.lines()
                .map(|row| Vec::from_iter(row.chars().map(String::from)).join(gap) + "\r\n"),
        )
    };
    let numbers = ('A'..='E')
        .zip(8..)
        .fold(spaced(","), |text, (old, new)| text.replace(old, &new.to_string()));
    for text in [
        spaced(" "),
        format!("\u{feff}Monday's puzzle\n\n{}", spaced("\t")),
        format!("# stars: 1\n{};;;;\n", spaced(";")),
        format!("0,1,2,3,4\n{}", numbers.replace("9,", "9.0,")),
        FIVE.replace('A', "🟥").replace('B', "🟦"),
        numbers,
    ] {
        assert!(read(&text).edges().eq(read(FIVE).edges()), "{text}");
    }
    // The first row of this one is also a graph in graph6.
    assert!(read(&FIVE.replace('A', "F")).regions().is_some());
    assert!(read("1 2 1 1\n1 3 1 1\n1 4 1 1\n2 3 1 1\n").regions().is_none());
}

#[test]
fn a_matrix_with_labels_is_no_puzzle() {
    for (corner, labels) in [("", "123456"), ("", "abcdef"), ("v", "abcdef")] {
        let labels = Vec::from_iter(labels.chars().map(String::from));
        let mut text = format!("{corner},{}\n", labels.join(","));
        for (row, label) in labels.iter().enumerate() {
            let cells = (0..6).map(|column| if row + column == 1 { ",1" } else { ",0" });
            text += &format!("{label}{}\n", String::from_iter(cells));
        }
        assert_eq!(piped(&text, "count - --maximum").answer(), "2", "{text}");
    }
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (text, command, words) in [
        (
            &*FIVE.replace("ACDDB", "ACDD"),
            "count -",
            "line 3: this row has 4 squares, and most have 5",
        ),
        (&FIVE.replace("ACDDB", "ACDXB"), "count -", "there are 6; the smallest is `X`, at d3"),
        (&FIVE.replace('E', "D"), "count -", "5 rows need 5 regions, and there are 4"),
        (&FIVE.replace("ACDDB\n", ""), "count -", "there are 4 rows of 5 squares"),
        (FIVE, "count - --stars 0", "from 1 to 5"),
        (FIVE, "count - --piece knight", "kings or queens"),
        (FIVE, "count - --torus", "does not apply"),
        (FIVE, "count - --stars 2 --method sweep", "cannot put several stars"),
        (FIVE, "count - --stars 2 --shard 1/2", "no shards"),
        ("a b", "count - --stars 2", "is for a file of regions"),
    ] {
        piped(text, command).refuses(words);
    }
    let verdict = piped(FIVE, "check - 'a1 b2 d3 c5 e5'").out;
    for flaw in [
        "a1 and b2 touch",
        "row 4 has 0 stars, and needs 1",
        "region C has 2 stars",
        "c5 and e5 are in the same region",
    ] {
        assert!(verdict.contains(flaw), "{verdict}");
    }
    assert_eq!(piped(FIVE, "info - --edges region").code, Some(2));
    assert!(piped(FIVE, "graph - -f graphml").answer().contains(">region<"));
}

#[test]
fn a_region_puzzle_is_as_it_was_asked_for() {
    for (side, stars) in [(6, 1), (9, 1), (9, 2)] {
        for (level, seed) in LEVELS.into_iter().zip(1..) {
            let make = || Maker::new(side).stars(stars).difficulty(level).make(seed).unwrap();
            let (made, mut found) = (make(), Vec::new());
            let graph = import::read(made.to_string().as_bytes()).unwrap().into_graph();
            let regions = graph.regions().unwrap();
            plain(regions, false, &mut Vec::new(), &mut found);
            assert_eq!(
                (found, make().to_string()),
                (vec![made.solution().to_vec()], made.to_string())
            );
            assert_eq!(Explanation::new(&Search::new(&graph)).unwrap().difficulty(), Some(level));
            for (_, members) in &regions.units()[2 * side..] {
                let others = (0..side * side)
                    .filter(|v| !members.contains(v))
                    .map(|v| Square::new(v / side, v % side));
                let alone = Graph::new(
                    queens::Board::new(side, side).unwrap().without(others).unwrap(),
                    Piece::leaper(0, 1).unwrap(),
                );
                assert_eq!(queens::petgraph::algo::connected_components(&alone), 1);
                let spans = |line: &dyn Fn(usize) -> usize| {
                    members.iter().any(|&v| line(v) != line(members[0]))
                };
                assert!(spans(&|v| v / side) && spans(&|v| v % side), "{made}");
            }
        }
    }
}

#[test]
fn a_position_to_complete_has_no_needless_clue() {
    let graded = LEVELS.map(|level| (Maker::new(9).difficulty(level), Some(level)));
    for (maker, level) in [4, 8, 14].map(|side| (Maker::new(side), None)).into_iter().chain(graded)
    {
        let made = maker.make(3).unwrap();
        assert_eq!(piped(made.to_string(), "count -").answer(), "1");
        assert!(level.is_none() || level == made.difficulty());
        for clue in made.clues() {
            let others = made.clues().iter().copied().filter(|other| other != clue);
            assert_eq!(Search::new(made.graph()).place(others).limit(2).count().unwrap(), 2);
        }
    }
}

#[test]
fn a_board_too_small_for_its_stars_is_refused() {
    for (stars, side) in
        (1..=3).flat_map(|stars| (stars.max(2)..=4 * stars).map(move |side| (stars, side)))
    {
        // Regions that are rows ask for nothing more than any puzzle does.
        let rows =
            Regions::new((0..side).map(|row| vec![row; side])).unwrap().with_stars(stars).unwrap();
        let graph = Graph::of_regions(rows, Piece::king()).unwrap();
        assert_eq!(Search::new(&graph).first().unwrap().is_some(), side == 4 * stars);
        if side < 4 * stars {
            queens(&format!("puzzle {side} --stars {stars}")).refuses("there is no puzzle of");
        }
    }
    queens("puzzle 3").refuses("there is no puzzle of");
    queens("puzzle 99999999999 --stars 1").refuses("up to 16 rows");
}

#[test]
fn another_question_is_asked_only_where_the_edges_say_it_all() {
    let count = |stars: usize| {
        let graph =
            import::read(format!("stars: {stars}\n{FIVE}").as_bytes()).unwrap().into_graph();
        Search::new(&graph).question(Question::Size(1)).count()
    };
    assert_eq!(count(1).unwrap(), 25);
    assert!(count(2).unwrap_err().to_string().contains("has only its own solutions"));
}

#[test]
fn a_sheet_has_its_answers_on_another() {
    let folder = Folder::new();
    folder.queens("puzzle 6 --stars 1 --seed 1 --limit 4 -o sheet.svg").answer();
    let pieces = |name| folder.read(name).matches("class=\"piece\"").count();
    assert_eq!((pieces("sheet.svg"), pieces("sheet-answers.svg")), (0, 24));
    folder.queens("puzzle 8 --stars 2 --seed 1 -o two --answers answer").answer();
    assert!(folder.queens("check two answer").answer().starts_with("yes: a solution"));
    assert_eq!(folder.queens("sample two").answer(), folder.queens("solve two --seed 5").answer());
    assert!(folder.queens("explain two").answer().ends_with("only solution.\ndifficulty: medium"));
}

#[test]
#[ignore = "needs QUEENS_CORPUS"]
fn published_puzzles() {
    let read = |name| std::fs::read(corpus(&format!("puzzles/{name}.json"))).unwrap();
    let puzzles = ["queens", "star-battle"]
        .map(|name| serde_json::from_slice::<Vec<Value>>(&read(name)).unwrap())
        .concat();
    assert_eq!(puzzles.len(), 765);
    for puzzle in puzzles {
        let rows = Vec::from_iter(
            puzzle["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()),
        );
        let count = piped(rows.join("\n"), &format!("count - --stars {}", puzzle["stars"]));
        assert!(count.out.trim() == puzzle["solutions"].to_string().as_str(), "{puzzle} {count:?}");
    }
}

#[test]
#[ignore = "needs MiniZinc"]
fn an_outside_solver_finds_one_solution() {
    for (options, seed) in
        ["12", "9 --stars 1", "10 --stars 2"].iter().flat_map(|own| [(own, 1), (own, 2), (own, 3)])
    {
        let script = format!(
            "queens puzzle {options} --seed {seed} | queens model - -o m.mzn; minizinc --solver gecode -a m.mzn | grep '^[-=]'"
        );
        assert_eq!(Folder::new().shell(&script).answer(), "----------\n==========");
    }
}

#[test]
fn naming_a_puzzles_own_size_keeps_its_stars() {
    let puzzle = queens("puzzle 8 --stars 2 --seed 1").answer();
    assert_eq!(piped(&puzzle, "count - --size 16").answer(), "1");
    let folder = Folder::new();
    folder.write("puzzle.txt", puzzle);
    let kings = "a1 c1 e1 g1 a3 c3 e3 g3 a5 c5 e5 g5 a7 c7 e7 g7";
    assert_eq!(folder.queens(&format!("check puzzle.txt --size 16 '{kings}'")).code, Some(1));
}

#[test]
fn a_strip_of_deductions_names_the_regions() {
    let strip = piped(FIVE, "explain - --limit 1 -f svg").answer();
    assert_eq!(strip.matches(">E</text>").count(), 2);
}
