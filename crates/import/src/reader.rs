use std::{
    fmt,
    fs::File,
    io::{BufRead, BufReader, Chain, Cursor, Read, Take},
    iter::FusedIterator,
    path::Path,
};

use crate::{Error, Input, InputFormat, MAX_BYTES, nauty, text};

/// The bytes from which a stream of graph6 lines is recognised.
const HEAD: u64 = 1 << 16;

/// Reads the one graph in `source`. For a file of many, use a [`Reader`].
pub fn read(source: impl Read) -> Result<Input, Error> {
    Reader::new(source).only()
}

/// Reads the one graph in a file, and names the file in any error.
pub fn read_file(path: impl AsRef<Path>) -> Result<Input, Error> {
    Reader::open(path)?.only()
}

/// The graphs of one input. graph6 and sparse6 hold any number, and are streamed. Any other format
/// holds one. There is at least one item, and none after an error.
///
/// ```
/// use queens_import::Reader;
///
/// let edges = |input: queens_import::Input| input.graph().edge_count();
/// let counts: Result<Vec<_>, _> = Reader::new(&b"A?\nA_\nC~\n"[..]).map(|input| input.map(edges)).collect();
/// assert_eq!(counts?, [0, 1, 6]);
/// # Ok::<(), queens_import::Error>(())
/// ```
pub struct Reader<R> {
    state: State<R>,
    format: Option<InputFormat>,
    name: Option<String>,
}

enum State<R> {
    Unread(R),
    Lines { source: Lines<R>, line: usize, is_first: bool },
    Done,
}

/// What has been read already, and then what is left of the source.
type Lines<R> = BufReader<Chain<Cursor<Vec<u8>>, Take<R>>>;

impl Reader<File> {
    /// Reads a file, and names it in any error.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let name = path.as_ref().display();
        let file = File::open(&path).map_err(|error| Error::from(error).named(&name))?;
        Ok(Self::new(file).named(&name))
    }
}

impl<R: Read> Reader<R> {
    /// Reads from `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        Self { state: State::Unread(source), format: None, name: None }
    }

    /// Names the input in any error.
    #[must_use]
    pub fn named(self, name: impl fmt::Display) -> Self {
        Self { name: Some(name.to_string()), ..self }
    }

    /// Takes the input to be in this format, and detects none.
    #[must_use]
    pub fn format(self, format: InputFormat) -> Self {
        Self { format: Some(format), ..self }
    }

    /// The one graph of the input. Fails if there are more.
    pub fn only(mut self) -> Result<Input, Error> {
        match (self.next().transpose()?, self.next().transpose()?) {
            (Some(input), None) => Ok(input),
            _ => Err(self
                .name_in(Error::new("this needs one graph, and there are several; keep one line"))),
        }
    }

    fn name_in(&self, error: Error) -> Error {
        match &self.name {
            Some(name) => error.named(name),
            None => error,
        }
    }

    fn advance(&mut self) -> Result<Option<Input>, Error> {
        match std::mem::replace(&mut self.state, State::Done) {
            State::Unread(source) => self.start(source),
            State::Lines { mut source, mut line, is_first } => loop {
                let mut bytes = Vec::new();
                line += 1;
                match source.by_ref().take(MAX_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? {
                    0 if is_first => return Err(Error::new("the input is empty; give a graph")),
                    0 => return Ok(None),
                    length if length > MAX_BYTES => return Err(text::too_large().on(line)),
                    _ => {}
                }
                if let Some(input) = nauty::read(&bytes).map_err(|error| error.on(line))? {
                    self.state = State::Lines { source, line, is_first: false };
                    return Ok(Some(input));
                }
            },
            State::Done => Ok(None),
        }
    }

    fn start(&mut self, mut source: R) -> Result<Option<Input>, Error> {
        let mut head = Vec::new();
        source.by_ref().take(HEAD).read_to_end(&mut head)?;
        let decoded = text::decode(head.clone())?;
        let format_of = |text: &str| self.format.map_or_else(|| InputFormat::detect(text), Ok);
        let is_stream = head.len() as u64 == HEAD
            && decoded.as_bytes() == head
            && matches!(format_of(&decoded), Ok(InputFormat::Graph6));
        let (read, left) = if is_stream {
            (head, u64::MAX)
        } else {
            let text = text::read(head.as_slice().chain(&mut source))?;
            match format_of(&text)?.read(&text) {
                Some(input) => return input.map(Some),
                None => (text.into_bytes(), 0),
            }
        };
        let source = BufReader::new(Cursor::new(read).chain(source.take(left)));
        self.state = State::Lines { source, line: 0, is_first: true };
        self.advance()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Input, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance().map_err(|error| self.name_in(error)).transpose()
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("name", &self.name).finish_non_exhaustive()
    }
}
