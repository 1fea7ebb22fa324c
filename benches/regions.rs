//! Times the solving of the region puzzles in `QUEENS_CORPUS`, and the making of new ones:
//! `cargo bench --bench regions`.

use std::{env, fs, path::Path, time::Instant};

use queens::{Control, Search, import, puzzle::Maker};
use serde_json::Value;

fn main() {
    let control = Control::new().threads(1);
    for (folder, name) in
        env::var_os("QUEENS_CORPUS").iter().flat_map(|own| [(own, "queens"), (own, "star-battle")])
    {
        let file = fs::read(Path::new(folder).join(format!("puzzles/{name}.json"))).unwrap();
        let (puzzles, start) =
            (serde_json::from_slice::<Vec<Value>>(&file).unwrap(), Instant::now());
        let mut counting = 0.0;
        for puzzle in &puzzles {
            let rows = puzzle["rows"]
                .as_array()
                .unwrap()
                .iter()
                .map(|row| format!("{}\n", row.as_str().unwrap()));
            let text = format!("stars: {}\n{}", puzzle["stars"], String::from_iter(rows));
            let reader = import::Reader::new(text.as_bytes()).format(import::InputFormat::Regions);
            let graph = reader.flatten().next().unwrap().into_graph();
            let solving = Instant::now();
            let count = Search::new(&graph).control(&control).count().unwrap();
            counting += solving.elapsed().as_secs_f64();
            assert_eq!(count.to_u64(), puzzle["solutions"].as_u64());
        }
        println!(
            "read and count {} of {name}: {:.3} s, of which counting {counting:.3} s",
            puzzles.len(),
            start.elapsed().as_secs_f64()
        );
    }
    for (side, stars) in [(9, 1), (10, 2)] {
        let time = |seed| {
            let start = Instant::now();
            Maker::new(side).stars(stars).make(seed).unwrap();
            start.elapsed().as_secs_f64()
        };
        let mut times = Vec::from_iter((0..100).map(time));
        times.sort_by(f64::total_cmp);
        println!(
            "make {side}x{side} with {stars}: {:.3} s in the median, {:.3} s at most",
            times[50], times[99]
        );
    }
}
