//! An estimate from sets that grow by one random vertex at a time, in no order.
//!
//! A set of k vertices is reached in k! ways. So a particle that has chosen among c₁, c₂, … free vertices
//! stands for c₁c₂…/k! sets. This is far quicker and steadier than a tree, unless the wanted sets are rare.

use fastrand::Rng;
use fixedbitset::FixedBitSet;
use queens_engine::{
    Choices, Control, Error, Family, Size, Spec, Stop, dispatch_wide,
    estimate::{Estimator, Run, resample},
};
use queens_graph::BitGraph;

/// The guesses take the vertices to be independent of each other, which overstates what one of them tells.
const DAMPING: f64 = 0.5;

pub(crate) struct Growth {
    graph: BitGraph,
    choices: Choices,
    family: Family,
    /// Of what is added to the placed vertices.
    size: Size,
}

#[derive(Clone)]
struct Particle {
    taken: Vec<u16>,
    free: FixedBitSet,
    undominated: FixedBitSet,
    /// The logarithm of the number of sets that it stands for.
    weight: f64,
}

impl Growth {
    /// `None` unless the question is one of those that any subset of a wanted set can grow towards.
    pub fn new(spec: &Spec) -> Result<Option<Self>, Error> {
        let asked = &spec.constraints;
        let is_plain = !asked.family.is_minimal() && asked.family != Family::Connected;
        let has_board_classes = !asked.unique || spec.graph.has_squares();
        let suits =
            is_plain && has_board_classes && asked.turn.is_none() && asked.size != Size::Optimum;
        let Some(choices) = Choices::new(spec, None).filter(|_| suits) else { return Ok(None) };
        let Some(size) = asked.size.less(choices.placed.len()) else { return Ok(None) };
        Ok(Some(Self { graph: BitGraph::new(spec.graph)?, choices, family: asked.family, size }))
    }

    #[inline(always)]
    fn grow(&self, particle: &mut Particle, rng: &mut Rng) {
        let Particle { taken, free, undominated, weight } = particle;
        let mut rank = free.count_ones(..);
        *weight += (rank as f64 / (taken.len() + 1) as f64).ln();
        rank = rng.usize(..rank);
        let is_past = |word: &usize| {
            rank.checked_sub(word.count_ones() as usize).map(|rest| rank = rest).is_none()
        };
        let at = free.as_slice().iter().position(is_past).expect("so many are free");
        let word = (0..rank).fold(free.as_slice()[at], |word, _| word & (word - 1));
        let vertex = at * usize::BITS as usize + word.trailing_zeros() as usize;

        taken.push(vertex as u16);
        free.remove(vertex);
        if self.family.is_independent() {
            free.difference_with(self.graph.row(vertex));
        }
        if !undominated.is_empty() {
            undominated.difference_with(self.graph.row(vertex));
            undominated.set(vertex, undominated[vertex] && self.family.is_total());
        }
    }

    /// Guesses how many more choices a set of this size makes, each among a like share of what is free now, and
    /// the chance that an undominated vertex stays so. It goes by how the mean numbers of those two kinds of
    /// vertex have just shrunk. A poor guess makes the runs uneven, but leaves them unbiased.
    fn outlook(&self, size: usize, now: [f64; 2], earlier: [f64; 2]) -> (f64, f64) {
        let [needed, room] = [*self.size.range().start(), *self.size.range().end()]
            .map(|own| own.saturating_sub(size) as f64);
        let [free_decay, decay] =
            [0, 1].map(|at| ((earlier[at] + 1.0) / (now[at] + 1.0)).ln().max(1e-9));
        // The sets are most at the size at which as many vertices are free as are taken.
        let taken = size as f64 + 1.0;
        let to_the_peak = (now[0] / taken).ln() / (free_decay + 1.0 / taken);
        // A maximal set mostly ends where one more vertex costs it as many ways as it gains by dominating.
        let to_the_end = if self.family == Family::Maximal {
            (now[1] * decay / 2.0).ln().max(0.0) / decay
        } else {
            f64::INFINITY
        };
        let survival = (-decay * to_the_end.max(needed).min(room).max(1.0)).exp();
        (
            DAMPING * to_the_peak.max(needed).min(room).max(1.0),
            if needed >= room { survival } else { DAMPING * survival },
        )
    }

    #[inline(always)]
    fn run_inline(&self, width: usize, rng: &mut Rng, control: &Control) -> Result<Run, Stop> {
        let Choices { candidates, undominated, .. } = &self.choices;
        let undominated =
            if undominated.is_clear() { FixedBitSet::new() } else { undominated.clone() };
        let start = Particle {
            taken: Vec::new(),
            free: candidates.clone(),
            undominated,
            weight: -(width as f64).ln(),
        };
        let (mut particles, mut run, sizes) = (vec![start; width], Run::EMPTY, self.size.range());
        let mut earlier = [f64::INFINITY; 2];
        for size in 0.. {
            control.check()?;
            for Particle { taken, undominated, weight, .. } in &particles {
                if sizes.contains(&size) && undominated.is_clear() && run.add(*weight, rng) {
                    run.set = self.choices.with_placed(taken.iter().map(|&own| own.into()));
                }
            }
            let counts = Vec::from_iter(
                particles
                    .iter()
                    .map(|own| [&own.free, &own.undominated].map(|set| set.count_ones(..) as f64)),
            );
            let means = [0, 1]
                .map(|at| counts.iter().map(|own| own[at]).sum::<f64>() / counts.len() as f64);
            let (choices, survival) =
                self.outlook(size, means, std::mem::replace(&mut earlier, means));
            let worth = |(own, [free, undominated]): (&Particle, [f64; 2])| {
                own.weight + choices * free.ln() - survival * undominated
            };
            let worths = Vec::from_iter(particles.iter().zip(counts).map(worth));
            let drawn = resample(&worths, width, rng);
            if drawn.is_empty() || size >= *sizes.end() {
                break;
            }
            let mut old = Vec::from_iter(particles.drain(..).map(Some));
            for (place, &(at, expected)) in drawn.iter().enumerate() {
                let is_needed_again = drawn.get(place + 1).is_some_and(|next| next.0 == at);
                let Some(mut particle) =
                    (if is_needed_again { old[at].clone() } else { old[at].take() })
                else {
                    continue;
                };
                particle.weight -= expected;
                self.grow(&mut particle, rng);
                particles.push(particle);
            }
        }
        Ok(run)
    }
}

impl Estimator for Growth {
    fn run(&self, width: usize, rng: &mut Rng, control: &Control) -> Result<Run, Stop> {
        dispatch_wide!(control.level(), _ => self.run_inline(width, rng, control))
    }

    fn bytes_a_particle(&self) -> usize {
        256 + 2 * self.graph.vertex_count()
    }
}
