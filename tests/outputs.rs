//! No output is lost, and no file is replaced by surprise.

#![cfg(target_os = "linux")]

use crate::run::{Folder, piped, queens};

const PATH: &str = "a b\nb c\n";

/// Defines `await`, which repeats a test until it holds, and fails after a minute.
const AWAIT: &str =
    "await() { for _ in $(seq 3000); do eval \"$1\" && return; sleep 0.02; done; return 9; }";

/// A graph in graph6 whose maximal sets nobody will finish counting, listing or dominating.
fn endless() -> String {
    queens("graph 40 -f graph6").out
}

fn triangle() -> &'static str {
    "Bw\n"
}

#[test]
fn the_output_never_replaces_an_input() {
    let folder = Folder::new();
    folder.write("f.txt", PATH).write("weights.txt", "a 1\nb 5\nc 1\n").write("set.txt", "a c\n");
    folder.shell("ln -s f.txt soft; ln f.txt hard; queens count 6 --shard 1/1 -o 1.json").answer();
    let inputs = ["f.txt", "weights.txt", "set.txt", "1.json"];
    let before = (folder.names(), inputs.map(|name| folder.read(name)));
    for command in [
        "solve f.txt -o f.txt",
        "graph f.txt -o ./f.txt",
        "count f.txt -o soft",
        "list soft -o f.txt",
        "info f.txt -o hard",
        "solve - -o f.txt < f.txt",
        "solve /dev/stdin -o soft < f.txt",
        "solve f.txt --heaviest --weights weights.txt -o weights.txt",
        "check f.txt set.txt -o set.txt",
        "check f.txt - -o set.txt < set.txt",
        "merge 1.json -o 1.json",
        "merge . -o 1.json",
    ] {
        folder.shell(&format!("queens {command}")).refuses("the command reads this file");
    }
    for output in ["saved", "saved.states"] {
        folder.queens(&format!("count 28 --checkpoint saved -o {output}")).refuses("overwrite it");
    }
    assert_eq!((folder.names(), inputs.map(|name| folder.read(name))), before);
    assert_eq!(folder.shell("queens solve - -o set.txt < soft; cat set.txt").answer(), "a c");
}

#[test]
fn a_read_only_file_is_refused_before_the_search() {
    let folder = Folder::new();
    folder.write("kept", "mine").shell("chmod a-w kept; ln -s kept link").answer();
    for command in ["count 28 -o kept", "count 28 -o link", "puzzle 8 --answers kept"] {
        folder.queens(command).refuses("the file is read-only");
    }
    assert_eq!(folder.read("kept"), "mine");
}

#[test]
fn a_file_that_was_not_named_is_not_replaced() {
    let folder = Folder::new();
    let puzzle = "puzzle 6 --seed 1 -o sheet.svg";
    folder.write("sheet-answers.svg", "mine").queens(puzzle).refuses("--answers");
    assert_eq!((folder.names().len(), &*folder.read("sheet-answers.svg")), (1, "mine"));
    folder.queens(&format!("{puzzle} --answers sheet-answers.svg")).answer();
    assert!(folder.read("sheet-answers.svg").contains("Answers"));
}

#[test]
#[ignore = "waits for the clock"]
fn a_stopped_command_keeps_the_answers_for_the_graphs_that_it_finished() {
    let graphs = [triangle(), triangle(), &endless()].concat();
    for (command, kept) in [
        ("count --maximal -f csv", "graph,count\n1,3\n2,3\n"),
        ("list --all -f numbers", &format!("{0}\n{0}", piped(triangle(), "list - --all").out)),
        ("solve --dominating --place 2", "2\n2\n"),
    ] {
        let folder = Folder::new();
        folder.write("graphs.g6", &graphs).write("out", "old");
        let outcome = folder.queens(&format!("{command} graphs.g6 --time-limit 2 -o out"));
        assert_eq!((outcome.code, &*folder.read("out")), (Some(3), kept), "{outcome:?}");
    }
}

#[test]
#[ignore = "waits for the clock"]
fn a_stopped_table_keeps_its_exact_rows_and_its_ranges() {
    let folder = Folder::new();
    let outcome = folder.queens("info 1..30 --only chromatic-number --time-limit 4 -o chi.csv");
    let table = folder.read("chi.csv");
    assert!(outcome.code == Some(3) && outcome.err.contains("only known to lie in"), "{outcome:?}");
    assert!(table.starts_with("n,chromatic-number\n1,1\n2,4\n3,5\n4,5\n5,5\n"), "{table}");
    assert!(table.contains(".."), "{table}");
}

#[test]
fn a_stop_without_an_answer_leaves_the_earlier_file() {
    for command in [
        "count 28..29 -f csv",
        "list 28",
        "sample 28",
        "solve 40 --dominating",
        "info 28 --only independence-polynomial -f csv",
        "info 28..29 --only independence-polynomial -f json",
    ] {
        let folder = Folder::new();
        let outcome =
            folder.write("out", "old").queens(&format!("{command} --time-limit 0.3 -o out"));
        assert_eq!((outcome.code, &*folder.read("out")), (Some(3), "old"), "{command}");
        assert_eq!(folder.names(), ["out"]);
    }
}

#[test]
#[ignore = "waits for the clock"]
fn a_stopped_optimum_is_drawn_however_long_that_takes() {
    // Laying out and painting so many edges takes far longer than a command has to wind up.
    let mut rng = fastrand::Rng::with_seed(1);
    let edges = (0..1800).map(|at| format!("v{} v{}\n", at % 450, 450 + rng.usize(..250)));
    let folder = Folder::new();
    folder.write("net.edges", String::from_iter(edges));
    let outcome = folder.queens("solve net.edges --dominating --best --time-limit 1 -o p.png");
    assert!(outcome.code == Some(3) && outcome.err.contains("smallest size is in"), "{outcome:?}");
    let picture = std::fs::read(folder.path("p.png")).unwrap();
    assert!(picture.starts_with(b"\x89PNG") && picture.ends_with(b"IEND\xAE\x42\x60\x82"));

    let outcome = folder.queens("info 40 --only domination-number --time-limit 1 -o q.svg");
    assert!(outcome.code == Some(3) && folder.read("q.svg").contains("class=\"piece\""));
}

#[test]
fn stopped_draws_and_puzzles_are_kept() {
    let folder = Folder::new();
    for command in ["sample 6 --piece king", "puzzle 6"] {
        let endless = format!("{command} --seed 1 --limit 1000000000000 --time-limit 1 -o out");
        assert_eq!(folder.queens(&endless).code, Some(3), "{command}");
        let kept = folder.read("out");
        assert!(kept.ends_with('\n') && kept.lines().count() > 1, "{command}");
        if command.starts_with("sample") {
            assert!(kept.lines().all(|kings| kings.split(' ').count() == 9));
        } else {
            assert!(kept.starts_with(&queens("puzzle 6 --seed 1").out));
        }
    }
}

/// The pipe stays open and silent after its graphs, so the command has to be ended by force.
#[test]
#[ignore = "waits for the clock"]
fn a_forced_end_loses_no_row() {
    let graphs = queens("graph 12 -f graph6").out.repeat(100);
    for (command, output) in [("count --size 1", "-o out"), ("info --only vertices", "> out")] {
        let folder = Folder::new();
        let outcome = folder.write("graphs", &graphs).shell(&format!(
            "mkfifo pipe; exec 3<> pipe; cat graphs >&3 &
             queens {command} pipe --time-limit 3 {output}"
        ));
        assert_eq!((outcome.code, folder.read("out")), (Some(3), "144\n".repeat(100)));
    }
}

#[test]
fn a_signal_keeps_the_finished_rows() {
    for (signal, code) in [("TERM", 143), ("INT", 130)] {
        let folder = Folder::new();
        let outcome = folder.shell(&format!(
            "{AWAIT}; env --default-signal queens count 8..28 -o out &
             await 'grep -qs 352 .queens-*' || true; kill -{signal} $!; wait $!"
        ));
        assert_eq!((outcome.code, folder.names()), (Some(code), vec!["out".to_owned()]));
        assert!(folder.read("out").starts_with("8 92\n9 352\n"));
    }
}

#[test]
#[ignore = "waits for the clock"]
fn a_table_shares_its_time_between_its_rows() {
    let table = queens("info 9..10 -f csv --time-limit 5").answer();
    let starts =
        Vec::from_iter(table.lines().map(|row| row.split(',').take(3).collect::<Vec<_>>()));
    assert_eq!(starts, [["n", "vertices", "edges"], ["9", "81", "1056"], ["10", "100", "1470"]]);

    // Neither hard graph may keep the easy ones from their turn.
    let graphs = [&endless(), triangle(), &endless(), triangle()].concat();
    let outcome = piped(&graphs, "info - --only independence-polynomial --time-limit 3");
    assert_eq!((outcome.code, &*outcome.out), (Some(3), "skipped\n1 3\nskipped\n1 3\n"));
    let reports = piped(&graphs, "info - -f json --time-limit 4").answer();
    let vertices = |line| {
        serde_json::from_str::<serde_json::Value>(line).unwrap()["vertices"]["value"].clone()
    };
    assert_eq!(Vec::from_iter(reports.lines().map(vertices)), [1600, 3, 1600, 3]);
}

#[test]
fn a_report_on_a_huge_board_is_small_and_is_printed() {
    let report =
        Folder::new().shell("ulimit -v 700000; queens info 100000000 --threads 1").answer();
    assert!(report.contains("10000000000000000\n"), "{report}");
    // The limit passes while the board is being built.
    let report = queens("info 20x20x20 --time-limit 0.001").answer();
    assert!(report.lines().any(|line| line.starts_with("vertices") && line.ends_with(" 8000")));
}

#[test]
fn the_next_run_clears_the_draft_of_a_killed_one_and_of_no_other() {
    let folder = Folder::new();
    let outcome = folder.write(".queens-my-own-notes", "mine").shell(&format!(
        "{AWAIT}; drafts() {{ ls -A | grep -c '^.queens-[0-9a-f]*-' || true; }}
         queens count 8..28 -o first & first=$!
         queens count 8..28 -o second & second=$!
         trap 'kill -9 $first $second 2> /dev/null || true' EXIT
         await '[ $(grep -ls 92 .queens-* | wc -l) = 2 ]'
         queens count 4 -o third; drafts
         kill -9 $first; wait $first || true; queens count 4 -o third; drafts
         kill $second; wait $second || true; head -1 second"
    ));
    assert_eq!(outcome.answer(), "2\n1\n8 92");
    assert_eq!(folder.names(), [".queens-my-own-notes", "second", "third"]);
}

const LOOPED: &str = "a b\nb c\nc c\n";

#[test]
fn the_slurm_recipe_hides_nothing() {
    let task = "SLURM_ARRAY_TASK_ID=1 bash \"$REPOSITORY/docs/recipes/slurm.sh\" 1 dir g.edges";
    let folder = Folder::new();
    let outcome = folder.write("g.edges", LOOPED).shell(task);
    assert!(outcome.code == Some(0) && outcome.err.contains("loop"), "{outcome:?}");
    folder.shell(&format!("{task} --by-size")).refuses("queens merge dir --by-size");
}

#[test]
#[ignore = "needs GNU parallel"]
fn the_parallel_recipe_warns_once_and_counts_by_size() {
    let recipe = "bash \"$REPOSITORY/docs/recipes/parallel.sh\" 3 dir g.edges --by-size --all";
    let outcome = Folder::new().write("g.edges", LOOPED).shell(recipe);
    assert_eq!(outcome.err.lines().filter(|line| line.contains("loop")).count(), 1, "{outcome:?}");
    assert_eq!(outcome.answer(), "0 1\n1 3\n2 1");
}

#[test]
fn minizinc_gets_no_weights_past_the_integers_of_gecode() {
    let folder = Folder::new();
    folder.write("path", PATH).write("weights", "a 0.123456789012\nb 0.5\nc 0.25\n");
    let model = "model path --heaviest --weights weights";
    folder.queens(&format!("{model} -f minizinc")).refuses("31 bits");
    assert!(folder.queens(&format!("{model} -f lp")).answer().contains("+0.123456789012 x1"));
}

#[test]
#[ignore = "needs MiniZinc"]
fn gecode_takes_the_largest_weights_that_are_written() {
    let folder = Folder::new();
    folder.write("path", PATH).write("weights", "a 1.073741823\nb 1.073741822\nc 0.000000001\n");
    let script =
        "queens model path --heaviest --weights weights -o m.mzn; minizinc --solver gecode m.mzn";
    assert!(folder.shell(script).answer().contains("[true, false, true]"));
}
