//! Boxes, hexagons, triangles and walls, through the command.

use crate::{
    relatives::row,
    run::{Folder, piped, queens},
};

const BOARDS: [&str; 7] = [
    "3x3x3",
    "2x3x2x2 --piece rook",
    "hex:3 --piece rook --remove b2",
    "hex:1",
    "triangle:5 --piece knight",
    "triangle:2",
    "5 --walls 'a5 c3' --remove e1",
];

fn column(lines: &str) -> Vec<&str> {
    lines.lines().map(|line| line.split_once(' ').unwrap().1).collect()
}

/// The ways for n + 1 queens and one pawn.
fn with_a_pawn(n: usize) -> u64 {
    let count = |wall| queens(&format!("count {n} --walls {wall} --size {}", n + 1)).answer();
    (1..=n * n).map(|wall| count(wall).parse::<u64>().unwrap()).sum()
}

#[test]
fn published_values() {
    // Cubes, and then A002047, A289709, A103330
    assert_eq!(column(&queens("count 1x1x1..4x4x4").answer()), ["1", "8", "16", "1344"]);
    assert_eq!(
        column(&queens("count hex:1..5 --piece rook").answer()),
        ["1", "2", "6", "28", "244"]
    );
    assert_eq!(queens("count triangle:7 --piece rook --all").answer(), "946");
    assert_eq!(with_a_pawn(6), 16);
}

#[test]
fn a_drawing_reads_back_as_a_board_and_as_a_placement() {
    for board in BOARDS {
        let set = queens(&format!("list {board} --limit 1")).answer();
        let drawing = queens(&format!("list {board} --limit 1 -f board")).answer();
        let spread = drawing
            .lines()
            .map(|line| line.trim().replace(' ', ";").replace("layer;", "Layer ") + ";;\r\n");
        for text in [
            drawing.clone(),
            drawing.replace('P', "#"),
            format!("\u{feff}{}", String::from_iter(spread)),
        ] {
            assert_eq!(piped(&text, "list -").answer(), set, "{text}");
            assert_eq!(
                piped(&text, "graph - -f edges").answer(),
                queens(&format!("graph {board} -f edges")).answer()
            );
            piped(&text, &format!("check {board} -")).answer();
        }
    }
}

#[test]
fn a_drawing_with_no_empty_square_reads_back_when_it_is_known_for_a_board() {
    for board in
        ["1x3 --piece rook --walls b1", "3x1 --piece rook --walls a2", "2 --walls a1,b1,a2"]
    {
        let drawing = queens(&format!("solve {board} -f board")).answer();
        let set = queens(&format!("solve {board}")).answer();
        assert_eq!(piped(&drawing, "solve - --input-format board").answer(), set);
        piped(&drawing, &format!("check {board} -")).answer();
    }
}

#[test]
fn boards_as_people_type_them() {
    let graph = |text: &str| {
        piped(text, "graph -")
            .answer()
            .lines()
            .find(|line| line.contains("comment"))
            .unwrap()
            .to_owned()
    };
    for (text, description) in [
        ("  .\n . .\n. . .\n", "triangle:3"),
        ("...\n....\n..Q..\n....\n...\n", "hex:3"),
        ("# my board\n# # #\n. . .\n. . #\n", "3x3 with 4 walls"),
        ("###\n...\n...\n", "graph, 2x3\""),
        ("Q1P1Q/5/5", "3x5 with 1 wall"),
        ("2 | . P\n1 | . .\n    a b\n", "2x2 with 1 wall"),
    ] {
        assert!(graph(text).contains(description), "{text}: {}", graph(text));
    }
    for (text, words) in [
        ("hex:2\n. .\n. .\n. .\n", "line 3: this should be row 2 of hex:2, with 3 squares"),
        ("triangle:3\n.\n. .\n", "may be cut short"),
        ("layer 1\n..\n..\nlayer 3\n..\n..\n", "`layer 2` should start here"),
        (". P .\n. .\n", "line 2"),
        ("Q P K\n. . .\n", "use one kind"),
    ] {
        piped(text, "count -").refuses(words);
    }
}

/// A graph file has no symmetries, so it is counted in another way.
#[test]
fn symmetry_changes_no_count_and_classes_add_up() {
    for board in [
        "3x3x3",
        "3x3x4 --torus",
        "2x2x2x2 --piece rook",
        "hex:3",
        "triangle:6 --piece rook",
        "5 --walls c3",
    ] {
        let file = queens(&format!("graph {board} -f dimacs")).answer();
        for question in ["--maximum", "--maximal", "--dominating", "--size 3"] {
            let count = queens(&format!("count {board} {question}")).answer();
            assert_eq!(count, piped(&file, &format!("count - {question}")).answer());
            for turn in ["", "--symmetric half"].into_iter().take(if board.starts_with('t') {
                1
            } else {
                2
            }) {
                let problem = format!("{board} {question} {turn}");
                let classes = queens(&format!("list {problem} --unique -f json")).out;
                let size = |line| {
                    serde_json::from_str::<serde_json::Value>(line).unwrap()["class_size"]
                        .as_u64()
                        .unwrap()
                };
                assert_eq!(
                    classes.lines().map(size).sum::<u64>().to_string(),
                    queens(&format!("count {problem}")).answer()
                );
                for method in ["sweep", "bron-kerbosch"] {
                    let counted = queens(&format!("count {problem} --unique --method {method}"));
                    assert_eq!(counted.answer(), classes.lines().count().to_string(), "{problem}");
                }
            }
        }
    }
}

#[test]
fn every_picture_is_drawn_and_shards_add_up() {
    for board in BOARDS {
        for command in
            ["graph", "solve", "list --limit 2", "count --heatmap", "info --only chromatic-number"]
        {
            assert!(queens(&format!("{command} {board} -f svg")).answer().contains("</svg>"));
        }
        let script = format!(
            "for i in 1 2; do queens count {board} --unique --shard $i/2 -o $i.json; done; queens merge 1.json 2.json"
        );
        assert_eq!(
            Folder::new().shell(&script).answer(),
            queens(&format!("count {board} --unique")).answer()
        );
    }
    assert_eq!(
        queens("count triangle:3 --piece rook --size 1 --heatmap --walls b2 --remove c1").answer(),
        "triangle:3\n  1\n P 1\n1 1 x"
    );
}

#[test]
fn what_needs_a_rectangle_says_so() {
    for (arguments, words) in [
        ("solve hex:3 -f fen", "needs a rectangle"),
        ("list 4x4x4 -f permutation", "needs a rectangle"),
        ("count 8 --walls c4 --size 8 --method counter", "without walls"),
        ("explain hex:3 --method backtrack", "only on the classic puzzle"),
        ("count hex:3 --torus", "no opposite edges"),
        ("count triangle:4 --symmetric half", "does not map"),
        ("count 3x3x3 --place a1", "whose squares run from a1.1 to c3.3"),
        ("count hex:3 --place e1", "not a square of hex:3"),
        ("count 5 --walls c3 --place c3", "c3 is a wall"),
        ("count hex:3 --edges pillar", "choose from row,column,diagonal,oblique"),
        ("count hex:x", "not a shape"),
        ("count 2x2x2..hex:3", "different shapes"),
        ("count 2x2x2..3x4x2", "vary differently"),
        ("count 99999999999x99999999999x99999999999", "too large"),
        ("count 0x99999999999x99999999999", "too large"),
        ("count hex:99999999999999999999999", "too large"),
        ("count 100000 --walls a1", "too large"),
        ("count 100x100x100", "more than 50000000 edges"),
        ("count 2x2x2x2x2x2x2 --unique", "too many symmetries"),
    ] {
        queens(arguments).refuses(words);
    }
}

#[test]
#[ignore = "needs QUEENS_CORPUS"]
fn published_sequences() {
    for (name, range, command) in [
        ("queens_3d_independence_number", "1x1x1..6x6x6", "info --only independence-number"),
        ("queens_3d_maximum_sets", "1x1x1..6x6x6", "count"),
        ("queens_4d_independence_number", "1x1x1x1..4x4x4x4", "info --only independence-number"),
        ("hexagon_rooks", "hex:1..9", "count --piece rook"),
        ("hexagon_queens", "hex:1..11", "count --size n"),
        ("hexagon_queens_up_to_symmetry", "hex:1..11", "count --size n --unique"),
        ("triangle_independent_sets", "triangle:1..16", "count --piece rook --all"),
        ("triangle_maximum_sets", "triangle:1..17", "count --piece rook"),
        (
            "triangle_domination_number",
            "triangle:1..15",
            "info --piece rook --only domination-number",
        ),
    ] {
        let lines = queens(&format!("{command} {range}")).answer();
        assert_eq!(column(&lines), row(name).1[..lines.lines().count()], "{name}");
    }
    for (axes, most) in row("queens_side3_independence_number").1.iter().enumerate().take(6).skip(2)
    {
        assert_eq!(
            &queens(&format!("info {} --only independence-number", vec!["3"; axes].join("x")))
                .answer(),
            most
        );
    }
    for (n, (ways, classes)) in (1..=11).zip(
        row("queens_plus_1_pawn").1.into_iter().zip(row("queens_plus_1_pawn_up_to_symmetry").1),
    ) {
        assert_eq!(with_a_pawn(n).to_string(), ways);
        // Each class has a pawn in this eighth of the board.
        let eighth =
            (0..n.div_ceil(2)).flat_map(|column| (0..=column).map(move |row| row * n + column + 1));
        let count =
            |wall| queens(&format!("count {n} --walls {wall} --size {} --unique", n + 1)).answer();
        assert_eq!(
            eighth.map(|wall| count(wall).parse::<u64>().unwrap()).sum::<u64>().to_string(),
            classes
        );
    }
}
