//! The bytes of an input, unpacked if they are gzip.

use std::io::{self, BufRead, BufReader, Chain, Cursor, Read};

use flate2::bufread::GzDecoder;

use crate::{Error, Result};

type Peeked<R> = Chain<Cursor<Vec<u8>>, R>;

pub(crate) enum Source<R> {
    Plain(Peeked<R>),
    /// The member that is being unpacked, until the last has ended.
    Gzip(Option<Box<GzDecoder<BufReader<Peeked<R>>>>>),
}

impl<R: Read> Source<R> {
    pub fn new(mut source: R) -> Result<Self> {
        let mut magic = Vec::new();
        source.by_ref().take(2).read_to_end(&mut magic).map_err(Error::unreadable)?;
        let is_gzip = magic == b"\x1f\x8b";
        let whole = Cursor::new(magic).chain(source);
        Ok(if is_gzip {
            Self::Gzip(Some(Box::new(GzDecoder::new(BufReader::new(whole)))))
        } else {
            Self::Plain(whole)
        })
    }
}

/// Reads on through the members of a gzip file. Tapes and block devices pad them with zeros.
fn unpack<R: BufRead>(
    member: &mut Option<Box<GzDecoder<R>>>,
    buffer: &mut [u8],
) -> io::Result<usize> {
    while let Some(decoder) = member {
        let length = decoder.read(buffer)?;
        if length > 0 || buffer.is_empty() {
            return Ok(length);
        }
        let rest = decoder.get_mut();
        let ahead = rest.fill_buf()?;
        match ahead.iter().take_while(|&&byte| byte == 0).count() {
            _ if ahead.is_empty() => *member = None,
            0 => *member = member.take().map(|ended| Box::new(GzDecoder::new(ended.into_inner()))),
            zeros => rest.consume(zeros),
        }
    }
    Ok(0)
}

impl<R: Read> Read for Source<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Plain(source) => source.read(buffer),
            Self::Gzip(member) => unpack(member, buffer).map_err(|error| match error.kind() {
                io::ErrorKind::InvalidInput | io::ErrorKind::UnexpectedEof => {
                    let cause = format!("the gzip data is damaged or cut short ({error})");
                    io::Error::new(io::ErrorKind::InvalidData, cause)
                }
                _ => error,
            }),
        }
    }
}
