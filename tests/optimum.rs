//! The largest and the heaviest set, through the command.

use queens::{Graph, Method, Piece, Question, Search, Weight, Weights, import};

use crate::run::{Folder, corpus, piped, queens};

/// A path of three, in which the ends together outweigh the middle by a hair.
const PATH: &str = "p edge 3 2\nn 1 0.1\nn 2 0.29999999999999999\nn 3 0.2\ne 1 2\ne 2 3\n";

#[test]
fn weights_are_exact_and_only_heaviest_uses_them() {
    let heaviest = piped(PATH, "solve - --heaviest");
    assert_eq!((&*heaviest.out, &*heaviest.err), ("1 3\n", ""));
    let tied = PATH.replace("0.29999999999999999", "3e-1");
    assert_eq!(piped(&tied, "count - --heaviest --by-size").answer(), "1 1\n2 1");
    assert_eq!(piped(&tied, "solve - --heaviest --complement").answer(), "2 3");
    assert_eq!(
        piped(&tied, "check - --heaviest 2").answer(),
        "yes: a heaviest independent set, of weight 0.3"
    );
    assert_eq!(piped(&tied, "check - --heaviest 3").out, "no: the set's weight is 0.2, not 0.3\n");
    let largest = piped(PATH.replace("0.29", "9"), "solve - -f cover");
    assert!(largest.out == "2\n" && largest.err.contains("only --heaviest"), "{largest:?}");
}

#[test]
fn a_bad_weight_is_refused_with_its_place() {
    for (old, new, words) in [
        ("n 3 0.2\n", "n 3\n", "vertex `3` has no weight"),
        ("0.1", "NaN", "vertex `1`: `NaN` is not a weight"),
        ("0.1", "1 2", "vertex `1`: `n 1 1 2` is not a weight"),
        ("n 3 0.2\n", "n 3 1\nn 3 2\n", "`1 and 2` is not a weight"),
        ("0.1", "1234567890123456789012", "more than 30 digits"),
    ] {
        piped(PATH.replace(old, new), "solve - --heaviest").refuses(words);
    }
    queens("solve 4 --heaviest").refuses("give --weights");
    for command in ["solve", "list", "sample"] {
        queens(&format!("{command} 4 --dominating -f cover")).refuses("is for independent sets");
    }
    queens("solve 4 --weights table").refuses("add --heaviest");
    piped(PATH, "count - --heaviest --shard 1/2").refuses("no shards");
    piped(PATH, "solve - --heaviest --method bron-kerbosch").refuses("takes no weights");
    piped(PATH, "model - --heaviest").refuses("write WCNF or LP");
    assert!(
        Search::new(&Graph::queens(2).unwrap())
            .heaviest(&Weights::new([1]).unwrap())
            .count()
            .is_err()
    );
}

#[test]
fn floats_of_any_range_give_the_heaviest_set() {
    let path = Graph::from_edges(4, [(0, 1), (1, 2)]).unwrap();
    let search = |weights: [&str; 4]| {
        let weights = Weights::new(weights.map(|text| text.parse::<Weight>().unwrap())).unwrap();
        Search::new(&path).heaviest(&weights)
    };
    for (weights, set) in [
        (["1e-300", "3e-300", "1e-300", "0.6"], &[1, 3][..]),
        (["2e-300", "3e-300", "2e-300", "0.6065306597126334"], &[0, 2, 3]),
        (["0.6", "0.6", "5e-324", "-1e-200"], &[0, 2]),
        (["1", "3", "1", "1.7976931348623157e308"], &[1, 3]),
        (["1.5e-200", "2.5e-200", "1.1e-200", "-1e-250"], &[0, 2]),
        (["0.30000000000000004", "0.3", "-1.2729811194234181e-16", "1e-99"], &[0, 3]),
    ] {
        assert_eq!(search(weights).to_vec().unwrap(), [set], "{weights:?}");
    }
    let weights = Weights::new(["0.6", "1e-300"].map(|text| text.parse::<Weight>().unwrap()));
    assert_eq!(weights.unwrap().total(&[0, 1]).to_string(), "0.6");
    // Without the large weight, the rounding of the small ones would decide.
    assert!(search(["1", "3", "1", "1e300"]).block([3]).count().is_err());
    assert!(search(["1", "3", "1", "-1e300"]).count().is_err());
}

#[test]
fn decimals_are_read_and_shown_exactly() {
    for (text, shown) in [
        ("-0", "0"),
        ("+.50", "0.5"),
        ("1,25E2", "125"),
        ("−7.", "-7"),
        ("120e-4", "0.012"),
        ("0e-999", "0"),
        ("-12.5e-301", "-1.25e-300"),
        ("10e30", "1e31"),
    ] {
        assert_eq!(text.parse::<Weight>().unwrap().to_string(), shown);
    }
    for text in ["", ".", "-", "1e", "inf", "1.2.3", "0x10", "--1", "1e99999"] {
        assert!(text.parse::<Weight>().is_err(), "{text}");
    }
}

#[test]
fn a_table_of_weights_reads_the_same_however_it_was_saved() {
    let graph = Graph::from_named_edges(["Zoë A", "7"], [(0, 1)]).unwrap();
    let read = |table: &str| {
        import::read_weights(&graph, table.as_bytes()).map_err(|error| error.to_string())
    };
    for table in [
        "Zoë A,2.5\n7,-1",
        "\u{feff}name;weight\r\n07;-1;\r\nZoë A;2,5;\r\n;;\r\n",
        "# weights\n\"Zoë A\"   2.5\n\n7 -1  # the last\n",
        "Weights\nZoë A\t2,5\n7.0\t-1\n",
        ",node,colour,Weight\n0,Zoë A,red,2.5\n1,7,blue,-1.0\n",
        "id,node,weight\n7,Zoë A,2.5\n8,7,-1\n",
        "name,id,weight\nZoë,Zoë A,2.5\nSeven,7,-1\n",
        "Zoë A;2,500\n7;-1,000\n",
        "\"Zoë A\",\"2,5\"\n\"7\",\"-1\"\n",
    ] {
        assert_eq!(
            read(table),
            Ok(Weights::new(["2.5".parse::<Weight>().unwrap(), (-1).into()]).unwrap()),
            "{table}"
        );
    }
    for (table, words) in [
        ("Zoë A,2.5\n7,many\n", "line 2: `many` is not a weight"),
        ("Zoë A,heavy\n7,1\n", "line 1: `heavy` is not a weight"),
        ("7,1\nZoë A,\n7,1", "line 2: the row has 1 field"),
        ("7,1\nBo,2\n", "line 2: the graph has no vertex named `Bo`"),
        ("7,1\n7,2\n", "line 2: `7` has a second weight"),
        ("7,1,5\nZoë A,2,5\n", "line 1: the row has 3 fields"),
        ("7,1\nZoë A,\"1,500\"\n", "line 2: `1,500` could be 1500 or 1.500"),
        ("7\t-12,000\nZoë A\t1\n", "line 1: `-12,000` could be"),
        ("7,1\n", "vertex `Zoë A` has no weight"),
        ("", "has no weight"),
    ] {
        assert!(read(table).unwrap_err().contains(words), "{table}: {:?}", read(table));
    }
    let folder = Folder::new();
    let solve = "solve 2 --heaviest --weights table";
    assert_eq!(folder.write("table", "a1 1\nb1 1\n3 1\nb2 1.5").queens(solve).answer(), "b2");
}

#[test]
fn graphml_has_a_default_weight() {
    let file = r#"<graphml><key id="w" for="node" attr.name="weight"><default>5</default></key><graph>
        <node id="a"/><node id="b"><data key="w">4</data></node><edge source="a" target="b"/></graph></graphml>"#;
    let outcome = piped(file, "list - --heaviest");
    assert_eq!((&*outcome.out, &*outcome.err), ("a\n", ""));
}

/// No method proves these within years.
#[test]
fn a_stopped_optimum_gives_its_range_and_on_request_its_set() {
    for (problem, valid) in
        [("61 --piece knight+leaper:2,3+leaper:1,1 --torus", "--all"), ("40 --dominating", "--all")]
    {
        for method in ["auto", "bron-kerbosch"] {
            let solve = format!("solve {problem} --time-limit 0.4 --method {method}");
            let best = queens(&format!("{solve} --best"));
            let size = best.out.split(' ').count();
            assert!(
                best.code == Some(3) && best.err.contains(&format!("this set has {size}")),
                "{best:?}"
            );
            piped(&best.out, &format!("check {problem} {valid} -")).answer();
            let plain = queens(&solve);
            assert!(plain.code == Some(3) && plain.out.is_empty(), "{plain:?}");
        }
    }
    let stopped = queens("solve 40 --dominating --time-limit 0.4");
    assert!(stopped.err.contains("the smallest size is in "), "{stopped:?}");
    queens("solve 8 --best").refuses("is for an optimum");
}

#[test]
fn easy_questions_on_huge_boards_are_answered() {
    for (problem, size) in [
        ("1000 --piece rook", 1000),
        ("1000 --piece bishop", 1998),
        ("200 --piece king", 10_000),
        ("190 --piece knight", 18_050),
    ] {
        assert_eq!(queens(&format!("solve {problem}")).answer().split(' ').count(), size);
    }
    assert_eq!(queens("info 200 --only independence-number").answer(), "200");
}

#[test]
fn matching_agrees_with_the_reductions_on_boards_with_holes() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (size, piece) in [
        ("33x34", Piece::rook()),
        ("40x26", Piece::rook()),
        ("33", Piece::bishop()),
        ("50x21", Piece::bishop()),
    ] {
        let graph = Graph::new(size.parse().unwrap(), piece);
        for kept in [3, 5, 8] {
            let blocked = (1..graph.vertex_count()).filter(|_| rng.u8(..100) >= kept);
            let search = Search::new(&graph).question(Question::Maximum).place([0]).block(blocked);
            let size = |search: &Search, method| {
                search.clone().method(method).first().unwrap().map(|set| set.len())
            };
            let most = size(&search, Method::Reduce).unwrap();
            assert_eq!(size(&search, Method::Auto), Some(most));
            for wanted in [1, most - 1, most, most + 1] {
                let sized = search.clone().question(Question::Size(wanted));
                assert_eq!(size(&sized, Method::Auto), (wanted <= most).then_some(wanted));
            }
        }
    }
}

#[test]
#[ignore = "needs QUEENS_CORPUS"]
fn published_optima() {
    let index = std::fs::read_to_string(corpus("pace2019/INDEX.tsv")).unwrap();
    let rows = index.lines().skip(1).map(|line| Vec::from_iter(line.split('\t')));
    let known = Vec::from_iter(rows.filter(|row| !row[3].is_empty()));
    assert!(known.len() > 80);
    let mut proved = 0;
    for row in known {
        let path = corpus("pace2019").join(row[0]);
        let cover = queens(&format!("solve '{}' -f cover --best --time-limit 10", path.display()));
        let (size, least) = (cover.out.split(' ').count(), row[3].parse().unwrap());
        assert!(size == least || cover.code == Some(3) && size > least, "{}", row[0]);
        proved += usize::from(cover.code == Some(0));
    }
    assert!(proved > 50);
    let votes = corpus("networks/wiki-Vote.txt");
    assert_eq!(
        queens(&format!("count '{}' --complement --maximal", votes.display())).answer(),
        "459002"
    );
    for (name, count, weight) in
        [("brock200_1", 200, 2821), ("C125.9", 125, 2529), ("p_hat300-3", 300, 3774)]
    {
        let graph = import::read_file(corpus(&format!("graphs/{name}.clq")))
            .unwrap()
            .into_graph()
            .complement();
        let weights = Weights::new((1..=count).map(|number: i64| number % 200 + 1)).unwrap();
        assert_eq!(
            Search::new(&graph).heaviest(&weights).best().unwrap().unwrap().value(),
            weight.into()
        );
    }
}
