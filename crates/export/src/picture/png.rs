//! PNG, rasterised by tiny-skia.

use std::io::{self, Write};

use flate2::{Compression, Crc, write::ZlibEncoder};
use queens_base::Error;
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};
use ttf_parser::OutlineBuilder;

use super::{
    Picture,
    canvas::{Pen, Text},
    font::Font,
    paper::{Imprint, Segment, imprints},
};
use crate::palette::{self, Colour};

/// The longest side in pixels. A smaller picture has two pixels to a unit.
const LONGEST: f64 = 6000.0;

impl Picture {
    /// Writes the picture as PNG, at twice its size in SVG, and at most 6000 pixels a side.
    /// Needs the feature `png`.
    pub fn write_png(&self, mut out: impl Write) -> Result<(), Error> {
        Ok(encode(&self.pixels(), &mut out)?)
    }

    fn pixels(&self) -> Pixmap {
        let (page, font) = (self.page(), Font::new());
        let scale = (LONGEST / page.width.max(page.height)).min(2.0);
        let [width, height] =
            [page.width, page.height].map(|side| (side * scale).ceil().min(LONGEST) as u32);
        let mut pixels = Pixmap::new(width, height).expect("a page has a margin");
        pixels.fill(colour(palette::PAPER, u8::MAX));
        let downward = Transform::from_row(1.0, 0.0, 0.0, -1.0, 0.0, (scale * page.height) as f32);
        for imprint in imprints(&page, scale) {
            let (path, fill, pen) = match imprint {
                Imprint::Shape { path, fill, pen, scale } => {
                    (outline(&path), fill, pen.map(|pen| (pen, stroke(pen, scale))))
                }
                Imprint::Text(text) => (letters(&font, &text), Some(text.colour), None),
            };
            let Some(path) = path.and_then(|path| path.transform(downward)) else { continue };
            let (mut paint, in_place) = (Paint::default(), Transform::identity());
            if let Some(fill) = fill {
                paint.set_color(colour(fill, u8::MAX));
                pixels.fill_path(&path, &paint, FillRule::Winding, in_place, None);
            }
            if let Some((pen, stroke)) = pen {
                paint.set_color(colour(pen.colour, pen.opacity));
                pixels.stroke_path(&path, &paint, &stroke, in_place, None);
            }
        }
        pixels
    }
}

fn colour(Colour(colour): Colour, opacity: u8) -> tiny_skia::Color {
    let [_, red, green, blue] = colour.to_be_bytes();
    tiny_skia::Color::from_rgba8(red, green, blue, opacity)
}

fn stroke(pen: Pen, scale: f64) -> Stroke {
    let dashes = pen.dashes.map(|lengths| lengths.map(|length| f32::from(length) * scale as f32));
    Stroke {
        width: pen.width as f32,
        line_cap: if pen.is_round { LineCap::Round } else { LineCap::Butt },
        line_join: if pen.is_round { LineJoin::Round } else { LineJoin::Miter },
        dash: dashes.and_then(|lengths| StrokeDash::new(lengths.into(), 0.0)),
        ..Stroke::default()
    }
}

fn outline(segments: &[Segment]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in segments {
        match segment {
            Segment::Move(to) => path.move_to(to.x as f32, to.y as f32),
            Segment::Line(to) => path.line_to(to.x as f32, to.y as f32),
            Segment::Curve(points) => {
                let [[a, b], [c, d], [x, y]] = points.map(|point| [point.x as f32, point.y as f32]);
                path.cubic_to(a, b, c, d, x, y);
            }
            Segment::Close => path.close(),
        }
    }
    path.finish()
}

/// The outlines of a text's glyphs, in their places.
fn letters(font: &Font, text: &Text) -> Option<Path> {
    let (mut path, unit) = (PathBuilder::new(), font.unit(text.size) as f32);
    for glyph in font.set(text) {
        let mut tracer = Tracer(PathBuilder::new());
        font.face.outline_glyph(glyph.id, &mut tracer);
        let place = Transform::from_row(unit, 0.0, 0.0, unit, glyph.left as f32, text.at.1 as f32);
        if let Some(letter) = tracer.0.finish().and_then(|letter| letter.transform(place)) {
            path.push_path(&letter);
        }
    }
    path.finish()
}

/// Collects a glyph's outline as a path.
struct Tracer(PathBuilder);

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, a: f32, b: f32, x: f32, y: f32) {
        self.0.quad_to(a, b, x, y);
    }

    fn curve_to(&mut self, a: f32, b: f32, c: f32, d: f32, x: f32, y: f32) {
        self.0.cubic_to(a, b, c, d, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

/// Writes opaque pixels as 8-bit RGB. Rows are not filtered, since flat colours gain nothing by it.
fn encode(pixels: &Pixmap, out: &mut dyn Write) -> io::Result<()> {
    let mut rows = ZlibEncoder::new(Vec::new(), Compression::default());
    for row in pixels.pixels().chunks(pixels.width() as usize) {
        let channels = row.iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
        rows.write_all(&Vec::from_iter([0].into_iter().chain(channels)))?;
    }
    let size = [pixels.width(), pixels.height()].map(u32::to_be_bytes);
    let header = [size.as_flattened(), &[8, 2, 0, 0, 0]].concat();
    out.write_all(b"\x89PNG\r\n\x1a\n")?;
    for (kind, data) in [(b"IHDR", header), (b"IDAT", rows.finish()?), (b"IEND", Vec::new())] {
        let mut checksum = Crc::new();
        checksum.update(kind);
        checksum.update(&data);
        let [length, checksum] = [data.len() as u32, checksum.sum()].map(u32::to_be_bytes);
        out.write_all(&[&length, kind, &data[..], &checksum].concat())?;
    }
    out.flush()
}
