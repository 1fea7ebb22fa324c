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

#[test]
fn a_position_is_drawn_with_what_it_attacks() {
    assert_eq!(queens("draw 4 --place b2 -f board").answer(), ". x . x\nx x x .\nx Q x x\nx x x .");
    assert_eq!(queens("draw 2 --place 'a1 b2' --plain -f board").answer(), ". Q\nQ .");
    assert!(queens("draw 8 --place d4").out.contains(">attacked</text>"));
    assert!(!svg("draw 8 --place d4 --plain").contains("attacked"));
    let numbered = svg("draw 8 --labels numbers");
    assert!((9..=64).all(|number| numbered.matches(&format!(">{number}</text>")).count() == 1));
    assert!(svg("draw 60 --labels squares").contains(">bh60</text>"));
    assert!(svg("draw 4 --remove a1").contains(">removed</text>"));
    queens("draw 4 --place c3 --block c3").refuses("c3 is both placed and blocked");
    queens("draw 1000000 --place a1").refuses("at most 200000");
}

#[test]
fn a_method_is_drawn_as_a_strip_or_a_tree() {
    // The levels of the tree hold 4, 6, 4 and 2 boards.
    for options in ["", "--tree", "--by columns"] {
        let picture = svg(&format!("explain 4 {options}"));
        assert_eq!(picture.matches("class=\"piece\"").count(), 4 + 6 * 2 + 4 * 3 + 2 * 4);
        assert!(picture.contains(">dead end</text>") && !picture.contains("struck"));
    }
    assert!(svg("explain 6 --method propagate").contains(">struck out</text>"));
    assert!(!svg("explain 8 --tree").contains("class=\"piece\""));
    assert!(
        queens("explain 4 --method backtrack --by columns")
            .out
            .contains("place b3 (1 3): column c")
    );
    queens("explain 3x5 --method backtrack --by columns").refuses("go by rows");
    queens("explain 8 --limit 120 -f svg").refuses("--limit 119");
    queens("explain 4 --method backtrack --tree").refuses("--tree");
}

#[test]
fn the_title_legend_and_columns_can_be_chosen() {
    assert!(
        svg("list 6").contains(": 4 solutions</text>")
            && svg("list 3 --maximum").contains(": 8 sets<")
    );
    assert!(svg("list 6 --title '<Four>'").contains(">&lt;Four&gt;</text>"));
    assert!(!svg("list 6 --title ''").contains(": 4 solutions</text>"));
    assert!(!svg("graph 4 --legend none").contains("diagonal"));
    assert!(!svg("graph 1x4").contains("diagonal"));
    let width = |arguments| -> f64 {
        svg(arguments).split("width=\"").nth(1).unwrap().split('"').next().unwrap().parse().unwrap()
    };
    assert!(width("list 6 --columns 4") > 3.0 * width("list 6 --columns 1"));
    assert!(width("graph 4 --legend right") > width("graph 4"));
    for arguments in ["list 6 --columns 2", "count 4 --title x", "graph 4 --legend none"] {
        queens(arguments).refuses("is only for a picture");
    }
}

#[test]
fn a_graph_without_a_board_keeps_its_names_and_its_layout() {
    let friends = "Ann Bo\nAnn Cy\nAnn Di\nCy Di\nDi Ed\n";
    let colouring = piped(friends, "info - --only chromatic-number -f svg").answer();
    assert!(
        colouring.contains(">Ann</text>")
            && !colouring.contains(">1</text>")
            && !colouring.contains("rotate")
    );
    assert_eq!(piped(friends, "graph - -f svg").out, piped(friends, "graph - -f svg").out);
    let set = piped(friends, "solve -").answer();
    assert_eq!(
        piped(friends, "solve - -f dot").answer(),
        piped(friends, &format!("graph - --highlight '{set}'")).answer()
    );
}

#[test]
fn tables_come_as_csv() {
    assert_eq!(queens("count 4..5 -f csv").answer(), "n,count\n4,2\n5,10");
    assert_eq!(queens("count 3 --by-size -f csv").answer(), "size,count");
    assert_eq!(queens("info 3 --only degrees -f csv").answer(), "degree,count\n6,8\n8,1");
    assert!(queens("info 2..3 -f csv").out.starts_with("n,vertices,edges,"));
    assert_eq!(
        piped("\"=A1\" \"b,c\"\n", "count - --heatmap -f csv").answer(),
        "name,count\n\"'=A1\",1\n\"b,c\",1"
    );
}

const HOSTILE: &str = r#"source,target
"\input{missing}","50% & $x_1^2$ #1"
"50% & $x_1^2$ #1","}\end{tikzpicture}"
"~^^5c \ <|> --- ``","Zoë Dvořák"
"Zoë Dvořák","李 Ω 😀"
"a]; \draw","\input{missing}"
"#;

#[test]
#[ignore = "needs LaTeX and Poppler"]
fn latex_sets_hostile_names_as_text() {
    let folder = Folder::new();
    folder.write("names.csv", HOSTILE).write(
        "paper.tex",
        r"\documentclass{article}\usepackage{tikz}\begin{document}
          \input{names}\par\input{tree}\par\input{large}\end{document}",
    );
    let text = folder.shell(
        r"queens solve names.csv --title '\undefined 100%' -o names.tex
          queens explain 4 --tree -o tree.tex
          queens graph 20 -o large.tex
          pdflatex -interaction=nonstopmode -halt-on-error paper.tex >&2
          pdftotext paper.pdf -",
    );
    let text = text.answer().replace(' ', "");
    for words in
        ["input{missing}", "end{tikzpicture}", "50%&", "undefined100%", "[U+674E]", "deadend"]
    {
        assert!(text.contains(words), "no {words} in {text}");
    }
}

#[test]
#[ignore = "needs Poppler and Graphviz"]
fn other_programs_show_hostile_names_as_text() {
    let folder = Folder::new();
    folder.write("names.csv", HOSTILE);
    let text = folder.shell("queens graph names.csv -o names.pdf; pdftotext names.pdf -").answer();
    assert!(text.contains("Zoë Dvořák") && text.contains(r"\input{missing}"), "{text}");
    let tree = folder
        .shell("queens explain names.csv --maximal --method bron-kerbosch -f dot | dot -Tsvg");
    assert!(tree.answer().contains(r">}\end{tikzpicture}</text>"));

    let rendered = folder
        .shell("queens solve 8 -o board.pdf; pdftoppm -r 40 -gray -singlefile board.pdf board");
    assert_eq!((rendered.code, &*rendered.err), (Some(0), ""));
    let pixels = std::fs::read(folder.path("board.pgm")).unwrap();
    let dark = pixels.iter().filter(|&&pixel| pixel < 64).count();
    assert!(
        (pixels.len() / 200..pixels.len() / 10).contains(&dark),
        "eight queens are {dark} pixels"
    );
}
