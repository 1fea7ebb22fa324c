use std::{
    fmt,
    fs::File,
    io::{BufRead, BufReader, Chain, Cursor, Read, Take},
    iter::FusedIterator,
    path::Path,
};

use encoding_rs::Encoding;

use crate::{
    Error, Input, InputFormat, MAX_BYTES, decode, detect, dot, edge_list::Layout, grid, nauty,
    source::Source, text::HEAD,
};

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
/// use queens::import::Reader;
///
/// let edges = |input: queens::import::Input| input.graph().edge_count();
/// let counts: Result<Vec<_>, _> = Reader::new(&b"A?\nA_\nC~\n"[..]).map(|input| input.map(edges)).collect();
/// assert_eq!(counts?, [0, 1, 6]);
/// # Ok::<(), queens::Error>(())
/// ```
pub struct Reader<R> {
    state: State<R>,
    name: Option<String>,
    options: Options,
}

#[derive(Default)]
struct Options {
    format: Option<InputFormat>,
    encoding: Option<&'static Encoding>,
    names: Option<String>,
    layout: Layout,
}

enum State<R> {
    Unread(R),
    Lines { source: Lines<R>, line: usize, is_first: bool },
    Done,
}

/// What has been read already, and then what is left of the source.
type Lines<R> = BufReader<Chain<Cursor<Vec<u8>>, Take<Source<R>>>>;

impl Reader<File> {
    /// Reads a file, and names it in any error.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let name = path.as_ref().display();
        let file = File::open(&path).map_err(|error| Error::unreadable(error).named(&name))?;
        Ok(Self::new(file).named(&name))
    }
}

impl<R: Read> Reader<R> {
    /// Reads from `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        Self { state: State::Unread(source), name: None, options: Options::default() }
    }

    /// Names the input in any error. The extension of the name counts as evidence of the format.
    #[must_use]
    pub fn named(self, name: impl fmt::Display) -> Self {
        Self { name: Some(name.to_string()), ..self }
    }

    /// Takes the input to be in this format, and detects none.
    #[must_use]
    pub fn format(mut self, format: InputFormat) -> Self {
        self.options.format = Some(format);
        self
    }

    /// Takes the text to be in this encoding, such as `utf-8`, `latin2` or `shift_jis`, unless it
    /// starts with a byte order mark. Fails if no encoding has that name. Without this, a text that
    /// does not state its encoding is taken to be UTF-8, and is refused if a name in it is not.
    pub fn encoding(mut self, name: &str) -> Result<Self, Error> {
        self.options.encoding = Some(decode::encoding_named(name)?);
        Ok(self)
    }

    /// Names the vertices by this attribute. Only GraphML, GML, DOT and JSON have attributes.
    #[must_use]
    pub fn names(mut self, attribute: impl Into<String>) -> Self {
        self.options.names = Some(attribute.into());
        self
    }

    /// Says whether an edge list starts with a header. Any other format is then refused.
    #[must_use]
    pub fn header(mut self, has_header: bool) -> Self {
        self.options.layout.header = Some(has_header);
        self
    }

    /// Takes the ends of the edges from these two columns of an edge list, each given by its heading
    /// or by its number from 1. Any other format is then refused.
    ///
    /// ```
    /// let table = "year,mentor,pupil\n2019,Ann,Bo\n2021,Ann,Cy\n";
    /// let input = queens::import::Reader::new(table.as_bytes()).ends("mentor", 3).only()?;
    /// assert_eq!(input.graph().vertex_count(), 3);
    /// # Ok::<(), queens::Error>(())
    /// ```
    #[must_use]
    pub fn ends(mut self, first: impl fmt::Display, second: impl fmt::Display) -> Self {
        self.options.layout.ends = Some([first.to_string(), second.to_string()]);
        self
    }

    /// The one graph of the input. Fails if there are more.
    pub fn only(mut self) -> Result<Input, Error> {
        match (self.next().transpose()?, self.next().transpose()?) {
            (Some(input), None) => Ok(input),
            _ => Err(self.name_in(Error::invalid(
                "this needs one graph, and there are several; keep one line",
            ))),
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
                match source
                    .by_ref()
                    .take(MAX_BYTES as u64 + 1)
                    .read_until(b'\n', &mut bytes)
                    .map_err(Error::unreadable)?
                {
                    0 if is_first => {
                        return Err(Error::invalid("the input is empty; give a graph"));
                    }
                    0 => return Ok(None),
                    length if length > MAX_BYTES => return Err(decode::too_large().on(line)),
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

    fn start(&mut self, source: R) -> Result<Option<Input>, Error> {
        let mut source = Source::new(source)?;
        let name = self.name.as_deref().unwrap_or_default().to_lowercase();
        let extension = name.trim_end_matches(".gz").rsplit_once('.').map_or("", |(_, end)| end);
        let (read, left) = match self.options.start(&mut source, extension)? {
            Start::Whole(input) => return Ok(Some(*input)),
            Start::Lines { read, left } => (read, left),
        };
        let source = BufReader::new(Cursor::new(read).chain(source.take(left)));
        self.state = State::Lines { source, line: 0, is_first: true };
        self.advance()
    }
}

enum Start {
    Whole(Box<Input>),
    /// Lines of graph6, in these bytes and in up to `left` more of the source.
    Lines {
        read: Vec<u8>,
        left: u64,
    },
}

impl Options {
    fn start(&self, source: &mut dyn Read, extension: &str) -> Result<Start, Error> {
        let (names, layout) = (self.names.as_deref(), &self.layout);
        self.format.iter().try_for_each(|format| format.check_options(names, layout))?;
        let mut head = Vec::new();
        source.take(HEAD as u64).read_to_end(&mut head).map_err(Error::unreadable)?;
        let is_graph6 = |text: &str| match self.format {
            Some(format) => format == InputFormat::Graph6,
            None => {
                nauty::fits(text)
                    && !crate::regions::is_regions(text)
                    && !grid::is_board(text)
                    && !text.starts_with("graph[")
                    && !dot::is_dot(text)
            }
        };
        if head.len() == HEAD
            && head.is_ascii()
            && str::from_utf8(&head).is_ok_and(|text| {
                is_graph6(text) && !text.replace("\r\n", "").trim_end().contains(['\r', '\0'])
            })
        {
            InputFormat::Graph6.check_options(names, layout)?;
            return Ok(Start::Lines { read: head, left: u64::MAX });
        }
        let (text, misfit) = decode::read_lossy(&mut head.as_slice().chain(source), self.encoding)?;
        let reading = match self.format {
            Some(format) => format.read(&text, names, layout).map(|input| (format, input)),
            None => detect::read(&text, extension, names, layout),
        };
        // Bytes that could not be decoded do no harm in a comment or a title.
        let is_unharmed = |(format, Input { graph, .. }): &(InputFormat, Input)| {
            *format != InputFormat::Regions
                && (graph.has_squares()
                    || (0..graph.vertex_count())
                        .all(|vertex| !graph.name(vertex).contains('\u{fffd}')))
        };
        if let Some(misfit) = misfit.filter(|_| !reading.as_ref().is_ok_and(is_unharmed)) {
            return Err(misfit);
        }
        let (format, input) = reading?;
        format.check_options(names, layout)?;
        if format == InputFormat::Graph6 {
            return Ok(Start::Lines { read: text.into_bytes(), left: 0 });
        }
        Ok(Start::Whole(Box::new(input)))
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
