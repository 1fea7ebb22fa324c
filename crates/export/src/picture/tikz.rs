//! TikZ, for LaTeX.

use std::{
    collections::BTreeSet,
    io::{self, BufWriter, Write},
};

use kurbo::Point;
use queens_base::Error;

use super::{
    canvas::{Anchor, Pen, Text},
    page::check_count,
    paper::{Imprint, POINTS, Segment, imprints},
};
use crate::{Picture, palette::Colour};

/// The text block of LaTeX's article class, in points, less room for an indent and a caption.
const ROOM: (f64, f64) = (325.0, 500.0);
/// With more, pdfLaTeX may run out of memory.
const MOST_SEGMENTS: usize = 60_000;

const OPENING: &str = r"% Load the package tikz, and \input this file.
\begin{tikzpicture}[x=1pt,y=1pt,inner sep=0,font=\fontsize{10}{12}\sffamily]";

/// pdfLaTeX stops at a character that it has no definition of, so that one is shown as its number.
/// One that the document's font encoding lacks is taken from T1.
const CHARACTER: &str = r"\def\queenschar#1#2{{\ifdefined\Umathchar#1\else
  \def\TextSymbolUnavailable##1{\fontencoding{T1}\selectfont##1}%
  \ifcsname u8:\detokenize{#1}\endcsname#1\else[U+#2]\fi\fi}}";

impl Picture {
    /// Writes the picture as a `tikzpicture`, for `\input` in a document that loads `tikz`. It is
    /// made small enough for a page, and its text is set in the document's sans-serif font.
    ///
    /// Fails past 60,000 lines and curves, which TeX could not hold.
    pub fn write_tikz(&self, mut out: impl Write) -> Result<(), Error> {
        let page = self.page();
        let imprints = imprints(&page, POINTS.min(ROOM.0 / page.width).min(ROOM.1 / page.height));
        let size = |imprint: &Imprint| match imprint {
            Imprint::Shape { path, .. } => path.len() + 2,
            Imprint::Text(_) => 8,
        };
        check_count(imprints.iter().map(size).sum(), MOST_SEGMENTS, "lines and curves in TikZ")?;
        Ok(write(&imprints, &mut BufWriter::new(&mut out))?)
    }
}

fn write(imprints: &[Imprint], out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{OPENING}\n{CHARACTER}")?;
    let colours = imprints.iter().flat_map(|imprint| match imprint {
        Imprint::Shape { fill, pen, .. } => [*fill, pen.map(|pen| pen.colour)],
        Imprint::Text(text) => [Some(text.colour), None],
    });
    for Colour(colour) in BTreeSet::from_iter(colours.flatten()) {
        writeln!(out, r"\definecolor{{q{colour:06X}}}{{HTML}}{{{colour:06X}}}")?;
    }
    for imprint in imprints {
        match imprint {
            Imprint::Shape { path, fill, pen, scale } => {
                let fill = fill.map(|Colour(fill)| format!("fill=q{fill:06X}"));
                let pen = pen.iter().flat_map(|pen| pen_options(pen, *scale));
                write!(out, r"\path[{}]", Vec::from_iter(fill.into_iter().chain(pen)).join(","))?;
                path.iter().try_for_each(|segment| write_segment(segment, out))?;
                writeln!(out, ";")?;
            }
            Imprint::Text(Text {
                at: (x, y), anchor, size, colour: Colour(colour), text, ..
            }) => {
                let anchor = match anchor {
                    Anchor::Start => "base west",
                    Anchor::Middle => "base",
                    Anchor::End => "base east",
                };
                write!(out, r"\node[anchor={anchor},scale={:.3},text=q{colour:06X}]", size / 10.0)?;
                writeln!(out, " at ({x:.2},{y:.2}) {{{}}};", tex(text))?;
            }
        }
    }
    writeln!(out, r"\end{{tikzpicture}}")?;
    out.flush()
}

fn pen_options(pen: &Pen, scale: f64) -> impl Iterator<Item = String> {
    let dashes = pen.dashes.map(|lengths| lengths.map(|length| scale * f64::from(length)));
    let options = [
        Some(format!("draw=q{:06X},line width={:.2}pt", pen.colour.0, pen.width)),
        (pen.opacity < u8::MAX)
            .then(|| format!("draw opacity={:.2}", f64::from(pen.opacity) / 255.0)),
        dashes.map(|[dash, gap]| format!("dash pattern=on {dash:.2}pt off {gap:.2}pt")),
        pen.is_round.then(|| "line cap=round,line join=round".to_owned()),
    ];
    options.into_iter().flatten()
}

fn write_segment(segment: &Segment, out: &mut dyn Write) -> io::Result<()> {
    let at = |Point { x, y }: &Point| format!("({x:.2},{y:.2})");
    match segment {
        // TeX reads a line at a time, into a buffer of fixed size.
        Segment::Move(to) => write!(out, "\n  {}", at(to)),
        Segment::Line(to) => write!(out, " -- {}", at(to)),
        Segment::Curve([first, second, to]) => {
            write!(out, " .. controls {} and {} .. {}", at(first), at(second), at(to))
        }
        Segment::Close => write!(out, " -- cycle"),
    }
}

/// Text that TeX sets as it stands: no command, no ligature, and no shorthand of a language.
fn tex(text: &str) -> String {
    let spell = |character: char| match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!(r"\{character}"),
        '\\' => r"\textbackslash{}".to_owned(),
        '^' => r"\textasciicircum{}".to_owned(),
        '~' => r"\textasciitilde{}".to_owned(),
        '<' => r"\textless{}".to_owned(),
        '>' => r"\textgreater{}".to_owned(),
        '|' => r"\textbar{}".to_owned(),
        '"' => r"{\ttfamily\char34}".to_owned(),
        '-' | '`' | '\'' | ',' | '!' | '?' | ':' | ';' => {
            format!(r"\string{character}\kern0pt{{}}")
        }
        _ if character.is_ascii() => character.to_string(),
        _ => format!(r"\queenschar{{{character}}}{{{:04X}}}", u32::from(character)),
    };
    text.chars().map(spell).collect()
}
