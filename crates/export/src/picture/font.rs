//! DejaVu Sans, in which PNG and PDF set their text, so that it is the same on every machine.

use ttf_parser::{Face, GlyphId};
use unicode_bidi::ParagraphBidiInfo;
use unicode_normalization::UnicodeNormalization;

use super::canvas::{Anchor, Text};

pub(super) struct Font {
    pub face: Face<'static>,
}

/// A character in its place on a line.
pub(super) struct Glyph {
    pub id: GlyphId,
    pub character: char,
    /// The x of its origin.
    pub left: f64,
}

impl Font {
    pub fn new() -> Self {
        Self { face: Face::parse(dejavu::sans::regular(), 0).expect("the font is built in") }
    }

    /// The length of one of the font's own units, in text of this size.
    pub fn unit(&self, size: f64) -> f64 {
        size / f64::from(self.face.units_per_em())
    }

    /// In the font's own units.
    pub fn advance(&self, glyph: GlyphId) -> f64 {
        self.face.glyph_hor_advance(glyph).unwrap_or(0).into()
    }

    /// The glyphs of a text from left to right. A character that the font lacks becomes U+FFFD.
    pub fn set(&self, text: &Text) -> Vec<Glyph> {
        let (mut glyphs, mut length) = (Vec::new(), 0.0);
        for character in visual_order(&text.text) {
            let known = |character| Some((self.face.glyph_index(character)?, character));
            let (id, character) =
                known(character).or_else(|| known(char::REPLACEMENT_CHARACTER)).unwrap_or_default();
            glyphs.push(Glyph { id, character, left: text.at.0 + length });
            length += self.advance(id) * self.unit(text.size);
        }
        let shift = match text.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => length / 2.0,
            Anchor::End => length,
        };
        glyphs.iter_mut().for_each(|glyph| glyph.left -= shift);
        glyphs
    }
}

/// The characters as they are seen: accents composed, Arabic joined, and right-to-left runs reversed.
fn visual_order(text: &str) -> Vec<char> {
    if text.is_ascii() {
        return text.chars().collect();
    }
    let text = String::from_iter(text.nfc());
    let (levels, runs) = ParagraphBidiInfo::new(&text, None).visual_runs(0..text.len());
    let mut shown = Vec::new();
    for run in runs {
        match levels[run.start].is_rtl() {
            true => shown.extend(joined(&text[run]).into_iter().rev().map(mirrored)),
            false => shown.extend(text[run].chars()),
        }
    }
    shown
}

fn mirrored(character: char) -> char {
    const PAIRS: [char; 10] = ['(', ')', '[', ']', '{', '}', '<', '>', '«', '»'];
    PAIRS.iter().position(|&own| own == character).map_or(character, |at| PAIRS[at ^ 1])
}

/// Gives each Arabic letter the presentation form that joins it to its neighbours.
fn joined(text: &str) -> Vec<char> {
    const LAM: char = '\u{644}';
    let (mut shown, mut letters) = (Vec::new(), text.chars().peekable());
    // The place and the medial or initial form of the last letter, if it can join the next.
    let mut open: Option<(usize, char)> = None;
    while let Some(letter) = letters.next() {
        let alef = letters.next_if(|&next| letter == LAM && !forms(&[LAM, next]).is_empty());
        let forms = forms(&Vec::from_iter([letter].into_iter().chain(alef)));
        let before = open.filter(|_| forms.len() > 1);
        if let Some((at, form)) = before {
            shown[at] = form;
        }
        let form = usize::from(before.is_some());
        if !unicode_normalization::char::is_combining_mark(letter) {
            open = forms.get(form + 2).map(|&joining| (shown.len(), joining));
        }
        shown.push(forms.get(form).copied().unwrap_or(letter));
    }
    shown
}

/// The isolated, final, initial and medial forms of a letter or a ligature, as far as it has them.
/// Unicode lists them in that order, and each decomposes to its letters.
fn forms(letters: &[char]) -> Vec<char> {
    let all = ('\u{fe80}'..='\u{fefc}').chain('\u{fb50}'..='\u{fbff}');
    all.filter(|&form| form.nfkc().eq(letters.iter().copied())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_composed_joined_and_reordered() {
        for (text, seen) in [
            ("Zoe\u{308}", "Zoë"),
            ("a \u{5d0}(\u{5d1})", "a (\u{5d1})\u{5d0}"),
            ("\u{633}\u{644}\u{627}\u{645} 12", "12 \u{fee1}\u{fefc}\u{feb3}"),
            ("\u{628}\u{64e}\u{64a}\u{62a}", "\u{fe96}\u{fef4}\u{64e}\u{fe91}"),
        ] {
            assert_eq!(String::from_iter(visual_order(text)), seen);
        }
    }
}
