//! Published values, each with its entry in the OEIS.

use crate::run::queens;

#[track_caller]
pub fn sequence(command: &str, first: usize, values: &[impl ToString]) {
    let (name, options) = command.split_once(' ').unwrap_or((command, ""));
    let expected: Vec<_> =
        (first..).zip(values).map(|(n, value)| format!("{n} {}", value.to_string())).collect();
    assert_eq!(
        queens(&format!("{name} {first}..{} {options}", first + values.len() - 1)).answer(),
        expected.join("\n"),
        "{command}"
    );
}

#[test]
fn solutions() {
    // A000170, A002562, A032522, A033148
    let solutions =
        [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365_596, 2_279_184];
    sequence("count", 0, &solutions);
    sequence("count --method bron-kerbosch", 0, &solutions[..15]);
    sequence("count --unique", 1, &[1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752]);
    sequence("count --symmetric half", 1, &[1, 0, 0, 2, 2, 4, 8, 4, 16, 12, 48, 80, 136, 420]);
    sequence(
        "count --symmetric quarter",
        0,
        &[1, 1, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 8, 8, 0, 0, 64, 128],
    );
}

#[test]
fn other_sets_and_pieces() {
    // A146303, A287227, A002564, A051906, A051223, A002465, A289201
    sequence("count --maximal", 1, &[1, 4, 9, 18, 58, 348, 1862, 10188, 57600]);
    sequence("count --all", 0, &[1, 2, 5, 18, 87, 462, 2635, 16870, 118_969]);
    sequence("count --dominating", 1, &[1, 4, 1, 12, 186, 4, 86, 4860, 114]);
    sequence("count --torus", 1, &[1, 0, 0, 0, 10, 0, 28, 0, 0, 0, 88]);
    sequence("count --piece amazon", 1, &[1, 0, 0, 0, 0, 0, 0, 0, 0, 4, 44, 156]);
    sequence("count --piece bishop --size n", 0, &[1, 1, 4, 26, 260, 3368, 53744, 1_022_320]);
    sequence("count --piece knight --maximal", 1, &[1, 1, 10, 31, 172, 2253, 50652]);
}

#[test]
fn semi_queens() {
    // A099152, A006717
    let count = "count --edges row,column,diagonal";
    sequence(count, 1, &[1, 1, 3, 7, 23, 83, 405, 2113, 12657, 82297, 596_483, 4_698_655]);
    sequence(&format!("{count} --torus"), 1, &[1, 0, 3, 0, 15, 0, 133, 0, 2025, 0, 37851]);
}

#[test]
fn structure() {
    // A144945, A144298, A075458, A075324, A088202
    sequence("info --only edges", 1, &[0, 6, 28, 76, 160, 290, 476, 728]);
    sequence("info --only triangles", 0, &[0, 0, 4, 36, 124, 320, 672, 1260, 2152]);
    sequence("info --only domination-number", 1, &[1, 1, 1, 2, 3, 3, 4, 5, 5, 5]);
    sequence("info --only independent-domination-number", 1, &[1, 1, 1, 3, 3, 4, 4, 5, 5, 5]);
    sequence("info --only chromatic-number", 1, &[1, 4, 5, 5, 5, 7, 7, 9, 10, 11, 11]);
    sequence("info --only automorphisms", 1, &[1, 24, 16, 8, 8]);
    assert_eq!(queens("info 5 --torus --only automorphisms").answer(), "28800");
}

#[test]
fn the_report_is_whole_json() {
    let report: serde_json::Value =
        serde_json::from_str(&queens("info 6 -f json --time-limit 600").answer()).unwrap();
    assert!(
        queens::Invariant::REPORTED
            .iter()
            .all(|invariant| report[invariant.name()]["status"] == "exact")
    );
    assert_eq!(report["edges"]["by_kind"]["row"], 90);
    assert_eq!(
        report["independence-polynomial"]["value"],
        serde_json::json!([1, 36, 340, 1024, 982, 248, 4])
    );
    assert_eq!(report["chromatic-number"]["witness"]["classes"].as_array().unwrap().len(), 7);

    let report: serde_json::Value =
        serde_json::from_str(&queens("info 1000 -f json --time-limit 600").answer()).unwrap();
    assert_eq!(
        (&report["edges"]["value"], &report["diameter"]["value"]),
        (&1_664_667_000u64.into(), &2.into())
    );
    assert_eq!(report["spectrum"]["status"], "skipped");
    let stopped = queens("info 40 --only domination-number --time-limit 0.5");
    assert!(stopped.code == Some(3) && stopped.out.contains(".."), "{stopped:?}");
}
