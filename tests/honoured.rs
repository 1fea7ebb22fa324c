//! Every option is honoured or refused, and no saved work is thrown away.

use std::fs;

use crate::run::{Folder, queens, repository};

const TWO_STARS: &str =
    "stars: 2\nAAAABBBB\nAAAABBBB\nCCCCDDDD\nCCCCDDDD\nEEEEFFFF\nEEEEFFFF\nGGGGHHHH\nGGGGHHHH\n";

#[test]
fn a_question_that_would_ignore_the_stars_is_refused() {
    let folder = Folder::new();
    folder.write("two.txt", TWO_STARS);
    assert_eq!(folder.queens("count two.txt --stars 2").answer(), "2");
    assert_eq!(folder.queens("count two.txt --size 16").answer(), "2");
    for command in ["count", "list", "solve", "sample", "model"] {
        for question in
            ["--maximum", "--maximal", "--all", "--size 3", "--dominating", "--complement"]
        {
            folder.queens(&format!("{command} two.txt {question}")).refuses("2 stars");
        }
    }
    assert_eq!(folder.queens("info two.txt --only clique-number").answer(), "4");
}

#[test]
fn a_list_refuses_vertices_past_32_bits() {
    let (side, rows) = (70_000, 2);
    let graph = queens::Graph::queens(side).unwrap();
    let solution = queens::Search::new(&graph).first().unwrap().unwrap();
    let search = queens::Search::new(&graph).place(solution[rows..].iter().copied()).limit(1);
    let solver = search.method(queens::Method::Sat);
    assert!(solver.iter().unwrap_err().to_string().contains("the limit for a list"));
    let batches = solver.for_each_batch(|_| std::ops::ControlFlow::<()>::Continue(()));
    assert!(batches.unwrap_err().to_string().contains("the limit for a list"));
    assert_eq!(solver.to_vec().unwrap(), [solution]);
}

#[test]
fn a_seed_gives_one_answer_whatever_the_time_limit() {
    for question in ["23 --torus", "9 --piece king --torus", "7 --dominating", "70 --piece knight"]
    {
        let whole = queens(&format!("solve {question} --seed 1")).answer();
        for limit in ["0.001", "0.02", "600"] {
            let outcome = queens(&format!("solve {question} --seed 1 --time-limit {limit}"));
            if outcome.code != Some(3) || limit == "600" {
                assert_eq!(outcome.answer(), whole, "{question} within {limit}");
            }
        }
    }
}

#[test]
fn seeds_and_lists_give_one_answer_whatever_the_memory() {
    for command in [
        "sample 8 --piece king --seed 1 --limit 3",
        "solve 8 --piece king --seed 1",
        "list 8 --piece king --dominating --limit 50",
        "list 3x30 --piece king --limit 50",
        "list 7 --piece knight --maximal --size 12 --limit 50",
    ] {
        assert_eq!(queens(&format!("{command} --memory 1K")).answer(), queens(command).answer());
    }
    queens("sample 18 --piece king --all --seed 1 --memory 1K").refuses("raise --memory");
}

#[test]
fn a_resume_with_too_little_memory_keeps_the_saved_tables() {
    let folder = Folder::new();
    let count = "count 13 --piece knight --maximal --checkpoint c";
    // Only a sweep that has got far enough has tables past the small limit.
    let size = || fs::metadata(folder.path("c.states")).map_or(0, |file| file.len());
    for _ in (0..100).take_while(|_| size() < 100_000) {
        assert_eq!(folder.queens(&format!("{count} --memory 100G --time-limit 0.3")).code, Some(3));
    }
    let tables = fs::read(folder.path("c.states")).unwrap();
    let resumed = folder.queens(&format!("{count} --memory 20K --time-limit 1"));
    assert_eq!(resumed.code, Some(3), "{resumed:?}");
    assert!(fs::read(folder.path("c.states")).unwrap() == tables);
}

#[test]
fn a_finished_count_clears_its_tables_away_and_nothing_else() {
    let folder = Folder::new();
    let tables = fs::read(repository("tests/fixtures/sweep/maximal.checkpoint.states")).unwrap();
    for name in ["c.states", "c.states.00000000000000ff", "d.states"] {
        folder.write(name, &tables);
    }
    folder.write("c.states.0123456789abcdef", "a user's own file");
    assert_eq!(folder.queens("count 6 --maximal --checkpoint c").answer(), "348");
    assert_eq!(folder.names(), ["c", "c.states.0123456789abcdef", "d.states"]);
}

#[test]
#[cfg(target_os = "linux")]
fn running_out_of_memory_is_an_error_and_no_abort() {
    for (command, words) in [
        ("count 2000 --piece king --all", "to set this graph up"),
        ("solve 2000 --piece king", "out of memory"),
    ] {
        Folder::new()
            .shell(&format!("ulimit -v 300000; queens {command} --threads 1"))
            .refuses(words);
    }
}

#[test]
fn a_large_board_gets_a_dominating_set_and_a_range_in_little_time() {
    let outcome = queens("solve 300 --dominating --best --time-limit 0.5");
    assert!(
        outcome.code == Some(3) && outcome.err.contains("the smallest size is in"),
        "{outcome:?}"
    );
    assert!(
        queens(&format!("check 300 --dominating --all '{}'", outcome.out))
            .answer()
            .starts_with("yes")
    );
}
