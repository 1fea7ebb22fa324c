//! Counting without listing, and samples, through the command.

use std::{collections::BTreeSet, fs};

use crate::{
    published::sequence,
    run::{Folder, Outcome, queens, repository},
};

fn nodes(outcome: &Outcome) -> u64 {
    outcome.err.lines().find_map(|line| line.strip_prefix("nodes: ")?.parse().ok()).unwrap()
}

#[test]
fn published_values() {
    // A063443, A133791, A286881, A303116, A332391, A287070, A286883, A002566, A303003
    sequence("count --piece king --all", 1, &[2, 5, 35, 314, 6427, 202_841, 12_727_570]);
    let kings = "count --piece king --dominating";
    sequence(&format!("{kings} --all"), 1, &[1, 15, 417, 50_625, 24_879_489]);
    sequence(&format!("{kings} --minimal"), 1, &[1, 4, 12, 256, 971, 85_405]);
    sequence(&format!("{kings} --total --all"), 1, &[0, 11, 353, 35_458]);
    sequence(&format!("{kings} --total --minimal"), 1, &[0, 6, 20, 141, 7770]);
    sequence("count --dominating --all", 1, &[1, 15, 495, 64_903]);
    sequence("count --dominating --minimal", 1, &[1, 4, 21, 194, 2579]);
    sequence("count --dominating --total", 1, &[0, 6, 20, 12, 70, 960, 22]);
    sequence("info --only total-domination-number", 2, &[2, 2, 2, 3, 4, 4, 5]);
}

#[test]
fn a_row_of_kings_has_a_fibonacci_number_of_sets() {
    let numbers = std::iter::successors(Some((2_u128, 3)), |&(a, b)| Some((b, a + b)));
    let lines: Vec<_> =
        (1..=180).zip(numbers).map(|(n, (sets, _))| format!("{n} {sets}")).collect();
    assert_eq!(queens("count 1x1..1x180 --piece king --all").answer(), lines.join("\n"));
}

#[test]
fn ranges_of_rectangles_and_of_sizes() {
    assert_eq!(queens("count 3x4..4x5").answer(), "3 4 4\n3 5 14\n4 4 2\n4 5 12");
    assert_eq!(queens("count 6 --size 5.. --by-size").answer(), "5 248\n6 4");
    assert_eq!(queens("count 6 --size ..1").answer(), "37");
    assert_eq!(queens("info 2 --only domination-polynomial").answer(), "0 4 6 4 1");
    queens("count 3x4..4x3").refuses("neither side may shrink");
    queens("count 6 --size 5..3").refuses("write 3..5");
    queens("count 6 --total").refuses("add --dominating");
    queens("count 6 --memory 8").refuses("like 500M or 8G");
}

#[test]
fn samples_follow_their_seed_and_pass_the_checker() {
    for problem in ["14 --piece king", "10", "7 --piece knight --dominating --all", "8 --maximal"] {
        let draw =
            |options: &str| queens(&format!("sample {problem} --limit 3 {options}")).answer();
        let sets = draw("--seed 1 --threads 1");
        assert_eq!(sets, draw("--seed 1 --threads 3"), "{problem}");
        assert_ne!(sets, draw("--seed 2"), "{problem}");
        assert_eq!(sets.lines().collect::<BTreeSet<_>>().len(), 3, "{problem}");
        for set in sets.lines() {
            queens(&format!("check {problem} '{set}'")).answer();
        }
    }
    assert_eq!(queens("sample 3").code, Some(1));
}

#[test]
fn the_sweep_says_how_far_its_memory_took_it() {
    let count = "count 9 --piece knight --maximal --memory 200K";
    queens(&format!("{count} --method sweep")).refuses("of 81 vertices");
    assert_eq!(queens(count).answer(), queens("count 9 --piece knight --maximal").answer());
}

#[test]
#[cfg(target_os = "linux")]
fn a_sweep_keeps_within_a_limit_on_the_process() {
    let script = "ulimit -v 400000; queens count 60 --piece king --all --method sweep --threads 1";
    Folder::new().shell(script).refuses("ran out of memory");
}

/// Takes ever longer boards until one outlasts the time limit, so that this holds at any speed.
#[test]
fn a_stopped_sweep_goes_on_from_its_checkpoint() {
    for method in ["auto", "sweep"] {
        let stopped = (4..).find_map(|power| {
            let count = format!("count {}x13 --piece king --maximal --stats", 1 << power);
            let (folder, saving) = (Folder::new(), format!("{count} --method {method}"));
            let saving = saving + " --checkpoint saved";
            let first =
                folder.queens(&format!("{saving} --time-limit {}", 0.05 * f64::from(power)));
            let has_begun = first.code == Some(3) && folder.path("saved.states").exists();
            has_begun.then_some((folder, count, saving))
        });
        let (folder, count, saving) = stopped.unwrap();
        let (resumed, whole) = (folder.queens(&saving), queens(&count));
        assert_eq!((resumed.code, &resumed.out), (Some(0), &whole.out));
        assert_eq!(folder.names(), ["saved"]);
        let again = folder.queens(&saving);
        assert_eq!((nodes(&again), again.out), (0, resumed.out));
    }
}

/// The files in `fixtures/sweep` fix the meaning of the saved tables.
#[test]
fn stored_tables_are_taken_up_or_refused() {
    for (name, problem) in [
        ("maximal", "40x7 --piece king --maximal --by-size"),
        ("minimal", "30x4 --piece king --dominating --minimal --total --method sweep"),
    ] {
        let stored = |end| fs::read(repository(&format!("tests/fixtures/sweep/{name}.{end}")));
        let (checkpoint, states) = (stored("checkpoint"), stored("checkpoint.states").unwrap());
        let (folder, count) = (Folder::new(), format!("count {problem} --stats"));
        let resume = |states: &[u8]| {
            folder.write("saved", checkpoint.as_ref().unwrap()).write("saved.states", states);
            folder.queens(&format!("{count} --checkpoint saved"))
        };
        let (resumed, whole) = (resume(&states), queens(&count));
        assert!(nodes(&resumed) < nodes(&whole), "{name}: the stored work was done again");
        assert_eq!(resumed.answer(), whole.answer());

        let mut damaged = states.clone();
        damaged[states.len() / 2] ^= 1;
        resume(&damaged).refuses("checksum is wrong");
        resume(&states[..states.len() / 2]).refuses("remove that file");
        resume(b"these are my own notes, and no table").refuses("another kind of file");
    }
}
