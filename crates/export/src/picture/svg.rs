//! SVG, whose text stays text.

use std::io::{self, BufWriter, Write};

use queens_base::Error;

use super::canvas::{Canvas, Mark, Outline, Pen, Text};
use crate::{Picture, escape};

const FONTS: &str = "DejaVu Sans, Verdana, sans-serif";

impl Picture {
    /// Writes the picture as SVG. Its text stays text.
    pub fn write_svg(&self, mut out: impl Write) -> Result<(), Error> {
        Ok(write(&self.page(), &self.name, &mut BufWriter::new(&mut out))?)
    }
}

fn write(page: &Canvas, name: &str, out: &mut dyn Write) -> io::Result<()> {
    let Canvas { marks, width, height } = page;
    write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}""#)?;
    writeln!(out, r#" viewBox="0 0 {width} {height}" font-family="{FONTS}">"#)?;
    writeln!(out, "<title>{}</title>", escape::xml(name))?;
    marks.iter().try_for_each(|mark| write_mark(out, mark))?;
    writeln!(out, "</svg>")?;
    out.flush()
}

fn write_mark(out: &mut dyn Write, mark: &Mark) -> io::Result<()> {
    match mark {
        Mark::Shape { outline, fill, pen } => {
            write_outline(out, outline)?;
            match fill {
                Some(fill) => write!(out, r#" fill="{fill}""#)?,
                None => write!(out, r#" fill="none""#)?,
            }
            pen.iter().try_for_each(|pen| write_pen(out, pen))?;
            writeln!(out, "/>")
        }
        Mark::Text(Text { at: (x, y), anchor, size, colour, text, .. }) => {
            let (anchor, text) = (format!("{anchor:?}").to_lowercase(), escape::xml(text));
            write!(out, r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}""#)?;
            writeln!(out, r#" text-anchor="{anchor}" fill="{colour}">{text}</text>"#)
        }
        Mark::Part { offset: (x, y), scale, class, marks } => {
            let class = class.map(|class| format!(r#" class="{class}""#)).unwrap_or_default();
            let scale = if *scale == 1.0 { String::new() } else { format!(" scale({scale:.3})") };
            writeln!(out, r#"<g{class} transform="translate({x:.1} {y:.1}){scale}">"#)?;
            marks.iter().try_for_each(|mark| write_mark(out, mark))?;
            writeln!(out, "</g>")
        }
    }
}

fn write_outline(out: &mut dyn Write, outline: &Outline) -> io::Result<()> {
    match *outline {
        Outline::Rectangle { corner: (x, y), size: (width, height), rounding } => {
            write!(out, r#"<rect x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}""#)?;
            if rounding > 0.0 { write!(out, r#" rx="{rounding:.1}""#) } else { Ok(()) }
        }
        Outline::Circle { centre: (x, y), radius } => {
            write!(out, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}""#)
        }
        Outline::Path(ref path) => write!(out, r#"<path d="{path}""#),
    }
}

fn write_pen(out: &mut dyn Write, pen: &Pen) -> io::Result<()> {
    let Pen { colour, width, opacity, dashes, is_round } = *pen;
    write!(out, r#" stroke="{colour}" stroke-width="{width:.1}""#)?;
    dashes.iter().try_for_each(|[dash, gap]| write!(out, r#" stroke-dasharray="{dash} {gap}""#))?;
    if opacity < u8::MAX {
        // Plain `opacity` would make a renderer draw each edge on a layer of its own.
        write!(out, r#" stroke-opacity="{:.2}""#, f64::from(opacity) / 255.0)?;
    }
    if is_round {
        write!(out, r#" stroke-linecap="round" stroke-linejoin="round""#)?;
    }
    Ok(())
}
