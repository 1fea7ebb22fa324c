//! Estimates, small sets, the chosen invariants and tables for a paper, from the command.

use crate::run::{Folder, piped, queens};

#[test]
fn an_estimate_is_exact_where_that_is_quick() {
    assert_eq!(queens("count 8 --estimate").answer(), "92 92 92");
    assert_eq!(
        queens("count 2..4 --estimate -f csv").answer(),
        "n,estimate,low,high\n2,0,0,0\n3,0,0,0\n4,2,2,2"
    );
    assert_eq!(
        queens("count 1000 --size 1 --estimate -f json").answer(),
        r#"{"estimate":1000000,"low":1000000,"high":1000000}"#
    );
    queens("count 8 --seed 1").refuses("--estimate");
    queens("count 6000 --estimate").refuses("up to 5000 squares a side");
}

/// Zhang and Ma (2009) estimate 8.273e31.
#[test]
fn an_estimate_of_a_large_board_is_near_the_published_one() {
    let line = queens("count 40 --estimate --time-limit 3 --seed 1").answer();
    let [value, low, high] =
        Vec::from_iter(line.split(' ').map(|own| own.parse::<f64>().unwrap()))[..]
    else {
        panic!("{line}")
    };
    assert!(low < value && value < high && (value - 8.273e31).abs() < 2.0 * (high - low), "{line}");
}

#[test]
fn too_little_time_gives_no_estimate() {
    let outcome = queens("count 2000 --estimate --time-limit 0.1");
    outcome.refuses("there is no honest estimate");
}

#[test]
fn a_hopeless_count_points_to_the_estimate() {
    let folder = Folder::new();
    let mut child =
        folder.command("count 40").stderr(std::process::Stdio::piped()).spawn().unwrap();
    let mut line = String::new();
    std::io::BufRead::read_line(
        &mut std::io::BufReader::new(child.stderr.take().unwrap()),
        &mut line,
    )
    .unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(line, "note: this count would take over a century; --estimate takes 5 seconds\n");
}

#[test]
fn approximate_samples_of_a_large_board_pass_the_checker() {
    let script = "queens sample 70 --approximate --place a1 --limit 3 --seed 1 > sets
        while read set; do queens check 70 --place a1 $set; done < sets | grep -c yes";
    assert_eq!(Folder::new().shell(script).answer(), "3");
}

/// The formulas of OEIS A036464 and A047659.
#[test]
fn two_and_three_queens_follow_the_published_formulas() {
    for n in [100i128, 101, 1000] {
        assert_eq!(
            queens(&format!("count {n} --size 2")).answer(),
            (n * (n - 1) * (n - 2) * (3 * n - 1) / 6).to_string()
        );
        let three = match n % 2 {
            0 => n * (n - 2).pow(2) * (2 * n.pow(3) - 12 * n * n + 23 * n - 10) / 12,
            _ => (n - 1) * (n - 3) * (2 * n.pow(4) - 12 * n.pow(3) + 25 * n * n - 14 * n + 1) / 12,
        };
        assert_eq!(queens(&format!("count {n} --size 3")).answer(), three.to_string());
    }
    assert_eq!(
        Folder::new()
            .shell("queens sample 1000 --size 3 | queens check 1000 - --size 3 | cut -c1-3")
            .answer(),
        "yes"
    );
}

#[test]
fn only_chooses_the_columns() {
    let table = |format| {
        queens(&format!("info 2..3 --only edges,planar,degrees,edges -f {format}")).answer()
    };
    assert_eq!(table("csv"), "n,edges,planar,degrees\n2,6,true,3 4\n3,28,false,6 8; 8 1");
    assert_eq!(
        table("text"),
        "    n    edges   planar  degrees\n    2        6     true      3 4\n    3       28    false  6 8, 8 1"
    );
    assert!(table("latex").ends_with("3 & 28 & no & $6^{(8)}$, $8$ \\\\\n\\hline\n\\end{tabular}"));
    assert_eq!(queens("info 2 --only characteristic-polynomial").answer(), "-3 -8 -6 0 1");
    assert!(
        queens("info 2 --only characteristic-polynomial -f latex")
            .out
            .contains("$-3 - 8x - 6x^{2} + x^{4}$")
    );
    assert!(!queens("info 8").out.contains("skipped"));
}

#[test]
fn a_stopped_table_is_still_closed() {
    let folder = Folder::new();
    assert_eq!(folder.queens("count 1..30 --time-limit 0.5 -o table.tex").code, Some(3));
    let table = folder.read("table.tex");
    assert!(
        table.contains("\n8 & 92 \\\\\n") && table.ends_with("\\\\\n\\hline\n\\end{tabular}\n"),
        "{table}"
    );
}

#[test]
fn sets_come_as_csv_and_a_heaviest_one_has_its_weight() {
    assert_eq!(queens("list 2x3 -f csv").answer(), "set,name\n1,a1\n1,c2\n2,c1\n2,a2");
    assert_eq!(piped(queens("solve 8 -f csv").out, "check 8 -").code, Some(0));
    piped(queens("list 4 -f csv").out, "check 4 -").refuses("the table has several sets");
    assert_eq!(
        piped("from,to\n=a,b\nb,c\n", "solve - -f csv").answer(),
        "set,name\n1,\"'=a\"\n1,c"
    );
    let weighted = "p edge 3 2\nn 1 1.5\nn 2 2\nn 3 1\ne 1 2\ne 2 3\n";
    assert!(piped(weighted, "solve - --heaviest -f json").answer().ends_with(r#""weight":2.5}"#));
}

#[test]
fn graphs_come_as_matrices_and_json() {
    assert_eq!(queens("graph 1x3 --piece king -f matrix").answer(), "0 1 0\n1 0 1\n0 1 0");
    for format in ["matrix", "matrix-market", "json"] {
        let graph = queens(&format!("graph 5 --piece knight --remove b3 -f {format}")).out;
        assert_eq!(
            piped(graph, "graph - -f graph6").out,
            queens("graph 5 --piece knight --remove b3 -f graph6").out
        );
    }
}

#[test]
#[ignore = "needs LaTeX"]
fn latex_sets_the_tables() {
    let script = r"
        queens info 1..14 --only edges,independence-number,domination-number,matching-number,connectivity,planar,wiener-index,4-cycles -o a.tex
        queens info 1..3 --only degrees,spectrum,characteristic-polynomial,girth,density,chromatic-index -o b.tex
        queens info 1..3 -o c.tex
        queens count 40 --estimate --time-limit 2 -o d.tex
        printf '%s\n' '\documentclass{article}\begin{document}\tiny' '\input{'{a,b,c,d}'}\par' '\end{document}' > paper.tex
        pdflatex -interaction=nonstopmode -halt-on-error paper.tex >&2
        pdftotext -layout paper.pdf - | tr -s ' ' | grep -c '14 4186 14 8 98 39 no 34034'";
    assert_eq!(Folder::new().shell(script).answer(), "1");
}

#[test]
#[ignore = "needs QUEENS_PYTHON, with NetworkX, SciPy and SymPy"]
fn networkx_and_sympy_agree() {
    assert_eq!(
        Folder::new().shell(r#""$QUEENS_PYTHON" "$REPOSITORY/tests/invariants.py""#).answer(),
        "agreed"
    );
}
