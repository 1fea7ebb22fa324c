use std::io;

/// A formula in conjunctive normal form. Variables count from 1, and a negative one is negated.
#[derive(Clone, Debug, Default)]
pub struct Cnf {
    pub(crate) variables: i32,
    clauses: usize,
    /// Each clause, and then a zero.
    literals: Vec<i32>,
}

impl Cnf {
    /// Up to this many literals, "at most one" is a clause for each pair, which solvers prefer.
    const MOST_PAIRWISE: usize = 64;

    /// A formula on the variables `1..=variables`, with no clause yet.
    pub fn new(variables: usize) -> Self {
        Self { variables: variables as i32, ..Self::default() }
    }

    fn fresh(&mut self) -> i32 {
        self.variables += 1;
        self.variables
    }

    /// One of these is true.
    pub fn add(&mut self, clause: impl IntoIterator<Item = i32>) {
        self.literals.extend(clause.into_iter().chain([0]));
        self.clauses += 1;
    }

    /// No two of these are true.
    pub fn at_most_one(&mut self, literals: &[i32]) {
        if literals.len() > Self::MOST_PAIRWISE {
            return self.between(0, 1, literals);
        }
        for (at, &a) in literals.iter().enumerate() {
            literals[..at].iter().for_each(|&b| self.add([-a, -b]));
        }
    }

    /// From `least` to `most` of these are true.
    pub fn between(&mut self, least: usize, most: usize, literals: &[i32]) {
        // With no real upper bound, the counter need go only as far as the lower one.
        let is_bounded = most < literals.len() || least == most;
        let reached = self.count(if is_bounded { most } else { least }, is_bounded, literals);
        if let Some(last) = least.checked_sub(1) {
            self.add(reached.get(last).copied());
        }
    }

    /// A new variable that is true just when exactly one of these is.
    pub fn is_exactly_one(&mut self, literals: &[i32]) -> i32 {
        let (reached, exact) = (self.count(2, false, literals), self.fresh());
        let (one, two) = (reached.first().copied(), reached.get(1).copied());
        self.add([-exact].into_iter().chain(one));
        two.into_iter().for_each(|two| self.add([-exact, -two]));
        one.into_iter().for_each(|one| self.add([exact, -one].into_iter().chain(two)));
        exact
    }

    /// Sinz's sequential counter, up to `most`. If `is_bound`, no more than that may be true.
    /// Variable `j` of the result says that more than `j` are true. Each new variable is defined both
    /// ways, so the formula has as many models as before.
    fn count(&mut self, most: usize, is_bound: bool, literals: &[i32]) -> Vec<i32> {
        let mut reached: Vec<i32> = Vec::new();
        for &literal in literals {
            match most.checked_sub(1).map(|last| reached.get(last)) {
                None if is_bound => self.add([-literal]),
                Some(Some(&full)) if is_bound => self.add([-literal, -full]),
                _ => {}
            }
            let before = std::mem::take(&mut reached);
            for j in 0..most.min(before.len() + 1) {
                let (now, already) = (self.fresh(), before.get(j).copied());
                let one_less = j.checked_sub(1).map(|j| before[j]);
                already.into_iter().for_each(|already| self.add([-already, now]));
                self.add([-literal, now].into_iter().chain(one_less.map(|one_less| -one_less)));
                for cause in [literal].into_iter().chain(one_less) {
                    self.add([-now, cause].into_iter().chain(already));
                }
                reached.push(now);
            }
        }
        reached
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &[i32]> {
        self.literals.split(|&literal| literal == 0).take(self.clauses)
    }

    /// Writes the formula as DIMACS CNF.
    pub fn write(&self, out: &mut impl io::Write) -> io::Result<()> {
        writeln!(out, "p cnf {} {}", self.variables, self.clauses)?;
        self.literals.iter().try_for_each(|&literal| {
            if literal == 0 { writeln!(out, "0") } else { write!(out, "{literal} ") }
        })
    }
}
