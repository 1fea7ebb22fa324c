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
#[ignore = "waits for the clock"]
fn the_counter_survives_being_killed() {
    survives_being_killed("count 20 --method counter", 1 << 12);
}

#[test]
fn the_count_by_two_colours_survives_being_killed() {
    survives_being_killed("count 23", 1 << 13);
}

#[test]
#[ignore = "waits for the clock"]
fn bron_kerbosch_survives_being_killed() {
    survives_being_killed("count 15 --maximal --method bron-kerbosch", 1 << 10);
}

#[test]
fn shards_add_up_or_are_refused() {
    for arguments in
        ["12", "12 --unique", "9 --maximal", "7 --dominating --unique", "5 --piece bishop --all"]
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

#[test]
fn an_estimate_never_looks_like_a_count() {
    let folder = Folder::new();
    folder
        .shell("for i in $(seq 12); do queens count 19 --shard $i/1000 -o $i.json; done")
        .answer();
    let outcome = folder.queens("merge . --estimate");
    assert!(outcome.err.contains("an estimate from 12 of 1000 shards"), "{outcome:?}");
    let words = outcome.answer();
    assert!(words.split(' ').all(|word| word.ends_with("e9")), "{words}");
    let [_, low, high] =
        Vec::from_iter(words.split(' ').map(|word| word.parse::<f64>().unwrap()))[..]
    else {
        panic!("{words}")
    };
    assert!((low..high).contains(&4_968_057_848.0), "{words}");
    assert!(folder.queens("merge . --estimate -f json").answer().starts_with("{\"estimate\":"));
    folder.queens("merge .").refuses("missing 988 of 1000 shards");
}

#[test]
#[ignore = "needs Slurm, with a node that is up"]
fn the_slurm_recipe_counts_more_shards_than_an_array_has_tasks() {
    let folder = Folder::new();
    let submit = |tasks: &str, more: &str| {
        let recipe = "\"$REPOSITORY/docs/recipes/slurm.sh\" 1200 shards 14 --method two-colours";
        folder.shell(&format!(
            "timeout 900 sbatch --wait --output=/dev/null --array={tasks} {recipe} {more}"
        ))
    };
    assert!(submit("1-1200", "").err.contains("Invalid job array specification"));
    submit("1-1000", "").answer();
    assert_eq!(folder.queens("merge shards").answer(), "365596");

    fs::remove_file(folder.path("shards/1007.json")).unwrap();
    folder.queens("merge shards").refuses("missing 1 of 1200 shards: 1007/1200");
    submit("7", "").answer();
    submit("1-2", "--mirror").answer();
    let merged = folder.queens("merge shards");
    assert!(
        merged.out == "365596\n" && merged.err.contains("confirm 4 of the shards"),
        "{merged:?}"
    );
}
