//! Pictures as SVG and PNG, in the style of the DOT.

mod canvas;
mod diagram;
mod graph;
mod pieces;
#[cfg(feature = "png")]
mod png;
mod shading;
mod stage;
mod tiling;

use std::io::Write;

use canvas::Canvas;
pub use diagram::Diagram;

use crate::{Error, palette};

/// A finished picture: see [`Drawing::picture`](crate::Drawing::picture) and [`Diagram`].
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    svg: String,
    width: f64,
    height: f64,
}

impl Picture {
    /// The most diagrams in a gallery.
    pub const MAX_GALLERY: usize = 120;

    /// The diagrams in a grid, small, under a title.
    pub fn gallery(title: &str, diagrams: &[Diagram]) -> Result<Self, Error> {
        Self::grid(title, diagrams, 240.0, 1.3)
    }

    /// The same for a page that is taller than wide, with room to write in the squares.
    pub fn sheet(title: &str, diagrams: &[Diagram]) -> Result<Self, Error> {
        Self::grid(title, diagrams, 320.0, 0.65)
    }

    /// Each board has this `room`, and the whole is about `aspect` times as wide as high.
    fn grid(title: &str, diagrams: &[Diagram], room: f64, aspect: f64) -> Result<Self, Error> {
        const GAP: f64 = 16.0;
        check_count(diagrams.len(), Self::MAX_GALLERY, "diagrams")?;
        let panels =
            diagrams.iter().map(|diagram| diagram.draw(room)).collect::<Result<Vec<_>, _>>()?;
        let largest =
            |measure: fn(&Canvas) -> f64| panels.iter().map(measure).fold(1.0, f64::max) + GAP;
        let (width, height) = (largest(|panel| panel.width), largest(|panel| panel.height));
        let columns =
            (panels.len() as f64 * aspect * height / width).sqrt().round().max(1.0) as usize;
        // Full rows look best, if a column more or less gives them.
        let fills = |columns: &usize| panels.len().is_multiple_of(*columns) && *columns > 1;
        let columns = [columns, columns + 1, columns - 1]
            .into_iter()
            .find(fills)
            .unwrap_or(columns)
            .min(panels.len());
        let mut page = Canvas::new((columns as f64 * width - GAP).max(260.0), 0.0);
        page.paragraph(title, 15.0);
        let top = page.height + GAP / 2.0;
        for (at, panel) in panels.iter().enumerate() {
            page.insert(
                panel,
                ((at % columns) as f64 * width, top + (at / columns) as f64 * height),
            );
        }
        Ok(Self::new(&page, title))
    }

    /// Writes the picture as SVG. Its text stays text.
    pub fn write_svg(&self, mut out: impl Write) -> Result<(), Error> {
        Ok(out.write_all(self.svg.as_bytes()).and_then(|()| out.flush())?)
    }

    fn new(canvas: &Canvas, title: &str) -> Self {
        const MARGIN: f64 = 12.0;
        let (width, height) =
            ((canvas.width + 2.0 * MARGIN).ceil(), (canvas.height + 2.0 * MARGIN).ceil());
        let svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"-{MARGIN} -{MARGIN} {width} {height}\" \
             font-family=\"DejaVu Sans, Verdana, sans-serif\">\n<title>{}</title>\n\
             <rect x=\"-{MARGIN}\" y=\"-{MARGIN}\" width=\"{width}\" height=\"{height}\" fill=\"{}\"/>\n{}</svg>\n",
            crate::escape::xml(title),
            palette::PAPER,
            canvas.body,
        );
        Self { svg, width, height }
    }
}

/// The most edges or dots of a picture, and the most vertices that are drawn one by one.
const MOST_MARKS: usize = 200_000;
const MOST_VERTICES: usize = 10_000;

fn check_count(count: usize, limit: usize, of: &'static str) -> Result<(), Error> {
    if count > limit { Err(Error::TooMuchToDraw { limit, of }) } else { Ok(()) }
}
