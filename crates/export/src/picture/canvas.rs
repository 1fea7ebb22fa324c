//! The one drawing model behind every format: a few marks, with y downward.

use crate::{
    curve::Point,
    lettering::{printable, text_width},
    palette::{self, Colour},
};

/// A part of a picture. Its height grows as paragraphs and legends are added below it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Canvas {
    pub marks: Vec<Mark>,
    pub width: f64,
    pub height: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Mark {
    Shape {
        outline: Outline,
        fill: Option<Colour>,
        pen: Option<Pen>,
    },
    Text(Text),
    /// Marks that are scaled and then moved. In SVG they may have a class.
    Part {
        offset: Point,
        scale: f64,
        class: Option<&'static str>,
        marks: Vec<Mark>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Outline {
    Rectangle {
        corner: Point,
        size: Point,
        rounding: f64,
    },
    Circle {
        centre: Point,
        radius: f64,
    },
    /// In SVG's notation, which is the most compact.
    Path(String),
}

/// How an outline is stroked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pen {
    pub colour: Colour,
    pub width: f64,
    pub opacity: u8,
    /// The lengths of a dash and of a gap.
    pub dashes: Option<[u8; 2]>,
    pub is_round: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Text {
    /// A point of the baseline.
    pub at: Point,
    pub anchor: Anchor,
    pub size: f64,
    pub colour: Colour,
    pub text: String,
    /// The number of the column that it names, from 1.
    pub column: Option<usize>,
}

/// Where a text lies about its point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

impl Mark {
    /// Says whether there was any column to number.
    pub fn number_columns(&mut self) -> bool {
        match self {
            Self::Text(Text { text, column: Some(number), .. }) => {
                *text = number.to_string();
                true
            }
            Self::Part { marks, .. } => {
                marks.iter_mut().fold(false, |any, own| own.number_columns() | any)
            }
            Self::Text(_) | Self::Shape { .. } => false,
        }
    }
}

impl Pen {
    pub const fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width, opacity: u8::MAX, dashes: None, is_round: false }
    }

    pub const fn round(self) -> Self {
        Self { is_round: true, ..self }
    }

    pub const fn dashed(self, dashes: Option<[u8; 2]>) -> Self {
        Self { dashes, ..self }
    }
}

impl Canvas {
    pub fn new(width: f64, height: f64) -> Self {
        Self { marks: Vec::new(), width, height }
    }

    pub fn shape(&mut self, outline: Outline, fill: Option<Colour>, pen: Option<Pen>) {
        self.marks.push(Mark::Shape { outline, fill, pen });
    }

    pub fn rectangle(&mut self, corner: Point, size: Point, fill: Colour) {
        self.shape(Outline::Rectangle { corner, size, rounding: 0.0 }, Some(fill), None);
    }

    pub fn dot(&mut self, centre: Point, radius: f64, fill: Colour) {
        self.shape(Outline::Circle { centre, radius }, Some(fill), None);
    }

    pub fn fill(&mut self, path: impl Into<String>, fill: Colour) {
        self.shape(Outline::Path(path.into()), Some(fill), None);
    }

    pub fn stroke(&mut self, path: impl Into<String>, pen: Pen) {
        self.shape(Outline::Path(path.into()), None, Some(pen));
    }

    /// Text whose middle is at the height of the point.
    pub fn text(&mut self, (x, y): Point, anchor: Anchor, size: f64, colour: Colour, text: &str) {
        let (at, text) = ((x, y + 0.35 * size), printable(text));
        self.marks.push(Mark::Text(Text { at, anchor, size, colour, text, column: None }));
    }

    /// A column's letter, which [`Mark::number_columns`] may replace.
    pub fn column_label(&mut self, at: Point, size: f64, text: &str, number: usize) {
        self.text(at, Anchor::Middle, size, palette::FAINT_INK, text);
        if let Some(Mark::Text(text)) = self.marks.last_mut() {
            text.column = Some(number);
        }
    }

    /// Puts `part` there, and grows to hold it.
    pub fn insert(&mut self, part: Self, offset @ (x, y): Point) {
        (self.width, self.height) =
            (self.width.max(x + part.width), self.height.max(y + part.height));
        self.marks.push(Mark::Part { offset, scale: 1.0, class: None, marks: part.marks });
    }

    pub fn scaled(self, scale: f64) -> Self {
        let part = Mark::Part { offset: (0.0, 0.0), scale, class: None, marks: self.marks };
        Self { marks: vec![part], width: scale * self.width, height: scale * self.height }
    }

    /// Adds text below, wrapped to the width.
    pub fn paragraph(&mut self, text: &str, size: f64) {
        let mut lines: Vec<String> = Vec::new();
        for given in text.lines() {
            let first = lines.len();
            for word in given.split_ascii_whitespace() {
                self.width = self.width.max(text_width(word, size));
                match lines[first..].last_mut() {
                    Some(line) if text_width(&format!("{line} {word}"), size) <= self.width => {
                        *line += &format!(" {word}")
                    }
                    _ => lines.push(word.to_owned()),
                }
            }
        }
        for line in lines {
            self.text((0.0, self.height + 0.9 * size), Anchor::Start, size, palette::INK, &line);
            self.height += 1.5 * size;
        }
    }

    /// Adds a legend below, in lines that are at most `room` long.
    pub fn legend(&mut self, entries: &Legend, room: f64) {
        const SIZE: f64 = 11.0;
        let mut x = f64::INFINITY;
        for (sample, name) in entries {
            let length = 25.0 + text_width(name, SIZE);
            if x + length > room {
                (x, self.height) = (0.0, self.height + 24.0);
            }
            let top = self.height - 20.0;
            self.insert(sample.clone(), (x, top));
            self.text((x + 25.0, top + 10.0), Anchor::Start, SIZE, palette::INK, name);
            (self.width, x) = (self.width.max(x + length), x + length + 14.0);
        }
    }
}

/// An entry of a legend, whose sample is 20 units wide and high.
pub(super) fn sample(meaning: impl ToString, draw: impl FnOnce(&mut Canvas)) -> (Canvas, String) {
    let mut sample = Canvas::new(20.0, 20.0);
    draw(&mut sample);
    (sample, meaning.to_string())
}

/// The entry of a legend for a colour.
pub(super) fn swatch(meaning: impl ToString, colour: Colour) -> (Canvas, String) {
    sample(meaning, |canvas| canvas.rectangle((2.0, 2.0), (16.0, 16.0), colour))
}

/// Small samples, each with what it means.
pub(super) type Legend = Vec<(Canvas, String)>;
