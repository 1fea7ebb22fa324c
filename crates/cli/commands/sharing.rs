//! Shares a time limit between the rows of a table, without knowing how many there will be.
//!
//! Each row first gets a small slice of the time, which settles the easy ones. Those that it leaves
//! open then divide what remains, and pass on whatever they do not need.

use std::time::Duration;

use queens::Control;

use crate::options::Subject;

/// A first slice is at most one part in this many of the time that is left.
const PARTS: u32 = 20;
/// With less, rows that are all easy would each be cut off as the limit draws near.
const LEAST_SLICE: Duration = Duration::from_millis(100);
/// The graphs that wait hold at most as many edges as one large graph may.
const MOST_WAITING_EDGES: u128 = queens::Graph::MAX_STORED_EDGES as u128;

pub struct Sharing<'c, T> {
    control: &'c Control,
    /// The open rows, each with the time that it has had.
    waiting: Vec<(Subject, T, Duration)>,
    waiting_edges: u128,
    open_rows: u32,
}

impl<'c, T> Sharing<'c, T> {
    pub fn new(control: &'c Control) -> Self {
        Self { control, waiting: Vec::new(), waiting_edges: 0, open_rows: 0 }
    }

    /// The time for the next row's first try, if there is a limit. It shrinks with each open row.
    pub fn first_slice(&self) -> Option<Duration> {
        Some((self.control.time_left()? / (PARTS + self.open_rows)).max(LEAST_SLICE))
    }

    /// Gives a row that `slice` left open a second try, if there is room to keep its graph.
    pub fn postpone(&mut self, subject: Subject, row: T, slice: Duration) {
        self.open_rows += 1;
        // A rectangle stores no edges.
        let edges = subject.graph.rectangle().map_or_else(|| subject.graph.edge_count(), |_| 0);
        if self.waiting.is_empty() || self.waiting_edges + edges <= MOST_WAITING_EDGES {
            self.waiting_edges += edges;
            self.waiting.push((subject, row, slice));
        }
    }

    /// Each open row that can have more time than before, with that time.
    pub fn second_tries(self) -> impl Iterator<Item = (Subject, T, Duration)> {
        let rows_left = (1..=self.waiting.len() as u32).rev();
        self.waiting.into_iter().zip(rows_left).filter_map(|((subject, row, slice), rows_left)| {
            let share = self.control.time_left()? / rows_left;
            (share > slice && self.control.check().is_ok()).then_some((subject, row, share))
        })
    }
}
