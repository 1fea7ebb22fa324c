//! Region puzzles as people share them.

use queens::import::read_regions;

use crate::run::piped;

/// It has one solution with two stars, and 247 with one.
pub const NINE: &str = "AAAABBBBB\nCCAAABDBB\nCAAADDDDD\nCCEAAFFFG\nCEEHHFHFG\nCEEHHHHHG\n\
                        CCHHHHHGG\nCCCIIHIIG\nCCCCIIIIG\n";
const SIX: [&str; 6] = ["AAAAAB", "CDDAAB", "CDEBBB", "CCEBFF", "ECEEFE", "EEEEEE"];

#[test]
fn the_lines_above_a_grid_give_its_stars() {
    for (heading, count) in [
        ("9 2", "1"),
        ("9\n2", "1"),
        ("9,9,2", "1"),
        ("9x9 2★", "1"),
        ("Star Battle 17, two stars\nby Ann", "1"),
        ("# Monday's 2-star puzzle", "1"),
        ("Puzzle 7, stars: 2", "1"),
        ("9", "247"),
        ("9x9", "247"),
        ("Star Battle 2", "247"),
    ] {
        assert_eq!(piped(format!("{heading}\n{NINE}"), "count -").answer(), count, "{heading}");
    }
    for heading in ["2", "10 2", "9 2 5"] {
        piped(format!("{heading}\n{NINE}"), "count -")
            .refuses("could be a title, or give the size");
    }
    piped(format!("9 2\n{NINE}stars: 1"), "count -").refuses("keep one");
    piped(format!("AAAABBBBB\n{NINE}"), "count -").refuses("there are 10 rows of 9 squares");
}

#[test]
fn an_address_a_list_and_one_line_are_the_same_puzzle() {
    let letters = SIX.map(|row| Vec::from_iter(row.chars()));
    let numbers = SIX.map(|row| Vec::from_iter(row.bytes().map(|letter| letter - b'A')));
    let json = serde_json::to_string(&letters).unwrap();
    for text in [
        "https://puzz.link/p?starbattle/6/6/1/1lser0s3ieai\n".to_owned(),
        "http://pzv.jp/p.html?starbattle_edit/6/6/1/1lser0s3ieai/".to_owned(),
        format!("{{\"size\": 6, \"stars\": 1, \"regions\": {json}}}"),
        json,
        format!("{letters:?}"),
        format!("{numbers:?}"),
        serde_json::to_string_pretty(&numbers).unwrap(),
        format!("{SIX:?}"),
        serde_json::to_string_pretty(&SIX).unwrap(),
        format!("{:?}", numbers.concat()),
        "1,1,1,1,1,2,3,4,4,1,1,2,3,4,5,2,2,2,3,3,5,2,6,6,5,3,5,5,6,5,5,5,5,5,5,5\n".to_owned(),
        SIX.concat(),
        SIX.join("/"),
        SIX.join(" "),
    ] {
        assert_eq!(piped(&text, "list -").answer(), "c1 e2 a3 f4 b5 d6", "{text}");
        let (own, plain) = (read_regions(&text).unwrap(), read_regions(&SIX.join("\n")).unwrap());
        assert!(own.graph().edges().eq(plain.graph().edges()), "{text}");
    }
}

#[test]
fn an_address_and_an_object_keep_their_stars() {
    let stars = |text: &str| read_regions(text).unwrap().graph().regions().unwrap().stars();
    assert_eq!(stars("puzz.link/p?starbattle/6/6/2/1lser0s3ieai"), 2);
    assert_eq!(stars(&format!("{{\"grid\": {SIX:?},\n \"stars\":\n 2}}")), 2);
    piped("https://puzz.link/p?starbattle/6/6/1/1lser0s3iea", "count -").refuses("cut short");
    piped("https://puzz.link/p?starbattle/6/5/1/1lser0s3iea", "count -").refuses("a square one");
}
