//! The threads that help the caller's own.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
};

/// Locks a mutex even if a thread panicked while holding it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Helper threads, which have all ended once this is dropped. Where the system gives no more
/// threads, the caller's works alone.
#[derive(Debug)]
pub struct Pool {
    pool: Option<rayon::ThreadPool>,
    threads: Vec<thread::JoinHandle<()>>,
}

impl Pool {
    /// Starts this many helpers.
    pub fn new(helpers: usize) -> Self {
        let mut threads = Vec::new();
        let spawn = |worker: rayon::ThreadBuilder| {
            threads.push(thread::Builder::new().spawn(|| worker.run())?);
            Ok(())
        };
        let builder = rayon::ThreadPoolBuilder::new().num_threads(helpers).spawn_handler(spawn);
        let pool = (helpers > 0).then(|| builder.build().ok()).flatten();
        Self { pool, threads }
    }

    /// Runs `lead` on this thread and `help` on each helper, and waits for them all.
    pub fn with_helpers(&self, help: &(dyn Fn() + Sync), lead: &mut dyn FnMut()) {
        match &self.pool {
            Some(pool) => pool.in_place_scope(|scope| {
                scope.spawn_broadcast(|_, _| help());
                lead();
            }),
            None => lead(),
        }
    }

    /// Gives each item to `work` on whichever thread is free, with scratch memory of that thread's
    /// own. After an error, no further item is begun.
    pub fn try_for_each<T, S, E: Send>(
        &self,
        items: impl Iterator<Item = T> + Send,
        scratch: impl Fn() -> S + Sync,
        work: impl Fn(T, &mut S) -> Result<(), E> + Sync,
    ) -> Result<(), E> {
        let left = Mutex::new(Ok(items));
        let next = || lock(&left).as_mut().ok()?.next();
        let run = || {
            let scratch = &mut scratch();
            if let Err(error) = std::iter::from_fn(next).try_for_each(|item| work(item, scratch)) {
                *lock(&left) = Err(error);
            }
        };
        self.with_helpers(&run, &mut || run());
        left.into_inner().unwrap_or_else(PoisonError::into_inner).map(drop)
    }
}

impl Drop for Pool {
    /// rayon only tells its threads to end.
    fn drop(&mut self) {
        self.pool = None;
        // A helper's panic has been passed on by its scope.
        self.threads.drain(..).for_each(|thread| _ = thread.join());
    }
}
