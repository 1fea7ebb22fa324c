//! Other programs read what we write, and we read what they write.

use crate::run::{Folder, queens};

#[track_caller]
fn shell(script: &str) -> String {
    Folder::new().shell(script).answer()
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz() {
    for options in ["", "--plain", "--focus 20 --highlight 'a1 b2' --labels numbers"] {
        assert_eq!(
            shell(&format!("queens graph 8 {options} | gc -ne | awk '{{print $1, $2}}'")),
            "64 728"
        );
    }
    for arguments in
        ["0", "1", "8", "6x7 --torus", "5 --piece knight --remove c3", "60 --piece king"]
    {
        let drawn = Folder::new().shell(&format!(
            "queens graph {arguments} | dot -Tsvg | grep -c 'class=\"edge\"' || true"
        ));
        assert_eq!(
            (&*drawn.err, &drawn.out),
            ("", &queens(&format!("info {arguments} --only edges")).out),
            "{arguments}"
        );
    }
    assert_eq!(shell("queens graph 5 | dot -Tdot | queens count -"), "10");
    assert_eq!(shell("gvgen -g 3,3 | queens info - --only edges"), "12");
    assert_eq!(
        shell("queens explain 4 --method backtrack -f dot | dot -Tsvg | grep -c 'class=\"node'"),
        "17"
    );

    let folder = Folder::new();
    folder.write("names", "a\\ \"\"\"q\"\"\"\n\"\\N\" node\n1:1 <b>&\n");
    let drawn = folder.shell("queens graph names --header no | dot -Tsvg").answer();
    for name in ["a\\", "&quot;q&quot;", "\\N", "node", "1:1", "&lt;b&gt;&amp;"] {
        assert_eq!(drawn.matches(&format!(">{name}</text>")).count(), 1, "{name}");
    }
    for letter in ["a", "7", "\\", "😀"] {
        folder.write("long", format!("{} b\n", letter.repeat(20_000)));
        for options in ["", "--plain"] {
            let script = format!("queens graph long {options} | gc -ne | awk '{{print $1, $2}}'");
            assert_eq!(folder.shell(&script).answer(), "2 1");
        }
    }
}

#[test]
#[ignore = "needs nauty"]
fn nauty() {
    for n in [1, 2, 4, 7] {
        shell(&format!(
            "nauty-geng -q {n} > g6; nauty-copyg -qs g6 > s6; queens graph g6 -f sparse6 | cmp - s6; queens graph s6 -f graph6 | cmp - g6"
        ));
    }
    for n in [8, 16, 63, 64] {
        shell(&format!(
            "nauty-genrang -q -S1 -e3 -s {n} 500 > s6; queens graph s6 -f sparse6 | cmp - s6"
        ));
    }
    shell("queens graph 8 -f graph6 | nauty-copyg -qs | cmp - <(queens graph 8 -f sparse6)");
    assert_eq!(shell("nauty-geng -q 7 | queens count - --maximal | wc -l"), "1044");
    // Each graph has 7!/|Aut| labellings, and there are 2^21 labelled graphs.
    assert_eq!(
        shell(
            "nauty-geng -q 7 | queens info - --only automorphisms | awk '{sum += 5040 / $1} END {print sum}'"
        ),
        "2097152"
    );
    // Regular graphs give refinement nothing to start from.
    for graphs in [
        "nauty-geng -q -d4 -D4 11",
        "nauty-geng -q -d3 -D3 14",
        "nauty-genspecialg -qg -Q5 -J7,3 -P12,5 -G9,9 -b9,9",
        "queens graph 9 --torus -f graph6",
        "queens graph 30 --piece bishop -f graph6",
        "nauty-geng -q 8",
    ] {
        let ours = shell(&format!(
            "{graphs} | queens info - --only automorphisms | sort -n | uniq -c | awk '{{print $1, $2}}'"
        ));
        let theirs = shell(&format!(
            "{graphs} | nauty-countg -q --a | sed -n 's/^ *\\([0-9]*\\) graphs* : groupsize=/\\1 /p'"
        ));
        let numbers = |text: &str| {
            Vec::from_iter(
                text.split_whitespace().map(|word| format!("{:.8e}", word.parse::<f64>().unwrap())),
            )
        };
        assert_eq!(numbers(&ours), numbers(&theirs), "{graphs}");
    }
    assert_eq!(shell("nauty-geng -q 7 | queens info - --only hamiltonian | grep -c true"), "383");
}

/// `vcolg` writes each colouring in two colours once, up to the graph's automorphisms.
#[test]
#[ignore = "needs nauty"]
fn classes_are_those_of_nauty() {
    let is_independent = "{ for (i = 3 + $1; i < NF; i += 2) if ($($i + 3) && $($(i + 1) + 3)) next; n++ } END { print n }";
    for graphs in [
        "nauty-geng -q 6",
        "nauty-geng -q -d3 -D3 12",
        "nauty-genspecialg -qg -Q4 -J6,3 -P8,3 -b7,7 -e12 -G4,4",
    ] {
        let theirs = shell(&format!("{graphs} | nauty-vcolg -qT | awk '{is_independent}'"));
        let counted = format!(
            "{graphs} | queens count - --all --unique | awk '{{ n += $NF }} END {{ print n }}'"
        );
        assert_eq!(shell(&counted), theirs, "{graphs}");
        let listed = format!(
            "{graphs} | while read -r own; do queens list - --all --unique --input-format graph6 <<< \"$own\"; done | wc -l"
        );
        assert_eq!(shell(&listed), theirs, "{graphs}");
    }
}

#[test]
#[ignore = "needs NetworkX"]
fn networkx() {
    let script = r#"
import networkx as nx
board = nx.read_graphml("ours.graphml")
assert nx.utils.edges_equal(board.edges, nx.read_edgelist("ours.edges").edges)
numbered = nx.convert_node_labels_to_integers(board)
for other in nx.read_graph6("ours.g6"), nx.read_sparse6("ours.s6"):
    assert nx.utils.edges_equal(numbered.edges, other.edges)
nx.write_graphml(board, "theirs.graphml")
nx.write_edgelist(board, "theirs.edges")
nx.write_graph6(numbered, "theirs.g6")
nx.write_sparse6(numbered, "theirs.s6")
"#;
    let each = |command: &str| format!("for end in graphml edges g6 s6; do {command}; done");
    let (write, compare) = (
        each("queens graph 6x11 -o ours.$end"),
        each("queens graph theirs.$end -f graph6 | cmp - ours.g6"),
    );
    Folder::new()
        .write("check.py", script)
        .shell(&format!("{write}; /usr/bin/python3 check.py; {compare}"))
        .answer();
}

#[test]
#[ignore = "needs cliquer"]
fn cliquer() {
    assert_eq!(
        shell("queens graph 9 --complement -o g.col; cliquer -a -u -q -q g.col | wc -l"),
        "352"
    );
}

#[test]
#[ignore = "needs CaDiCaL"]
fn cadical() {
    for (arguments, vertices) in [
        ("8 --block 'a1 c3' --place b4", 64),
        ("70", 4900),
        ("5 --piece knight --size 9 --maximal", 25),
        ("7 --piece king --dominating --minimal --total --size 12..14", 49),
    ] {
        let model =
            format!("queens model {arguments} > cnf; cadical -q cnf > model || [ $? = 10 ]");
        let numbers =
            format!("grep '^v' model | tr ' ' '\\n' | awk '$1 + 0 > 0 && $1 <= {vertices}'");
        assert!(
            shell(&format!("{model}; {numbers} | queens check {arguments} --numbers -"))
                .starts_with("yes")
        );
    }
    assert_eq!(Folder::new().shell("queens model 8 --place 'a1 b3' | cadical -q").code, Some(20));
}

#[test]
#[ignore = "needs MiniZinc"]
fn minizinc() {
    for arguments in [
        "8",
        "6x5 --block a1 --place c2",
        "4 --piece king --maximal",
        "5 --symmetric half --size 3",
        "5 --size 4..",
        "3 --piece knight --dominating --all --block a1",
        "4 --dominating --minimal",
        "4 --piece king --dominating --minimal --total --place b2",
        "4 --dominating --total --size ..3",
    ] {
        let count = shell(&format!(
            "queens model {arguments} -o m.mzn; minizinc --solver gecode -a m.mzn | grep -c '^---'"
        ));
        assert_eq!(count, queens(&format!("count {arguments}")).answer());
    }
    assert_eq!(
        shell(
            "queens model 5 --dominating -o m.mzn; minizinc --solver gecode m.mzn | grep -o true | wc -l"
        ),
        "3"
    );
}

#[test]
#[ignore = "needs GLPK, PySAT and MiniZinc"]
fn outside_solvers_find_the_same_optimum() {
    let folder = Folder::new();
    let table =
        (1..=25).map(|vertex| format!("{vertex} {}\n", f64::from(vertex * 7 % 11 - 3) / 2.0));
    folder.write("table", String::from_iter(table));
    // Each solver's script prints the numbers of the vertices in its set.
    for solver in [
        "-o m.lp; glpsol --lp m.lp -o m.txt > /dev/null; awk '$2 ~ /^x/ && $4 == 1 {print substr($2, 2)}' m.txt",
        "-o m.wcnf; rc2.py -vv m.wcnf | grep '^v' | tr ' ' '\\n' | grep '^[1-9]'",
        "-o m.mzn; minizinc --solver gecode m.mzn | grep -oE 'true|false' | grep -n true | cut -d: -f1",
    ] {
        for problem in [
            "5 --piece knight --block a1 --place b1",
            "5 --piece king --heaviest --weights table",
            "5 --heaviest --weights table --symmetric half --complement",
            "5 --piece knight --dominating --total --block a1",
        ] {
            let script = format!(
                "queens model {problem} {solver} | queens check {problem} --numbers --as set -"
            );
            assert!(folder.shell(&script).answer().starts_with("yes"));
        }
    }
}

#[test]
#[ignore = "needs GNU parallel"]
fn gnu_parallel_retries_a_failed_shard() {
    // The first attempt at shard 3 fails, as if its machine had gone down.
    let flaky = "#!/bin/bash\nif [[ $* == *' 3/8 '* && ! -e failed ]]; then touch failed; exit 1; fi\nexec queens \"$@\"\n";
    let folder = Folder::new();
    let recipe =
        "chmod +x flaky; QUEENS=./flaky bash \"$REPOSITORY/docs/recipes/parallel.sh\" 8 shards 13";
    let first = folder.write("flaky", flaky).shell(recipe);
    assert!(first.code != Some(0) && first.out.is_empty(), "{first:?}");
    assert_eq!(folder.shell(recipe).answer(), "73712");
    // A lost record is written again, and another problem is never given this one's total.
    assert_eq!(folder.shell(&format!("rm shards/5.json; {recipe}")).answer(), "73712");
    let other = folder.shell(&recipe.replace("shards 13", "shards 10"));
    assert!(other.code != Some(0) && other.out.is_empty(), "{other:?}");
    assert!(other.err.contains("belongs to another problem"), "{other:?}");
}
