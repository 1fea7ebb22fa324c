//! Cases that other tools have got wrong, and the exit codes.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
};

use crate::run::{Folder, piped, queens};

fn dimacs(vertices: usize, edges: impl Iterator<Item = (usize, usize)>) -> String {
    let lines: Vec<_> = edges.map(|(a, b)| format!("e {a} {b}\n")).collect();
    format!("p edge {vertices} {}\n{}", lines.len(), lines.concat())
}

#[test]
fn small_boards_have_their_counts() {
    let cases = [
        ("10 --maximal", "376692"),
        ("4 --size 3", "24"),
        ("4 --size 3 --maximal", "16"),
        ("2..3", "2 0\n3 0"),
        ("2..3 --maximum", "2 4\n3 8"),
        ("0..1 --maximum", "0 1\n1 1"),
        ("3 --maximal --by-size", "1 1\n2 8"),
        ("3 --all", "18"),
        ("8 --place 'a1 b5'", "1"),
        ("8 --place 'b4 d5'", "2"),
        ("8 --place 'a1 b3'", "0"),
        ("8 --size 18446744073709551615", "0"),
        ("8 --maximal --size 18446744073709551615", "0"),
    ];
    for (arguments, expected) in cases {
        assert_eq!(queens(&format!("count {arguments}")).answer(), expected, "{arguments}");
    }
}

#[test]
fn any_thread_count_gives_the_same_lines() {
    for (n, sets, classes) in [(5, 10, 2), (7, 40, 6), (11, 2680, 341)] {
        let list =
            |more: &str, threads| queens(&format!("list {n} {more} --threads {threads}")).answer();
        assert_eq!(list("", 1).lines().collect::<std::collections::HashSet<_>>().len(), sets);
        assert_eq!(list("--unique", 1).lines().count(), classes);
        assert!([2, 7].into_iter().all(|threads| list("", threads) == list("", 1)
            && list("--unique", threads) == list("--unique", 1)));
    }
}

#[test]
fn a_closed_pipe_ends_the_command_silently() {
    for arguments in [
        "list 16",
        "list 30",
        "graph 200",
        "graph 200 -f graphml",
        "model 100",
        "solve 1000000 -f json",
    ] {
        let folder = Folder::new();
        let mut child = folder
            .command(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        assert!(!BufReader::new(child.stdout.take().unwrap()).fill_buf().unwrap().is_empty());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{arguments}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    let commands = [
        "list 8",
        "list 13",
        "count 8",
        "graph 8",
        "graph 4 -f png",
        "solve 8",
        "check 1 a1",
        "info 2",
        "explain 4",
        "model 4",
    ];
    for arguments in commands {
        queens(&format!("{arguments} -o /dev/full")).refuses("cannot write /dev/full");
        Folder::new()
            .shell(&format!("queens {arguments} > /dev/full"))
            .refuses("cannot write standard output");
    }
}

#[test]
fn components_multiply() {
    let edges = dimacs(140, (0..70).map(|at| (2 * at + 1, 2 * at + 2)));
    assert_eq!(piped(&edges, "count -").answer(), "1180591620717411303424");
    assert_eq!(piped(&edges, "solve -").answer().split(' ').count(), 70);
    assert_eq!(piped(&edges, "list - --limit 2").answer().lines().count(), 2);
}

#[test]
fn deep_searches_need_no_deep_stack() {
    assert_eq!(piped("p edge 20000 0", "count - --maximal --by-size").answer(), "20000 1");
    assert_eq!(piped("p edge 20000 0", "list - --maximal").answer().split(' ').count(), 20_000);
    let path = dimacs(100_000, (1..100_000).map(|at| (at, at + 1)));
    assert_eq!(piped(&path, "solve -").answer().split(' ').count(), 50_000);
    piped(path, "solve - --method bron-kerbosch").refuses("the limit for a search is 32768");
    assert_eq!(piped(dimacs(5001, (1..5001).map(|at| (at, at + 1))), "count -").answer(), "1");
}

#[test]
fn bad_input_refuses_with_its_cause() {
    piped("p edge 4294967299 1\ne 1 2", "count -")
        .refuses("standard input, line 1: the graph is past the limit of 4000000 vertices");
    piped("A!", "count -").refuses("byte 33 (`!`) in column 2");
    let cases = [
        ("count 99999999999", "too large; the limit is 100000000"),
        ("count eight", "`eight` is not a board size"),
        ("count -3", "`-3` is not a board size"),
        ("count 8.5", "`8.5` is not a board size"),
        ("count 9..4", "write 4..9"),
        ("list 4..5", "only `count` and `info` take a range"),
        ("count 1000", "the limit for a search"),
        ("graph 5000", "the limit for writing a graph"),
        ("count missing.col", "missing.col: "),
        ("count 8 --place i9", "--place: i9 is off the 8x8 board"),
        ("count 8 --block 65", "numbered from 1 to 64"),
        ("count 8 --place 'a1 b2'", "a1 and b2 attack each other along a diagonal"),
        ("count 8 --place a1 --block a1", "both placed and blocked"),
        ("count 4x5 --symmetric quarter", "a quarter turn does not map"),
        ("count 8 --piece dragon", "`dragon` is not a piece"),
        ("count 8 --method backtrak", "a similar value exists: 'backtrack'"),
        ("cuont 8", "a similar subcommand exists: 'count'"),
        ("count 8 --threads 0", "from 1 to 1024"),
        ("count 8 --time-limit -1", "seconds above 0"),
        ("count 8 -f dot", "cannot be written as dot"),
        ("graph 8 -o graph.jpg", "cannot be written as jpg"),
        ("list 8 -o sets.gml", "cannot be written as gml"),
        ("graph 8 --plain --focus a1", "--focus cannot be shown in plain DOT"),
        ("count 8 -o missing/count.txt", "make its folder first"),
        ("check 8 'a1 a1'", "a1 is given twice"),
    ];
    for (arguments, words) in cases {
        queens(arguments).refuses(words);
    }
}

#[test]
fn huge_boards_cost_only_what_is_asked() {
    assert_eq!(queens("info 100000000 --only edges").answer(), "1666666646666666700000000");
    assert_eq!(queens("solve 3x10000000").answer(), "a1 c2 e3");
    queens("info 100000000 --torus --only edges").refuses("past the limit");
    queens("count 100000000 --symmetric half").refuses("the limit for a search");
    queens("graph 2000 -f graph6").refuses("the limit for graph6");
    queens("solve 20 --torus --method backtrack").refuses("would take too long");
}

#[test]
fn the_lone_vertex_and_the_complement_are_written() {
    assert_eq!(queens("graph 1 --plain").answer(), "graph {\n  a1;\n}");
    let edges = queens("graph 4 --complement -f edges").answer();
    assert_eq!(edges.lines().filter(|line| line[..2] != line[3..]).count(), 44);
    assert_eq!(edges.lines().count(), 44);
}

#[test]
fn the_knights_keep_their_isolated_centre() {
    for format in ["dot", "dimacs", "graph6", "sparse6", "graphml", "edges"] {
        let file = queens(&format!("graph 3 --piece knight -f {format}")).out;
        assert_eq!(piped(&file, "count - --by-size").answer(), "5 2", "{format}");
    }
    assert_eq!(queens("count 10 --piece knight --by-size").answer(), "50 2");
}

#[test]
fn a_time_limit_gives_no_answer_and_no_file() {
    for arguments in
        ["count 28", "count 28 --method bron-kerbosch", "list 28", "count 28 --method backtrack"]
    {
        let folder = Folder::new();
        let outcome = folder
            .write("out.txt", "old")
            .queens(&format!("{arguments} --time-limit 0.2 -o out.txt"));
        assert!(
            outcome.code == Some(3) && outcome.out.is_empty() && outcome.err.contains("time limit"),
            "{outcome:?}"
        );
        assert_eq!(
            (folder.names(), folder.read("out.txt")),
            (vec!["out.txt".to_owned()], "old".to_owned())
        );
    }
}

#[test]
#[cfg(unix)]
fn ctrl_c_exits_with_130() {
    let wait_for_work = "until [ -e saved ]; do sleep 0.02; done";
    let outcome = Folder::new().shell(&format!(
        "queens count 28 --checkpoint saved & {wait_for_work}; kill -INT $!; wait $!"
    ));
    assert!(
        outcome.code == Some(130) && outcome.out.is_empty() && outcome.err.contains("interrupted"),
        "{outcome:?}"
    );
}

#[test]
fn no_is_exit_1() {
    let outcome = queens("check 4 'a1 b1 c3 d2'");
    let reasons = "no: a1 and b1 attack each other along a row\n    a1 and c3 attack each other along a diagonal\n    d2 and c3 attack each other along a counter-diagonal\n";
    assert_eq!((outcome.code, &*outcome.out), (Some(1), reasons));
    assert_eq!(queens("check 8 'a1 b3'").out, "no: the set's size is 2, not 8\n");
    assert_eq!(queens("check 3 a1 --maximum").out, "no: the set's size is 1, not 2\n");
    let outcome = queens("solve 3");
    assert_eq!(
        (outcome.code, &*outcome.out, &*outcome.err),
        (Some(1), "", "no solution: no more than 2 of the 3 pieces fit\n")
    );
}

#[test]
fn the_statistics_name_the_engine_and_the_product() {
    assert!(queens("count 8 --stats").err.starts_with("engine: counter ("));
    assert!(
        queens("count 8 --stats --method bron-kerbosch").err.starts_with("engine: bron-kerbosch (")
    );
    assert!(queens("check 4 '2 4 1 3' --stats").err.contains("product: 16\n"));
    assert!(
        queens("check 4 '1 3 2 4' --stats")
            .err
            .contains("product: 0, with zero factors at (i, j) = (1, 4), (2, 3)\n")
    );
}
