//! What the reductions have done, and the way back.

/// The steps that led from a graph to its kernel.
#[derive(Clone, Default)]
pub(crate) struct Trail {
    /// What a lifted set gains in weight.
    pub offset: i128,
    pub(super) steps: Vec<Step>,
    pub(super) members: Vec<u32>,
    pub(super) vertex_count: usize,
}

/// These are undone from the last to the first.
///
/// - `Struction`: the set has `centre`, unless one of the next `hosts` steps applies.
/// - `Host`: if the set has `host`, then it has the last `members` instead.
#[derive(Clone)]
pub(super) enum Step {
    Take(u32),
    Host { host: u32, members: u32 },
    Struction { centre: u32, hosts: u32 },
    Twin { kept: u32, twin: u32 },
}

impl Trail {
    /// The set of the first graph for a set of the kernel.
    pub fn lift(&self, set: impl IntoIterator<Item = u32>) -> Vec<u32> {
        let mut holds = vec![false; self.vertex_count];
        set.into_iter().for_each(|vertex| holds[vertex as usize] = true);
        let (mut members, mut steps) = (&self.members[..], self.steps.iter().rev());
        while let Some(step) = steps.next() {
            match *step {
                Step::Take(vertex) => holds[vertex as usize] = true,
                Step::Twin { kept, twin } => holds[twin as usize] = holds[kept as usize],
                Step::Struction { centre, hosts } => {
                    let mut chosen = &[centre][..];
                    for step in steps.by_ref().take(hosts as usize) {
                        let Step::Host { host, members: count } = *step else { continue };
                        let own;
                        (members, own) = members.split_at(members.len() - count as usize);
                        if std::mem::take(&mut holds[host as usize]) {
                            chosen = own;
                        }
                    }
                    chosen.iter().for_each(|&vertex| holds[vertex as usize] = true);
                }
                Step::Host { .. } => unreachable!("a host is undone with its struction"),
            }
        }
        (0..).zip(holds).filter(|&(_, is_held)| is_held).map(|(vertex, _)| vertex).collect()
    }
}
