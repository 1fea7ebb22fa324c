//! The words of a graph's vertices, spelt once for all its sets.

use queens_graph::Graph;

/// A larger graph has its words spelt anew each time.
pub(crate) const MOST_VERTICES: usize = 1 << 12;
const SLOT: usize = 8;

/// Each vertex's word and a separator, in a slot whose last byte is their length.
pub(crate) struct Words(Box<[[u8; SLOT]; MOST_VERTICES]>);

impl Words {
    /// `None` if the graph is large or a word is long.
    pub fn new(graph: &Graph, separator: u8, word: impl Fn(usize) -> String) -> Option<Self> {
        let slot = |vertex| {
            let (word, mut slot) = (word(vertex), [separator; SLOT]);
            slot[..SLOT - 2].get_mut(..word.len())?.copy_from_slice(word.as_bytes());
            slot[SLOT - 1] = word.len() as u8 + 1;
            Some(slot)
        };
        let vertices = Some(graph.vertex_count()).filter(|&count| count <= MOST_VERTICES)?;
        let mut slots = (0..vertices).map(slot).collect::<Option<Vec<_>>>()?;
        // With a constant length, looking a word up needs no check.
        slots.resize(MOST_VERTICES, [0; SLOT]);
        slots.try_into().ok().map(Self)
    }
}

/// Text that is quick to add words to: whole slots are copied, each over the tail of the one before.
#[derive(Default)]
pub(crate) struct Text {
    bytes: Vec<u8>,
    end: usize,
}

impl Text {
    /// Adds the words of a set, with separators between them, and then `close`.
    #[inline(always)]
    pub fn add_words(&mut self, words: &Words, set: &[u32], close: u8) {
        let (room, mut end) = (self.room(SLOT * set.len() + 1), 0);
        let mut add = |&vertex: &u32| {
            let slot = words.0[vertex as usize % MOST_VERTICES];
            room[end..end + SLOT].copy_from_slice(&slot);
            end += usize::from(slot[SLOT - 1]);
        };
        let (fours, rest) = set.as_chunks::<4>();
        fours.iter().for_each(|four| four.iter().for_each(&mut add));
        rest.iter().for_each(add);
        end = end.max(1);
        room[end - 1] = close;
        self.end += end;
    }

    /// Adds any text, and gives it back to be changed.
    #[inline]
    pub fn add(&mut self, text: impl AsRef<[u8]>) -> &mut [u8] {
        let (text, start) = (text.as_ref(), self.end);
        self.room(text.len()).copy_from_slice(text);
        self.end += text.len();
        &mut self.bytes[start..self.end]
    }

    pub fn len(&self) -> usize {
        self.end
    }

    /// The text so far, which is then forgotten.
    pub fn take(&mut self) -> &[u8] {
        &self.bytes[..std::mem::take(&mut self.end)]
    }

    #[inline]
    fn room(&mut self, bytes: usize) -> &mut [u8] {
        if self.bytes.len() < self.end + bytes {
            self.bytes.resize(2 * (self.end + bytes), 0);
        }
        &mut self.bytes[self.end..][..bytes]
    }
}
