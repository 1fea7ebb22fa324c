//! The example programs, which `cargo test` builds beside the command.

use std::{fs, path::Path, process::Command};

use crate::run::{Folder, QUEENS, finish, repository};

const LESSONS: [(&str, &[&str]); 12] = [
    (
        "build_graph",
        &[
            "step-1-row.dot: 224 edges; 20 meets 17 18 19 21 22 23 24\n",
            "step-5-all.dot: 728 edges",
        ],
    ),
    ("classes", &["stands for 4\n", "12 classes hold 92 solutions"]),
    (
        "colour_and_dominate",
        &["chromatic-number 9, and at least 9", "domination-number 5, and at least 5"],
    ),
    ("friends", &["nobody can be added\n", "  Bo Di\n", "no party is larger\n  Bo Cy Ed\n"]),
    ("make_a_puzzle", &["2 queens are enough", "the only completion is "]),
    ("other_boards", &["4x4x4: 7 fit in 1344 ways", "hex:4: 7 fit in 2 ways", "its 48 symmetries"]),
    (
        "other_pieces",
        &["rook graph, 6x6: 6 fit in 720 ways", "king graph, 6x6: 9 fit in 3600 ways"],
    ),
    ("search_tree", &["        place c4 (2 4 1 3) [solution]\n", "2057  backtracking nodes"]),
    ("solutions", &["vertices 2 8 9 15\n. . Q .\n", "12      14200"]),
    ("spectrum", &["28 squares have degree 21", "the eigenvalue -4 has multiplicity 25"]),
    ("timetable", &["7 students need 4 slots", "  2: art"]),
    ("with_petgraph", &["2 components", "310 maximal cliques", "in 32 moves", "in 6 moves: a1 "]),
];

#[test]
fn every_example_prints_its_lesson_and_takes_a_size() {
    let files = fs::read_dir(repository("examples")).unwrap().map(|entry| entry.unwrap().path());
    assert_eq!(files.filter(|path| path.extension().unwrap() == "rs").count(), LESSONS.len());
    for (name, lines) in LESSONS {
        let (folder, program) =
            (Folder::new(), Path::new(QUEENS).with_file_name("examples").join(name));
        let run = |size: &[&str]| {
            finish(Command::new(&program).args(size).current_dir(folder.path(".")), b"")
        };
        let lesson = run(&[]).answer() + "\n";
        assert!(lines.iter().all(|line| lesson.contains(line)), "{name}:\n{lesson}");
        assert_eq!(folder.names().len(), if name == "build_graph" { 5 } else { 0 });
        for size in ["1", "3", "5"] {
            assert_ne!(run(&[size]).answer() + "\n", lesson, "{name} {size}");
        }
        assert_eq!(run(&["eight"]).code, Some(1));
    }
}
