//! Fuzzes the parser that `PARSER` names: `bash fuzz/run dot`.
//!
//! No input may panic, and a graph that is read must survive being written and read again.

#![no_main]

use std::sync::LazyLock;

use queens_export::{GraphFormat, write_graph};
use queens_graph::{Board, EdgeKinds, Graph, Piece, Square};
use queens_import::{InputFormat, PlacementReader, Reader};
use queens_independent::Record;
use serde_json::{Map, Value};
use twox_hash::XxHash64;

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("PARSER").unwrap_or_default());

fn read(reader: Reader<&[u8]>) {
    for input in reader.take(3).flatten() {
        let graph = input.graph();
        if graph.vertex_count() < 20 {
            let mut text = Vec::new();
            write_graph(graph, GraphFormat::Edges, &mut text).unwrap();
            let again = queens_import::read(&text[..]).unwrap().into_graph();
            assert_eq!(again.edge_count(), graph.edge_count());
        }
    }
}

fn read_placement(bytes: &[u8]) {
    let named = Graph::from_named_edges(["Ann", "Bo b", "7"], [(0, 1)]).unwrap();
    for graph in [Graph::queens(4).unwrap(), Graph::new(Board::new(1, 3).unwrap(), Piece::king()), named] {
        if let Ok(reading) = PlacementReader::new(&graph).read(bytes) {
            assert!(reading.vertices().iter().all(|&vertex| vertex < graph.vertex_count()));
        }
    }
    let text = String::from_utf8_lossy(bytes);
    let _ = (text.parse::<Board>(), text.parse::<Piece>(), text.parse::<Square>(), text.parse::<EdgeKinds>());
}

/// Mends the checksum, which would keep the fuzzer from all that is read after it.
fn read_record(bytes: &[u8]) {
    let _ = String::from_utf8_lossy(bytes).parse::<Record>();
    let Ok(mut object) = serde_json::from_slice::<Map<String, Value>>(bytes) else { return };
    object.remove("checksum");
    let mut value = Value::from(object);
    value["checksum"] = format!("{:016x}", XxHash64::oneshot(0, value.to_string().as_bytes())).into();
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
        "placement" => return read_placement(bytes),
        "record" => return read_record(bytes),
        other => panic!("PARSER is `{other}`, and names no parser"),
    };
    read(Reader::new(bytes).format(format));
    read(Reader::new(bytes));
});
