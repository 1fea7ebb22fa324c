//! Tables of weights.

use queens::{Graph, import};

use crate::run::{Folder, piped};

/// The weights of three vertices with these names, or the reason why there are none.
fn read(names: [&str; 3], table: &str) -> String {
    let graph = Graph::from_named_edges(names, []).unwrap();
    match import::read_weights(&graph, table.as_bytes()) {
        Ok(weights) => [0, 1, 2].map(|vertex| weights.total(&[vertex]).to_string()).join(" "),
        Err(error) => error.to_string(),
    }
}

#[test]
fn the_numbers_of_a_column_settle_its_decimal_mark() {
    for (separator, [a, b, c], outcome) in [
        (';', ["450,5", "1.500", "300"], "450.5 1500 300"),
        (';', ["450.5", "1,500", "300"], "450.5 1500 300"),
        ('\t', ["450,5", "1,500", "1.234,5"], "450.5 1.5 1234.5"),
        ('\t', ["1.234.567", "1.500", "1 500"], "1234567 1500 1500"),
        (',', ["\"1,234.5\"", "\"1,500\"", "1.500"], "1234.5 1500 1.5"),
        (',', ["450", "1.500", "300"], "450 1.5 300"),
        (';', ["450", "1.500", "300"], "line 3: `1.500` could be 1500 or 1.500"),
        ('\t', ["450", "1.500", "300"], "line 3: `1.500` could be 1500 or 1.500"),
        (' ', ["450", "1.500", "300"], "line 3: `1.500` could be 1500 or 1.500"),
        ('\t', ["450", "1.500", "0.125"], "450 1.5 0.125"),
        ('\t', ["2.250", "1.500", "3.000"], "2.25 1.5 3"),
        (';', ["450", "1,500", "300"], "line 3: `1,500` could be 1500 or 1.500"),
        (';', ["0,5", "1.500", "0.5"], "line 3: `1.500` could be 1500 or 1.500"),
        (';', ["1", "1.50.0", "2"], "line 3: `1.50.0` is not a weight"),
    ] {
        let table =
            format!("name;weight\nAnn;{a}\nBo;{b}\nCy;{c}\n").replace(';', &separator.to_string());
        let found = read(["Ann", "Bo", "Cy"], &table);
        assert!(
            found == outcome || found.starts_with("line") && found.starts_with(outcome),
            "{table}{found}"
        );
    }
}

#[test]
fn the_names_are_in_the_only_column_that_fits() {
    let read = |table| read(["1", "2", "3"], table);
    let refusal = read("rank,id,weight\n1,3,9\n2,1,5\n3,2,1\n");
    assert!(refusal.contains("in the column `rank` or in the column `id`"), "{refusal}");
    for table in [
        "rank,name,weight\n1,3,9\n2,1,5\n3,2,1\n",
        "degree,id,weight\n2,3,9\n2,1,5\n2,2,1\n",
        "rank,id,weight\n1,1,5\n2,2,1\n3,3,9\n",
        ",weight,colour\n3,9,red\n1,5,red\n2,1,blue\n",
        ",0\n3,9\n1,5\n2,1\n",
        "score,node\n9,3\n5,1\n1,2\n",
        "Exported by Ann, on Monday\nVersion,2\nweight,id\n9,3\n5,1\n1,2\n",
    ] {
        assert_eq!(read(table), "5 1 9", "{table}");
    }
    assert!(read("rank,name,weight\n1,3,9\n2,11,5\n3,2,1\n").starts_with("line 3"));
    assert!(read("id,weight,weight\n1,3,9\n").contains("two columns are headed `weight`"));
}

#[test]
fn the_encoding_reaches_every_file() {
    let folder = Folder::new();
    folder.write("graph.csv", b"from,to\n\xa3o\xb6,\xafuk\n\xafuk,Pawe\xb3\n");
    folder.write("weights.csv", b"name,weight\n\xa3o\xb6,1\n\xafuk,5\nPawe\xb3,1\n");
    let question = "graph.csv --encoding latin2 --heaviest --weights weights.csv";
    assert_eq!(folder.queens(&format!("solve {question}")).answer(), "Żuk");
    folder.write("set.txt", b"\xafuk\n");
    for placement in ["set.txt", "Żuk"] {
        assert!(
            folder.queens(&format!("check {question} {placement}")).answer().starts_with("yes")
        );
    }
    folder.write("board.csv", "a1,1\nb1,1\na2,3\nb2,1\n").write("a1.txt", "a1");
    let solve = "solve 2 --encoding latin2 --heaviest --weights board.csv";
    assert_eq!(folder.queens(solve).answer(), "a2");
    folder.queens("check 1 a1.txt --encoding latin2").answer();
    for command in ["solve 4", "check 1 a1", "info 2", "draw 4"] {
        folder.queens(&format!("{command} --encoding latin2")).refuses("--encoding is for files");
    }
}

#[test]
fn a_pipe_is_read_once_for_all_the_graphs() {
    let script = "printf 'Bg\\nBw\\nB?\\n' | queens solve - --heaviest --weights <(printf '1,2\\n2,3\\n3,2\\n')";
    assert_eq!(Folder::new().shell(script).answer(), "1 3\n2\n1 2 3");
}

#[test]
fn floats_are_read_as_networkx_writes_them() {
    let weights = [
        0.6065306597126334,
        0.9048374180359595,
        0.4965853037914095,
        1.2729811194234181e-16,
        0.3011942119122021,
    ];
    let node = |(id, weight)| format!("<node id='{id}'><data key='d0'>{weight:e}</data></node>");
    let edge = |id| format!("<edge source='{id}' target='{}'/>", id + 1);
    let file = format!(
        "<graphml><key id='d0' for='node' attr.name='weight'/><graph>{}</graph></graphml>",
        String::from_iter(weights.iter().enumerate().map(node).chain((0..4).map(edge)))
    );
    assert_eq!(piped(file, "solve - --heaviest").answer(), "0 2 4");
}
