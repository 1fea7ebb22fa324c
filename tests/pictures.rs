//! What the pictures hold. How they look is for people to judge.

use crate::run::{Folder, piped, queens};

fn svg(arguments: &str) -> String {
    queens(&format!("{arguments} -f svg")).out
}

#[test]
fn a_graph_has_every_vertex_and_edge_and_a_legend() {
    let picture = svg("graph 8 --focus d3");
    assert_eq!(picture.matches("<circle").count(), 64);
    assert_eq!(picture.matches("stroke-width=\"2.0\"").count(), 25);
    assert_eq!(picture.matches("stroke-width=\"0.7\"").count(), 728 - 25);
    assert!(picture.contains(">counter-diagonal</text>") && !picture.contains("wraps"));
    assert!(svg("graph 5 --torus").contains(">wraps round</text>"));
}

#[test]
fn boards_have_their_pieces() {
    let pieces = |arguments| svg(arguments).matches("class=\"piece\"").count();
    assert_eq!(pieces("solve 8"), 8);
    assert_eq!(pieces("list 8 --unique"), 12 * 8);
    assert_eq!(pieces("info 8 --only domination-number"), 5);
    assert_eq!((pieces("solve 500"), svg("solve 500").matches("<circle").count()), (0, 500));
    let picture = svg("solve 8 --place b4 --block a1");
    assert!(
        ["placed", "found", "blocked"]
            .iter()
            .all(|word| picture.contains(&format!(">{word}</text>")))
    );
    assert!(svg("check 4 'a1 b2'").contains("a1 and b2 attack"));
    assert_eq!(svg("count 8 --heatmap").matches(">18</text>").count(), 9);
    assert_eq!(queens("count 4 --heatmap").answer(), "0 1 1 0\n1 0 0 1\n1 0 0 1\n0 1 1 0");
    queens("list 10 -f svg").refuses("--limit");
    queens("graph 100 -f svg").refuses("at most 200000 edges");
}

#[test]
fn hostile_names_stay_text() {
    let file = "\"<script>&\" \"]]>\"\n\"]]>\" \"a\u{1}\\\"\n";
    for arguments in ["graph - -f svg", "solve - -f svg", "list - -f svg"] {
        let picture = piped(file, arguments).answer();
        assert!(
            picture.contains(">&lt;script&gt;&amp;</text>")
                && !picture.contains(['\u{1}'])
                && !picture.contains("<script")
        );
        assert_eq!(piped(file, &arguments.replace("svg", "png")).code, Some(0));
    }
}

#[test]
fn a_png_shows_its_labels() {
    let folder = Folder::new();
    let [squares, numbers] = ["squares", "numbers"].map(|labels| {
        folder.queens(&format!("graph 3 --labels {labels} -o graph.png")).answer();
        std::fs::read(folder.path("graph.png")).unwrap()
    });
    assert!(squares.starts_with(b"\x89PNG") && squares != numbers);
}
