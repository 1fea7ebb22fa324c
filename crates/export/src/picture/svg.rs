//! SVG, whose text stays text.

use std::{
    fmt::{self, Display, Formatter},
    io::{BufWriter, Write},
};

use queens_base::Error;

use super::canvas::{Canvas, Mark, Outline, Pen, Text};
use crate::{Picture, escape};

impl Picture {
    /// Writes the picture as SVG. Its text stays text.
    pub fn write_svg(&self, out: impl Write) -> Result<(), Error> {
        let mut out = BufWriter::new(out);
        write!(out, "{}", Svg(&self.page(), &self.name))?;
        Ok(out.flush()?)
    }
}

/// A page with its name.
struct Svg<'p>(&'p Canvas, &'p str);

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(Canvas { marks, width, height }, name) = self;
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}""#)?;
        writeln!(
            f,
            r#" viewBox="0 0 {width} {height}" font-family="DejaVu Sans, Verdana, sans-serif">"#
        )?;
        writeln!(f, "<title>{}</title>", escape::xml(name))?;
        marks.iter().try_for_each(|mark| write_mark(f, mark))?;
        writeln!(f, "</svg>")
    }
}

fn write_mark(f: &mut Formatter, mark: &Mark) -> fmt::Result {
    match mark {
        Mark::Shape { outline, fill, pen } => {
            write_outline(f, outline)?;
            match fill {
                Some(fill) => write!(f, r#" fill="{fill}""#)?,
                None => write!(f, r#" fill="none""#)?,
            }
            pen.iter().try_for_each(|pen| write_pen(f, pen))?;
            writeln!(f, "/>")
        }
        Mark::Text(Text { at: (x, y), anchor, size, colour, text }) => {
            let (anchor, text) = (format!("{anchor:?}").to_lowercase(), escape::xml(text));
            write!(
                f,
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" text-anchor="{anchor}""#
            )?;
            writeln!(f, r#" fill="{colour}">{text}</text>"#)
        }
        Mark::Part { offset: (x, y), scale, class, marks } => {
            let class = class.map(|class| format!(r#" class="{class}""#)).unwrap_or_default();
            let scale = if *scale == 1.0 { String::new() } else { format!(" scale({scale:.3})") };
            writeln!(f, r#"<g{class} transform="translate({x:.1} {y:.1}){scale}">"#)?;
            marks.iter().try_for_each(|mark| write_mark(f, mark))?;
            writeln!(f, "</g>")
        }
    }
}

fn write_outline(f: &mut Formatter, outline: &Outline) -> fmt::Result {
    match *outline {
        Outline::Rectangle { corner: (x, y), size: (width, height), rounding } => {
            write!(f, r#"<rect x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}""#)?;
            if rounding > 0.0 { write!(f, r#" rx="{rounding:.1}""#) } else { Ok(()) }
        }
        Outline::Circle { centre: (x, y), radius } => {
            write!(f, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}""#)
        }
        Outline::Path(ref path) => write!(f, r#"<path d="{path}""#),
    }
}

fn write_pen(
    f: &mut Formatter,
    &Pen { colour, width, opacity, dashes, is_round }: &Pen,
) -> fmt::Result {
    write!(f, r#" stroke="{colour}" stroke-width="{width:.1}""#)?;
    dashes.iter().try_for_each(|[dash, gap]| write!(f, r#" stroke-dasharray="{dash} {gap}""#))?;
    if opacity < u8::MAX {
        // Plain `opacity` would make a renderer draw each edge on a layer of its own.
        write!(f, r#" stroke-opacity="{:.2}""#, f64::from(opacity) / 255.0)?;
    }
    if is_round {
        write!(f, r#" stroke-linecap="round" stroke-linejoin="round""#)?;
    }
    Ok(())
}
