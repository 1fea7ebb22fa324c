//! A page as PDF, PNG and TikZ take it: curves and texts in their final places, with y upward.

use kurbo::{Affine, BezPath, Circle, PathEl, Point, Rect, Shape};

use super::canvas::{Canvas, Mark, Outline, Pen, Text};
use crate::palette::Colour;

/// The points in a unit of a picture, which is a pixel of CSS.
pub(super) const POINTS: f64 = 0.75;

pub(super) enum Imprint {
    /// The lengths of the pen's dashes have yet to be multiplied by `scale`.
    Shape {
        path: Vec<Segment>,
        fill: Option<Colour>,
        pen: Option<Pen>,
        scale: f64,
    },
    Text(Text),
}

pub(super) enum Segment {
    Move(Point),
    Line(Point),
    Curve([Point; 3]),
    Close,
}

/// The marks of `page` in order, with `scale` points to a unit.
pub(super) fn imprints(page: &Canvas, scale: f64) -> Vec<Imprint> {
    let mut imprints = Vec::new();
    let upward = Affine::new([scale, 0.0, 0.0, -scale, 0.0, scale * page.height]);
    add(&page.marks, upward, &mut imprints);
    imprints
}

fn add(marks: &[Mark], transform: Affine, imprints: &mut Vec<Imprint>) {
    let scale = transform.as_coeffs()[0];
    for mark in marks {
        match *mark {
            Mark::Shape { ref outline, fill, pen } => {
                let pen = pen.map(|pen| Pen { width: scale * pen.width, ..pen });
                let path = segments(&(transform * curves(outline)));
                imprints.push(Imprint::Shape { path, fill, pen, scale });
            }
            Mark::Text(ref text) => {
                let at = (transform * Point::from(text.at)).into();
                imprints.push(Imprint::Text(Text { at, size: scale * text.size, ..text.clone() }));
            }
            Mark::Part { offset, scale, ref marks, .. } => {
                add(marks, transform.pre_translate(offset.into()).pre_scale(scale), imprints);
            }
        }
    }
}

fn curves(outline: &Outline) -> BezPath {
    const TOLERANCE: f64 = 0.1;
    match *outline {
        Outline::Rectangle { corner, size, rounding: 0.0 } => {
            Rect::from_origin_size(corner, size).to_path(TOLERANCE)
        }
        Outline::Rectangle { corner, size, rounding } => {
            Rect::from_origin_size(corner, size).to_rounded_rect(rounding).to_path(TOLERANCE)
        }
        Outline::Circle { centre, radius } => Circle::new(centre, radius).to_path(TOLERANCE),
        Outline::Path(ref path) => BezPath::from_svg(path).expect("this crate wrote the path"),
    }
}

/// PDF and TikZ have no quadratic curves, so they become cubic.
fn segments(path: &BezPath) -> Vec<Segment> {
    let mut last = Point::ZERO;
    let segment = |element: PathEl| {
        let from = std::mem::replace(&mut last, element.end_point().unwrap_or_default());
        match element {
            PathEl::MoveTo(to) => Segment::Move(to),
            PathEl::LineTo(to) => Segment::Line(to),
            PathEl::QuadTo(by, to) => {
                Segment::Curve([from.lerp(by, 2.0 / 3.0), to.lerp(by, 2.0 / 3.0), to])
            }
            PathEl::CurveTo(first, second, to) => Segment::Curve([first, second, to]),
            PathEl::ClosePath => Segment::Close,
        }
    };
    path.iter().map(segment).collect()
}
