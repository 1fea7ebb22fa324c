//! The placements that `check` and `--place` take.

use queens::{Graph, import::PlacementReader};

use crate::run::{Folder, piped, queens};

const PATH: &str = "p ds 6 5\n1 2\n2 3\n3 4\n4 5\n5 6\n";

/// The names of the vertices that were read, or the reason why there are none.
fn read(graph: &Graph, text: &str) -> String {
    match PlacementReader::new(graph).read(text.as_bytes()) {
        Ok(reading) => Vec::from_iter(reading.vertices().iter().map(|&v| graph.name(v))).join(" "),
        Err(error) => error.to_string(),
    }
}

#[test]
fn tables_and_grids_are_read_as_programs_write_them() {
    let graph = Graph::queens(4).unwrap();
    for text in [
        "\"\",\"row\",\"column\"\n\"1\",1,2\n\"2\",2,4\n\"3\",3,1\n\"4\",4,3\n",
        "\"row\" \"column\"\n\"1\" 1 2\n\"2\" 2 4\n\"3\" 3 1\n\"4\" 4 3\n",
        ",col,row\n0,2,1\n1,4,2\n2,1,3\n3,3,4\n",
        "   row  column\n0    1       2\n1    2       4\n2    3       1\n3    4       3\n",
        "Four queens\nqueen;row;column\nA;1;2\nB;2;4\nC;3;1\nD;4;3\n",
        "column,Remarks,row\n2,the first,1\n4,,2\n1,,3\n3e0,,4\n",
        "column,row,\n2,1,1\n4,2,2\n1,3,3\n3,4,4\n",
        "# a comment\n[\"..Q.\", \"Q...\", \"...Q\", \".Q..\"]",
        ",square\n0,b1\n1,d2\n2,a3\n3,c4\n",
        ",0\n0,2\n1,4\n2,1\n3,3\n",
        "[\"..Q.\", \"Q...\", \"...Q\", \".Q..\"]",
        "[['.', '.', 'Q', '.'], ['Q', '.', '.', '.'], ['.', '.', '.', 'Q'], ['.', 'Q', '.', '.']]",
        "0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0\n",
        "Solution 1:\n0010\n1000\n0001\n0100\n",
        "[[0, 0, 1, 0], [1, 0, 0, 0], [0, 0, 0, 1], [0, 1, 0, 0]]",
        "[[0. 0. 1. 0.]\n [1. 0. 0. 0.]\n [0. 0. 0. 1.]\n [0. 1. 0. 0.]]",
    ] {
        assert_eq!(read(&graph, text), "b1 d2 a3 c4", "{text}");
    }
    let rows = r#"[".Q....", "...Q..", ".....Q", "Q.....", "..Q...", "....Q."]"#;
    assert_eq!(piped(rows, "check 6 -").answer(), "yes: a solution of size 6");
    for (text, words) in [
        ("x,y\n1,2\n2,4\n3,1\n4,3\n", "could be a title or head a table"),
        ("row,column,value\n1,2,1\n2,2,0\n", "those that the column `value` chooses"),
        ("row,column\nNaN,2\n2,4\n3,1\n", "line 2: this is no row and column"),
        (",row,column\n0,,2\n1,,4\n", "line 2: the row does not fit the header"),
        ("row\n3\n1\n4\n2\n", "there are rows, and no columns"),
        ("1 2\n2 4\n3 1\n4 3\n", "pairs of coordinates"),
        ("[1, 3, 0, 2]", "could count from 0"),
        ("1 3 0 2", "could count from 0"),
        (",row,column\n#REF!,1,2\n1,2,4\n2,3,1\n", "line 2: a cell holds a spreadsheet's error"),
        (",row,column\n0,1,2\n#SPILL!,2,4\n", "line 3: a cell holds a spreadsheet's error"),
        ("0 0 1\n0 1 0 0 0\n0 0 0 1\n0 1 0 0\n", "line 1: this row does not have the board's 4"),
    ] {
        assert!(read(&graph, text).contains(words), "{text}: {}", read(&graph, text));
    }
}

#[test]
fn a_stretch_stands_for_its_squares() {
    let within =
        |source: &str, words: &str| queens(&format!("list {source} --size 1 --within '{words}'"));
    for (source, words, squares) in [
        ("3x4", "diagonal", "a1 b2 c3"),
        ("3", "Border", "a1 a2 a3 b1 b3 c1 c2 c3"),
        ("4", "d1-b3, a4", "a4 b3 c2 d1"),
        ("4", "c3:b2 b2-b4", "b2 b3 b4 c2 c3"),
        ("3 --remove b2", "a1-c3", "a1 c3"),
    ] {
        let answer = within(source, words).answer();
        assert_eq!(
            Vec::from_iter(std::collections::BTreeSet::from_iter(answer.lines())).join(" "),
            squares
        );
    }
    within("4", "a1-b3").refuses("for a rectangle, write `a1:b3`");
    within("4", "a1:e5").refuses("e5 is off the 4x4 board");
    within("hex:3", "border").refuses("needs a board of rows and columns");
}

#[test]
fn a_misspelt_name_is_no_title() {
    let graph = Graph::from_named_edges(["Ann", "Bo", "Cy"], [(0, 1), (1, 2)]).unwrap();
    for text in ["Boo\nAnn\nCy\n", "name\nBoo\nAnn\nCy\n", "Boo Di\nAnn Cy\n"] {
        assert!(read(&graph, text).contains("no vertex named `Boo`"), "{text}");
    }
    for title in ["name", "# guests", "Our guests:", "Our guests\nNames", "Solution 1"] {
        assert_eq!(read(&graph, &format!("{title}\nAnn\nCy\n")), "Ann Cy", "{title}");
    }
    assert_eq!(read(&graph, "age,name\n1,Ann\n2,Cy\n"), "Ann Cy");
    assert!(read(&graph, "name,side\nAnn,L\nBo,R\nCy,L\n").contains("`side` chooses"));
    assert!(read(&Graph::queens(4).unwrap(), "bl\nd2\na3\n").starts_with("line 1"));
}

#[test]
fn the_first_number_of_a_pace_solution_is_its_size() {
    let folder = Folder::new();
    let check = |name: &str, text: &str, options: &str| {
        folder.write("path.gr", PATH).write(name, text);
        folder.queens(&format!("check path.gr --dominating --all {name} {options}"))
    };
    let invalid = check("set.sol", "2\n5\n6\n", "");
    assert!(invalid.code == Some(1) && invalid.out.starts_with("no: 1 is neither"), "{invalid:?}");
    for (name, text) in [
        ("set.sol", "2\n2\n5\n"),
        ("set.txt", "2\n2\n5\n"),
        ("set.sol", "c found by (my) solver\n2\nc the set\n2\n5\n"),
        ("set.sol", "2 5\n"),
        ("set.txt", "2\n5\n"),
    ] {
        assert_eq!(check(name, text, "").answer(), "yes: a dominating set of size 2", "{text}");
    }
    check("set.sol", "3\n2\n5\n", "").refuses("promises 3 vertices, and 2 follow");
    check("set.txt", "2\n5\n6\n", "").refuses("--as set or --as pace");
    assert_eq!(check("set.txt", "2\n5\n6\n", "--as pace").code, Some(1));
    assert_eq!(
        check("set.sol", "2\n5\n6\n", "--as set").answer(),
        "yes: a dominating set of size 3"
    );
}

#[test]
fn a_cover_is_checked_as_a_cover() {
    let folder = Folder::new();
    folder.write("star.edges", "hub a\nhub b\nhub c\n").write("path.gr", PATH);
    folder.queens("solve star.edges -o star.cover").answer();
    assert_eq!(folder.read("star.cover"), "hub\n");
    let check = |arguments: &str| folder.queens(&format!("check {arguments}"));
    assert_eq!(check("star.edges star.cover").answer(), "yes: a smallest vertex cover of size 1");
    assert_eq!(check("star.edges a b c --as cover").out, "no: the cover's size is 3, not 1\n");
    assert_eq!(
        check("star.edges a b --as cover").out,
        "no: the edge between hub and c is not covered\n"
    );
    assert_eq!(
        check("star.edges hub a --as cover --maximal").out,
        "no: the cover does not need a\n"
    );
    check("star.edges star.cover --dominating").refuses("give --as set");
    for name in ["cover.vc", "cover.txt"] {
        folder.write(name, "c a comment\ns vc 6 3\n2\n4\n5\n");
        assert_eq!(
            check(&format!("path.gr {name}")).answer(),
            "yes: a smallest vertex cover of size 3"
        );
    }
    check("star.edges cover.vc").refuses("the cover is for 6 vertices, and the graph has 4");
    folder.write("cover.vc", "s vc 6 3\n2\n4\n");
    check("path.gr cover.vc").refuses("promises 3 vertices, and 2 follow");
}

#[test]
fn a_loop_is_covered_only_by_its_vertex() {
    let file = "ant bee\nbee cat\ncat cat\ndog dog\n";
    let solved = piped(file, "solve - -f cover");
    assert!(
        ["ant cat dog\n", "bee cat dog\n"].contains(&&*solved.out) && solved.err.is_empty(),
        "{solved:?}"
    );
    assert_eq!(piped(file, "list - -f cover").answer().len(), "ant cat dog\nbee cat dog".len());
    assert!(piped(file, "sample - -f cover").answer().ends_with(" cat dog"));
    assert_eq!(
        piped(file, "check - bee cat --as cover").out,
        "no: the loop at dog is not covered\n"
    );
    piped(file, "check - bee cat dog --as cover").answer();
    let set = piped(file, "check - ant cat dog");
    assert!(set.code == Some(0) && set.err.contains("self-loops are dropped"), "{set:?}");
    // The vertices of this list are put in another order than that in which they are named.
    assert_eq!(piped("30 30\n10 20\n10 40\n", "solve - -f cover").answer(), "10 30");
}

#[test]
fn place_takes_a_permutation_as_check_does() {
    let squares = "a1 f2 h3 c4 g5 d6 b7 e8";
    assert_eq!(
        queens("draw 8 --place '1 6 8 3 7 4 2 5' -f board").answer(),
        queens(&format!("draw 8 --place '{squares}' -f board")).answer()
    );
    assert_eq!(queens("list 8 --place '1 6 0 0 0 0 0 0'").answer(), squares);
    queens("draw 8 --place '0 4 7 5 2 6 1 3'").refuses("could count from 0");
    // With fewer numbers than rows, they are those of the vertices.
    assert_eq!(read(&Graph::queens(8).unwrap(), "1 2 3 4"), "a1 b1 c1 d1");
}
