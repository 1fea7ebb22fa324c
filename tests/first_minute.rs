//! What a newcomer types, and the figures that a lecturer asks for.

use crate::run::{Folder, piped, queens, words};

const COMMANDS: &str =
    "solve count list graph colour draw check info sample explain puzzle model merge";

#[test]
fn a_source_alone_gets_an_answer_and_suggestions_that_work() {
    let folder = Folder::new();
    folder.write("my friends.txt", "Ann Bo\nBo Cy\nCy Di\n");
    for (source, answer) in [
        ("8", "There are 92 solutions."),
        ("3", "There is no solution: no more than 2 of the 3 pieces fit."),
        ("4 --piece king", "There are 79 largest independent sets, of size 4."),
        ("'my friends.txt'", "There are 3 largest independent sets, of size 2."),
    ] {
        let text = folder.queens(source).answer();
        assert!(text.contains(answer), "{text}");
        let lines = Vec::from_iter(
            text.lines().filter_map(|line| line.strip_prefix("  queens ")?.split("   ").next()),
        );
        assert!(lines.len() > 4, "{text}");
        lines.iter().for_each(|line| _ = folder.queens(line).answer());
    }
    assert_eq!(queens("8").answer().matches('Q').count(), 8);
    assert!(queens("100").answer().contains("queens count 100 --estimate"));
    assert!(!queens("6000").answer().contains("queens count"));
    assert_eq!(queens("4..5").answer(), "4 2\n5 10");
    assert_eq!(queens("4 --place b1").answer(), "b1 d2 a3 c4");
}

#[test]
fn brief_help_fits_one_screen_and_full_help_has_more() {
    for command in COMMANDS.split(' ').chain([""]) {
        let [brief, full] =
            ["-h", "--help"].map(|flag| queens(&format!("{command} {flag}")).answer());
        assert!(
            brief.lines().count() < 24 && brief.lines().all(|line| line.chars().count() <= 80),
            "{brief}"
        );
        assert!(brief.contains("Examples:\n  queens ") && full.len() > brief.len(), "{brief}");
    }
    let solve = queens("solve -h").answer();
    assert!(solve.contains("--place") && !solve.contains("--encoding"));
}

#[test]
fn a_synonym_gets_the_right_tip() {
    for (typed, tip) in [
        ("solutions 8", "try `queens list 8`"),
        ("dominate 8", "try `queens solve 8 --dominating`"),
        ("estimate 8", "try `queens count 8 --estimate`"),
        ("chromatic", "try `queens colour 8`"),
        ("count 8 --distinct", "write --unique in its place"),
        ("list 8 --fundamental", "write --unique in its place"),
        ("list 8 --seed 1", "--seed is for `solve`, `count`, `sample`"),
        ("solve 8 --all", "queens list"),
        ("solve 8 --dominating --weights w.csv", "add --lightest"),
    ] {
        queens(typed).refuses(tip);
    }
    assert!(!queens("count 8 --zebra").err.contains("as a value"));
    queens("count 33 --method counter").refuses("32");
}

#[test]
fn a_no_has_its_reason() {
    for (typed, reason) in [
        ("list 3", "no more than 2 of the 3 pieces fit"),
        ("solve 8 --torus", "Pólya's theorem"),
        ("sample 9 --cylinder", "Pólya's theorem"),
        ("solve 8 --place 'a1 c2 e3 b4 d5'", "row 6 has no free square"),
        ("solve 4 --block a1-a4", "column a has no free square"),
        ("solve 8 --dominating --size 4", "no dominating set is smaller than 5"),
        (
            "solve 4 --piece bishop --dominating --size 4 --place a1",
            "than 5 under these constraints",
        ),
        ("solve 4 --dominating --within a1", "can dominate c2"),
        ("solve 2 --size 5", "which has size 4"),
        ("solve 6 --symmetric quarter", "a complete search found none"),
        ("colour 3 --colours 4", "a clique of 5"),
    ] {
        let outcome = queens(typed);
        assert!(outcome.out.is_empty() && outcome.err.contains(reason), "{outcome:?}");
    }
    assert!(piped("p edge 3 0\n", "colour - --colours 0").err.contains("needs a colour"));
    assert_eq!(queens("list 3 --quiet").err, "");
    piped("a b\nb c\n", "list - --complement --maximal --place 'a c'")
        .refuses("a and c are not adjacent");
}

/// The paths of an SVG that have the colour of a row's edges.
fn row_edges(arguments: &str) -> Vec<String> {
    let svg = queens(&format!("{arguments} -f svg --legend none")).answer();
    svg.lines().filter(|line| line.contains("stroke=\"#332288\"")).map(str::to_owned).collect()
}

#[test]
fn pieces_have_lines_of_attack_where_those_matter() {
    assert_eq!(row_edges("draw 4 --place 'a4 b2'").len(), 3);
    assert_eq!(row_edges("solve 3 --dominating").len(), 2);
    assert_eq!(row_edges("info 3 --only domination-number").len(), 2);
    assert_eq!(row_edges("draw 4 --place b2 --plain").len() + row_edges("solve 4").len(), 0);
    let svg = queens("draw 4 --place 'a4 b2'").answer();
    assert!(
        svg.contains("#EBD277") && svg.contains("#FCF0B4"),
        "the attacked squares stay chequered"
    );
}

#[test]
fn edges_can_be_straight_or_hidden() {
    let heights = |path: &String| {
        let numbers =
            path.split('"').nth(1).unwrap().split(['M', 'C', ' ']).filter(|own| !own.is_empty());
        std::collections::BTreeSet::from_iter(numbers.skip(1).step_by(2)).len()
    };
    assert!(row_edges("graph 4 --straight").iter().all(|path| heights(path) == 1));
    assert!(row_edges("graph 4").iter().any(|path| heights(path) > 1));
    assert_eq!(row_edges("graph 4 --focus b2 --hide-others").len(), 3);
    assert_eq!(queens("graph 4 --focus b2 --hide-others").answer().matches(" -- ").count(), 76);
    queens("graph 4 --hide-others").refuses("give --focus");
    piped("a b\n", "graph - --straight").refuses("is for a board");
}

#[test]
fn steps_can_be_picked_and_columns_numbered() {
    let text = queens("explain 8 --steps 5,6,113").answer();
    let numbers =
        Vec::from_iter(text.lines().filter_map(|line| words(line).first()?.parse::<u32>().ok()));
    assert_eq!(numbers, [5, 6, 113]);
    let svg = queens("explain 8 --steps 5,6,113 -f svg --number-columns").answer();
    assert!(svg.contains(">113. place") && svg.contains("steps 5, 6, 113"));
    assert_eq!([">h<", ">8<"].map(|label| svg.matches(label).count()), [0, 6]);
    piped("a b\n", "graph - --number-columns -f svg").refuses("has no columns");
    queens("explain 4 --steps 100001").refuses("choose from 0 to 16");
    queens("explain 4 --steps 99").refuses("choose from 0 to 16");
}

#[test]
fn a_hamiltonian_cycle_of_a_board_winds_by_short_steps() {
    for source in ["4", "5", "7x4", "6x5", "5 --piece rook", "9 --piece king"] {
        let found = queens(&format!("info {source} --only hamiltonian -f json")).answer();
        let is_square = |word: &&str| word.parse::<queens::Square>().is_ok();
        let cycle = Vec::from_iter(
            found.split('"').filter(is_square).flat_map(str::parse::<queens::Square>),
        );
        let step = |pair: &[queens::Square]| {
            pair[0].row().abs_diff(pair[1].row()) + pair[0].column().abs_diff(pair[1].column())
        };
        assert!(
            cycle.len() > 15 && cycle.windows(2).map(step).sum::<usize>() <= cycle.len(),
            "{found}"
        );
    }
    assert!(queens("info 4 --only hamiltonian -f svg").answer().contains("a Hamiltonian"));
}
