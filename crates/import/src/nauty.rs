//! graph6 and sparse6, as McKay's `formats.txt` defines them: bits, six to a printable byte.

use crate::{Input, Result, builder::Builder, error::OnLine, text::HEAD};

/// Whether the first lines are single words that start as these formats do.
pub(crate) fn is_nauty(text: &str) -> bool {
    let is_word = |line: &str| {
        line.starts_with([':', '&', '>', ';']) || line.starts_with(|c| ('?'..='~').contains(&c))
    };
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).take(2).peekable();
    lines.peek().is_some()
        && lines.all(|line| is_word(line) && !line[1..].contains([' ', '\t', ',', ';']))
}

/// Whether the first line is a whole graph, or the start of one so large that it has been cut off.
pub(crate) fn fits(text: &str) -> bool {
    let is_long =
        || text.len() >= HEAD && text.trim_start().bytes().all(|byte| (58..=126).contains(&byte));
    is_nauty(text) && (is_long() || read_first(text).is_ok())
}

pub(crate) fn read_first(text: &str) -> Result<Input> {
    let first =
        (1..).zip(text.lines()).find_map(|(at, line)| read(line.as_bytes()).on(at).transpose());
    first.unwrap_or_else(|| bail!("the input is empty; give a graph"))
}

/// Reads one line, which may start with a header. `None` if there is no graph on it.
pub(crate) fn read(line: &[u8]) -> Result<Option<Input>> {
    let line = line.trim_ascii();
    let headers: [&[u8]; 2] = [b">>graph6<<", b">>sparse6<<"];
    let body = headers.iter().find_map(|header| line.strip_prefix(*header)).unwrap_or(line);
    let (is_sparse, data) = match body {
        [] => return Ok(None),
        [b':', data @ ..] => (true, data),
        [b'&' | b';', ..] => {
            bail!("digraph6 and incremental sparse6 are not read; convert to graph6 with nauty")
        }
        data => (false, data),
    };
    let format = if is_sparse { "sparse6" } else { "graph6" };
    if let Some(at) = data.iter().position(|byte| !(63..=126).contains(byte)) {
        let (byte, column) = (data[at], line.len() - data.len() + at + 1);
        bail!(
            "byte {byte} (`{}`) in column {column} is not {format}, whose bytes lie in 63–126; \
             mend the line, or put a space or a comma between the two names of an edge",
            byte.escape_ascii()
        );
    }
    let (size, data) = match data {
        [b'~', b'~', rest @ ..] => rest.split_at_checked(6),
        [b'~', rest @ ..] => rest.split_at_checked(3),
        _ => data.split_at_checked(1),
    }
    .ok_or_else(|| invalid!("the {format} line ends within its size; it may be cut short"))?;
    let size = bits(size).fold(0u64, |size, bit| size << 1 | u64::from(bit));
    let vertex_count = Builder::check_vertex_count(size.try_into().unwrap_or(usize::MAX))?;
    let mut builder = Builder::default();
    if is_sparse {
        read_sparse(data, vertex_count, &mut builder)?;
    } else {
        read_dense(data, vertex_count, &mut builder)?;
    }
    builder.numbered(vertex_count).map(Some)
}

fn bits(data: &[u8]) -> impl Iterator<Item = bool> {
    data.iter().flat_map(|byte| (0..6).rev().map(move |bit| (byte - 63) >> bit & 1 == 1))
}

fn read_dense(data: &[u8], vertex_count: usize, builder: &mut Builder) -> Result {
    let needed = (vertex_count as u64 * (vertex_count as u64).saturating_sub(1) / 2).div_ceil(6);
    if data.len() as u64 != needed {
        bail!(
            "graph6 needs {needed} bytes after the size {vertex_count}, and the line has {}; it may \
             be cut short, or if these are names, write the two ends of an edge on each line",
            data.len()
        );
    }
    builder.check_room(data.iter().map(|byte| (byte - 63).count_ones() as usize).sum())?;
    let pairs = (0..vertex_count).flat_map(|b| (0..b).map(move |a| (a, b)));
    let mut edges = pairs.zip(bits(data)).filter(|(_, is_edge)| *is_edge);
    edges.try_for_each(|((a, b), _)| builder.edge(a, b))
}

fn read_sparse(data: &[u8], vertex_count: usize, builder: &mut Builder) -> Result {
    let width = vertex_count.next_power_of_two().ilog2() as usize;
    let (mut bits, mut left, mut current) = (bits(data), 6 * data.len(), 0);
    while left > width {
        let moves_on = bits.next() == Some(true);
        let other = bits.by_ref().take(width).fold(0, |value, bit| value << 1 | usize::from(bit));
        current += usize::from(moves_on);
        if current.max(other) >= vertex_count {
            break;
        }
        left -= width + 1;
        if other > current {
            current = other;
        } else {
            builder.edge(other, current)?;
        }
    }
    // What is left must be padding, which is ones after its first bit.
    let padding = (1u8 << (left.clamp(1, 6) - 1)) - 1;
    if left >= 6 && vertex_count > 1
        || data.last().is_some_and(|last| (last - 63) & padding != padding)
    {
        bail!(
            "the sparse6 line ends within an edge, or names a vertex past its size; it may be cut short"
        );
    }
    Ok(())
}
