//! Shard records and checkpoints of format version 1, as ebcda0a wrote them.

use std::fs;

use serde_json::{Value, json};
use twox_hash::XxHash64;

use crate::run::{Folder, repository};

/// Counts that were stopped part of the way: each one's files, arguments and total.
const STOPPED: [(&str, &str, &str); 5] = [
    ("counter", "15 --unique", "285053"),
    ("counter-wide", "21 --place 'k1 m2 j3 l4 n8' --block a9", "518388"),
    ("maximal", "10 --maximal", "376692"),
    ("dominating", "9 --dominating --unique", "21"),
    // The 13×13 torus, where the seeded heuristics choose among four kinds of line.
    ("shuffled", "shuffled.g6", "4524"),
];

fn fixtures() -> Folder {
    let folder = Folder::new();
    for entry in fs::read_dir(repository("tests/fixtures/version-1")).unwrap().map(Result::unwrap) {
        folder.write(entry.file_name().to_str().unwrap(), fs::read(entry.path()).unwrap());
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
    let command = format!("count {arguments} --checkpoint saved --stats");
    let outcome = folder.write("saved", resealed(checkpoint)).queens(&command);
    let nodes = outcome.err.lines().find_map(|line| line.strip_prefix("nodes: ")?.parse().ok());
    (outcome.answer(), nodes.unwrap())
}

fn steps(checkpoint: &Value, kind: &str) -> Vec<String> {
    checkpoint[kind].as_object().unwrap().keys().cloned().collect()
}

/// A count that did its stored work again would still get the right total. So each stored step is
/// given a false count in turn, which lasts to the end only if that step is taken as it stands.
#[test]
fn old_checkpoints_resume_without_redoing_their_work() {
    let folder = fixtures();
    for (name, arguments, total) in STOPPED {
        let stored = parse(&folder.read(&format!("{name}.checkpoint")));
        let finish = |checkpoint| {
            resume(&folder, arguments, checkpoint);
            parse(&folder.read("saved"))
        };
        assert_eq!(resume(&folder, arguments, stored.clone()).0, total);
        let ended = parse(&folder.read("saved"));
        assert_eq!(ended["unfinished"], json!({}), "{name}: a stored step was never taken up");

        let [step] = &steps(&stored, "unfinished")[..] else { panic!("{name} has one such step") };
        let mut forged = stored.clone();
        forged["unfinished"][step] = json!({"counted": {"5": "8000"}, "pieces": []});
        assert_eq!(finish(forged)["finished"][step], json!({"5": "8000"}), "{name}");

        // The finished steps are found again under their names, and are not searched if they are there.
        let mut forged = stored.clone();
        forged["finished"] = json!({});
        assert_eq!(finish(forged)["finished"], ended["finished"], "{name}");
        for step in steps(&stored, "finished") {
            let mut forged = ended.clone();
            forged["finished"][&step] = json!({"4": "8000"});
            assert_eq!(finish(forged)["finished"][&step], json!({"4": "8000"}), "{name}");
        }
    }
}

#[test]
fn old_records_merge_with_each_other_and_with_new_ones() {
    let folder = fixtures();
    for (name, arguments, total) in STOPPED {
        assert_eq!(folder.queens(&format!("merge {name}-1.json {name}-2.json")).answer(), total);
        folder.queens(&format!("count {arguments} --shard 2/2 -o new.json")).answer();
        assert_eq!(folder.queens(&format!("merge {name}-1.json new.json")).answer(), total);
    }
}

/// Each line of `shards.jsonl` has the arguments of a shard, its record and its last checkpoint.
/// A record holds a digest of how the whole count was divided, and a checkpoint names every step.
#[test]
fn the_engines_divide_their_work_as_they_did() {
    let folder = fixtures();
    for case in folder.read("shards.jsonl").lines().map(parse) {
        let arguments = case["arguments"].as_str().unwrap();
        let record = folder.queens(&format!("count {arguments}")).answer();
        assert_eq!(parse(&record), case["record"], "{arguments}");
        assert_eq!(resume(&folder, arguments, case["checkpoint"].clone()), (record, 0));
    }
}
