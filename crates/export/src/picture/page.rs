//! A picture's page: its body, its title and its legend.

use queens_base::{Error, Hint, Setting};

use super::canvas::{Canvas, Legend};
use crate::palette;

/// A finished picture: see [`Drawing::picture`](crate::Drawing::picture) and [`Diagram`](crate::Diagram).
///
/// ```
/// use queens::{Graph, export::{Diagram, LegendPlace}};
///
/// let (graph, mut tex) = (Graph::queens(8)?, Vec::new());
/// let reach = Diagram::new(&graph).pieces([27]).attacked(graph.neighbours(27)).picture()?;
/// reach.title("One queen attacks 42%").legend(LegendPlace::Hidden).write_tikz(&mut tex)?;
/// assert!(String::from_utf8_lossy(&tex).contains(r"One queen attacks 42\%"));
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// What a viewer calls the file.
    pub(super) name: String,
    title: String,
    body: Body,
    legend: Legend,
    legend_place: LegendPlace,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Body {
    /// The title stands below this, as a caption.
    Single(Canvas),
    /// The title stands above these.
    Grid { panels: Vec<Canvas>, columns: usize },
}

/// Where a [`Picture`] has its legend.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LegendPlace {
    /// Under the picture.
    #[default]
    Below,
    /// To its right, which suits a slide.
    Right,
    /// Nowhere.
    Hidden,
}

/// The space between two panels.
const GAP: f64 = 16.0;

impl Picture {
    /// Replaces the caption, or a gallery's title. An empty one takes no room.
    #[must_use]
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Moves or hides the legend, which names only what the picture shows.
    #[must_use]
    pub fn legend(self, legend_place: LegendPlace) -> Self {
        Self { legend_place, ..self }
    }

    /// Puts this many diagrams in each row of a gallery, and at least one. A picture of one diagram
    /// stays as it is.
    #[must_use]
    pub fn columns(mut self, count: usize) -> Self {
        if let Body::Grid { panels, columns } = &mut self.body {
            *columns = count.min(panels.len()).max(1);
        }
        self
    }

    /// Labels the columns of each board 1, 2, 3 and not a, b, c, as a permutation counts them. Fails if
    /// the picture labels no columns.
    pub fn number_columns(mut self) -> Result<Self, Error> {
        let canvases = match &mut self.body {
            Body::Single(canvas) => std::slice::from_mut(canvas),
            Body::Grid { panels, .. } => panels,
        };
        let marks = canvases.iter_mut().flat_map(|canvas| &mut canvas.marks);
        if !marks.fold(false, |any, mark| mark.number_columns() | any) {
            let misfit = Error::about(
                Setting::NumberColumns,
                "is for a board, and this picture has no columns",
            );
            return Err(misfit.hint(Hint::LeaveOut(Setting::NumberColumns)));
        }
        Ok(self)
    }

    pub(super) fn new(name: impl ToString, title: &str, body: Body, entries: Legend) -> Self {
        let mut legend = Legend::new();
        for entry in entries {
            if !legend.contains(&entry) {
                legend.push(entry);
            }
        }
        let (name, title) = (name.to_string(), title.to_owned());
        Self { name, title, body, legend, legend_place: LegendPlace::default() }
    }

    /// Everything in its place, on white paper with a margin.
    pub(super) fn page(&self) -> Canvas {
        const MARGIN: f64 = 12.0;
        let least_width = if self.title.is_empty() { 0.0 } else { 240.0 };
        let mut all = Canvas::new(least_width, 0.0);
        let top = match &self.body {
            Body::Single(canvas) => {
                all.insert(canvas.clone(), (0.0, 0.0));
                all.paragraph(&self.title, 14.0);
                0.0
            }
            Body::Grid { panels, columns } => {
                let (width, _) = pitch(panels);
                all.width = all.width.max(*columns as f64 * width - GAP);
                all.paragraph(&self.title, 15.0);
                let top = all.height;
                for (at, row) in panels.chunks(*columns).enumerate() {
                    let y = all.height + if at == 0 { GAP / 2.0 } else { GAP };
                    for (column, panel) in row.iter().enumerate() {
                        all.insert(panel.clone(), (column as f64 * width, y));
                    }
                }
                all.height += GAP / 4.0;
                top
            }
        };
        match self.legend_place {
            LegendPlace::Below => all.legend(&self.legend, all.width),
            LegendPlace::Right if !self.legend.is_empty() => {
                let mut column = Canvas::default();
                column.legend(&self.legend, 0.0);
                all.insert(column, (all.width + GAP, top));
            }
            LegendPlace::Right | LegendPlace::Hidden => {}
        }
        let size = ((all.width + 2.0 * MARGIN).ceil(), (all.height + 2.0 * MARGIN).ceil());
        let mut page = Canvas::new(size.0, size.1);
        page.rectangle((0.0, 0.0), size, palette::PAPER);
        page.insert(all, (MARGIN, MARGIN));
        page
    }
}

/// The distance from one panel to the next, across and down.
pub(super) fn pitch(panels: &[Canvas]) -> (f64, f64) {
    let largest =
        |measure: fn(&Canvas) -> f64| panels.iter().map(measure).fold(1.0, f64::max) + GAP;
    (largest(|panel| panel.width), largest(|panel| panel.height))
}

/// The most edges or dots of a picture, and the most vertices that are drawn one by one.
pub(super) const MOST_MARKS: usize = 200_000;
pub(super) const MOST_VERTICES: usize = 10_000;

pub(super) fn check_count(count: usize, limit: usize, of: &'static str) -> Result<(), Error> {
    if count > limit {
        return Err(Error::too_large(format!("a picture holds at most {limit} {of}"))
            .advise("draw something smaller, or write text"));
    }
    Ok(())
}
