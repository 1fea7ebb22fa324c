//! Pictures, in the style of the DOT.
//!
//! A [`Drawing`](crate::Drawing) or a [`Diagram`] is put on a `Canvas`, which is all that the
//! writers of SVG, PNG, PDF and TikZ see.

mod canvas;
mod diagram;
#[cfg(any(feature = "pdf", feature = "png"))]
mod font;
mod graph;
mod network;
mod paper;
#[cfg(feature = "pdf")]
mod pdf;
pub(crate) mod pieces;
#[cfg(feature = "png")]
mod png;
mod position;
mod roles;
mod shading;
mod stage;
mod svg;
mod tikz;
mod tiling;
mod tree;

use canvas::{Canvas, Legend};
pub use diagram::Diagram;
pub use roles::{Ending, Tint};
pub use tree::Node;

use queens_base::Error;

use crate::palette;

/// A finished picture: see [`Drawing::picture`](crate::Drawing::picture) and [`Diagram`].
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
    name: String,
    title: String,
    body: Body,
    legend: Legend,
    legend_place: LegendPlace,
}

#[derive(Clone, Debug, PartialEq)]
enum Body {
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
    /// The most diagrams in a gallery.
    pub const MAX_GALLERY: usize = 120;

    /// The diagrams in a grid, small, under a title.
    pub fn gallery(title: &str, diagrams: &[Diagram]) -> Result<Self, Error> {
        Self::grid(title, diagrams, 240.0, 1.3)
    }

    /// The same for a page that is taller than wide, with room to write in the squares.
    #[doc(hidden)]
    pub fn sheet(title: &str, diagrams: &[Diagram]) -> Result<Self, Error> {
        Self::grid(title, diagrams, 320.0, 0.65)
    }

    /// The same for the steps of a method, smaller still and for a slide.
    #[doc(hidden)]
    pub fn strip(title: &str, diagrams: &[Diagram]) -> Result<Self, Error> {
        Self::grid(title, diagrams, 160.0, 1.9)
    }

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

    /// Each board has this `room`, and the whole is about `aspect` times as wide as high.
    fn grid(title: &str, diagrams: &[Diagram], room: f64, aspect: f64) -> Result<Self, Error> {
        check_count(diagrams.len(), Self::MAX_GALLERY, "diagrams")?;
        let mut legend = Legend::new();
        let panels = diagrams.iter().map(|diagram| diagram.panel(room, &mut legend));
        let panels = panels.collect::<Result<Vec<_>, _>>()?;
        let (width, height) = pitch(&panels);
        let columns =
            (panels.len() as f64 * aspect * height / width).sqrt().round().max(1.0) as usize;
        // Full rows look best, if a column more or less gives them.
        let fills = |columns: &usize| panels.len().is_multiple_of(*columns) && *columns > 1;
        let columns =
            [columns, columns + 1, columns - 1].into_iter().find(fills).unwrap_or(columns);
        Ok(Self::new(title, title, Body::Grid { panels, columns: 1 }, legend).columns(columns))
    }

    fn new(name: impl ToString, title: &str, body: Body, entries: Legend) -> Self {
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
    fn page(&self) -> Canvas {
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
fn pitch(panels: &[Canvas]) -> (f64, f64) {
    let largest =
        |measure: fn(&Canvas) -> f64| panels.iter().map(measure).fold(1.0, f64::max) + GAP;
    (largest(|panel| panel.width), largest(|panel| panel.height))
}

/// The most edges or dots of a picture, and the most vertices that are drawn one by one.
const MOST_MARKS: usize = 200_000;
const MOST_VERTICES: usize = 10_000;

fn check_count(count: usize, limit: usize, of: &'static str) -> Result<(), Error> {
    if count > limit {
        return Err(Error::too_large(format!("a picture holds at most {limit} {of}"))
            .advise("draw something smaller, or write text"));
    }
    Ok(())
}
