//! Shard records and checkpoints of format version 1, as earlier releases wrote them.
//!
//! The fixtures are never made again. Those in `version-1` are from ebcda0a, those in `centre` from
//! 7efc703, those in `stopped` from cc40fa2, and the others from the code that first
//! stored them for a release.

use std::fs;

use serde_json::{Value, json};
use twox_hash::XxHash64;

use crate::run::{Folder, repository};

/// Whole counts that were stopped part of the way: each one's file, arguments and total.
const STOPPED: [(&str, &str, &str); 10] = [
    ("counter", "15 --unique", "285053"),
    ("counter-wide", "21 --place 'k1 m2 j3 l4 n8' --block a9", "518388"),
    ("maximal", "10 --maximal", "376692"),
    // The 13×13 torus, where the seeded heuristics choose among four kinds of line.
    ("shuffled", "shuffled.g6", "4524"),
    ("15", "15", "2279184"),
    // Under its tight cover, this one stored nothing about what is still undominated.
    ("tight", "13 --maximal --size 13 --method bron-kerbosch", "73712"),
    ("maximal-size", "11 --maximal --size 7", "15796"),
    ("two-colours", "17 --unique", "11977939"),
    ("empty-lines", "14 --dominating --size 8", "4632"),
    ("classes", "eleven.g6 --maximal --unique", "330131"),
];

/// The same for first shards, with the total after a merge with the second.
const STOPPED_SHARDS: [(&str, &str, &str); 2] = [
    ("border-shard", "16 --shard 1/2", "14772512"),
    ("torus-shard", "17 --torus --shard 1/2", "140692"),
];

/// The same for counts that were stopped while they looked for the size of the optimum.
const STOPPED_OPTIMA: [(&str, &str, &str); 3] = [
    ("dominating", "9 --dominating --unique", "21"),
    ("smallest", "12 --dominating", "8"),
    ("largest", "random.g6", "13"),
];

fn fixtures() -> Folder {
    let folder = Folder::new();
    for release in
        ["version-1", "centre", "stopped", "two-colours", "empty-lines", "automorphisms", "formula"]
    {
        for entry in fs::read_dir(repository("tests/fixtures").join(release)).unwrap() {
            let (name, path) = entry.map(|entry| (entry.file_name(), entry.path())).unwrap();
            let name = name.to_str().unwrap().replace("shards.", &format!("{release}."));
            folder.write(&name, fs::read(path).unwrap());
        }
    }
    folder
}

fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// The text of a changed file, with the checksum that makes it valid again.
fn resealed(mut file: Value) -> String {
    file.as_object_mut().unwrap().remove("checksum");
    file.sort_all_objects();
    file["checksum"] = format!("{:016x}", XxHash64::oneshot(0, file.to_string().as_bytes())).into();
    file.to_string()
}

/// The answer of a count that goes on from `checkpoint`, and the nodes that it searched.
fn resume(folder: &Folder, arguments: &str, checkpoint: Value) -> (String, u64) {
    let command = format!("count {arguments} --checkpoint saved --stats --threads 1");
    let outcome = folder.write("saved", resealed(checkpoint)).queens(&command);
    let nodes = outcome.err.lines().find_map(|line| line.strip_prefix("nodes: ")?.parse().ok());
    (outcome.answer(), nodes.unwrap())
}

fn steps(checkpoint: &Value, kind: &str) -> Vec<String> {
    checkpoint[kind].as_object().unwrap().keys().cloned().collect()
}

/// A count that did its stored work again would still get the right total. So the stored step is
/// given a false count, which lasts to the end only if that step is taken as it stands.
fn assert_unfinished_step_is_kept(folder: &Folder, arguments: &str, stored: &Value) {
    let [step] = &steps(stored, "unfinished")[..] else { panic!("{arguments} has one such step") };
    let mut forged = stored.clone();
    forged["unfinished"][step] = json!({"counted": {"5": "8000"}, "pieces": []});
    assert_eq!(
        finish(folder, arguments, forged)["finished"][step],
        json!({"5": "8000"}),
        "{arguments}"
    );
}

fn finish(folder: &Folder, arguments: &str, checkpoint: Value) -> Value {
    resume(folder, arguments, checkpoint);
    parse(&folder.read("saved"))
}

/// The symmetric solutions were counted first. Those steps are found again under their names, and are
/// not searched if they are there.
#[test]
fn old_finished_steps_are_taken_as_they_stand() {
    let (folder, (name, arguments, _)) = (fixtures(), STOPPED[0]);
    let stored = parse(&folder.read(&format!("{name}.checkpoint")));
    let ended = finish(&folder, arguments, stored.clone());
    assert!(!steps(&stored, "finished").is_empty());
    for step in steps(&stored, "finished") {
        let mut forged = ended.clone();
        forged["finished"].as_object_mut().unwrap().remove(&step);
        assert_eq!(finish(&folder, arguments, forged.clone())["finished"], ended["finished"]);
        forged["finished"][&step] = json!({"4": "8000"});
        assert_eq!(finish(&folder, arguments, forged)["finished"][&step], json!({"4": "8000"}));
    }
}

#[test]
fn old_checkpoints_resume_without_redoing_their_work() {
    let folder = fixtures();
    for (name, arguments, total) in STOPPED {
        let stored = parse(&folder.read(&format!("{name}.checkpoint")));
        assert_eq!(resume(&folder, arguments, stored.clone()).0, total);
        assert_unfinished_step_is_kept(&folder, arguments, &stored);
    }
}

#[test]
fn old_shards_resume_and_merge_with_their_fellows() {
    let folder = fixtures();
    for (name, arguments, total) in STOPPED_SHARDS {
        let stored = parse(&folder.read(&format!("{name}.checkpoint")));
        folder.write("1.json", resume(&folder, arguments, stored.clone()).0);
        assert_eq!(folder.queens(&format!("merge 1.json {name}-2.json")).answer(), total);
        assert_unfinished_step_is_kept(&folder, arguments, &stored);
    }
}

/// Local search may settle an optimum before the stored search goes on, so here the nodes tell.
#[test]
fn old_searches_for_an_optimum_resume_without_redoing_their_work() {
    let folder = fixtures();
    for (name, arguments, total) in STOPPED_OPTIMA {
        let stored = parse(&folder.read(&format!("{name}.checkpoint")));
        let mut empty = stored.clone();
        (empty["finished"], empty["unfinished"]) = (json!({}), json!({}));
        assert_eq!(resume(&folder, arguments, stored.clone()).0, total);
        if name == "smallest" {
            // Spencer's bound has made its finished steps needless, and its last step had hardly begun.
            assert_unfinished_step_is_kept(
                &folder,
                &format!("{arguments} --method bron-kerbosch"),
                &stored,
            );
            continue;
        }
        let [(resumed, fewer), (fresh, all)] =
            [stored, empty].map(|own| resume(&folder, arguments, own));
        assert_eq!((&*resumed, &*fresh), (total, total));
        assert!(fewer < all, "{arguments}: {fewer} nodes, and {all} from the start");
    }
}

#[test]
fn old_records_merge_with_each_other_and_not_with_another_split() {
    let folder = fixtures();
    for (name, _, total) in STOPPED[..4].iter().chain(&STOPPED[9..]).chain(&STOPPED_OPTIMA[..1]) {
        assert_eq!(folder.queens(&format!("merge {name}-1.json {name}-2.json")).answer(), *total);
    }
    folder.queens("count 15 --unique --shard 2/2 -o new.json").answer();
    folder.queens("merge counter-1.json new.json").refuses("that made new.json: 1/2");
    for record in folder.read("centre.jsonl").lines() {
        folder.write("1.json", record).queens("merge 1.json").refuses("missing 1 of 2 shards");
    }
}

/// Each line has the arguments of a shard, its record and its last checkpoint.
#[test]
fn a_finished_checkpoint_gives_its_old_record_without_counting_again() {
    let folder = fixtures();
    for case in folder.read("version-1.jsonl").lines().map(parse) {
        let arguments = case["arguments"].as_str().unwrap();
        let (record, nodes) = resume(&folder, arguments, case["checkpoint"].clone());
        assert_eq!(parse(&record), case["record"], "{arguments}");
        // The optimum of a component of under 64 vertices is found sooner than it is looked up.
        let has_optimum = case["record"]["problem"]["question"] == "maximum";
        assert!(nodes <= if has_optimum { 500 } else { 0 }, "{arguments}: {nodes} nodes");
    }
}

#[test]
fn a_mirror_image_exposes_a_wrong_record() {
    let folder = Folder::new();
    let count = "count 12 --method two-colours --shard 1/1";
    let mut record = parse(&folder.queens(count).answer());
    folder.queens(&format!("{count} --mirror -o mirror.json")).answer();
    assert_eq!(folder.write("1.json", record.to_string()).queens("merge .").answer(), "14200");
    record["by_size"]["12"] = "42603".into();
    folder.write("1.json", resealed(record)).queens("merge .").refuses("but their counts differ");
    folder.queens("count 12 --maximal --mirror").refuses("leave out --mirror");
}

/// Half of each count is old, so the units must still have their numbers.
#[test]
fn the_units_of_the_two_colours_the_empty_lines_and_a_formula_keep_their_numbers() {
    let folder = fixtures();
    for (name, count, total) in [
        ("odd", "13 --method two-colours", "73712"),
        ("even", "14 --method two-colours", "365596"),
        ("empty-lines", "13 --dominating", "288"),
        ("triples", "40 --size 3", "528070800"),
    ] {
        folder.queens(&format!("count {count} --shard 2/2 -o 2.json")).answer();
        assert_eq!(folder.queens(&format!("merge {name}-1.json 2.json")).answer(), total);
    }
}
