//! The one way in which work is spread over threads.
//!
//! A task runs for a few milliseconds, and hands back its output and whatever is left of it as new
//! tasks. These take its place in one queue, so the queue stays in the order of a sequential search
//! however it is split, and any tree balances itself. Threads take the earliest waiting task. The
//! caller's thread works too, and passes outputs on from the front.

use std::{
    collections::VecDeque,
    ops::ControlFlow,
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use crate::{Control, Pool, Stop, Stopwatch};

/// A search that ends sooner than this starts no thread.
const SOLO: Duration = Duration::from_millis(2);
/// The output that may wait for its turn, in bytes a thread. Past it, only the first task runs.
const BACKLOG: usize = 2 << 20;
/// Added to the size of each output, which keeps the queue short.
const SLOT_BYTES: usize = 2 << 10;

/// A part of a search.
pub trait Task: Send + Sized {
    /// What a run finds.
    type Output: Send;
    /// Memory that one thread keeps from task to task.
    type Scratch: Default;

    /// Works for a few milliseconds, and pushes what remains, in order.
    fn run(self, scratch: &mut Self::Scratch, rest: &mut Vec<Self>) -> Self::Output;

    /// The estimated fraction of the whole search that this task holds.
    fn share(&self) -> f64;

    /// The most threads that its search can use without taking too much memory.
    fn most_threads(&self) -> usize {
        usize::MAX
    }

    /// The size of an output that must be delivered in order. `None` if order does not matter.
    fn ordered_bytes(_: &Self::Output) -> Option<usize> {
        None
    }
}

/// How a run ended.
#[derive(Debug)]
pub enum Ending<T, B> {
    /// Every task is done.
    Finished,
    /// The consumer asked to stop.
    Broken(B),
    /// The control said stop. Every unordered output has been consumed, and these tasks remain.
    Stopped(Stop, Vec<T>),
}

/// Runs the tasks, and gives their outputs to `consume` on this thread.
pub fn run<T: Task, B>(
    tasks: Vec<T>,
    control: &Control,
    mut consume: impl FnMut(T::Output) -> ControlFlow<B>,
) -> Ending<T, B> {
    let most_threads = tasks.first().map_or(1, T::most_threads);
    let queue = Queue::new(tasks, control);
    let scratch = &mut T::Scratch::default();
    let mut flow = queue.lead(scratch, Some(Stopwatch::start()), &mut consume);
    if flow.is_continue() && !queue.lock().slots.is_empty() && control.check().is_ok() {
        let helpers = control.thread_count().min(most_threads) - 1;
        queue.lock().backlog_limit = BACKLOG * (helpers + 1);
        Pool::new(helpers).with_helpers(&|| queue.help(), &mut || {
            let _closing = Closing(&queue);
            flow = queue.lead(scratch, None, &mut consume);
        });
    }
    match flow {
        ControlFlow::Break(value) => Ending::Broken(value),
        ControlFlow::Continue(()) => queue.wind_up(consume),
    }
}

enum Slot<T: Task> {
    Waiting(T),
    Running { ticket: u64 },
    Done(T::Output),
}

struct State<T: Task> {
    slots: VecDeque<Slot<T>>,
    tickets: u64,
    backlog: usize,
    backlog_limit: usize,
    share_left: f64,
    sleepers: usize,
    closed: bool,
}

struct Queue<'c, T: Task> {
    state: Mutex<State<T>>,
    changed: Condvar,
    control: &'c Control,
}

type Guard<'q, T> = MutexGuard<'q, State<T>>;

fn cost<T: Task>(output: &T::Output) -> usize {
    SLOT_BYTES + T::ordered_bytes(output).unwrap_or(0)
}

impl<'c, T: Task> Queue<'c, T> {
    fn new(tasks: Vec<T>, control: &'c Control) -> Self {
        let state = State {
            share_left: tasks.iter().map(T::share).sum(),
            slots: tasks.into_iter().map(Slot::Waiting).collect(),
            tickets: 0,
            backlog: 0,
            backlog_limit: BACKLOG,
            sleepers: 0,
            closed: false,
        };
        Self { state: Mutex::new(state), changed: Condvar::new(), control }
    }

    fn lock(&self) -> Guard<'_, T> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wake(&self, state: &State<T>) {
        if state.sleepers > 0 {
            self.changed.notify_all();
        }
    }

    /// The caller's loop: consumes what is ready, and otherwise works. Going `solo`, it stops early.
    fn lead<B>(
        &self,
        scratch: &mut T::Scratch,
        solo: Option<Stopwatch>,
        consume: &mut impl FnMut(T::Output) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut state = self.lock();
        while !state.slots.is_empty() && !state.closed && self.control.check().is_ok() {
            if let Some(Slot::Done(_)) = state.slots.front()
                && let Some(Slot::Done(output)) = state.slots.pop_front()
            {
                state.backlog -= cost::<T>(&output);
                self.wake(&state);
                drop(state);
                consume(output)?;
                state = self.lock();
            } else if solo.is_some_and(|solo| solo.elapsed() >= SOLO) {
                break;
            } else {
                state = self.work_or_wait(state, scratch);
            }
        }
        ControlFlow::Continue(())
    }

    fn help(&self) {
        let _closing = Closing(self);
        let scratch = &mut T::Scratch::default();
        let mut state = self.lock();
        while !state.closed && self.control.check().is_ok() {
            state = self.work_or_wait(state, scratch);
        }
    }

    fn work_or_wait<'q>(
        &'q self,
        mut state: Guard<'q, T>,
        scratch: &mut T::Scratch,
    ) -> Guard<'q, T> {
        let Some((task, ticket)) = state.take() else {
            state.sleepers += 1;
            state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
            state.sleepers -= 1;
            return state;
        };
        drop(state);
        let (share, mut rest) = (task.share(), Vec::new());
        let output = task.run(scratch, &mut rest);
        let share_done = share - rest.iter().map(T::share).sum::<f64>();

        let mut state = self.lock();
        state.share_left -= share_done;
        self.control.report_progress(1.0 - state.share_left);
        state.put(ticket, output, rest);
        self.wake(&state);
        state
    }

    fn wind_up<B>(self, mut consume: impl FnMut(T::Output) -> ControlFlow<B>) -> Ending<T, B> {
        let mut left = Vec::new();
        for slot in std::mem::take(&mut self.lock().slots) {
            match slot {
                Slot::Waiting(task) => left.push(task),
                // An ordered output behind a gap is dropped: what was delivered stays a prefix.
                Slot::Done(output) if left.is_empty() => {
                    if let ControlFlow::Break(value) = consume(output) {
                        return Ending::Broken(value);
                    }
                }
                Slot::Done(_) | Slot::Running { .. } => {}
            }
        }
        match self.control.check() {
            Err(stop) if !left.is_empty() => Ending::Stopped(stop, left),
            _ => Ending::Finished,
        }
    }
}

impl<T: Task> State<T> {
    fn take(&mut self) -> Option<(T, u64)> {
        let reach = if self.backlog < self.backlog_limit { usize::MAX } else { 1 };
        let slot =
            self.slots.iter_mut().take(reach).find(|slot| matches!(slot, Slot::Waiting(_)))?;
        self.tickets += 1;
        match std::mem::replace(slot, Slot::Running { ticket: self.tickets }) {
            Slot::Waiting(task) => Some((task, self.tickets)),
            _ => None,
        }
    }

    fn put(&mut self, mine: u64, output: T::Output, rest: Vec<T>) {
        let is_mine = |slot: &Slot<T>| matches!(slot, Slot::Running { ticket } if *ticket == mine);
        let at = self.slots.iter().position(is_mine).expect("a running task keeps its slot");
        self.slots.remove(at);
        for task in rest.into_iter().rev() {
            self.slots.insert(at, Slot::Waiting(task));
        }
        self.backlog += cost::<T>(&output);
        let turn = if T::ordered_bytes(&output).is_some() { at } else { 0 };
        self.slots.insert(turn, Slot::Done(output));
    }
}

/// Ends the run for every thread when one leaves it, by a panic too.
struct Closing<'q, 'c, T: Task>(&'q Queue<'c, T>);

impl<T: Task> Drop for Closing<'_, '_, T> {
    fn drop(&mut self) {
        self.0.lock().closed = true;
        self.0.changed.notify_all();
    }
}
