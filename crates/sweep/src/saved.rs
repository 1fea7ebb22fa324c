//! The tables of an unfinished sweep, in a file beside its checkpoint.
//!
//! They can fill the memory, so they are streamed, and are no part of the checkpoint's JSON. The
//! file is a row of 64-bit words, lowest byte first. A *list* is its length and then its words.
//!
//! | words | meaning |
//! |---|---|
//! | 3 | `queens\0S`, the version, and a digest of what is swept |
//! | 3 | the budget and the time spent, as `f64`, and the number of steps that are done |
//! | list | the steps: 0 to start, 1 to join, or 2 plus a node; each has its width in the top byte |
//! | list | the needs that have been merged into others |
//! | 1 | the number of tables |
//! | 6, list | for each: its first step; the words of a key, a state and a count; the most groups and bits; the node in each slot |
//! | 1, lists | and its number of parts, and the entries of each |
//! | 1 | XXH64 of all that came before |

use std::{
    fs::{self, File},
    hash::Hasher,
    io::{self, BufReader, BufWriter, Read, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use queens_engine::{
    Size,
    store::{Checkpointer, STATES_MAGIC, states_paths},
    whole_file::{Draft, plain_file},
};
use twox_hash::XxHash64;

use crate::{
    Halt, Wanted,
    buffer::{Buffer, Meter},
    model::Model,
    plan::{Op, Plan},
    run::Run,
    step::Layout,
    table::{Shape, Table},
};

const MAGIC: u64 = u64::from_le_bytes(STATES_MAGIC);
const VERSION: u64 = 1;
/// The words that are turned into bytes at a time.
const CHUNK: usize = 1 << 13;

pub(crate) struct StateFile {
    path: PathBuf,
    digest: u64,
}

impl StateFile {
    pub fn new(checkpoint: &Path, model: &Model, size: Size, wanted: Wanted) -> Self {
        let mut hasher = XxHash64::with_seed(0);
        let mut add = |word: u64| hasher.write(&word.to_le_bytes());
        let (family, sizes) = (model.family, size.range());
        let (is_optimum, by_size) = (size == Size::Optimum, wanted == Wanted::CountBySize);
        let flags = [family.is_independent(), family.is_minimal(), is_optimum, by_size];
        let ends = [*sizes.start(), *sizes.end()].map(|end| end.min(u32::MAX as usize) as u64);
        flags.map(u64::from).into_iter().chain(ends).for_each(&mut add);
        for (node, number) in model.nodes.iter().zip(0..) {
            let head = [node.vertex, node.size, node.is_forced.into(), node.is_needy.into()];
            head.iter().chain(&model.neighbours[number]).for_each(|&word| add(word.into()));
            add(u64::MAX);
        }
        model.repeats.iter().for_each(|&(a, b)| add(u64::from(a) << 32 | u64::from(b)));
        let digest = hasher.finish();
        let [usual, own] = states_paths(checkpoint, digest).map(|path| Self { path, digest });
        let is_taken = usual.path.is_file() && usual.open().is_ok_and(|words| words.is_none());
        if is_taken || own.path.is_file() { own } else { usual }
    }

    /// The key under which the checkpoint keeps the counts.
    pub fn step(&self) -> (&'static str, String) {
        ("sweep", format!("{:016x}", self.digest))
    }

    /// Leaves the file of another sweep alone.
    pub fn remove(&self) {
        if self.open().is_ok_and(|own| own.is_some()) {
            let _ = fs::remove_file(&self.path);
        }
    }

    pub fn save(&self, run: &Run, budget: f64, saved: &Checkpointer) -> Result<(), Halt> {
        let write = || {
            let path = plain_file(&self.path)?;
            let is_foreign = |[magic]: [u64; 1]| magic != MAGIC;
            if File::open(&path).is_ok_and(|old| Words::new(old).read().map_or(true, is_foreign)) {
                return Err(io::Error::other("another file has that name"));
            }
            let mut draft = Draft::of(&path)?;
            self.write(run, budget, Words::new(BufWriter::new(draft.file())))?;
            draft.finish()
        };
        write().map(drop).map_err(|error| {
            let cause = format!("cannot have its states in {}: {error}", self.path.display());
            saved.refusal(cause + "; choose another place").into()
        })
    }

    /// The saved run and its budget, unless the file is missing or is of another sweep.
    pub fn load(
        &self,
        start: impl FnOnce(Plan) -> Run,
        meter: &Arc<Meter>,
        saved: &Checkpointer,
    ) -> Result<Option<(Run, f64)>, Halt> {
        let load = || {
            // Nothing in the file is believed before its checksum is.
            let Some(unchecked) = self.open()? else { return Ok(None) };
            unchecked.check(fs::metadata(&self.path)?.len())?;
            self.open()?.map(|words| read(words, start, meter)).transpose()
        };
        load().map_err(|error: io::Error| match error.kind() {
            io::ErrorKind::OutOfMemory => Halt::OutOfMemory(String::new()),
            _ => {
                let path = self.path.display();
                let cause = format!("has states in {path} that cannot be read: {error}");
                saved.refusal(cause + "; remove that file, and its work is done again").into()
            }
        })
    }

    /// The file after its heading, if it is this sweep's.
    fn open(&self) -> io::Result<Option<Words<BufReader<File>>>> {
        if !self.path.is_file() {
            return Ok(None);
        }
        let mut words = Words::new(BufReader::new(File::open(&self.path)?));
        match words.read()? {
            [MAGIC, VERSION, digest] => Ok((digest == self.digest).then_some(words)),
            [MAGIC, _, _] => Err(io::Error::other("they need a later release of queens")),
            _ => Err(io::Error::other("it is another kind of file")),
        }
    }

    fn write(&self, run: &Run, budget: f64, mut out: Words<impl Write>) -> io::Result<()> {
        out.write(&[MAGIC, VERSION, self.digest])?;
        out.write(&[budget.to_bits(), run.spent.to_bits(), run.done as u64])?;
        let step = |(op, &width): (&Op, &u8)| {
            let code = match *op {
                Op::Start => 0,
                Op::Join => 1,
                Op::Decide(node) => 2 + u64::from(node),
            };
            code | u64::from(width) << 56
        };
        out.write_list(&Vec::from_iter(run.plan.ops.iter().zip(&run.plan.widths).map(step)))?;
        let merged = (0..).zip(&run.steps.is_merged).filter_map(|(node, is)| is.then_some(node));
        out.write_list(&Vec::from_iter(merged))?;
        out.write(&[run.tables.len() as u64])?;
        for (layout, table) in run.steps.stack.iter().zip(&run.tables) {
            let Shape { key, state, limbs } = table.shape;
            let head = [layout.start, key, state, limbs, table.groups, table.count_bits];
            out.write(&head.map(|word| word as u64))?;
            out.write_list(&Vec::from_iter(layout.nodes.iter().copied().map(u64::from)))?;
            out.write(&[table.parts.len() as u64])?;
            table.parts.iter().try_for_each(|part| out.write_list(part))?;
        }
        out.write(&[out.hasher.finish()])?;
        out.stream.flush()
    }
}

fn read(
    mut words: Words<impl Read>,
    start: impl FnOnce(Plan) -> Run,
    meter: &Arc<Meter>,
) -> io::Result<(Run, f64)> {
    let [budget, spent, done] = words.read()?;
    let step = |word: &u64| match word << 8 >> 8 {
        0 => Op::Start,
        1 => Op::Join,
        code => Op::Decide((code - 2) as u32),
    };
    let steps = words.read_list(meter)?;
    let (ops, widths) = steps.iter().map(|word| (step(word), (word >> 56) as u8)).unzip();
    let mut run = start(Plan { ops, widths, ..Plan::default() });
    (run.spent, run.done) = (f64::from_bits(spent), done as usize);
    words.read_list(meter)?.iter().for_each(|&node| run.steps.is_merged[node as usize] = true);
    for _ in 0..words.read::<1>()?[0] {
        let [start, key, state, limbs, groups, count_bits] =
            words.read()?.map(|word| word as usize);
        let nodes = words.read_list(meter)?.iter().map(|&node| node as u32).collect();
        let parts =
            (0..words.read::<1>()?[0]).map(|_| words.read_list(meter)).collect::<Result<_, _>>()?;
        run.steps.push(Layout { start, nodes });
        run.restore(Table { shape: Shape { key, state, limbs }, parts, groups, count_bits });
    }
    Ok((run, f64::from_bits(budget)))
}

/// A stream of words, with the digest of those that have passed.
struct Words<S> {
    stream: S,
    hasher: XxHash64,
}

impl<S> Words<S> {
    fn new(stream: S) -> Self {
        Self { stream, hasher: XxHash64::with_seed(0) }
    }
}

impl<S: Write> Words<S> {
    fn write(&mut self, words: &[u64]) -> io::Result<()> {
        words.chunks(CHUNK).try_for_each(|words| {
            let bytes: Vec<_> = words.iter().map(|word| word.to_le_bytes()).collect();
            self.hasher.write(bytes.as_flattened());
            self.stream.write_all(bytes.as_flattened())
        })
    }

    fn write_list(&mut self, words: &[u64]) -> io::Result<()> {
        self.write(&[words.len() as u64])?;
        self.write(words)
    }
}

impl<S: Read> Words<S> {
    fn read_into(&mut self, words: &mut [u64]) -> io::Result<()> {
        words.chunks_mut(CHUNK).try_for_each(|words| {
            let mut bytes = vec![[0; 8]; words.len()];
            self.stream.read_exact(bytes.as_flattened_mut())?;
            self.hasher.write(bytes.as_flattened());
            words.iter_mut().zip(bytes).for_each(|(word, bytes)| *word = u64::from_le_bytes(bytes));
            Ok(())
        })
    }

    fn read<const COUNT: usize>(&mut self) -> io::Result<[u64; COUNT]> {
        let mut words = [0; COUNT];
        self.read_into(&mut words).map(|()| words)
    }

    fn read_list(&mut self, meter: &Arc<Meter>) -> io::Result<Buffer> {
        let [length] = self.read()?;
        let mut list =
            Buffer::zeros(meter, length as usize).map_err(|_| io::ErrorKind::OutOfMemory)?;
        self.read_into(&mut list).map(|()| list)
    }

    /// Reads on from the heading to the end of a file of this many bytes.
    fn check(mut self, bytes: u64) -> io::Result<()> {
        let (mut left, mut chunk) = ((bytes / 8).saturating_sub(4), vec![0; CHUNK]);
        while left > 0 {
            let words = left.min(CHUNK as u64);
            self.read_into(&mut chunk[..words as usize])?;
            left -= words;
        }
        let is_whole = [self.hasher.finish()] == self.read()?;
        if is_whole { Ok(()) } else { Err(io::Error::other("their checksum is wrong")) }
    }
}
