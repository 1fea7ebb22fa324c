//! A set of vertices as hexadecimal digits: bit `b` of digit `d` stands for vertex `4 × d + b`.

use serde::{Deserialize, Deserializer, Serializer, de::Error};

pub(super) fn serialize<S: Serializer>(set: &[usize], serializer: S) -> Result<S::Ok, S::Error> {
    let mut digits = vec![0; set.iter().max().map_or(0, |last| last / 4 + 1)];
    set.iter().for_each(|vertex| digits[vertex / 4] |= 1 << (vertex % 4));
    let text: String = digits.into_iter().filter_map(|digit| char::from_digit(digit, 16)).collect();
    serializer.serialize_str(&text)
}

pub(super) fn deserialize<'d, D: Deserializer<'d>>(
    deserializer: D,
) -> Result<Vec<usize>, D::Error> {
    let mut set = Vec::new();
    for (at, digit) in String::deserialize(deserializer)?.chars().enumerate() {
        let bits =
            digit.to_digit(16).ok_or_else(|| D::Error::custom("a set is not hexadecimal"))?;
        set.extend((0..4).filter(|bit| bits >> bit & 1 == 1).map(|bit| 4 * at + bit));
    }
    Ok(set)
}
