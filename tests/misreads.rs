//! Files and placements that could be taken for something else.

use std::fs;

use queens::import::{self, Reader};

use crate::run::{Folder, as_option, piped, queens, repository};

/// What a file holds: its numbers of vertices and edges, or words of its refusal.
type Verdict = Result<(usize, u128), &'static str>;

const FILES: [(&str, Verdict); 33] = [
    ("pandas-index.csv", Ok((4, 3))),
    ("r-index-v1v2.csv", Ok((4, 3))),
    ("r-write-table.txt", Ok((4, 3))),
    ("pandas-noname.csv", Ok((4, 4))),
    ("string-header.txt", Ok((3, 2))),
    ("u0-v0.txt", Ok((6, 3))),
    ("hashtags.csv", Ok((4, 4))),
    ("tuple-names.edgelist", Ok((4, 4))),
    ("spaced-names.edgelist", Err("names with spaces")),
    ("konect-bipartite.txt", Ok((5, 3))),
    ("count-header-both-ways.txt", Ok((3, 2))),
    ("float-matrix.csv", Ok((4, 4))),
    ("weighted-matrix.csv", Ok((3, 3))),
    ("metis-cycle.graph", Ok((4, 4))),
    ("metis-weighted.graph", Ok((4, 4))),
    ("one-percent-weighted.mtx", Ok((6, 2))),
    ("petersen.gml", Ok((10, 15))),
    ("pace-tdp-iso.gr", Ok((6, 3))),
    ("dimacs-band.col", Ok((4, 2))),
    ("dimacs-dx.col", Ok((3, 2))),
    ("path4.clq.b", Err("binary DIMACS")),
    ("b3.g6", Ok((3, 1))),
    ("n28.g6", Ok((28, 3))),
    ("gephi.gdf", Err("GDF")),
    ("trivial.tgf", Err("TGF")),
    ("cyto.sif", Err("SIF")),
    ("ig.lgl", Err("LGL")),
    ("k4.multiline-adjlist", Err("multiline adjacency list")),
    ("star.board", Err("`*` is no square")),
    ("pawn.board", Ok((24, 144))),
    ("list.fen", Err("two positions")),
    ("latin2.graphml", Ok((2, 0))),
    ("mixed-encoding.csv", Err("line 3: the text is not UTF-8")),
];

fn file(name: &str) -> Vec<u8> {
    fs::read(repository("tests/fixtures/files").join(name)).unwrap()
}

#[track_caller]
fn assert_reads(name: &str, bytes: &[u8], expected: Verdict) {
    let size = |input: import::Input| (input.graph().vertex_count(), input.graph().edge_count());
    let read =
        Reader::new(bytes).named(name).only().map(size).map_err(|error| error.spelled(as_option));
    let is_right = match (&read, expected) {
        (Ok(size), Ok(expected)) => *size == expected,
        (Err(message), Err(words)) => message.contains(words),
        _ => false,
    };
    assert!(is_right, "{name} {:?}: {read:?}, not {expected:?}", String::from_utf8_lossy(bytes));
}

#[test]
fn each_file_is_read_rightly_or_refused_with_its_cause() {
    for (name, verdict) in FILES {
        assert_reads(name, &file(name), verdict);
    }
}

#[test]
fn without_its_extension_a_file_of_two_readings_is_refused_with_both() {
    for (name, verdict) in FILES {
        let verdict = match name {
            "metis-cycle.graph" => Err("or METIS with 4 vertices and 4 edges; give \
                                        --input-format edges or --input-format metis"),
            "metis-weighted.graph" => Err("or METIS with 4 vertices and 4 edges"),
            "b3.g6" => Err("a board with 2 vertices and 0 edges, or graph6 with 3 vertices"),
            _ => verdict,
        };
        assert_reads("file", &file(name), verdict);
    }
    let cycle = file("metis-cycle.graph");
    assert_eq!(piped(&cycle, "info - --only edges --input-format metis").answer(), "4");
    assert_eq!(piped(&cycle, "info - --only edges --input-format edges").answer(), "2");
}

#[test]
fn ordinary_lists_pass_for_nothing_else() {
    let files = [
        ("0 2\n1 0\n", (3, 2)),
        ("2 1\n2 0\n", (3, 2)),
        ("2 10 0.5\n4 6 1.5\n8 11 2.5\n", (6, 3)),
        ("9 3 Red\n2 9 Blue\n", (3, 2)),
        ("#nodes 5\n4 5\n2 1\n", (4, 2)),
        ("#nodes #edges\n1 2\n2 3\n", (3, 2)),
        ("#nodes 12\n5 10 9\n6 11 8\n6 12 4\n", (5, 3)),
        ("# graph\n2,9\n3,7\n", (4, 2)),
        ("# puzzle\n...\n...\n", (6, 13)),
        ("source,target\n1,3,Red\n2,3,Red\n", (3, 2)),
        ("source,target\n\"a\nb\",\n", (1, 0)),
        ("source,target\nsource,a\n\"07\",7\n1,7\n", (5, 3)),
    ];
    for (text, size) in files {
        assert_reads("file", text.as_bytes(), Ok(size));
    }
}

#[test]
fn a_damaged_matrix_is_no_edge_list() {
    let matrix = "0,2,0,1\n2,0,1,0\n0,1,0,1\n1,0,1,0\n";
    assert_reads("file", matrix.as_bytes(), Ok((4, 4)));
    let files = [
        format!("Our roads\n{matrix}"),
        format!("{matrix}3,3,2,2\n3,3,2,2\n"),
        matrix.replacen('2', "n/a", 1),
        matrix.replace('\n', ",\n"),
    ];
    for text in files {
        assert_reads("file", text.as_bytes(), Err("looks like an adjacency matrix"));
    }
    assert_reads("file", b",a,b,c\nA,0,1,1\nB,1,0,0\nC,1,0,0\n", Err("for a matrix"));
}

#[test]
fn gzip_makes_no_difference() {
    let folder = Folder::new();
    folder.write("cycle.graph", file("metis-cycle.graph")).write("many", "A_\n".repeat(40_000));
    assert_eq!(folder.shell("gzip cycle.graph; queens count cycle.graph.gz").answer(), "2");
    assert_eq!(folder.shell("gzip < many | queens count - | wc -l").answer().trim(), "40000");
    folder.shell("head -c 30 cycle.graph.gz > cut; queens count cut").refuses("cut short");
}

#[test]
fn names_come_in_their_encoding_and_from_their_attribute() {
    assert_eq!(piped(file("latin2.graphml"), "solve -").answer(), "Łódź b");
    assert_eq!(piped(b"\xa3\xf3d\xbc b\nb c", "solve - --encoding latin2").answer(), "Łódź c");
    piped("a b", "solve - --encoding klingon").refuses("`klingon` is no encoding");

    let files = [
        "<graphml><key id='d0' for='node' attr.name='who'/><graph>\
         <node id='n0'><data key='d0'>A&amp;n</data></node><node id='n1'><data key='d0'>Bo</data></node>\
         </graph></graphml>",
        "graph [ node [ id 0 who \"A&amp;n\" ] node [ id 1 who \"Bo\" ] ]",
        "graph { n0 [who=\"A&n\"]; n1 [who=Bo] }",
        r#"{"nodes": [{"id": 0, "who": "A&n"}, {"id": 1, "who": "Bo"}], "links": []}"#,
    ];
    for text in files {
        assert_eq!(piped(text, "solve - --names who").answer(), "\"A&n\" Bo");
        piped(text, "solve - --names age").refuses("has no `age`");
        piped(
            text.replace("Bo", "\"A&n\"").replace("\"\"", "\"").replace(">\"A&n\"", ">A&amp;n"),
            "solve - --names who",
        )
        .refuses("two nodes have the `who`");
    }
    assert!(piped(files[0].replace("who", "name"), "solve -").err.contains("give --names name"));
    piped("a b", "solve - --names who").refuses("have no attributes");
}

#[test]
fn odd_names_stay_apart() {
    assert_eq!(piped("graph{\"\"--a;b}", "count - --all --place b").answer(), "3");
    assert_reads("file", b"graph{\"a\rb\"--x; \"a\nb\"--y}", Ok((4, 2)));
}

#[test]
fn vertex_weights_are_kept() {
    let files = [
        "p edge 2 1\nn 1 7\nn 2 -0.5\ne 1 2\n",
        "% METIS\n2 1 10\n7 2\n-0.5 1\n",
        "graph [ node [ id 0 weight 7 ] node [ id 1 weight -0.5 ] ]",
        "<graphml><key id='w' attr.name='weight'/><graph><edge source='b' target='a'/>\
         <node id='a'><data key='w'>7</data></node><node id='b'><data key='w'>-0.5</data></node></graph></graphml>",
    ];
    for text in files {
        let input = import::read(text.as_bytes()).unwrap();
        let weights = [0, 1].map(|vertex| input.weights().unwrap().total(&[vertex]).to_string());
        assert_eq!(weights, ["7", "-0.5"], "{text}");
    }
}

#[test]
fn pairs_and_partial_permutations_never_pass_silently_for_vertex_numbers() {
    queens("count 8 --block (3,6)").refuses("as f3 for row 3 and column 6");
    queens("solve 8 --place (4,4)").refuses("pairs of coordinates");
    queens("solve 8 --place '1,1 2,5'").refuses("pairs of coordinates");
    queens("check 8 '(3, 6)'").refuses("pairs of coordinates");
    let outcome = queens("count 8 --block 3,6");
    assert!(outcome.err.contains("read as vertex numbers, not as rows or columns: c1 f1"));
    assert_eq!(outcome.answer(), "60");
    let note = queens("check 8 '1 3 5 2 4'").err;
    assert!(note.contains("read as vertex numbers") && note.contains("write 0 for each empty row"));
    assert_eq!(queens("count 8 --block '3 60'").err, "");
}

#[test]
fn messages_lead_to_the_remedy() {
    piped("a b", "explain - --method backtrack").refuses("is traced only on the classic puzzle");
    queens("explain 100 --method backtrack").refuses("up to 64×64, and this one is 100x100");
    let help = queens("explain --help").answer();
    assert!(help.contains("backtrack") && !help.contains("sat,") && !help.contains("local-search"));
    queens("model 8 --dominating").refuses("the smallest sets; give --size, or write WCNF or LP");
    queens("count 4-12").refuses("write 4..12");
    queens("count 8 --place a1 b5").refuses("--place 'a1 b5'");
    queens("solve 8 -o x.jpg").refuses("cannot be written as jpg");
    let report = queens("info 6 --time-limit 600").answer();
    assert!(report.lines().all(|line| line.chars().count() <= 80), "{report}");
    assert!(report.contains("no 6 independent sets of 6 cover the vertices"), "{report}");
}

#[test]
fn a_list_of_boards_is_not_read_as_one_tall_board() {
    piped(queens("list 4 -f board").out, "count -").refuses("a second board starts here");
    assert_eq!(piped(".Q..\n\n...Q\nQ...\n....\n", "count -").answer(), "1");
    assert_eq!(piped(".Q...\n\n...Q.\n\n.....\n", "count -").answer(), "1");
}
