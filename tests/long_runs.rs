//! Checkpoints and shards, through the command.

use std::{fs, process::Stdio, thread::sleep, time::Duration};

use crate::run::{Folder, queens, repository};

/// Kills the count at random moments, before its first save and after each of the next two, and
/// then lets it finish.
fn killed_again_and_again(arguments: &str) -> String {
    let (folder, mut rng) = (Folder::new(), fastrand::Rng::with_seed(1));
    let saved = || fs::read_to_string(folder.path("saved")).unwrap_or_default();
    for round in 0..3 {
        let before = saved();
        let mut command = folder.command(&format!("{arguments} --threads 1 --checkpoint saved"));
        let mut child = command.stdout(Stdio::null()).spawn().unwrap();
        while round > 0
            && (saved() == before || !saved().contains("pieces"))
            && child.try_wait().unwrap().is_none()
        {
            sleep(Duration::from_millis(5));
        }
        sleep(Duration::from_millis(rng.u64(..200)));
        child.kill().unwrap();
        assert!(
            !child.wait().unwrap().success() || round == 2,
            "the count ended before it was killed"
        );
    }
    folder.queens(&format!("{arguments} --checkpoint saved")).answer()
}

#[test]
fn the_counter_survives_being_killed() {
    let arguments = "count 19 --shard 1/4";
    assert_eq!(killed_again_and_again(arguments), queens(arguments).answer());
}

#[test]
fn bron_kerbosch_survives_being_killed() {
    assert_eq!(killed_again_and_again("count 14 --maximal"), "1258451524");
}

#[test]
fn shards_add_up_or_are_refused() {
    for arguments in
        ["12", "12 --unique", "9 --maximal", "8 --dominating --unique", "6 --piece bishop --all"]
    {
        let folder = Folder::new();
        for index in 1..=3 {
            folder.queens(&format!("count {arguments} --shard {index}/3 -o {index}.json")).answer();
        }
        assert_eq!(
            folder.queens("merge 3.json 1.json 2.json").out,
            queens(&format!("count {arguments}")).out
        );
        assert_eq!(
            folder.queens("merge . --by-size").out,
            queens(&format!("count {arguments} --by-size")).out
        );
        folder.queens("merge 1.json 3.json").refuses("missing 1 of 3 shards: 2/3");
        folder.queens("merge 1.json 2.json 3.json 2.json").refuses("both hold shard 2/3");
        folder
            .write("cut.json", &folder.read("2.json")[..90])
            .queens("merge 1.json cut.json 3.json")
            .refuses("cut.json: this is damaged");
        folder.queens("count 11 --shard 2/3 -o other.json").answer();
        folder.queens("merge 1.json other.json 3.json").refuses("other.json does not match 1.json");
    }
    queens("count 8 --shard 0/3").refuses("with I from 1 to N");
    queens("count 8 --checkpoint out.json -o out.json").refuses("would overwrite it");
}

/// Files that a release wrote. Every later one must read them: never regenerate them.
mod fixtures {
    use super::*;

    const COUNTS: [(&str, &str, &str); 5] = [
        ("counter", "15 --unique", "285053"),
        ("counter-wide", "21 --place 'k1 m2 j3 l4 n8' --block a9", "518388"),
        ("maximal", "10 --maximal", "376692"),
        ("dominating", "9 --dominating --unique", "21"),
        // The 13×13 torus, where the seeded heuristics choose among four kinds of line.
        ("shuffled", "shuffled.g6", "4524"),
    ];

    fn folder() -> Folder {
        let folder = Folder::new();
        for entry in
            fs::read_dir(repository("tests/fixtures/version-1")).unwrap().map(Result::unwrap)
        {
            folder.write(entry.file_name().to_str().unwrap(), fs::read(entry.path()).unwrap());
        }
        folder
    }

    #[test]
    fn old_checkpoints_resume() {
        let folder = folder();
        for (name, arguments, total) in COUNTS {
            assert!(folder.read(&format!("{name}.checkpoint")).contains("pieces"));
            assert_eq!(
                folder
                    .queens(&format!("count {arguments} --checkpoint {name}.checkpoint"))
                    .answer(),
                total
            );
        }
    }

    #[test]
    fn old_records_merge_with_each_other_and_with_new_ones() {
        let folder = folder();
        for (name, arguments, total) in COUNTS {
            assert_eq!(
                folder.queens(&format!("merge {name}-1.json {name}-2.json")).answer(),
                total
            );
            folder.queens(&format!("count {arguments} --shard 2/2 -o new.json")).answer();
            assert_eq!(folder.queens(&format!("merge {name}-1.json new.json")).answer(), total);
        }
    }
}
