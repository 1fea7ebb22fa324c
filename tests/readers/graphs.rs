//! The structured formats of graphs.

use queens::import;

use crate::run::{Folder, piped};

/// The edges by their names, as `a-b c-d`.
fn edges(text: &str) -> String {
    let graph = import::read(text.as_bytes()).unwrap().into_graph();
    let name = |edge: queens::graph::Edge| {
        format!("{}-{}", graph.name(edge.source()), graph.name(edge.target()))
    };
    Vec::from_iter(graph.edges().map(name)).join(" ")
}

fn weights(text: &str) -> Vec<String> {
    let input = import::read(text.as_bytes()).unwrap();
    let weights = input.weights().unwrap();
    (0..input.graph().vertex_count()).map(|vertex| weights.total(&[vertex]).to_string()).collect()
}

#[test]
fn a_stored_zero_is_no_edge() {
    let file = "%%MatrixMarket matrix coordinate real symmetric\n3 3 3\n2 1 1\n3 1 0\n3 2 1\n";
    assert_eq!(piped(file, "count - --all").answer(), "5");
    let complex = "%%MatrixMarket matrix coordinate complex general\n3 3 2\n2 1 0 1\n3 1 0 -0.0\n";
    assert_eq!(edges(complex), "1-2");
    assert_eq!(edges("%%MatrixMarket matrix coordinate pattern general\n3 3 1\n3 1\n"), "1-3");
}

#[test]
fn dot_is_read_as_graphviz_reads_it() {
    let numerals = "graph { 2nd -- 3rd; 3rd -- 4th }";
    assert_eq!(edges(numerals), "nd-3 rd-4");
    assert!(piped(numerals, "solve -").err.contains("`2nd` at line 1 splits into two names"));
    assert_eq!(piped("graph { 2--3.5; \"2nd\" }", "solve -").err, "");
    let scoped = "graph { subgraph A { subgraph s {a} } subgraph B { x -- subgraph s {b} } }";
    assert_eq!(edges(scoped), "x-b");
    assert_eq!(edges(&scoped.replace('B', "A")), "a-x x-b");
    assert_eq!(edges("graph { { subgraph s {a} } { x -- subgraph s {b} } }"), "x-b");
}

#[test]
fn gml_has_the_entities_of_html() {
    let file = r#"graph [ node [ id 1 label "Zo&euml;" ] node [ id 2 label "M&uuml;ller &amp; Co" ]
        edge [ source 1 target 2 ] ]"#;
    assert_eq!(edges(file), "Zoë-Müller & Co");
    assert_eq!(edges(&file.replace("Zo&euml;", "R&D &#233; &what;")), "R&D é &what;-Müller & Co");
}

#[test]
fn json_is_read_as_python_means_it() {
    let floats =
        r#"{"nodes":[{"id":1.0},{"id":2.0},{"id":3.0}],"edges":[{"source":1.0,"target":2}]}"#;
    assert_eq!(edges(floats), "1.0-2.0");
    assert_eq!(edges(&format!("# exported on Monday\n{floats}")), "1.0-2.0");
    piped(floats.replace(":2}", ":0}"), "solve -").refuses("names `0`, which is no node");
    piped(floats.replace("3.0", "1"), "solve -").refuses("a second node has the id");
    let nan = r#"{"nodes":[{"id":"\"NaN\\","age":NaN},{"id":2,"age":[-Infinity]}],
        "edges":[{"source":"\"NaN\\","target":2,"weight":Infinity}]}"#;
    assert_eq!(edges(nan), "\"NaN\\-2");
    let weighted = r#"{"nodes":[{"id":"weight","weight": 0.29999999999999999}],"edges":[]}"#;
    assert_eq!(weights(weighted), ["0.29999999999999999"]);
}

#[test]
fn only_the_key_of_nodes_gives_their_default_weight() {
    let file = r#"<graphml><key id="g" for="graph" attr.name="weight"><default>9</default></key>
        <key id="n" for="node" attr.name="weight"><default>1</default></key>
        <graph edgedefault="undirected"><node id="a"/><node id="b"><data key="n">5</data></node>
        <edge source="a" target="b"/></graph></graphml>"#;
    assert_eq!(weights(file), ["1", "5"]);
    assert_eq!(weights(&file.replace("\"graph\"", "\"node\"").replace('9', "1")), ["1", "5"]);
}

#[test]
fn a_two_mode_matrix_joins_one_kind_of_vertex_to_the_other() {
    let file =
        "*Vertices 5 2\n1 \"a\"\n2 \"b\"\n3 \"x\"\n4 \"y\"\n5 \"z\"\n*Matrix\n1 0 1\n0 1 1\n";
    assert_eq!(edges(file), "a-x a-z b-y b-z");
    piped(file.replace("0 1 1\n", ""), "solve -").refuses("promises 2 rows");
    piped(format!("{file}1 1 1\n"), "solve -").refuses("promises 2 rows");
    assert_eq!(edges("*Vertices 3 1\n*Matrix\n0 0 1\n0 0 0\n1 0 0\n"), "1-3");
}

#[test]
fn in_dimacs_a_vertex_without_a_weight_weighs_one() {
    let file = "p edge 3 2\nn 2 5\ne 1 2\ne 2 3\n";
    assert_eq!(weights(file), ["1", "5", "1"]);
    assert!(piped(file, "solve - --heaviest --complement --stats").err.contains("weight: 6\n"));
    piped(format!("{file}n 33 4\n"), "solve - --heaviest").refuses("vertex `1` has no weight");
}

#[test]
fn graph_says_what_it_does_not_write() {
    let folder = Folder::new();
    folder.write("corner.board", "Q . . .\n. . . .\n. . . .\n. . . .\n");
    let said = folder.queens("graph corner.board -o c.graphml").err;
    assert!(said.contains("the placed pieces are dropped") && said.contains("a4"), "{said}");
    assert_eq!(folder.queens("graph corner.board -o c.svg").err, "");
    let weighted = "p edge 2 1\nn 1 5\ne 1 2\n";
    for format in ["gml", "graphml", "dimacs", "metis"] {
        let written = piped(weighted, &format!("graph - -f {format}"));
        assert!(written.err.is_empty() && weights(&written.out) == ["5", "1"], "{written:?}");
    }
    assert!(piped("Ann,Bo\n", "graph - -f dimacs").err.contains("the names are dropped"));
    let said = piped(weighted, "graph - -f edges").err;
    assert!(said.contains("the weights of the vertices are dropped"), "{said}");
    let said = piped(format!("stars: 2\n{}", super::regions::NINE), "graph - -f gml").err;
    assert!(said.contains("the rule of 2 stars"), "{said}");
}
