//! PDF, with the glyphs of DejaVu Sans that it uses, so that its text can be searched and copied.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, Write},
};

use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::{
    Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr,
    types::{CidFontType, FontFlags, LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap},
};
use queens_base::Error;
use subsetter::GlyphRemapper;
use unicode_normalization::UnicodeNormalization;

use super::{
    canvas::{Pen, Text},
    font::{Font, Glyph},
    paper::{Imprint, POINTS, Segment, imprints},
};
use crate::{Picture, palette::Colour};

/// The longest side of a page that viewers show, in points.
const LONGEST: f64 = 14_400.0;
/// The font's name on the page, and its own. A subset's must start with six capitals.
const FONT: Name = Name(b"F");
const FONT_NAME: Name = Name(b"QUEENS+DejaVuSans");
const GLYPH_ORDER: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

impl Picture {
    /// Writes the picture as a PDF of one page, which is as large as the picture. Needs the feature
    /// `pdf`.
    pub fn write_pdf(&self, mut out: impl Write) -> Result<(), Error> {
        Ok(out.write_all(&self.pdf()?).and_then(|()| out.flush())?)
    }

    fn pdf(&self) -> io::Result<Vec<u8>> {
        let canvas = self.page();
        let scale = POINTS.min(LONGEST / canvas.width.max(canvas.height));
        let (mut content, mut font, mut opacities) =
            (Content::new(), Subset::new(), BTreeSet::new());
        for imprint in imprints(&canvas, scale) {
            content.save_state();
            match imprint {
                Imprint::Shape { path, fill, pen, scale } => {
                    opacities.extend(pen.map(|pen| pen.opacity));
                    pen.iter().for_each(|pen| set_pen(&mut content, pen, scale));
                    draw(&mut content, &path, fill, pen.is_some());
                }
                Imprint::Text(text) => font.show(&mut content, &text),
            }
            content.restore_state();
        }

        let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
        let [catalog, pages, page, marks, about, font_id] = [(); 6].map(|()| next.bump());
        pdf.catalog(catalog).pages(pages);
        pdf.document_info(about).title(TextStr(&self.name));
        pdf.pages(pages).kids([page]).count(1);
        let [width, height] = [canvas.width, canvas.height].map(|side| (side * scale) as f32);
        let mut page = pdf.page(page);
        page.parent(pages).media_box(Rect::new(0.0, 0.0, width, height)).contents(marks);
        let mut resources = page.resources();
        resources.fonts().pair(FONT, font_id);
        let mut states = resources.ext_g_states();
        for opacity in opacities {
            let state = states.insert(Name(opacity.to_string().as_bytes()));
            state.dict().pair(Name(b"CA"), f32::from(opacity) / 255.0);
        }
        states.finish();
        resources.finish();
        page.finish();
        pdf.stream(marks, &deflated(&content.finish())?).filter(Filter::FlateDecode);
        font.embed(&mut pdf, font_id, next)?;
        Ok(pdf.finish())
    }
}

fn channels(Colour(colour): Colour) -> [f32; 3] {
    [16, 8, 0].map(|shift| f32::from((colour >> shift) as u8) / 255.0)
}

fn set_pen(content: &mut Content, pen: &Pen, scale: f64) {
    let [red, green, blue] = channels(pen.colour);
    content.set_stroke_rgb(red, green, blue).set_line_width(pen.width as f32);
    content.set_parameters(Name(pen.opacity.to_string().as_bytes()));
    if let Some(dashes) = pen.dashes {
        content.set_dash_pattern(dashes.map(|length| f32::from(length) * scale as f32), 0.0);
    }
    if pen.is_round {
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    }
}

fn draw(content: &mut Content, path: &[Segment], fill: Option<Colour>, is_stroked: bool) {
    if let Some([red, green, blue]) = fill.map(channels) {
        content.set_fill_rgb(red, green, blue);
    }
    for segment in path {
        match segment {
            Segment::Move(to) => content.move_to(to.x as f32, to.y as f32),
            Segment::Line(to) => content.line_to(to.x as f32, to.y as f32),
            Segment::Curve(points) => {
                let [[a, b], [c, d], [x, y]] = points.map(|point| [point.x as f32, point.y as f32]);
                content.cubic_to(a, b, c, d, x, y)
            }
            Segment::Close => content.close_path(),
        };
    }
    match (fill, is_stroked) {
        (Some(_), true) => content.fill_nonzero_and_stroke(),
        (Some(_), false) => content.fill_nonzero(),
        (None, _) => content.stroke(),
    };
}

fn deflated(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    encoder.finish()
}

/// The glyphs that have been shown, which are all of the font that the file needs.
struct Subset {
    font: Font,
    numbers: GlyphRemapper,
    /// By their numbers in the subset.
    shown: BTreeMap<u16, Glyph>,
}

impl Subset {
    fn new() -> Self {
        Self { font: Font::new(), numbers: GlyphRemapper::new(), shown: BTreeMap::new() }
    }

    fn show(&mut self, content: &mut Content, text: &Text) {
        let (glyphs, mut numbers) = (self.font.set(text), Vec::new());
        let left = glyphs.first().map_or(text.at.0, |first| first.left);
        for glyph in glyphs {
            let number = self.numbers.remap(glyph.id.0);
            self.shown.insert(number, glyph);
            numbers.extend(number.to_be_bytes());
        }
        let [red, green, blue] = channels(text.colour);
        content.set_fill_rgb(red, green, blue).begin_text().set_font(FONT, text.size as f32);
        content.next_line(left as f32, text.at.1 as f32).show(Str(&numbers)).end_text();
    }

    /// Writes the font as the object `id`, and its parts as the objects from `next` on.
    fn embed(self, pdf: &mut Pdf, id: Ref, mut next: Ref) -> io::Result<()> {
        let [glyphs, descriptor, characters, file] = [(); 4].map(|()| next.bump());
        let mut font = pdf.type0_font(id);
        font.base_font(FONT_NAME).encoding_predefined(Name(b"Identity-H"));
        font.descendant_font(glyphs).to_unicode(characters);
        font.finish();

        let mut font = pdf.cid_font(glyphs);
        font.subtype(CidFontType::Type2).base_font(FONT_NAME).system_info(GLYPH_ORDER);
        font.font_descriptor(descriptor).cid_to_gid_map_predefined(Name(b"Identity"));
        let (mut widths, mut map) = (font.widths(), UnicodeCmap::new(Name(b"Custom"), GLYPH_ORDER));
        // PDF measures a font in thousandths of its size.
        let unit = self.font.unit(1000.0);
        for (&number, glyph) in &self.shown {
            widths.consecutive(number, [(unit * self.font.advance(glyph.id)) as f32]);
            match glyph.character {
                // A joined form is copied as the letters that it stands for.
                form @ ('\u{fb50}'..='\u{fbff}' | '\u{fe80}'..='\u{fefc}') => {
                    map.pair_with_multiple(number, form.nfkc())
                }
                character => map.pair(number, character),
            }
        }
        widths.finish();
        font.finish();
        pdf.cmap(characters, &map.finish());

        let (face, bounds) = (&self.font.face, self.font.face.global_bounding_box());
        let scaled = |length: i16| f32::from(length) * unit as f32;
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
        let [ascent, descent] = [face.ascender(), face.descender()].map(scaled);
        let mut font = pdf.font_descriptor(descriptor);
        font.name(FONT_NAME).flags(FontFlags::SYMBOLIC).italic_angle(0.0).stem_v(90.0);
        font.bbox(Rect::new(left, bottom, right, top));
        font.ascent(ascent).descent(descent).cap_height(ascent);
        font.font_file2(file);
        font.finish();
        let subset = subsetter::subset(dejavu::sans::regular(), 0, &self.numbers)
            .map_err(io::Error::other)?;
        pdf.stream(file, &deflated(&subset)?).filter(Filter::FlateDecode);
        Ok(())
    }
}
