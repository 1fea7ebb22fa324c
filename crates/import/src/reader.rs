use std::{
    fmt,
    fs::File,
    io::{BufRead, BufReader, Chain, Cursor, Read, Take},
    iter::FusedIterator,
    path::Path,
};

use encoding_rs::Encoding;

use crate::{
    Error, Input, InputFormat, MAX_BYTES, Result, decode, detect, dot, error::OnLine, grid, nauty,
    options::Options, regions, source::Source, text::HEAD,
};

/// Reads the one graph in `source`. For a file of many, use a [`Reader`].
pub fn read(source: impl Read) -> Result<Input> {
    Reader::new(source).only()
}

/// Reads the one graph in a file, and names the file in any error.
pub fn read_file(path: impl AsRef<Path>) -> Result<Input> {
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
    format: Option<InputFormat>,
    encoding: Option<&'static Encoding>,
    options: Options,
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
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let name = path.as_ref().display();
        let file = File::open(&path).map_err(|error| Error::unreadable(error).named(&name))?;
        Ok(Self::new(file).named(&name))
    }
}

impl<R: Read> Reader<R> {
    /// Reads from `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        let (state, options) = (State::Unread(source), Options::default());
        Self { state, name: None, format: None, encoding: None, options }
    }

    /// Names the input in any error. The extension of the name counts as evidence of the format.
    #[must_use]
    pub fn named(self, name: impl fmt::Display) -> Self {
        Self { name: Some(name.to_string()), ..self }
    }

    /// Takes the input to be in this format, and detects none.
    #[must_use]
    pub fn format(self, format: InputFormat) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Takes the text to be in this encoding, such as `utf-8`, `latin2` or `shift_jis`, unless it
    /// starts with a byte order mark. Fails if no encoding has that name. Without this, a text that
    /// does not state its encoding is taken to be UTF-8, and is refused if a name in it is not.
    pub fn encoding(self, name: &str) -> Result<Self> {
        Ok(Self { encoding: Some(decode::encoding_named(name)?), ..self })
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
        self.options.header = Some(has_header);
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
        self.options.ends = Some([first.to_string(), second.to_string()]);
        self
    }

    /// Reads a table of who takes part in what. The vertices are the values of the other column, and two are
    /// joined if they share a value in this one, which is given by its heading or by its number from 1. If the
    /// table has more than two columns, [`Reader::ends`] names both.
    ///
    /// ```
    /// let table = "student,exam\nAnn,art\nAnn,law\nBo,law\nBo,music\n";
    /// let exams = queens::import::Reader::new(table.as_bytes()).sharing("student").only()?.into_graph();
    /// assert_eq!((exams.vertex_count(), exams.edge_count()), (3, 2));
    /// # Ok::<(), queens::Error>(())
    /// ```
    #[must_use]
    pub fn sharing(mut self, column: impl fmt::Display) -> Self {
        self.options.sharing = Some(column.to_string());
        self
    }

    /// The one graph of the input. Fails if there are more.
    pub fn only(mut self) -> Result<Input> {
        let several = || invalid!("this needs one graph, and there are several; keep one line");
        match (self.next().transpose()?, self.next().transpose()?) {
            (Some(input), None) => Ok(input),
            _ => Err(self.name_in(several())),
        }
    }

    fn name_in(&self, error: Error) -> Error {
        self.name.iter().fold(error, Error::named)
    }

    fn advance(&mut self) -> Result<Option<Input>> {
        match std::mem::replace(&mut self.state, State::Done) {
            State::Unread(source) => self.start(source),
            State::Lines { mut source, mut line, is_first } => loop {
                let mut bytes = Vec::new();
                line += 1;
                let mut limited = source.by_ref().take(MAX_BYTES as u64 + 1);
                match limited.read_until(b'\n', &mut bytes).map_err(Error::unreadable)? {
                    0 if is_first => bail!("the input is empty; give a graph"),
                    0 => return Ok(None),
                    length if length > MAX_BYTES => return Err(decode::too_large().on(line)),
                    _ => {}
                }
                if let Some(input) = nauty::read(&bytes).on(line)? {
                    self.state = State::Lines { source, line, is_first: false };
                    return Ok(Some(input));
                }
            },
            State::Done => Ok(None),
        }
    }

    fn start(&mut self, source: R) -> Result<Option<Input>> {
        let mut source = Source::new(source)?;
        let name = self.name.as_deref().unwrap_or_default().to_lowercase();
        let extension = name.trim_end_matches(".gz").rsplit_once('.').map_or("", |(_, end)| end);
        let Self { format, encoding, ref options, .. } = *self;
        format.iter().try_for_each(|format| format.check_options(options))?;
        let mut head = Vec::new();
        source.by_ref().take(HEAD as u64).read_to_end(&mut head).map_err(Error::unreadable)?;
        let is_other =
            |text: &str| regions::is_regions(text) || grid::is_board(text) || dot::is_dot(text);
        let is_graph6 = |text: &str| match format {
            Some(format) => format == InputFormat::Graph6,
            None => nauty::fits(text) && !is_other(text) && !text.starts_with("graph["),
        };
        let is_clean = |text: &str| !text.replace("\r\n", "").trim_end().contains(['\r', '\0']);
        let is_stream = |text| is_graph6(text) && is_clean(text);
        if head.len() == HEAD && head.is_ascii() && str::from_utf8(&head).is_ok_and(is_stream) {
            InputFormat::Graph6.check_options(options)?;
            return self.start_lines(head, source.take(u64::MAX));
        }
        let (text, misfit) = decode::read_lossy(&mut head.as_slice().chain(&mut source), encoding)?;
        let reading = match format {
            Some(format) => format.read(&text, options).map(|input| (format, input)),
            None => detect::read(&text, extension, options),
        };
        // Bytes that could not be decoded do no harm in a comment or a title.
        let is_unharmed = |(format, Input { graph, .. }): &(InputFormat, Input)| {
            let is_whole = |vertex| !graph.name(vertex).contains('\u{fffd}');
            *format != InputFormat::Regions
                && (graph.has_squares() || (0..graph.vertex_count()).all(is_whole))
        };
        if let Some(misfit) = misfit.filter(|_| !reading.as_ref().is_ok_and(is_unharmed)) {
            return Err(misfit);
        }
        let (format, input) = reading?;
        format.check_options(options)?;
        match format {
            InputFormat::Graph6 => self.start_lines(text.into_bytes(), source.take(0)),
            _ => Ok(Some(input)),
        }
    }

    /// Streams the lines of graph6 that have been `read` already, and then the `rest`.
    fn start_lines(&mut self, read: Vec<u8>, rest: Take<Source<R>>) -> Result<Option<Input>> {
        let source = BufReader::new(Cursor::new(read).chain(rest));
        self.state = State::Lines { source, line: 0, is_first: true };
        self.advance()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Input>;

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
