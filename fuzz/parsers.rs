//! Fuzzes the parser that `PARSER` names: `bash fuzz/run dot`.
//!
//! No input may panic, and a graph that is read must survive being written and read again.

#![no_main]

use std::{io::Read, sync::LazyLock};

use flate2::{Compression, read::GzEncoder};
use queens_export::{GraphFormat, write_graph};
use queens_graph::{Board, EdgeKinds, Graph, Piece, Square, Weight};
use queens_import::{
    InputFormat, PlacementKind, PlacementReader, Reader, read_regions, read_weights,
};
use queens_engine::Record;
use serde_json::{Map, Value};
use twox_hash::XxHash64;

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("PARSER").unwrap_or_default());

/// No extension, and one for each format that an extension can promise.
const EXTENSIONS: [&str; 11] =
    ["", "g6", "edges", "board", "graph", "mtx", "gml", "adjlist", "matrix", "tgf", "csv.gz"];

fn read(reader: Reader<&[u8]>) {
    for input in reader.take(3).flatten() {
        let graph = input.graph();
        assert!(input.weights().iter().all(|all| all.units().len() == graph.vertex_count()));
        assert!(input.looped().iter().all(|&vertex| vertex < graph.vertex_count()));
        // Escapes can spell names that no text holds, such as one with a null in it.
        let is_text = |vertex| !graph.name(vertex).contains(['\0', '\r']);
        if graph.vertex_count() < 20 && (0..graph.vertex_count()).all(is_text) {
            [GraphFormat::Edges, GraphFormat::Csv, GraphFormat::Gml, GraphFormat::Metis]
                .into_iter()
                .for_each(|format| write_and_read(graph, format));
        }
    }
}

fn write_and_read(graph: &Graph, format: GraphFormat) {
    let mut text = Vec::new();
    match write_graph(graph, format, &mut text) {
        Err(error) if error.to_string().contains("control character") => return,
        written => written.unwrap(),
    }
    let again = queens_import::read(&text[..]).unwrap().into_graph();
    let size = |graph: &Graph| (graph.vertex_count(), graph.edge_count());
    assert_eq!(size(&again), size(graph), "{format:?}");
}

/// The first byte chooses the extension, and the rest is the file.
fn detect(bytes: &[u8]) {
    let Some((&choice, file)) = bytes.split_first() else { return };
    let extension = EXTENSIONS[usize::from(choice) % EXTENSIONS.len()];
    read(Reader::new(file).named(format_args!("file.{extension}")));
}

/// Reads the bytes as damaged gzip, and checks that packing them changes nothing.
fn read_packed(bytes: &[u8]) {
    read(Reader::new(bytes));
    let mut packed = Vec::new();
    GzEncoder::new(bytes, Compression::fast()).read_to_end(&mut packed).unwrap();
    let edges = |bytes| queens_import::read(bytes).ok().map(|input| input.graph().edge_count());
    assert!(bytes.starts_with(b"\x1f\x8b") || edges(bytes) == edges(&packed));
}

/// Two boards, a graph with numbers and one with names.
fn small_graphs() -> [Graph; 4] {
    [
        Graph::queens(4).unwrap(),
        Graph::new(Board::new(1, 3).unwrap(), Piece::king()),
        Graph::from_edges(3, [(0, 1)]).unwrap(),
        Graph::from_named_edges(["Ann", "Bo b", "7"], [(0, 1)]).unwrap(),
    ]
}

fn read_table_of_weights(bytes: &[u8]) {
    for graph in small_graphs() {
        if let Ok(weights) = read_weights(&graph, bytes) {
            assert_eq!(weights.units().len(), graph.vertex_count());
            assert!(
                weights.units().iter().map(|units| units.abs()).sum::<i128>() < 10_i128.pow(30)
            );
            let _ = weights.total(&[0, 1, 2]).to_string();
        }
    }
    if let Ok(weight) = String::from_utf8_lossy(bytes).parse::<Weight>() {
        assert!(weight.to_string().parse().ok().is_none_or(|again: Weight| again == weight));
    }
}

fn read_placement(bytes: &[u8]) {
    for graph in small_graphs() {
        let reader = PlacementReader::new(&graph);
        let readings = [reader, reader.vertex_numbers(), reader.kind(PlacementKind::Pace)]
            .map(|reader| reader.read(bytes));
        let pieces = reader.read_pieces(&String::from_utf8_lossy(bytes));
        for reading in readings.into_iter().chain([pieces]).flatten() {
            assert!(reading.vertices().iter().all(|&vertex| vertex < graph.vertex_count()));
        }
    }
    let text = String::from_utf8_lossy(bytes);
    let _ = (
        text.parse::<Board>(),
        text.parse::<Piece>(),
        text.parse::<Square>(),
        text.parse::<EdgeKinds>(),
    );
}

/// Mends the checksum, which would keep the fuzzer from all that is read after it.
fn read_record(bytes: &[u8]) {
    let _ = String::from_utf8_lossy(bytes).parse::<Record>();
    let Ok(mut object) = serde_json::from_slice::<Map<String, Value>>(bytes) else { return };
    object.remove("checksum");
    let mut value = Value::from(object);
    value["checksum"] =
        format!("{:016x}", XxHash64::oneshot(0, value.to_string().as_bytes())).into();
    if let Ok(record) = value.to_string().parse::<Record>() {
        assert_eq!(record.to_string().parse(), Ok(record.clone()));
        let _ = Record::merge([("one", record)]);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let format = match PARSER.as_str() {
        "dimacs" => InputFormat::Dimacs,
        "graph6" => InputFormat::Graph6,
        "graphml" => InputFormat::GraphMl,
        "dot" => InputFormat::Dot,
        "edges" => InputFormat::Edges,
        "board" => InputFormat::Board,
        "param" => InputFormat::Param,
        "metis" => InputFormat::Metis,
        "matrix-market" => InputFormat::MatrixMarket,
        "gml" => InputFormat::Gml,
        "pajek" => InputFormat::Pajek,
        "matrix" => InputFormat::Matrix,
        "adjacency" => InputFormat::Adjacency,
        "json" => InputFormat::Json,
        "regions" => {
            let _ = read_regions(&String::from_utf8_lossy(bytes));
            InputFormat::Regions
        }
        "weights" => return read_table_of_weights(bytes),
        "detect" => return detect(bytes),
        "gzip" => return read_packed(bytes),
        "placement" => return read_placement(bytes),
        "record" => return read_record(bytes),
        other => panic!("PARSER is `{other}`, and names no parser"),
    };
    read(Reader::new(bytes).format(format));
    read(Reader::new(bytes).format(format).names("name"));
    read(Reader::new(bytes));
});
