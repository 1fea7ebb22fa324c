//! graph6 and sparse6, as McKay's `formats.txt` defines them: bits, six to a printable byte.

use std::io::{self, Write};

use queens_graph::Graph;

struct Sextets<W> {
    out: W,
    pending: u8,
    filled: u32,
}

impl<W: Write> Sextets<W> {
    /// Starts with the number of vertices.
    fn new(out: W, vertex_count: usize) -> io::Result<Self> {
        let mut sextets = Self { out, pending: 0, filled: 0 };
        let (marks, bits) = match vertex_count {
            0..63 => (0, 6),
            63..258_048 => (6, 18),
            _ => (12, 36),
        };
        sextets.push(u64::MAX, marks)?;
        sextets.push(vertex_count as u64, bits)?;
        Ok(sextets)
    }

    /// Pushes the lowest `bits` of `value`, the highest first.
    #[inline]
    fn push(&mut self, value: u64, bits: u32) -> io::Result<()> {
        for bit in (0..bits).rev() {
            self.pending = self.pending << 1 | (value >> bit & 1) as u8;
            self.filled += 1;
            if self.filled == 6 {
                self.out.write_all(&[self.pending + 63])?;
                (self.pending, self.filled) = (0, 0);
            }
        }
        Ok(())
    }

    fn room(&self) -> u32 {
        (6 - self.filled) % 6
    }

    fn finish(mut self, padding: u64) -> io::Result<()> {
        self.push(padding, self.room())?;
        self.out.write_all(b"\n")
    }
}

fn lower_neighbours(graph: &Graph, vertex: usize) -> impl Iterator<Item = usize> {
    graph.neighbours(vertex).take_while(move |&other| other < vertex)
}

pub(crate) fn write_graph6(graph: &Graph, out: &mut impl Write) -> io::Result<()> {
    let mut sextets = Sextets::new(out, graph.vertex_count())?;
    for vertex in 0..graph.vertex_count() {
        let mut neighbours = lower_neighbours(graph, vertex).peekable();
        for other in 0..vertex {
            sextets.push(neighbours.next_if_eq(&other).is_some().into(), 1)?;
        }
    }
    sextets.finish(0)
}

pub(crate) fn write_sparse6(graph: &Graph, out: &mut impl Write) -> io::Result<()> {
    out.write_all(b":")?;
    let vertex_count = graph.vertex_count();
    let width = vertex_count.next_power_of_two().ilog2();
    let mut sextets = Sextets::new(out, vertex_count)?;
    let mut current = 0;
    for vertex in 0..vertex_count {
        for other in lower_neighbours(graph, vertex) {
            if vertex > current + 1 {
                sextets.push(1 << width | vertex as u64, width + 1)?;
                current = vertex;
            }
            sextets.push(u64::from(vertex > current) << width | other as u64, width + 1)?;
            current = vertex;
        }
    }
    // Here a padding of ones would read as a loop at the last vertex, so it starts with a zero.
    if vertex_count == 1 << width && current + 2 == vertex_count && sextets.room() > width {
        sextets.push(0, 1)?;
    }
    sextets.finish(u64::MAX)
}
