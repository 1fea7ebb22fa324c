//! The few shapes that pictures are made of, as SVG, with y downward.

use std::fmt::{self, Write};

use crate::{curve::Point, escape, palette};

/// A part of a picture. Its height grows as paragraphs and legends are added below it.
pub(super) struct Canvas {
    pub body: String,
    pub width: f64,
    pub height: f64,
}

/// Where a text lies about its point.
#[derive(Clone, Copy, Debug)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

/// At least the width of `text` in DejaVu Sans, which is among the widest fonts.
pub(super) fn text_width(text: &str, size: f64) -> f64 {
    let width = |c: char| match c {
        ' ' | ',' | '.' | ':' | ';' | 'i' | 'j' | 'l' | '-' | 'f' | 't' | 'r' | '(' | ')' => 0.42,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 1.0,
        'a'..='z' | '0'..='9' => 0.64,
        _ if c.is_ascii() => 0.84,
        _ => 1.0,
    };
    size * text.chars().map(width).sum::<f64>()
}

impl Canvas {
    pub fn new(width: f64, height: f64) -> Self {
        Self { body: String::new(), width, height }
    }

    pub fn add(&mut self, element: fmt::Arguments) {
        let _ = writeln!(self.body, "{element}");
    }

    pub fn rectangle(&mut self, (x, y): Point, (width, height): Point, fill: &str) {
        self.add(format_args!(
            r#"<rect x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}" fill="{fill}"/>"#
        ));
    }

    pub fn circle(&mut self, (x, y): Point, radius: f64, fill: &str, outline: &str) {
        self.add(format_args!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{fill}" stroke="{outline}"/>"#
        ));
    }

    /// An unfilled path. `more` is further attributes, each after a space.
    pub fn stroke(&mut self, path: &str, colour: &str, width: f64, more: &str) {
        self.add(format_args!(
            r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.1}"{more}/>"#
        ));
    }

    /// Text whose middle is at the height of the point.
    pub fn text(&mut self, (x, y): Point, anchor: Anchor, size: f64, colour: &str, text: &str) {
        let (anchor, baseline, text) =
            (format!("{anchor:?}").to_lowercase(), y + 0.35 * size, escape::xml(text));
        self.add(format_args!(r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.1}" text-anchor="{anchor}" fill="{colour}">{text}</text>"#));
    }

    pub fn insert(&mut self, part: &Self, (x, y): Point) {
        self.add(format_args!("<g transform=\"translate({x:.1} {y:.1})\">\n{}</g>", part.body));
        (self.width, self.height) =
            (self.width.max(x + part.width), self.height.max(y + part.height));
    }

    /// Adds text below, wrapped to the width.
    pub fn paragraph(&mut self, text: &str, size: f64) {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_ascii_whitespace() {
            self.width = self.width.max(text_width(word, size));
            match lines.last_mut() {
                Some(line) if text_width(&format!("{line} {word}"), size) <= self.width => {
                    *line += &format!(" {word}")
                }
                _ => lines.push(word.to_owned()),
            }
        }
        for line in lines {
            self.text((0.0, self.height + 0.9 * size), Anchor::Start, size, palette::INK, &line);
            self.height += 1.5 * size;
        }
    }

    /// Adds a legend below. Each sample is 20 units wide and high.
    pub fn legend(&mut self, entries: Legend) {
        const SIZE: f64 = 11.0;
        let mut x = f64::INFINITY;
        for (sample, name) in entries {
            let length = 25.0 + text_width(&name, SIZE);
            if x + length > self.width {
                (x, self.height) = (0.0, self.height + 24.0);
            }
            let top = self.height - 20.0;
            self.insert(&sample, (x, top));
            self.text((x + 25.0, top + 10.0), Anchor::Start, SIZE, palette::INK, &name);
            (self.width, x) = (self.width.max(x + length), x + length + 14.0);
        }
    }

    /// A legend's sample.
    pub fn sample(draw: impl FnOnce(&mut Self)) -> Self {
        let mut sample = Self::new(20.0, 20.0);
        draw(&mut sample);
        sample
    }
}

/// Small samples, each with what it means.
pub(super) type Legend = Vec<(Canvas, String)>;
