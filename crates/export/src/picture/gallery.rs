//! Diagrams as pictures, alone or in a grid.

use queens_base::Error;

use super::{
    Diagram, Ending, Picture,
    canvas::{Canvas, Legend},
    page::{Body, check_count, pitch},
};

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
}

impl Diagram<'_> {
    /// Fails if a vertex is not in the graph, or past 200,000 marks or 10,000 shaded vertices.
    pub fn picture(&self) -> Result<Picture, Error> {
        let mut legend = Legend::new();
        let canvas = self.draw(720.0, true, &mut legend)?;
        Ok(Picture::new(self.graph, &self.caption, Body::Single(canvas), legend))
    }

    /// The diagram for a gallery, over its caption.
    fn panel(&self, room: f64, legend: &mut Legend) -> Result<Canvas, Error> {
        let mut canvas = self.draw(room, true, legend)?;
        if !self.caption.is_empty() {
            canvas.width = canvas.width.max(room.min(200.0));
        }
        canvas.paragraph(&self.caption, 11.0);
        Ok(canvas)
    }

    /// The diagram, with a board of at most `room` a side.
    pub(super) fn draw(
        &self,
        room: f64,
        has_coordinates: bool,
        legend: &mut Legend,
    ) -> Result<Canvas, Error> {
        /// Names must stay legible, however little room there is.
        const LEAST_SCALE: f64 = 0.7;
        self.check()?;
        legend.extend(self.ending.map(Ending::legend));
        if self.graph.has_squares() {
            return Ok(self.on_board(room, has_coordinates, legend));
        }
        let mut canvas = self.as_network(legend);
        if self.is_step() {
            let mut framed = Canvas::new(canvas.width + 20.0, canvas.height + 20.0);
            self.frame(&mut canvas, (0.0, 0.0), 6.0);
            framed.insert(canvas, (10.0, 10.0));
            canvas = framed;
        }
        let scale = room / canvas.width.max(canvas.height);
        Ok(if scale < 1.0 && room < 400.0 { canvas.scaled(scale.max(LEAST_SCALE)) } else { canvas })
    }
}
