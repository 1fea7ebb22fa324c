//! Files as people and other programs save them.

use queens::{
    Graph,
    import::{self, PlacementReader},
};

use crate::run::{piped, queens};

/// The edges by name, and any warnings.
#[track_caller]
fn read(text: impl AsRef<[u8]>) -> (String, String) {
    let input = import::read(text.as_ref())
        .unwrap_or_else(|error| panic!("{error} in {:?}", String::from_utf8_lossy(text.as_ref())));
    let graph = input.graph();
    let named = |edge: queens::graph::Edge| {
        let mut ends = [edge.source(), edge.target()].map(|vertex| graph.name(vertex));
        ends.sort();
        ends.join("-")
    };
    let mut edges: Vec<_> = graph.edges().map(named).collect();
    edges.sort();
    (format!("{}: {}", graph.vertex_count(), edges.join(" ")), input.warnings().join("\n"))
}

/// The same text as other systems save it.
fn resaved(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
    };
    let texts = [
        text.to_owned(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \n\n"),
        format!("\u{feff}{text}"),
        text.trim_end().to_owned(),
        text.replace('ë', "e\u{308}"),
    ];
    texts
        .into_iter()
        .map(String::into_bytes)
        .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
        .collect()
}

#[test]
fn edge_lists_of_names() {
    let files = [
        "Ann Bo\nBo Zoë\nZoë Ann\nZoë Di\n",
        "source,target\nAnn,Bo\nBo,Zoë\nZoë,Ann\nZoë,Di\n",
        "Our friends\n\nFROM;TO;WEIGHT\nAnn;Bo;0,5\nBo;Zoë;1\n;;\nZoë;Ann;2\nZoë;Di;3\n",
        "Friends,,\nfrom,to,\nAnn,Bo,\nBo,Zoë,\nZoë,Ann,\nZoë,Di,\n",
        "# friends\n\"Ann\"\t\"Bo\"\n% more\n\"Bo\"\t\"Zoë\"\nZoë\tAnn\nZoë\tDi # new\nBo\tAnn\n",
        "Ann, Bo\nBo , Zoë\nZoë, Ann\nZoë, Di\n",
        "Ann -- Bo\nBo -- Zoë\nZoë -- Ann\nZoë -- Di\n",
        "Ann Bo {}\nBo Zoë {'weight': 2, 'kind': 'old'}\nZoë Ann {}\nZoë Di {}\n",
        "id,Node 1,Node 2\n1,Ann,Bo\n2,Bo,Zoë\n3,Zoë,Ann\n4,Zoë,Di\n",
        "weight,source,target\n1,Ann,Bo\n1,Bo,Zoë\n1,Zoë,Ann\n1,Zoë,Di\n",
        "A list of our friends\nAnn Bo\nBo Zoë\nZoë Ann\nZoë Di\n",
        "strict graph \"G\" { // friends\n node [shape=box]; Ann -- {Bo \"Zo\" + \"ë\"}\n Bo:n -- Zoë -- Di [color=red] }\n",
        "<?xml version='1.0'?>\n<graphml><graph edgedefault='undirected'>\n<edge source='Ann' target='Bo'/><edge source='Bo' target='Zoë'/>\n<edge source='Ann' target='Zo&#235;'/><edge source='Di' target='Zoë'/>\n<node id='Ann'><data><node/></data></node><node id='Bo'/><node id='Zoë'/><node id='Di'/></graph></graphml>\n",
    ];
    for file in files.into_iter().flat_map(resaved) {
        assert_eq!(
            read(&file).0,
            "4: Ann-Bo Ann-Zoë Bo-Zoë Di-Zoë",
            "{}",
            String::from_utf8_lossy(&file)
        );
    }
    assert_eq!(
        read("New York,Boston\nBoston,\"Washington, D.C.\"\n").0,
        "3: Boston-New York Boston-Washington, D.C."
    );
}

#[test]
fn files_of_numbers() {
    let files = [
        "1 2\n2 3\n3 4\n",
        "(1, 2)\n(2, 3)\n(3, 4)\n",
        "u v\n1 2\n2 3\n3 4\n",
        "My graph\n1 2\n2 3\n3 4\n",
        "1.0,2.0\n2.0,3.0\n3.0,4.0\n",
        "1 2 0,5\n2 3 1,5\n3 4 2,5\n",
        "c\nc a path\np edge 4 3\ne 1 2\ne 2 3\ne 3 4\n",
        "A path\nP EDGE 4 3\nE 1 2\nE\t2\t3\nE  3  4\nthe end\n",
        "p col 4 6\ne 1 2\ne 2 1\ne 2 3\ne 3 2\ne 3 4\ne 4 3\n",
        "p edge 4 6\nn 1 7\ne 1 2\ne 2 3\ne 3 4\n",
        "p;edge;4;4\ne;1;2;\ne;2;3;\ne;3;4;\ne;4;4;\n",
        "c PACE\np ds 4 3\n1 2\n2 3\n3 4\n",
        ">>graph6<<Ch\n",
        ":Cdv\n",
        "digraph { 1 -> 2 -> 3 -> 4 }\n",
    ];
    for file in files.into_iter().flat_map(resaved) {
        assert_eq!(read(&file).0, "4: 1-2 2-3 3-4", "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn the_formats_corners() {
    assert_eq!(
        (read("CC").0, read("CG").0, read("?").0, read("@").0),
        ("4: 1-4".into(), "4: 2-3".into(), "0: ".into(), "1: ".into())
    );
    assert_eq!(read(":CcJ").0, "4: 1-2 1-3 2-3");
    assert_eq!(piped("p edge 4 3\ne 1 2\ne 1 3\ne 2 3", "graph - -f sparse6").answer(), ":CcJ");
    assert_eq!(piped(queens("graph 6 -f graph6").out, "count -").answer(), "4");
    assert_eq!(read("graph{a--\"a\";01--1;1a--b;Node[x=y]}").0, "4: 01-1 a-b");
    assert_eq!(piped("A?\nA_\n\nC~\n", "count - --maximal").answer(), "1\n2\n4");
    assert_eq!(piped("A_\n".repeat(40_000), "graph - -f sparse6").answer().lines().count(), 40_000);
}

#[test]
fn what_is_dropped_gets_one_warning() {
    assert_eq!(read("1 1\n2 2\n1 2\n").1, "self-loops are dropped");
    assert_eq!(read("1 2 5\n2 3 6\n").1, "weights and other extra values are dropped");
    assert_eq!(read("digraph{a->b->c}").1, "the directions of the edges are dropped");
    assert!(read("1 2\n2 3\n3 4\n4 a\na 1\n").1.starts_with("line 4 has a name"));
    assert_eq!(read("Ann Bo\nBO Cy\nCy Ann\n").1, "`Bo` and `BO` are read as two vertices");
    assert_eq!(piped("1 1\n1 2\n", "count - --quiet").err, "");
}

#[test]
fn damage_is_named_with_its_line() {
    let deep = format!("graph{}", "{".repeat(100_000));
    let cases: [(&[u8], &str); 29] = [
        (b"a,b\n#N/A,c\n", "line 2: a cell holds a spreadsheet's error"),
        (b".Q..\n*...\n....\n....\n", "line 2: `*` is no square"),
        (b"[(1, 2), (2, 3)]", "a list of lists"),
        (b"1: 2 3\n2 1 3\n", "line 1: `1: 2 3` looks like an adjacency list"),
        (b"1 2 3\n2 3\n3 4 5\n4 5\n", "line 1: `1 2 3` has more than two names"),
        (b"", "the input is empty"),
        (b"\x1f\x8b\x08\0", "gzip"),
        (b"p edge 3 3\ne 1 2\ne 2 3\n", "line 1: the header promises 3 edges, and 2 follow"),
        (b"p edge 3 4\ne 1 2\ne 2 1\n", "cut short"),
        (b"p edge 3 2\ne 1 2\ne 2", "line 3: half an edge"),
        (b"p edge 3 1\ne 0 1\n", "line 2: `0` is no vertex"),
        (b"p edge 3 2\ne 1 2\noops\ne 2 3\n", "line 3: `oops` is no edge"),
        (b"e 1 2\ne 2 3\n", "line 1: an edge before any `p` line"),
        (b"a b\nb c\nc", "line 3: `c` is half an edge"),
        (b"a b\nb c\nNew York Boston\n", "line 3: `New York Boston` has more than two names"),
        (b"0 1 5\n1 0 5\n2 3 0\n", "or an adjacency matrix with 3 vertices"),
        (b"a,\"b\nb,c\n", "a quoted name does not end"),
        (b"A_\nD?\n", "line 2: graph6 needs 2 bytes"),
        (b"graph {\na -- b\nb --", "line 3: DOT needs a name here"),
        (b"graph {a} graph {b}", "keep one graph"),
        (deep.as_bytes(), "limit of 100"),
        (b"<graphml><graph>\n<node id='a'/>", "cut short"),
        (
            b"<graphml><graph>\n<node id='a'><graph/></node></graph></graphml>",
            "line 2: nested graphs",
        ),
        (b"<graphml><graph><hyperedge/></graph></graphml>", "hyperedges"),
        (b"<graphml><graph/><graph/></graphml>", "a second graph"),
        (
            b"<graphml><graph>\n<edge source='a' target='b'/></graph></graphml>",
            "line 2: the edge names `a`",
        ),
        (b"letting n = 4\nletting blocks = [[1,1],\n[0,2]]", "line 3: [0, 2] is off the 4x4 board"),
        (b"letting n = 4\nletting blocks = [[1,1],", "cut short"),
        (b". . Q\n. .\n. . .\n", "line 2: this row has 2 squares"),
    ];
    for (text, words) in cases {
        let message =
            import::Reader::new(text).find_map(Result::err).map(|error| error.to_string());
        assert!(
            message.as_ref().is_some_and(|message| message.contains(words)),
            "no `{words}` in {message:?}"
        );
    }
}

#[test]
fn board_files() {
    let files = [
        ". . x .\n. . . .\n. . . .\n. . Q .\n",
        "My puzzle\n4 |..X.|\n3 |....|\n2 |....|\n1 |..q.|\n   abcd\n",
        "letting n = 4\nletting blocks = [[4,3],]\nletting init = [[0,2]]\n",
        "$ a comment\nn = 4\ninit = [[0, 2]]\nblocks = [[4, 3]]\n",
    ];
    for file in files.into_iter().flat_map(resaved) {
        assert_eq!(piped(&file, "list - -f board").answer(), ". Q x .\n. . . Q\nQ . . .\n. . Q .");
    }
    assert_eq!(piped("N..\n...\n...\n", "count - --by-size").answer(), "5 1");
}

#[test]
fn placements() {
    let graph = Graph::queens(4).unwrap();
    let files = [
        "b1 d2 a3 c4\n",
        "C4, A3; B1\tD2\n",
        "Solution 1\nsquare\nb1\nd2\na3\nc4\n",
        "['b1', 'd2', 'a3', 'c4']\n",
        "2 8 9 15\n",
        "(2, 4, 1, 3)\n",
        "column\n2\n4\n1\n3\n",
        "row,column\n1,2\n2,4\n3,1\n4,3\n",
        "2Q1/Q3/3Q/1Q2 w - - 0 1\n",
        "..Q.\nQ...\n...Q\n.Q..\n",
        "{\"numbers\": [2, 8, 9, 15]}\n",
    ];
    for file in files.into_iter().flat_map(resaved) {
        let reading = PlacementReader::new(&graph).read(&file[..]);
        assert_eq!(
            reading.unwrap().vertices(),
            [1, 7, 8, 14],
            "{}",
            String::from_utf8_lossy(&file)
        );
    }
    assert!(queens("check 4 2 4 1 3").err.contains("read as a permutation"));
    queens("check 4 'b1 d2 a3 c44'").refuses("c44 is off the 4x4 board");
    queens("check 5 2Q1/Q3/3Q/1Q2").refuses("drawn on 4x4");
}
