//! Times the command beside its peers, and prints the ratios: `cargo bench --bench peers [WORD]`.
//!
//! `cliquer` and `cadical` are found on the path. `trimble`, `momc` and `kluev-16` to `kluev-19` are
//! found in the folder `QUEENS_PEERS`, and the benchmark files in `QUEENS_CORPUS`. The packages of
//! PyPI are those of the interpreter `QUEENS_PYTHON`. A job whose peer or file is missing is skipped.
//! Every answer is checked against the peer's.

mod baselines;

use std::{
    env, fs,
    hint::black_box,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

use queens::{
    Board, Graph,
    export::{GraphFormat, write_graph},
};

/// The least wall time of some runs, and what was printed.
#[derive(Default)]
struct Timed {
    seconds: f64,
    output: String,
}

fn time(mut job: impl FnMut() -> String) -> Timed {
    let (mut best, started) =
        (Timed { seconds: f64::INFINITY, ..Timed::default() }, Instant::now());
    for _ in 0..5 {
        let start = Instant::now();
        best.output = job();
        best.seconds = best.seconds.min(start.elapsed().as_secs_f64());
        if started.elapsed().as_secs() >= 4 {
            break;
        }
    }
    best
}

struct Bench {
    folder: tempfile::TempDir,
    word: String,
}

impl Bench {
    fn wants(&self, job: &str) -> bool {
        job.contains(&self.word)
    }

    /// Runs a program with its output going to a file, or nowhere if it is too large to keep.
    fn run(&self, program: &Path, arguments: &str, input: Option<&str>) -> Timed {
        let path = |name| self.folder.path().join(name);
        fs::write(path("output"), "").unwrap();
        let mut timed = time(|| {
            let input =
                input.map_or(Stdio::null(), |name| fs::File::open(path(name)).unwrap().into());
            let output = if arguments.contains("--plain") || arguments.starts_with("list 16") {
                Stdio::null()
            } else {
                fs::File::create(path("output")).unwrap().into()
            };
            let mut command = Command::new(program);
            command
                .args(arguments.split(' ').filter(|word| !word.is_empty()))
                .current_dir(self.folder.path());
            command.stdin(input).stdout(output).stderr(Stdio::null()).status().unwrap();
            String::new()
        });
        timed.output = fs::read_to_string(path("output")).unwrap_or_default();
        timed
    }

    fn queens(&self, arguments: &str) -> Timed {
        self.run(Path::new(env!("CARGO_BIN_EXE_queens")), arguments, None)
    }

    fn write(&self, name: &str, graph: &Graph) {
        write_graph(
            graph,
            GraphFormat::Dimacs,
            fs::File::create(self.folder.path().join(name)).unwrap(),
        )
        .unwrap();
    }

    /// Copies a benchmark file into the folder.
    fn fetch(&self, name: &str) -> Option<String> {
        let (source, file) =
            (Path::new(&env::var_os("QUEENS_CORPUS")?).join(name), name.rsplit('/').next()?);
        fs::copy(source, self.folder.path().join(file)).ok().map(|_| file.to_owned())
    }
}

fn find(name: &str) -> Option<PathBuf> {
    let folders =
        ["QUEENS_PEERS", "PATH"].map(|variable| env::var_os(variable).unwrap_or_default());
    let found = folders
        .iter()
        .flat_map(env::split_paths)
        .map(|folder| folder.join(name))
        .find(|path| path.is_file());
    found.and_then(|path| path.canonicalize().ok()).or_else(|| {
        eprintln!("skipped: {name} is not installed");
        None
    })
}

fn row(job: &str, ours: &Timed, peer: &str, theirs: &Timed) -> f64 {
    let ratio = theirs.seconds / ours.seconds;
    println!("| {job} | {:.3} | {peer} | {:.3} | {ratio:.2}× |", ours.seconds, theirs.seconds);
    ratio
}

fn mean_row(job: &str, ratios: &[f64]) {
    if !ratios.is_empty() {
        let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
        println!("| {job}, geometric mean | | | | {mean:.2}× |");
    }
}

/// cliquer gets the vertices in the order of the board, which suits it far better than a shuffled one.
fn listing(bench: &Bench) -> Option<()> {
    let cliquer = find("cliquer")?;
    let (plain, mut order) = (Graph::queens(14).ok()?, Vec::from_iter(0..196));
    fastrand::Rng::with_seed(1).shuffle(&mut order);
    let edges = plain.edges().map(|edge| (order[edge.source()], order[edge.target()]));
    bench.write("shuffled14.col", &Graph::from_edges(196, edges).ok()?);
    bench.write("complement.col", &plain.complement());
    let theirs = bench.run(&cliquer, "-a -u -q -q complement.col", None);
    let solutions = theirs.output.lines().count();
    for job in
        ["list 14", "list 14 --method bron-kerbosch", "list shuffled14.col", "count shuffled14.col"]
    {
        let ours = bench.queens(&format!("{job} --threads 1"));
        assert_eq!(ours.output.trim().parse().unwrap_or(ours.output.lines().count()), solutions);
        row(job, &ours, "cliquer", &theirs);
    }
    Some(())
}

fn maximal(bench: &Bench) -> Option<()> {
    let (trimble, graph) = (find("trimble")?, Graph::queens(12).ok()?);
    bench.write("queen12_12.col", &graph);
    let arcs: Vec<_> = graph
        .complement()
        .edges()
        .map(|edge| format!("{0},{1}\n{1},{0}\n", edge.source(), edge.target()))
        .collect();
    fs::write(
        bench.folder.path().join("arcs"),
        format!("144\n{}\n{}", 2 * arcs.len(), arcs.concat()),
    )
    .ok()?;
    let theirs = bench.run(&trimble, "", Some("arcs"));
    for source in ["queen12_12.col", "12"] {
        let ours = bench.queens(&format!("count {source} --maximal --threads 1"));
        assert_eq!(ours.output.lines().last(), theirs.output.lines().last());
        row(&format!("count {source} --maximal"), &ours, "Trimble", &theirs);
    }
    Some(())
}

/// The DIMACS graphs that MoMC finishes within a minute.
const CLIQUES: &str = "C125.9 DSJC500_5 MANN_a9 MANN_a27 MANN_a45 brock200_1 brock200_2 brock200_4 \
    brock400_4 frb35-17-1 gen400_p0.9_55 hamming8-4 hamming10-2 johnson16-2-4 keller4 p_hat300-1 \
    p_hat300-2 p_hat300-3 p_hat500-2 p_hat500-3 p_hat700-2 p_hat1000-1 p_hat1000-2 san400_0.7_1 \
    san400_0.7_3 san1000 sanr200_0.9 sanr400_0.5";

fn cliques(bench: &Bench) -> Option<()> {
    let (momc, mut ratios) = (find("momc")?, Vec::new());
    for name in CLIQUES.split(' ') {
        let file = format!("{name}.clq");
        if bench.fetch(&format!("graphs/{file}")).is_none() {
            let packed = bench.fetch(&format!("cliques/{file}.gz"))?;
            bench.run(&find("gzip")?, &format!("-dkf {packed}"), None);
        }
        let ours = bench.queens(&format!("solve {file} --complement --threads 1"));
        let theirs = bench.run(&momc, &file, None);
        assert!(theirs.output.contains(&format!("Max_CLQ {} ", ours.output.split(' ').count())));
        ratios.push(row(&format!("solve {file} --complement"), &ours, "MoMC", &theirs));
    }
    mean_row("the cliques", &ratios);
    Some(())
}

fn counting(bench: &Bench) -> Option<()> {
    // Without the barrier, the compiler counts once for all the runs.
    let theirs = time(|| baselines::classic_count(black_box(16)).to_string());
    let ours = bench.queens("count 16 --threads 1");
    assert_eq!(ours.output.trim(), theirs.output);
    row("count 16", &ours, "classic backtracker", &theirs);
    let mut ratios = Vec::new();
    for n in 16..=19 {
        let theirs = bench.run(&find(&format!("kluev-{n}"))?, "1", None);
        let ours = bench.queens(&format!("count {n} --threads 1"));
        assert!(theirs.output.contains(ours.output.trim()));
        ratios.push(row(&format!("count {n}"), &ours, "Kluev", &theirs));
    }
    mean_row("count 16..19", &ratios);
    Some(())
}

/// Ganak gets a clause for each edge and each closed neighbourhood, and is timed without Python.
fn sweeping(bench: &Bench) -> Option<()> {
    let (python, mut ratios) = (PathBuf::from(env::var_os("QUEENS_PYTHON")?), Vec::new());
    fs::write(bench.folder.path().join("ganak.py"), include_str!("ganak.py")).ok()?;
    for (side, piece, question) in [
        (12, "king", "--all"),
        (20, "king", "--all"),
        (12, "king", "--maximal"),
        (12, "king", "--dominating --all"),
        (10, "knight", "--all"),
        (8, "knight", "--maximal"),
    ] {
        let graph = Graph::new(Board::new(side, side).ok()?, piece.parse().ok()?);
        let edges = graph.edges().map(|e| format!("-{} -{}\n", e.source() + 1, e.target() + 1));
        let neighbourhoods = (0..graph.vertex_count()).map(|vertex| {
            let around = graph.neighbours(vertex).chain([vertex]);
            String::from_iter(around.map(|other| format!("{} ", other + 1))) + "\n"
        });
        let clauses = (edges.filter(|_| !question.contains("dominating")))
            .chain(neighbourhoods.filter(|_| question != "--all"));
        fs::write(bench.folder.path().join("clauses"), String::from_iter(clauses)).ok()?;
        let printed = bench.run(&python, "ganak.py", Some("clauses")).output;
        let (count, seconds) = printed.lines().last()?.split_once(' ')?;
        let job = format!("count {side} --piece {piece} {question}");
        let ours = bench.queens(&format!("{job} --threads 1"));
        assert_eq!(ours.output.trim(), count);
        let theirs = Timed { seconds: seconds.parse().ok()?, ..Timed::default() };
        ratios.push(row(&job, &ours, "Ganak", &theirs));
    }
    mean_row("the six counts", &ratios);
    Some(())
}

fn blocked(bench: &Bench) -> Option<()> {
    let (cadical, mut ours, mut theirs) = (find("cadical")?, Timed::default(), Timed::default());
    let index =
        fs::read_to_string(bench.folder.path().join(bench.fetch("blocked-queens/INDEX.tsv")?))
            .ok()?;
    for name in index.lines().skip(1).filter_map(|line| line.split('\t').next()) {
        let file = bench.fetch(&format!("blocked-queens/{name}"))?;
        bench.queens(&format!("model {file} -o model.cnf"));
        let (own, other) =
            (bench.queens(&format!("solve {file}")), bench.run(&cadical, "-q -n model.cnf", None));
        assert_eq!(own.output.is_empty(), other.output.contains("UNSATISFIABLE"));
        (ours.seconds, theirs.seconds) =
            (ours.seconds + own.seconds, theirs.seconds + other.seconds);
    }
    row("solve the 18 blocked boards", &ours, "CaDiCaL", &theirs);
    Some(())
}

fn dot(bench: &Bench) -> Option<()> {
    let theirs = time(|| {
        baselines::petgraph_dot(128);
        String::new()
    });
    row("graph 128 --plain", &bench.queens("graph 128 --plain"), "petgraph", &theirs);
    Some(())
}

/// The counter beside the general engine, on jobs for which no peer is faster than that.
fn relatives(bench: &Bench) -> Option<()> {
    for job in [
        "list 16",
        "list 16 --unique",
        "count 16 --heatmap",
        "count 18 --piece amazon",
        "count 19 --torus",
        "count 14x16",
    ] {
        let [ours, general] = ["auto", "bron-kerbosch"]
            .map(|method| bench.queens(&format!("{job} --threads 1 --method {method}")));
        assert!(ours.output == general.output);
        row(job, &ours, "`--method bron-kerbosch`", &general);
    }
    Some(())
}

fn scaling(bench: &Bench) -> Option<()> {
    let swept = "count 9 --piece knight --dominating --all";
    for job in ["list 14 --method bron-kerbosch", "list 16", "count 18", swept] {
        let [two, one] = [2, 1].map(|threads| bench.queens(&format!("{job} --threads {threads}")));
        assert!(one.output == two.output);
        row(&format!("{job} --threads 2"), &two, "one thread", &one);
    }
    let shards: Vec<_> = (1..=64)
        .map(|index| bench.queens(&format!("count 18 --threads 1 --shard {index}/64")).seconds)
        .collect();
    let [mean, slowest] =
        [shards.iter().sum::<f64>() / 64.0, shards.iter().copied().fold(0.0, f64::max)];
    let [mean, slowest] = [mean, slowest].map(|seconds| Timed { seconds, ..Timed::default() });
    row("count 18, the mean of 64 shards", &mean, "the slowest shard", &slowest);
    Some(())
}

fn main() {
    let word = env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let bench = Bench { folder: tempfile::tempdir().unwrap(), word };
    println!("| job | seconds | peer | its seconds | ratio |\n|---|--:|---|--:|--:|");
    let jobs = [
        ("listing", listing as fn(&_) -> _),
        ("maximal", maximal),
        ("cliques", cliques),
        ("counting", counting),
        ("relatives", relatives),
        ("sweeping", sweeping),
        ("blocked", blocked),
        ("dot", dot),
        ("scaling", scaling),
    ];
    for (name, job) in jobs.into_iter().filter(|(name, _)| bench.wants(name)) {
        if job(&bench).is_none() {
            eprintln!("{name} is not complete: a peer or a file is missing");
        }
    }
}
