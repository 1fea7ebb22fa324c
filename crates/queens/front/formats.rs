//! The names by which users choose formats.

use std::io::Write;

use crate::{
    export::{GraphFormat, Picture, SetFormat},
    import::InputFormat,
    puzzle::ModelFormat,
};

pub const OF_INPUT: &[(&str, InputFormat)] = &[
    ("dimacs", InputFormat::Dimacs),
    ("pace", InputFormat::Dimacs),
    ("graph6", InputFormat::Graph6),
    ("sparse6", InputFormat::Graph6),
    ("graphml", InputFormat::GraphMl),
    ("dot", InputFormat::Dot),
    ("edges", InputFormat::Edges),
    ("board", InputFormat::Board),
    ("param", InputFormat::Param),
    ("metis", InputFormat::Metis),
    ("matrix-market", InputFormat::MatrixMarket),
    ("gml", InputFormat::Gml),
    ("pajek", InputFormat::Pajek),
    ("matrix", InputFormat::Matrix),
    ("adjacency", InputFormat::Adjacency),
    ("json", InputFormat::Json),
    ("regions", InputFormat::Regions),
];

/// Those for other programs. DOT is a [`Drawing`](crate::export::Drawing) unless it is asked to be plain.
pub const OF_GRAPHS: &[(&str, GraphFormat)] = &[
    ("dot", GraphFormat::Dot),
    ("dimacs", GraphFormat::Dimacs),
    ("graph6", GraphFormat::Graph6),
    ("sparse6", GraphFormat::Sparse6),
    ("graphml", GraphFormat::GraphMl),
    ("edges", GraphFormat::Edges),
    ("metis", GraphFormat::Metis),
    ("gml", GraphFormat::Gml),
    ("csv", GraphFormat::Csv),
    ("matrix", GraphFormat::Matrix),
    ("matrix-market", GraphFormat::MatrixMarket),
    ("json", GraphFormat::Json),
];

pub const OF_SETS: &[(&str, SetFormat)] = &[
    ("squares", SetFormat::Names),
    ("numbers", SetFormat::Numbers),
    ("permutation", SetFormat::Permutation),
    ("board", SetFormat::Board),
    ("fen", SetFormat::Fen),
    ("cover", SetFormat::Cover),
    ("json", SetFormat::Json),
    ("csv", SetFormat::Csv),
];

pub type PictureWriter = fn(&Picture, &mut dyn Write) -> super::Result;

pub const OF_PICTURES: &[(&str, PictureWriter)] = &[
    ("svg", |picture, out| picture.write_svg(out)),
    #[cfg(feature = "png")]
    ("png", |picture, out| picture.write_png(out)),
    #[cfg(feature = "pdf")]
    ("pdf", |picture, out| picture.write_pdf(out)),
    ("tikz", |picture, out| picture.write_tikz(out)),
];

pub const OF_MODELS: &[(&str, ModelFormat)] = &[
    ("cnf", ModelFormat::Cnf),
    ("minizinc", ModelFormat::MiniZinc),
    ("lp", ModelFormat::Lp),
    ("wcnf", ModelFormat::Wcnf),
];

/// The name of the format that an extension in lower case stands for, which is mostly itself.
pub fn of_extension(extension: &str) -> &str {
    match extension {
        "gv" => "dot",
        "col" | "clq" | "mis" => "dimacs",
        "g6" => "graph6",
        "s6" => "sparse6",
        "xml" => "graphml",
        "el" | "edgelist" => "edges",
        "jsonl" | "ndjson" => "json",
        "tex" | "pgf" => "tikz",
        "mtx" => "matrix-market",
        "mzn" => "minizinc",
        other => other,
    }
}
