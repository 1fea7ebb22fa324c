//! Checkpoints and shards, through the command.

use std::{fs, process::Stdio, thread::sleep, time::Duration};

use crate::run::{Folder, queens, repository};

/// Kills the count at random moments until it finishes, and gives its answer.
fn killed_again_and_again(arguments: &str) -> String {
    let (folder, mut rng) = (Folder::new(), fastrand::Rng::with_seed(1));
    let (mut has_resumed, mut patience) = (false, 0);
    loop {
        let mut child = folder
            .command(&format!("{arguments} --threads 1 --checkpoint saved"))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        // Some kills come before the first save, and later ones after it.
        sleep(Duration::from_millis(patience + rng.u64(..400)));
        patience = 1000;
        child.kill().unwrap();
        let output = child.wait_with_output().unwrap();
        if output.status.success() {
            assert!(has_resumed, "the count ended before it could be killed");
            return String::from_utf8(output.stdout).unwrap();
        }
        has_resumed |=
            fs::read_to_string(folder.path("saved")).is_ok_and(|saved| saved.contains("pieces"));
        // The tests must not take long, so after a few saves the rest runs in one go.
        if has_resumed && rng.u8(..3) == 0 {
            return folder.queens(&format!("{arguments} --checkpoint saved")).out;
        }
    }
}

#[test]
fn the_counter_survives_being_killed() {
    assert_eq!(killed_again_and_again("count 18"), "666090624\n");
}

#[test]
fn bron_kerbosch_survives_being_killed() {
    assert_eq!(killed_again_and_again("count 13 --maximal"), "151978440\n");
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
        folder
            .queens("merge 1.json other.json 3.json")
            .refuses("other.json does not match 1.json");
    }
    queens("count 8 --shard 0/3").refuses("with I from 1 to N");
    queens("count 8 --checkpoint out.json -o out.json").refuses("would overwrite it");
}

/// Files that a release wrote. Every later one must read them: never regenerate them.
mod fixtures {
    use super::*;

    const COUNTS: [(&str, &str, &str); 4] = [
        ("counter", "15 --unique", "285053"),
        ("counter-wide", "21 --place 'k1 m2 j3 l4' --block a9", "COUNT_WIDE"),
        ("maximal", "10 --maximal", "376692"),
        ("dominating", "9 --dominating --unique", "21"),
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
