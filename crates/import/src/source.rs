//! The bytes of an input, unpacked if they are gzip.

use std::io::{self, Chain, Cursor, Read};

use flate2::read::MultiGzDecoder;

type Peeked<R> = Chain<Cursor<Vec<u8>>, R>;

pub(crate) enum Source<R> {
    Plain(Peeked<R>),
    Gzip(Box<MultiGzDecoder<Peeked<R>>>),
}

impl<R: Read> Source<R> {
    pub fn new(mut source: R) -> io::Result<Self> {
        let mut magic = Vec::new();
        source.by_ref().take(2).read_to_end(&mut magic)?;
        let is_gzip = magic == b"\x1f\x8b";
        let whole = Cursor::new(magic).chain(source);
        Ok(if is_gzip {
            Self::Gzip(Box::new(MultiGzDecoder::new(whole)))
        } else {
            Self::Plain(whole)
        })
    }
}

impl<R: Read> Read for Source<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Plain(source) => source.read(buffer),
            Self::Gzip(source) => source.read(buffer).map_err(|error| match error.kind() {
                io::ErrorKind::InvalidInput | io::ErrorKind::UnexpectedEof => {
                    let cause = format!("the gzip data is damaged or cut short ({error})");
                    io::Error::new(io::ErrorKind::InvalidData, cause)
                }
                _ => error,
            }),
        }
    }
}
