//! The one list of engines, and the one place where an engine is chosen.

mod bron_kerbosch;
mod cliques;
mod empty_lines;
mod heaviest;
mod lightest;
mod optimum;
mod shuffled;
mod small_sets;
mod sweep_or_tree;

use queens_engine::{
    Best, Engine, Error, Features, Hint, Job, Method, Offer, Setting, Size, Spec, store,
};
use queens_lines::{
    complete::{Completion, Construction, LocalSearch},
    counter::Counter,
    implied::Implied,
    particles::Particles,
    regions::Stars,
    rooks::{DominatingRooks, Rooks},
    sat::SatEngine,
    textbook::Textbook,
    theorems::{Hales, Polya, STORED_NAME},
    two_colours::TwoColours,
    two_lines::TwoLines,
};

/// In order of preference. The first automatic offer wins.
const ENGINES: &[&dyn Engine] = &[
    // Those that know about rows and diagonals.
    &Stars,
    &Polya,
    &Rooks,
    &DominatingRooks,
    &Hales,
    &Completion,
    &Implied,
    &TwoLines,
    &TwoColours,
    &Counter,
    &Particles,
    &empty_lines::EmptyLines,
    &Construction,
    &LocalSearch,
    &SatEngine,
    &Textbook(Method::Backtrack),
    &Textbook(Method::Propagate),
    &Textbook(Method::Permutations),
    // Those that see only the graph.
    &small_sets::SmallSets,
    &cliques::SparseCliques,
    &queens_sweep::SweepEngine,
    &optimum::Optimum,
    &heaviest::Heaviest,
    &lightest::Lightest,
    &sweep_or_tree::SweepOrTree,
    &bron_kerbosch::BronKerbosch,
];

/// The engine that was asked for, or else the one that began the checkpoint, or else the fastest.
pub(crate) fn choose(spec: &Spec, job: Job) -> Result<&'static dyn Engine, Error> {
    spec.validate()?;
    spec.control.overrule_progress(None);
    if spec.constraints.size == Size::Optimum {
        spec.control.report_stages();
    }
    match ENGINES.iter().find(|engine| engine.method() == Some(spec.method)) {
        Some(&engine) => offer(engine, spec, job).map(|_| engine),
        None => author_of_checkpoint(spec, job).map_or_else(|| fastest(spec, job), Ok),
    }
}

/// Whether an engine for large graphs would count this, with no tree or sweep to set up.
pub(crate) fn has_formula(spec: &Spec) -> bool {
    choose(spec, Job::Count).is_ok_and(|engine| engine.stored_names() == [STORED_NAME])
}

/// One set, which is the best so far if a search for an optimum is stopped.
pub(crate) fn best(spec: &Spec) -> Result<Option<Best>, Error> {
    let spec = &Spec { control: spec.control.clone().unmeasured(), ..spec.clone() };
    spec.validate()?;
    let mut found = Ok(None);
    for &engine in ENGINES.iter().filter(|_| spec.method == Method::Auto) {
        match offer(engine, spec, Job::First) {
            Ok(Offer::Attempt) => found = engine.best(spec),
            Ok(Offer::Automatic) => return or_any_set(spec, engine.best(spec)),
            Ok(Offer::OnRequest) | Err(_) => {}
        }
        if !matches!(found, Ok(None)) {
            return or_any_set(spec, found);
        }
    }
    or_any_set(spec, choose(spec, Job::First)?.best(spec))
}

/// An engine that keeps nothing when it is stopped leaves it to the portfolio, which has a rough
/// answer at once.
fn or_any_set(spec: &Spec, found: Result<Option<Best>, Error>) -> Result<Option<Best>, Error> {
    let Some(stop) = found.as_ref().err().and_then(Error::stop) else { return found };
    let plain = &Spec { seed: None, ..spec.clone() };
    let is_optimum = spec.constraints.size == Size::Optimum;
    if !is_optimum || offer(&optimum::Optimum, plain, Job::First).is_err() {
        return found;
    }
    Ok(optimum::Optimum.best(plain)?.map(|best| best.stopped(stop)))
}

fn author_of_checkpoint(spec: &Spec, job: Job) -> Option<&'static dyn Engine> {
    let path = spec.checkpoint.as_deref().filter(|_| matches!(job, Job::Count | Job::Shard))?;
    let name = store::engine_of_checkpoint(path)?;
    let is_author = |engine: &&dyn Engine| engine.stored_names().contains(&&*name);
    ENGINES.iter().copied().filter(is_author).find(|&engine| offer(engine, spec, job).is_ok())
}

/// If no engine offers, the refusal is that of the last to be asked, which is the most general.
fn fastest(spec: &Spec, job: Job) -> Result<&'static dyn Engine, Error> {
    let (needed, mut refusal) = (Features::of(spec, job), None);
    for &engine in ENGINES.iter().filter(|engine| engine.supports().contains(needed)) {
        match engine.offer(spec, job) {
            Ok(Offer::Automatic) => return Ok(engine),
            Ok(Offer::Attempt | Offer::OnRequest) => {}
            Err(error) => refusal = Some(error),
        }
    }
    if spec.is_mirrored {
        let error = Error::unsupported(
            "only a count by two colours or by empty lines has a mirror image, and this one takes another engine",
        );
        return Err(error.hint(Hint::LeaveOut(Setting::Mirror)));
    }
    Err(refusal.unwrap_or_else(|| spec.lack(needed & Features::STORED)))
}

fn offer(engine: &dyn Engine, spec: &Spec, job: Job) -> Result<Offer, Error> {
    match Features::of(spec, job) - engine.supports() {
        lacking if lacking.is_empty() => engine.offer(spec, job),
        lacking => Err(spec.lack(lacking)),
    }
}
