//! How a command ends: its output is whole, its work is saved, and it keeps to its limits.

#![cfg(target_os = "linux")]

use crate::run::{Folder, piped, queens};

#[track_caller]
fn shell(script: &str) -> String {
    Folder::new().shell(script).answer()
}

const WAIT_FOR_WORK: &str = "until grep -qs pieces saved; do sleep 0.02; done";

#[test]
fn a_link_to_an_open_descriptor_appends() {
    for descriptor in [1, 2, 7] {
        let script = format!(
            "echo old > log; ln -s /proc/self/fd/{descriptor} link
             queens count 8 -o link {descriptor}>> log; test -L link; cat log"
        );
        assert_eq!(shell(&script), "old\n92");
    }
}

#[test]
fn files_are_written_through_links() {
    for prepare in [": > folder/target", ":"] {
        for (option, content) in [("-o", "^92$"), ("--checkpoint", "queens checkpoint")] {
            let script = format!(
                "mkdir folder; {prepare}; ln -s target folder/near; ln -s folder/near link
                 echo mine > other; ln -s other link.draft; ln -s ../other folder/target.draft
                 queens count 8 {option} link > /dev/null
                 test -L link; test -L folder/near; grep -q '{content}' folder/target; cat other"
            );
            assert_eq!(shell(&script), "mine");
        }
    }
    let folder = Folder::new();
    folder.shell("ln -s a b; ln -s b a; queens count 8 -o a").refuses("in a circle");
    folder.shell("ln -s c d; queens count 8 -o c --checkpoint d").refuses("would overwrite it");
}

#[test]
fn a_schedulers_signals_save_the_checkpoint_and_leave_no_litter() {
    for (signal, code) in [("TERM", 143), ("HUP", 129)] {
        let folder = Folder::new();
        // The signal comes before the count's first save of its own accord, or soon after it.
        let outcome = folder.shell(&format!(
            "env --default-signal queens count 28 --checkpoint saved &
             until test -s saved; do sleep 0.01; done; kill -{signal} $!; wait $!"
        ));
        assert_eq!((outcome.code, folder.names()), (Some(code), vec!["saved".to_owned()]));
        assert!(folder.read("saved").contains("pieces"), "{outcome:?}");

        let folder = Folder::new();
        let outcome = folder.shell(&format!(
            "env --default-signal queens list 28 -o sets &
             until test -s .queens-*; do sleep 0.01; done; kill -{signal} $!; wait $!"
        ));
        assert_eq!((outcome.code, folder.names()), (Some(code), Vec::new()));
    }
}

#[test]
fn nohup_still_works() {
    let outcome = Folder::new().shell(&format!(
        "nohup queens count 28 --checkpoint saved > /dev/null &
         {WAIT_FOR_WORK}; kill -HUP $!; sleep 0.5; kill -TERM $!; wait $!"
    ));
    assert_eq!(outcome.code, Some(143));
}

#[test]
fn a_second_count_on_one_checkpoint_is_told_so() {
    let script = format!(
        "queens count 28 --checkpoint saved 2> /dev/null & trap 'kill $!' EXIT
         {WAIT_FOR_WORK}; queens count 28 --checkpoint saved"
    );
    Folder::new().shell(&script).refuses("is in use by another count");
}

#[test]
fn a_failed_slurm_task_leaves_no_record_of_another_problem() {
    let task =
        |n| format!("SLURM_ARRAY_TASK_ID=1 bash \"$REPOSITORY/docs/recipes/slurm.sh\" 1 dir {n}");
    let folder = Folder::new();
    assert_eq!(folder.shell(&format!("{}; queens merge dir", task(8))).answer(), "92");
    folder.shell(&task(10)).refuses("belongs to another problem");
    folder.queens("merge dir").refuses("there is no record");
    assert_eq!(folder.shell(&format!("{}; queens merge dir", task(8))).answer(), "92");
}

#[test]
fn help_reports_a_full_disk() {
    for arguments in ["--help", "--version", "count -h"] {
        Folder::new().shell(&format!("queens {arguments} > /dev/full")).refuses("cannot write");
    }
}

#[test]
#[ignore = "needs script, from util-linux"]
fn a_terminal_gets_names_as_text_and_is_told_of_a_board_too_wide() {
    let on_terminal = |command: &str| {
        let folder = Folder::new();
        folder.write("names", "\u{1b}[2Jann b\nb \u{9b}cy\n");
        folder.shell(&format!("script -qc 'queens {command}' /dev/null")).answer()
    };
    for command in [
        "solve names",
        "graph names -f edges",
        "count names --heatmap",
        "solve names --place \u{1b}",
    ] {
        let shown = on_terminal(command);
        assert!(shown.contains("\\x1b") && !shown.contains(['\u{1b}', '\u{9b}']), "{shown:?}");
    }
    assert!(on_terminal("solve 30").contains("is not drawn here"));
}

#[test]
fn the_time_limit_covers_reading_and_writing() {
    for command in ["count", "info", "solve", "graph", "model", "list", "explain"] {
        // Nothing is ever written to this pipe, and it is never closed.
        let script =
            format!("mkfifo pipe; exec 3<> pipe; queens {command} pipe --time-limit 0.1 -o out");
        let folder = Folder::new();
        let outcome = folder.shell(&script);
        assert_eq!((outcome.code, folder.names().len()), (Some(3), 1), "{outcome:?}");
    }
    let scripts = [
        "mkfifo pipe; exec 3<> pipe; queens graph 1000 --time-limit 0.1 > pipe",
        "queens count <(yes A_) --time-limit 0.1 > /dev/null",
        "queens solve <(yes A_) --time-limit 0.1 > /dev/null",
        "queens graph 2000 -o out --time-limit 0.1",
    ];
    for script in scripts {
        let folder = Folder::new();
        assert_eq!(folder.shell(script).code, Some(3), "{script}");
        assert!(folder.names().iter().all(|name| name == "pipe"));
    }
}

/// Each of these takes hours, or more memory than it is allowed, unless it does only what it must.
#[test]
fn small_jobs_stay_small() {
    let limited = |script: &str| Folder::new().shell(&format!("ulimit -v 3000000; {script}"));
    let shards = "for i in $(seq 30); do queens count 4 --unique --shard $i/30 -o $i.json; done";
    assert_eq!(limited(&format!("{shards}; queens merge .")).answer(), "1");
    assert_eq!(queens("count 30 --torus").answer(), "0");
    queens("solve 100000000 -f board").refuses("the limit for drawing a board");
    queens("solve 100000000 -f png").refuses("a picture holds at most");

    // A record of each field would not fit.
    let commas = "{ printf a,b; head -c 20000000 /dev/zero | tr '\\0' ,; } > commas";
    let count = "ulimit -v 400000; queens count commas --threads 1";
    assert_eq!(limited(&format!("{commas}; {count}")).answer(), "2");
    let reopened: String = (0..200_000).map(|at| format!("subgraph s {{ {at} }}\n")).collect();
    assert_eq!(
        piped(format!("graph {{ {reopened} subgraph s {{}} -- hub }}"), "info - --only edges")
            .answer(),
        "200000"
    );
    let path =
        "seq 32767 | awk '{print $1, $1 + 1}' > path; queens list path --maximal --limit 1 > set";
    assert!(
        limited(&format!("{path}; queens check path --maximal set")).answer().starts_with("yes")
    );

    let star = "seq 32767 | sed 's/^/0 /' > star";
    let outcome = limited(&format!(
        "{star}; queens count star --all --threads 8 --time-limit 3 --method bron-kerbosch"
    ));
    assert_eq!(outcome.code, Some(3), "{outcome:?}");
    let holes = format!("{}\n", "x.".repeat(250)).repeat(500);
    let edges: usize = ["row", "column", "diagonal", "counter-diagonal"]
        .map(|kind| {
            piped(&holes, &format!("info - --only edges --edges {kind}"))
                .answer()
                .parse::<usize>()
                .unwrap()
        })
        .iter()
        .sum();
    assert_eq!(piped(&holes, "info - --only edges").answer(), edges.to_string());
    assert_eq!(
        piped(&holes, "info - --only edges --edges column").answer(),
        (250 * 500 * 499 / 2).to_string()
    );
}

#[test]
fn a_report_skips_what_it_could_not_even_start_in_time() {
    let report = queens("info 300 --time-limit 2").out;
    assert!(report.contains("44820100") && !report.contains("\ndomination-number"), "{report}");
}
