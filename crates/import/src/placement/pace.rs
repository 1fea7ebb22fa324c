//! The solution files of the PACE challenge, in which a line that starts with `c` is a comment.
//!
//! A dominating set is its size and then a vertex on each line. A vertex cover starts with
//! `s vc VERTICES SIZE` instead.

use std::borrow::Cow;

use queens_base::{Hint, Setting};

use super::{PlacementKind, PlacementReader, Reading};
use crate::{
    Error, Result,
    error::quote,
    text::{self, check_promise, number},
};

fn content(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let is_comment = |line: &str| line.split_whitespace().next() == Some("c");
    text::data_lines(text).filter(move |(_, line)| !is_comment(line))
}

/// The one number of a line.
fn only_number(line: &str) -> Option<usize> {
    let mut words = text::words(line);
    number(words.next()?).filter(|_| words.next().is_none())
}

impl PlacementReader<'_> {
    /// `None` unless the text starts as a cover does.
    pub(super) fn read_pace_cover(self, text: &str) -> Option<Result<Reading>> {
        let (at, header) = content(text).next()?;
        let ["s", "vc", vertices, size] = Vec::from_iter(text::words(header).take(5))[..] else {
            return None;
        };
        let (vertices, size, own) = (number(vertices)?, number(size)?, self.graph.vertex_count());
        if vertices != own {
            let cause = format!("the cover is for {vertices} vertices, and the graph has {own}");
            return Some(Err(Error::at(at, format!("{cause}; give the graph that it is for"))));
        }
        Some(self.read_counted(text, size).map(|reading| Reading { is_cover: true, ..reading }))
    }

    /// `None` if the text is a plain list. Fails if it could be that, and also a size and its set.
    pub(super) fn read_pace(self, text: &str) -> Option<Result<Reading>> {
        let (at, first) = content(text).next()?;
        let size = only_number(first)?;
        let rest = content(text).skip(1).map(|(_, line)| only_number(line));
        let rest: Vec<_> = rest.collect::<Option<_>>()?;
        let count = rest.len();
        // Only a size can come twice, or have comments beside it that name no vertex.
        let has_comments =
            || text::data_lines(text).count() > count + 1 && self.vertex("c").is_err();
        match self.kind {
            Some(PlacementKind::Pace) if count > 0 || size == 0 => {
                Some(self.read_counted(text, size))
            }
            Some(_) => None,
            None if count != size || size == 0 => None,
            None if rest.contains(&size) || has_comments() => Some(self.read_counted(text, size)),
            None => {
                let doubt = "could be a vertex, or the size of the set as in PACE's solutions";
                let doubt = Error::at(at, format!("{} {doubt}", quote(first)));
                let doubt = doubt.suggest(Setting::As, &["set", "pace"]);
                Some(Err(doubt.advise("write the set on one line")))
            }
        }
    }

    /// The vertices below the first line, which has promised `size` of them.
    fn read_counted(self, text: &str, size: usize) -> Result<Reading> {
        let of_line = |(at, line)| text::words(line).map(move |word| Ok((at, Cow::Borrowed(word))));
        let words = content(text).skip(1).flat_map(of_line);
        let plain = Hint::Set(Setting::As, "set".into());
        let promise = check_promise(size, words.clone().count(), "vertices");
        let is_bare = content(text).next().is_some_and(|(_, line)| text::words(line).count() == 1);
        promise.map_err(
            |error| if is_bare { error.hint_if(plain, "for a plain list") } else { error },
        )?;
        self.read_names(words)
    }
}
