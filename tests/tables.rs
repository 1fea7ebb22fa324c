//! Tables are read in the only way that fits them, or refused.

use std::io::Read;

use queens::import::{InputFormat, Reader};

use crate::run::{Folder, as_option, piped, queens};

const PATH: &str = "Ann-Bo Bo-Cy Cy-Di";

/// The edges by name, and then the vertices that have none.
fn shown<R: Read>(reader: Reader<R>) -> Result<String, String> {
    let graph = reader.only().map_err(|error| error.spelled(as_option))?.into_graph();
    let mut items = Vec::from_iter(graph.edges().map(|edge| {
        let mut ends = [edge.source(), edge.target()].map(|vertex| graph.name(vertex));
        ends.sort();
        ends.join("-")
    }));
    items.sort();
    let lone = (0..graph.vertex_count()).filter(|&own| graph.neighbours(own).next().is_none());
    items.extend(lone.map(|vertex| graph.name(vertex)));
    Ok(items.join(" "))
}

fn reader(text: &str) -> Reader<&[u8]> {
    Reader::new(text.as_bytes())
}

#[track_caller]
fn assert_reads(cases: &[(&str, &str)]) {
    let found = cases.iter().map(|&(text, edges)| (text, edges, shown(reader(text))));
    let faults = Vec::from_iter(found.filter(|(_, edges, found)| found.as_deref() != Ok(edges)));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[track_caller]
fn assert_refused(reader: Reader<&[u8]>, words: &str) {
    let found = shown(reader);
    assert!(found.as_ref().is_err_and(|error| error.contains(words)), "no `{words}` in {found:?}");
}

#[test]
fn ordinary_lists_need_no_option() {
    assert_reads(&[
        ("Ann,Bo\nBo,Cy\nCy,Di\n", PATH),
        ("Ann Bo\nCy Di\nBo Cy\n", PATH),
        ("Ann Bo\n", "Ann-Bo"),
        ("sep=;\nAnn;Bo\nBo;Cy\nCy;Di\n", PATH),
        ("a b\nc d\n", "a-b c-d"),
        ("1 2\n3 4\n", "1-2 3-4"),
        ("0,1\n1,2\n", "0-1 1-2"),
        ("a1 a2\nb1 b2\n", "a1-a2 b1-b2"),
        ("node1 node2\nnode2 node3\n", "node1-node2 node2-node3"),
        ("user item\nitem order\n", "item-order item-user"),
        ("Ann 1\nBo 2\nCy 1\n", "1-Ann 1-Cy 2-Bo"),
        ("s 1\ns 2\n1 t\n2 t\n", "1-s 1-t 2-s 2-t"),
        ("Ann Bo 0.5\nCy Di 2\n", "Ann-Bo Cy-Di"),
        ("Ann Bo {}\nCy Di {}\n", "Ann-Bo Cy-Di"),
        ("Ann,Bo,NA\nBo,Cy,2\nCy,Di,3\n", PATH),
        ("Ann,Bo,friend\nCy,Di,friend\n", "Ann-Bo Cy-Di"),
        ("1 2 5\n2 3 6\n3 4 3\n", "1-2 2-3 3-4"),
        ("10.0.0.1 10.0.0.2\n10.0.0.3 10.0.0.4\n", "10.0.0.1-10.0.0.2 10.0.0.3-10.0.0.4"),
        ("P Q\nQ R\n", "P-Q Q-R"),
        ("# my friends\n#from to\nAnn Bo\nBo Cy\nCy Di\n", PATH),
        ("Zed # isolated\nAnn Bo\n", "Ann-Bo Zed"),
        ("3\n0 1\n1 2\n", "0-1 1-2"),
        ("4\n5\n0 1\n0 2\n0 3\n1 2\n1 3\n", "0-1 0-2 0-3 1-2 1-3"),
    ]);
}

#[test]
fn a_header_that_is_no_edge_needs_no_option() {
    assert_reads(&[
        ("Student A,Student B\nAnn,Bo\nCy,Di\nDi,Ed\nEd,Cy\n", "Ann-Bo Cy-Di Cy-Ed Di-Ed"),
        ("von;nach\n1;2\n2;3\n", "1-2 2-3"),
        ("V1,V2\n1,2\n2,3\n", "1-2 2-3"),
        ("a,b,w\n1,2,3\n2,3,4\n", "1-2 2-3"),
        ("von;nach;km\nAnn;Bo;1,5\nBo;Cy;2\nCy;Di;3\n", PATH),
        ("FromNodeId\tToNodeId\nAnn\tBo\nBo\tCy\nCy\tDi\n", PATH),
        ("Friends\nOf ours\nfrom,to\nAnn,Bo\nBo,Cy\nCy,Di\n", PATH),
    ]);
}

#[test]
fn the_ends_are_the_only_columns_that_fit() {
    assert_reads(&[
        ("person1,person2,start,end\nAnn,Bo,2019,2021\nBo,Cy,2020,2022\nCy,Di,2018,2021\n", PATH),
        ("mentor,pupil,from,to\nAnn,Bo,2019,2021\nBo,Cy,2020,2022\nCy,Di,2018,2021\n", PATH),
        ("start,from,to\n09:00,Ann,Bo\n10:00,Bo,Cy\n11:00,Cy,Di\n", PATH),
        ("id,person,friend\n1,Ann,Bo\n2,Bo,Cy\n3,Cy,Di\n", PATH),
        ("id,u,v\n1,10,20\n2,20,30\n3,30,40\n", "10-20 20-30 30-40"),
        ("to,weight,from\nAnn,1,Bo\nBo,1,Cy\nCy,2,Di\n", PATH),
        ("person,friend,calls,texts\nAnn,Bo,1,2\nBo,Cy,2,3\nCy,Di,3,4\n", PATH),
        ("source,target,start,end\n1,2,5,6\n2,3,6,7\n", "1-2 2-3"),
        ("user,film,rating\n1,7,5\n2,8,4\n", "1-7 2-8"),
    ]);
}

#[test]
fn a_first_row_that_could_be_a_header_or_an_edge_is_refused() {
    let long = String::from_iter((0..999).map(|at| format!("{},{}\n", name(at), name(at + 1))));
    for header in
        ["von;nach", "Mentor;Pupil", "u;v", "Room 1;Room 2", "Wave 2023;Wave 2024", "Zed;Yu"]
    {
        for rows in ["Ann;Bo\nBo;Cy\nCy;Di\n".to_owned(), long.replace(',', ";")] {
            let text = format!("{header}\n{rows}");
            assert_refused(reader(&text), "could be a header or an edge; give --header");
            assert_eq!(shown(reader(&text).header(true)), shown(reader(&rows)));
            let edges = |text: String| text.matches('-').count();
            assert_eq!(shown(reader(&text).header(false)).map(edges), Ok(rows.lines().count() + 1));
        }
    }
    assert_eq!(shown(reader(&format!("Student A,Student B\n{long}"))), shown(reader(&long)));
    // A name may come again only far below.
    let late = format!("Zed,Yu\n{long}Yu,{}\n", name(0));
    assert!(shown(reader(&late)).unwrap().contains("Yu-Zed"));
    for text in [
        "Team A,Team B\nTeam C,Team D\n",
        "v1 v2\nv3 v4\n",
        "from to\nfrom Ann\n",
        "Graph 1\n1 2\n2 3\n",
        "0,1\n10,20\n20,30\n",
        "hot cold\nleft right\nup down\n",
    ] {
        assert_refused(reader(text), "--header");
    }
    assert_refused(
        reader("from,to\nAnn,Bo\nfrom,to\nBo,Cy\n"),
        "line 3: `from to` could be the header again",
    );
}

/// A name of letters alone for each number.
fn name(number: usize) -> String {
    format!("N{number}")
        .bytes()
        .map(|byte| char::from(if byte == b'N' { byte } else { byte + 49 }))
        .collect()
}

#[test]
fn columns_that_could_be_the_ends_in_two_ways_are_refused() {
    let cases = [
        ("ticket,boss,worker\n7,10,20\n8,20,30\n", ["boss", "worker"], "10-20 20-30"),
        ("from,to,mentor,pupil\n1,2,Ann,Bo\n2,3,Bo,Cy\n3,4,Cy,Di\n", ["3", "4"], PATH),
        (
            "city1,city2,name1,name2\nRome,Oslo,Ann,Bo\nOslo,Bern,Bo,Cy\n",
            ["name1", "4"],
            "Ann-Bo Bo-Cy",
        ),
        ("1,10,20\n2,20,30\n3,30,40\n", ["2", "3"], "10-20 20-30 30-40"),
        ("2019,Ann,Bo\n2020,Cy,Di\n", ["2", "3"], "Ann-Bo Cy-Di"),
        ("von;nach;home;work\n2;4;Rome;Oslo\n2;3;Oslo;Rome\n", ["von", "nach"], "2-3 2-4"),
        ("source,weight\nAnn,2\nBo,3\n", ["1", "2"], "2-Ann 3-Bo"),
        ("0.5 1 2\n0.7 2 3\n", ["2", "3"], "1-2 2-3"),
        ("from to\n1 5 6\n2 6 7\n", ["2", "3"], "5-6 6-7"),
    ];
    for (text, [first, second], edges) in cases {
        assert_refused(reader(text), "--ends");
        assert_eq!(shown(reader(text).ends(first, second)).as_deref(), Ok(edges), "{text}");
    }
}

#[test]
fn a_line_that_could_be_data_is_no_title_and_no_comment() {
    let rows = "Ann,Bo\nBo,Cy\nCy,Di\n";
    for (title, data) in [("Zed", "Zed"), ("Our friends", "Our-friends")] {
        let text = format!("{title}\n{rows}");
        assert_refused(reader(&text), "could be a title or a part of the graph");
        assert_eq!(shown(reader(&text).header(true)).unwrap(), PATH);
        assert_eq!(shown(reader(&text).header(false)).unwrap(), format!("{PATH} {data}"));
    }
    assert_refused(reader("My friends\nAnn Bo\nBo Cy\nCy Ann\n"), "a header or an edge");
    assert_refused(reader("1 2\n2 3\n3 4\n4 edges\n"), "line 4: only this row has a name");
    assert_refused(reader("from,to,weight\n,,kg\nAnn,Bo,2\n"), "is half an edge");
    assert_refused(reader("9\n1 2\n2 3\n"), "a header that counts");
    assert_eq!(shown(reader("4\n1 2\n2 3\n").header(true)).unwrap(), "1-2 2-3 4");
    assert_eq!(shown(reader("4 2\n1 2\n2 3\n").header(true)).unwrap(), "1-2 2-3 4");
    assert_eq!(shown(reader("4 2\n1 2\n2 3\n").header(false)).unwrap(), "1-2 2-3 2-4");
    for text in ["#a b\nc d\nd e\n", "c d\n#a b\nd e\n", "#c e\nc d\nd e\n"] {
        assert_refused(reader(text), "could be a comment or an edge");
        assert_eq!(shown(reader(text).format(InputFormat::Edges)).unwrap(), "c-d d-e");
    }
}

#[test]
fn the_command_takes_both_options_and_refuses_them_elsewhere() {
    let table = "wer;wen;wo\nAnn;Bo;Rom\nBo;Cy;Rom\n";
    assert_eq!(piped(table, "solve - --ends wer,wen").answer(), "Ann Cy");
    assert_eq!(piped(table, "solve - --header yes --ends 2,3").answer(), "Bo Cy");
    piped(table, "solve - --ends wer,was").refuses("there is no column `was`");
    piped(table, "solve - --header yes --ends 1,4").refuses("there is no column `4`");
    piped(table, "solve - --ends wer,1").refuses("one column twice");
    piped(table, "solve - --ends wer").refuses("two headings or two numbers");
    piped(table, "solve - --ends wer,wen --header no").refuses("there is no column `wer`");
    queens("solve 8 --header yes").refuses("is for files");
    for other in ["p edge 2 1\ne 1 2\n", "Q..\n...\n...\n", "0 1 1\n1 0 1\n1 1 0\n", "A_\n"] {
        piped(other, "solve - --header no").refuses("--header is for edge lists");
        piped(other, "solve - --ends 1,2").refuses("--ends is for edge lists");
    }
}

#[test]
fn a_table_that_fits_two_formats_is_refused_with_both() {
    let table = "1 2 2 2\n1 3 2 2\n1 4 2 2\n1 4 4 2\n";
    assert_refused(reader(table), "--input-format regions or --input-format edges");
    assert_eq!(shown(reader(table).format(InputFormat::Edges)).unwrap(), "1-2 1-3 1-4");

    let cycle =
        "10 10 10\n3 10 2\n5 1 3\n7 2 4\n9 3 5\n2 4 6\n4 5 7\n6 6 8\n8 7 9\n10 8 10\n1 9 1\n";
    assert_refused(reader(cycle), "--input-format matrix-market or --input-format metis");
    assert_eq!(piped(cycle, "count - --input-format metis").answer(), "2");

    for sides in [",x,y,z\na,1,0,1\nb,0,1,1\n", "name,x,y,z\na,1,0,1\nb,0,1,1\n"] {
        assert_refused(reader(sides), "--input-format matrix");
        assert_eq!(shown(reader(sides).format(InputFormat::Matrix)).unwrap(), "a-x a-z b-y b-z");
    }
    assert_refused(reader(",x,y\na,1,0\nb,0,1\nc,1,1\n"), "matrix");
}

#[test]
fn the_rows_of_a_matrix_may_be_in_any_order() {
    assert_reads(&[(",r,p,s,q\np,0,0,0,1\nq,1,1,0,0\nr,0,0,1,1\ns,1,0,0,0\n", "p-q q-r r-s")]);
    let twice = reader(",p,q\np,0,1\np,1,0\n").format(InputFormat::Matrix);
    assert_refused(twice, "line 3: the row `p` has no column of its own");
}

#[test]
fn a_board_is_never_read_as_a_list() {
    let tag = "[FEN \"8/8/8/8/8/8/8/Q7 w - - 0 1\"]\n";
    assert_eq!(piped(tag, "count -").answer(), "4");
    piped(format!("[Event \"?\"]\n{tag}\n1. Qa2\n"), "count -").refuses("PGN");

    let folder = Folder::new();
    let boards = [". Q . .\n. . . .\n. . . .\n. . . .\n", ".Q..\n....\n....\n....\n", "Q .\n. .\n"];
    for (name, board) in
        ["b.edges", "b.adjlist"].into_iter().flat_map(|name| boards.map(|b| (name, b)))
    {
        let outcome = folder.write(name, board).queens(&format!("info {name} --only vertices"));
        match outcome.code {
            Some(0) => assert_eq!(outcome.answer(), board.matches(['.', 'Q']).count().to_string()),
            _ => outcome.refuses("--input-format board"),
        }
    }
    for walled in ["Q P\nP Q\n", "Q #\n# Q\n"] {
        let outcome = piped(walled, "info - --only vertices");
        let board = piped(walled, "info - --only vertices --input-format board").answer();
        match outcome.code {
            Some(0) => assert_eq!(outcome.answer(), board),
            _ => outcome.refuses("--input-format board"),
        }
    }
    assert_eq!(piped("QPQ\nPQP\n", "info - --only vertices").answer(), "3");
}

#[test]
fn several_boards_never_stack_into_one() {
    let mut files = Vec::from(
        ["2x4", "1x4", "4"].map(|size| queens(&format!("list {size} -f board --limit 4")).out),
    );
    files.extend(
        [
            ".Q..\n...Q\n\nQ...\n....\n",
            "..\n..\n\n..\n..\n",
            "Q.\n..\n# next\n.x\n..\n..\n",
            "QP.\n...\n\n.PQ\n...\n",
        ]
        .map(String::from),
    );
    for file in files {
        piped(file, "count -").refuses("a second board starts here");
    }
}

#[test]
fn zeros_may_follow_gzip() {
    let script = "(echo a b | gzip; echo b c | gzip; head -c 20000 /dev/zero) | queens solve -";
    assert_eq!(Folder::new().shell(script).answer(), "a c");
    Folder::new().shell("(echo a b | gzip; echo b c) | queens solve -").refuses("gzip");
}

#[test]
fn no_encoding_is_guessed() {
    let latin2 = b"from,to\n\xa3o\xb6,\xafuk\n\xafuk,Pawe\xb3\n";
    piped(latin2, "solve -").refuses("line 2: the text is not UTF-8; give --encoding");
    assert_eq!(piped(latin2, "solve - --encoding latin2").answer(), "Łoś Paweł");
    assert_eq!(piped(b"c by Ren\xe9\np edge 3 2\ne 1 2\ne 2 3\n", "solve -").answer(), "1 3");
}

#[test]
fn units_missing_values_and_totals_are_no_vertices() {
    for (text, words) in [
        ("source,target,weight\n-,-,-\n1,2,0.5\n2,3,1.5\n", "line 2: `-` could be a missing value"),
        ("source,target,weight\nid,id,kg\n1,2,0.5\n2,3,1.5\n", "could be units"),
        ("from,to,weight\nwho,whom,kg\nAnn,Bo,2\nBo,Cy,1\n", "could be units"),
        ("source,target\nAnn,NA\nBo,NA\nCy,Bo\n", "`NA` could be a missing value"),
        ("\"\",\"from\",\"to\"\n\"1\",\"Ann\",\"Bo\"\n\"2\",\"Bo\",NA\n", "line 3: `NA`"),
        ("1 2\n2 3\n3 4\n4 NULL\n5 NULL\n", "`NULL` could be a missing value"),
        ("source,target\nAnn,Bo\nBo,Cy\nTotal,2\n", "line 4: `Total 2` could be a total"),
        ("source,target\n1,2\n2,3\nSum,2\n", "could be a total"),
        ("Ann,Bo\nBo,Cy\nPairs,2\n", "could be a total"),
    ] {
        assert_refused(reader(text), words);
    }
    assert_reads(&[
        ("from,to\nAnn,\"NA\"\nNan,Ann\n", "Ann-NA Ann-Nan"),
        ("from,to\nAnn,Bo\nBo,Cy\n\"Total\",2\n", "2-Total Ann-Bo Bo-Cy"),
        ("from,to\nnet,total\ntotal,tax\n", "net-total tax-total"),
    ]);
    for names in ["NA Bo", "a b Total c", "a b c d e 2"] {
        let list = names.split(' ').collect::<Vec<_>>();
        let list = String::from_iter(list.chunks(2).map(|ends| ends.join(" ") + "\n"));
        let list = format!("# edge list without a header\n{list}");
        let written = piped(&list, "graph - -f csv").out;
        assert_eq!(shown(reader(&written)), shown(reader(&list)));
    }
}

#[test]
fn zeros_in_front_of_a_number_are_part_of_its_name() {
    assert_refused(reader("from,to\n007,7\n7,8\n"), "`007` and `7` could be one vertex or two");
    assert_refused(reader("1 2\n2 3\n3 01\n"), "could be one vertex or two");
    assert_reads(&[("01 02\n02 10\n", "01-02 02-10"), ("from,to\n\"007\",7\n7,8\n", "007-7 7-8")]);
    assert_eq!(piped("01 02\n02 10\n", "check - 1 10").code, Some(0));
}

#[test]
fn a_damaged_file_is_refused_for_what_it_is() {
    let (banner, entries) =
        ("%%MatrixMarket matrix coordinate real symmetric", "3 3 3\n2 1 1\n3 1 0\n3 2 1\n");
    assert_refused(reader(&format!("> {banner}\n{entries}")), "Matrix Market starts here");
    assert_reads(&[("source,target\nAnn,5%MatrixMarket\n", "5%MatrixMarket-Ann")]);
    assert_refused(reader(&format!("\x1b[32m{banner}\x1b[0m\n{entries}")), "colour codes");
    assert_refused(
        reader(&format!("The output of my run\n{banner}\n{entries}")),
        "Matrix Market starts here",
    );
    assert_refused(reader("name,a,b,c\na,0,1,1\nb,1,0,0\nc,1,0,0\nall,2,1,1\n"), "matrix");
    assert_refused(reader("source\nAnn\nBo\n"), "write the two ends of an edge");
}
