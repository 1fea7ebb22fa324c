//! PNG, rendered by resvg with a font of its own, so that it is the same on every machine.

use std::io::{self, Write};

use queens_base::Error;
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{self, Font, FontData, FontKey, FontResolver},
};

use super::svg::Svg;
use crate::Picture;

/// The longest side in pixels. A smaller picture has two pixels to a unit.
const LONGEST: f64 = 6000.0;

struct DejaVu;

impl FontResolver for DejaVu {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        Some(FontData::new(dejavu::sans::regular(), 0))
    }
}

impl Picture {
    /// Writes the picture as PNG, at twice its size in SVG, and at most 6000 pixels a side.
    /// Needs the feature `png`.
    pub fn write_png(&self, mut out: impl Write) -> Result<(), Error> {
        let resolvers = usvg::Resolvers { font: &DejaVu, ..usvg::Resolvers::default() };
        let page = self.page();
        let tree = usvg::Tree::from_str(
            &Svg(&page, &self.name).to_string(),
            &usvg::Options::default(),
            &resolvers,
        )
        .map_err(io::Error::other)?;
        let scale = (LONGEST / page.width.max(page.height)).min(2.0);
        let [width, height] = [page.width, page.height].map(|side| (side * scale).ceil() as u32);
        let mut pixels = Pixmap::new(width, height)
            .ok_or_else(|| io::Error::other("the picture has no area"))?;
        resvg::render(
            &tree,
            Transform::from_scale(scale as f32, scale as f32),
            &mut pixels.as_mut(),
        );
        out.write_all(&pixels.encode_png().map_err(io::Error::other)?)?;
        Ok(out.flush()?)
    }
}
