//! The form that every stored file has: one JSON object with a format, a version and a checksum.

use std::collections::BTreeMap;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use twox_hash::XxHash64;

use crate::{Count, SizeCounts};

const VERSION: u64 = 1;

/// All of a search, in the unit of stored estimates. Checksums would not survive floating point.
pub const WHOLE_SHARE: u64 = 1_000_000_000_000_000;

/// XXH64, in hexadecimal.
pub(super) fn digest(bytes: &[u8]) -> String {
    format!("{:016x}", XxHash64::oneshot(0, bytes))
}

/// Compact JSON with its keys sorted, whichever features serde_json was built with.
pub(super) fn canonical(mut value: Value) -> String {
    value.sort_all_objects();
    value.to_string()
}

pub(super) fn to_value(body: &impl Serialize) -> Value {
    serde_json::to_value(body).expect("the stored types have only string keys")
}

/// The text of a file. Its checksum is the digest of all the rest in canonical form.
pub(super) fn seal(format: &str, body: &impl Serialize) -> String {
    let mut value = to_value(body);
    value["format"] = format.into();
    value["version"] = VERSION.into();
    value.sort_all_objects();
    value["checksum"] = digest(value.to_string().as_bytes()).into();
    canonical(value)
}

/// Reads a file's text, or says what is wrong with it.
pub(super) fn unseal<T: DeserializeOwned>(format: &str, text: &[u8]) -> Result<T, String> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    let mut object: Map<String, Value> = serde_json::from_slice(text)
        .map_err(|error| format!("is damaged, or no {format} ({error})"))?;
    if object.get("format").and_then(Value::as_str) != Some(format) {
        return Err(format!("is no {format}"));
    }
    if let Some(version @ 2..) = object.get("version").and_then(Value::as_u64) {
        return Err(format!("has format version {version}, which needs a later release of queens"));
    }
    let checksum = object.remove("checksum");
    if checksum != Some(digest(canonical(object.clone().into()).as_bytes()).into()) {
        return Err("is damaged: its checksum is wrong".to_owned());
    }
    serde_json::from_value(object.into()).map_err(|error| format!("is damaged ({error})"))
}

/// Counts by size are stored as strings, since many JSON readers round large numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, serde::Deserialize)]
#[serde(into = "BTreeMap<String, String>", try_from = "BTreeMap<String, String>")]
pub(super) struct StoredCounts(pub SizeCounts);

impl From<StoredCounts> for BTreeMap<String, String> {
    fn from(StoredCounts(counts): StoredCounts) -> Self {
        counts.iter().map(|(size, count)| (size.to_string(), count.to_string())).collect()
    }
}

impl TryFrom<BTreeMap<String, String>> for StoredCounts {
    type Error = &'static str;

    fn try_from(texts: BTreeMap<String, String>) -> Result<Self, Self::Error> {
        let mut counts = SizeCounts::default();
        for (size, count) in texts {
            let parsed = size.parse::<u32>().ok().zip(count.parse::<Count>().ok());
            let (size, count) = parsed.ok_or("a count is no number")?;
            counts.add(size as usize, &count);
        }
        Ok(Self(counts))
    }
}
