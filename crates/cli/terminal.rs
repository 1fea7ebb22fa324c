//! Users' text stays text on a terminal, which would otherwise obey the control codes in it.

/// Spells out control characters, other than line breaks and tabs, in a stream of UTF-8.
#[derive(Default)]
pub struct Disarmer {
    /// Whether a byte has been held back that may start one of the controls U+0080 to U+009F.
    is_holding: bool,
}

impl Disarmer {
    pub fn disarm(&mut self, bytes: &[u8]) -> Vec<u8> {
        const LEAD: u8 = 0xC2;
        let mut shown = Vec::with_capacity(bytes.len());
        for &byte in bytes {
            let follows_lead = std::mem::replace(&mut self.is_holding, byte == LEAD);
            match byte {
                0x80..=0x9F if follows_lead => shown.extend(byte.escape_ascii()),
                _ if follows_lead => shown.extend([LEAD, byte]),
                LEAD => {}
                b'\n' | b'\t' => shown.push(byte),
                _ if byte.is_ascii_control() => shown.extend(byte.escape_ascii()),
                _ => shown.push(byte),
            }
        }
        shown
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_are_spelt_out_however_the_writes_divide_them() {
        let text = "£\u{1b}[2J\u{9b}ß\r\n".as_bytes();
        for size in 1..=text.len() {
            let mut disarmer = Disarmer::default();
            let shown: Vec<_> = text.chunks(size).flat_map(|part| disarmer.disarm(part)).collect();
            assert_eq!(String::from_utf8(shown).unwrap(), "£\\x1b[2J\\x9bß\\r\n");
        }
    }
}
