//! Checkpoints and shards, through the command.

use std::{fs, process::Stdio, thread::sleep, time::Duration};

use crate::run::{Folder, queens, wait_until};

/// Runs a count until it has saved unfinished work that is new, and kills it a random moment later.
/// False if the count ended first.
fn kill_after_a_save(folder: &Folder, arguments: &str, rng: &mut fastrand::Rng) -> bool {
    let saved = || fs::read_to_string(folder.path("saved")).unwrap_or_default();
    let before = saved();
    let mut command = folder.command(&format!("{arguments} --threads 1 --checkpoint saved"));
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| {
        saved() != before && saved().contains("pieces") || child.try_wait().unwrap().is_some()
    });
    sleep(Duration::from_millis(rng.u64(..200)));
    child.kill().unwrap();
    !child.wait().unwrap().success()
}

/// Takes ever larger shards of a huge count until one lasts long enough to be killed, so that this
/// holds at any speed. That shard must end with the record of an unbroken run.
fn survives_being_killed(count: &str, most_shards: usize) {
    let rng = &mut fastrand::Rng::with_seed(1);
    let killed = (0..).map_while(|step| {
        let shards = Some(most_shards >> step).filter(|&shards| shards > 0)?;
        let (folder, arguments) = (Folder::new(), format!("{count} --shard 1/{shards}"));
        Some(kill_after_a_save(&folder, &arguments, rng).then_some((folder, arguments)))
    });
    let (folder, arguments) = killed.flatten().next().expect("the whole count outlasts a save");
    kill_after_a_save(&folder, &arguments, &mut fastrand::Rng::with_seed(2));
    let resumed = folder.queens(&format!("{arguments} --checkpoint saved")).answer();
    assert_eq!(resumed, queens(&arguments).answer());
}

#[test]
fn the_counter_survives_being_killed() {
    survives_being_killed("count 23", 1 << 17);
}

#[test]
fn bron_kerbosch_survives_being_killed() {
    survives_being_killed("count 17 --maximal --method bron-kerbosch", 1 << 10);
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
