//! `queens colour`, `check --colouring` and `--sharing`.

use std::fs;

use queens::{Colourer, Graph, Invariant, Structure};

use crate::run::{Folder, corpus, piped, queens};

const ENROLMENTS: &str = "student,exam\nAnn,art\nAnn,law\nBo,law\nBo,music\nCy,music\nCy,art\nDi,=sums\nDi,art\nEd,old maps\n";

/// This shares nothing with the product's own check.
fn assert_proper_for_queens(colours: &[usize], side: usize) {
    let mut seen = vec![false; 6 * side * side];
    for (at, &colour) in colours.iter().enumerate() {
        let (row, column) = (at / side, at % side);
        assert!(colour < side);
        for line in [row, side + column, 2 * side + row + column, 5 * side + row - column] {
            assert!(!std::mem::replace(&mut seen[line * side + colour], true), "{side}");
        }
    }
}

#[test]
fn boards_get_as_many_colours_as_their_side() {
    for side in [5, 11, 12, 14, 16, 18, 20, 24, 60, 70, 101, 140] {
        let colouring = Colourer::new(&Graph::queens(side).unwrap()).find().unwrap().unwrap();
        assert_eq!((colouring.bound(), colouring.is_settled()), (side, true));
        assert_proper_for_queens(colouring.colours(), side);
    }
}

#[test]
fn other_pieces_get_their_patterns_on_large_boards() {
    for (piece, side, colours) in
        [("bishop", 500, 500), ("rook", 400, 400), ("king", 100, 4), ("knight", 100, 2)]
    {
        let graph = Graph::new(queens::Board::new(side, side).unwrap(), piece.parse().unwrap());
        let colouring = Colourer::new(&graph).find().unwrap().unwrap();
        assert_eq!((colouring.bound(), colouring.count()), (colours, colours), "{piece}");
    }
}

#[test]
#[ignore = "takes a while"]
fn so_does_an_odd_board_by_a_quarter_turn() {
    let colouring = Colourer::new(&Graph::queens(21).unwrap()).find().unwrap().unwrap();
    assert_proper_for_queens(colouring.colours(), 21);
}

#[test]
fn every_format_is_read_back_by_the_check() {
    let folder = Folder::new();
    folder.write("exams.csv", ENROLMENTS);
    for (source, colours) in [
        ("exams.csv --sharing student", 3),
        ("6", 7),
        ("hex:3 --piece king", 0),
        ("5x7 --remove c3", 7),
    ] {
        for format in ["text", "csv", "json"] {
            let text = folder.queens(&format!("colour {source} -f {format}")).answer();
            let verdict = folder
                .write("found", text)
                .queens(&format!("check {source} found --colouring"))
                .answer();
            assert!(
                colours == 0
                    || verdict == format!("yes: a proper colouring with {colours} colours"),
                "{verdict}"
            );
            let again = folder.queens(&format!("colour {source} -f {format} --fix found")).answer();
            assert_eq!(again, folder.read("found"));
        }
    }
    assert_eq!(queens("color 2 -f board").answer(), "3 4\n1 2");
    assert_eq!(queens("colour 4 -f dot").answer().matches("colour=").count(), 16);
    assert!(queens("colour 4 -f svg").answer().contains("4x4: 5 colours"));
    folder.queens("colour exams.csv -f board").refuses("is for a board");
}

#[test]
fn the_check_names_what_is_wrong() {
    let outcome = piped("a1 1\nb1 2\nb2 1\n", "check 2 - --colouring");
    assert_eq!(
        (outcome.code, &*outcome.out),
        (Some(1), "no: a1 and b2 are joined, and both have the colour 1\n    a2 has no colour\n")
    );
    assert!(piped("a1 0\nb1 1\nb2 2\na2 3\n", "check 2 - --colouring").answer().starts_with("yes"));
    piped("a1 1\nb1 red\n", "check 2 - --colouring").refuses("line 2: `red` is no colour");
    piped("a1 1\na1 2\n", "check 2 - --colouring").refuses("a second colour");
    piped("a1 1\n", "check 2 - --colouring --maximal").refuses("cannot be used with");
}

#[test]
fn fixed_colours_are_kept_or_shown_to_be_impossible() {
    let folder = Folder::new();
    let run = |table: &str, more: &str| {
        folder.write("fix.csv", table).queens(&format!("colour 4 --fix fix.csv {more}"))
    };
    let answer = run("name;slot\na1;9\nb1;\nc2;9.0\nd4;\n", "").answer();
    assert!(answer.starts_with("a1 9\n") && answer.contains("c2 9\n"), "{answer}");
    assert_eq!(run("a1,9\n", "--colours 8").code, Some(1));
    let clash = run("a1,1\nd4,1\n", "");
    assert!(clash.code == Some(1) && clash.err.contains("a1 and d4 are joined"), "{clash:?}");
    run("a1,0\n", "").refuses("number the colours from 1");
    assert!(run("a1 4\nb1,2\n", "").answer().starts_with("a1 4\nb1 2\n"));
    run("e5,1\n", "").refuses("fix.csv");
    run("a1,99999999999\n", "").refuses("past the limit");
    assert_eq!(queens("colour 8 --colours 8").code, Some(1));
}

#[test]
fn a_stopped_search_gives_its_colouring_and_the_range() {
    let folder = Folder::new();
    let outcome = folder.queens("colour 34 --time-limit 0.3 -o best.csv");
    assert!(outcome.code == Some(3) && outcome.err.contains("are in 34..35"), "{outcome:?}");
    assert!(folder.queens("check 34 best.csv --colouring").answer().ends_with("35 colours"));
    let outcome = queens("colour 250 -f csv");
    assert!(
        outcome.code == Some(3) && outcome.err.contains("too large to search"),
        "{}",
        outcome.err
    );
}

#[test]
fn sharing_joins_what_has_someone_in_common() {
    let edges = |table: &str, options: &str| piped(table, &format!("graph - -f edges {options}"));
    let pairs = |table, options| {
        Vec::from_iter(
            edges(table, options)
                .answer()
                .lines()
                .filter(|line| !line.starts_with('#'))
                .map(str::to_owned),
        )
        .join(",")
    };
    assert_eq!(pairs("who,what\n1,1\n1,2\n2,2\n2,3\n2,3\n3,1\n3,2\n", "--sharing who"), "1 2,2 3");
    assert_eq!(pairs("5 1\n5 2\n6 2\n6 3\n", "--sharing 1"), "1 2,2 3");
    let wide = "year,exam,student\n1,art,Ann\n1,law,Ann\n2,law,Bo\n";
    assert_eq!(pairs(wide, "--sharing student --ends student,exam"), "art law");
    assert_eq!(pairs(wide, "--sharing exam --ends student,exam"), "Ann Bo");
    edges(wide, "--sharing student").refuses("--ends student,B");
    edges(wide, "--sharing year --ends student,exam").refuses("one of the two ends");
    edges(wide, "--sharing pupil").refuses("there is no column `pupil`");
    edges("student,exam\nAnn,art\nBo,\nCy,law\n", "--sharing student").refuses("line 3");
    edges("p edge 2 1\ne 1 2\n", "--sharing 1").refuses("is for edge lists");
    assert!(piped(ENROLMENTS, "colour -").err.contains("--sharing"));
    assert_eq!(piped(ENROLMENTS, "colour - --sharing student").err, "");
}

/// By Vizing's theorem it is the largest degree, or one more.
#[test]
fn the_chromatic_index_is_the_published_one() {
    let index =
        |graph: &Graph| Structure::new(graph).find(Invariant::ChromaticIndex).value().to_u64();
    for count in 2..12 {
        let complete = Graph::from_edges(count, []).unwrap().complement();
        assert_eq!(index(&complete), Some((count - 1 + count % 2) as u64));
    }
    assert_eq!(index(&Graph::from_edges(3, []).unwrap()), Some(0));
    assert_eq!(piped("IheA@GUAo", "info - --only chromatic-index").answer(), "4");
    assert_eq!(index(&Graph::queens(8).unwrap()), Some(27));
}

#[test]
#[ignore = "needs QUEENS_CORPUS"]
fn the_benchmarks_get_their_chromatic_numbers() {
    let hard = ["1-Insertions_4", "DSJC125.5", "DSJC125.9", "DSJR500.1c"];
    let index = fs::read_to_string(corpus("colouring").join("INDEX.tsv")).unwrap();
    for row in index.lines().skip(1).map(|line| Vec::from_iter(line.split('\t'))) {
        let graph =
            queens::import::read_file(corpus("colouring").join(row[0])).unwrap().into_graph();
        let (colourer, known) = (Colourer::new(&graph), row[3].parse::<usize>().unwrap());
        let is_hard = hard.iter().any(|name| row[0].starts_with(name));
        let found =
            if is_hard { colourer.colours(known + 1) } else { colourer }.find().unwrap().unwrap();
        assert!(found.bound() <= known && (is_hard || found.count() == known), "{}", row[0]);
    }
}
