//! Vectors whose memory is counted against a limit before it is taken.

use std::{
    ops::{Deref, DerefMut},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use queens_engine::{Control, allocation::fallibly};

use crate::Halt;

/// Any machine has this much, so a small job need not ask the system.
const SURELY_AVAILABLE: usize = 8 << 20;

/// The memory of one job.
#[derive(Debug)]
pub(crate) struct Meter {
    used: AtomicUsize,
    limit: OnceLock<usize>,
}

impl Meter {
    pub fn new(control: &Control) -> Arc<Self> {
        let least = if control.is_repeatable() { SURELY_AVAILABLE } else { 0 };
        let limit =
            control.given_memory().map_or_else(OnceLock::new, |given| given.max(least).into());
        Arc::new(Self { used: AtomicUsize::new(0), limit })
    }

    pub fn limit(&self) -> usize {
        *self.limit.get_or_init(Control::default_memory)
    }

    /// Whether this much more would fit.
    pub fn has_room(&self, bytes: f64) -> bool {
        self.allows((self.used.load(Relaxed) as f64 + bytes) as usize)
    }

    fn allows(&self, bytes: usize) -> bool {
        // A quarter is left for the gaps between the allocator's blocks.
        self.limit.get().is_none() && bytes <= SURELY_AVAILABLE || bytes <= self.limit() / 4 * 3
    }
}

/// Bytes that are counted as used until this is dropped.
#[derive(Debug)]
pub(crate) struct Claim {
    meter: Arc<Meter>,
    bytes: usize,
}

impl Claim {
    pub fn new(meter: &Arc<Meter>) -> Self {
        Self { meter: Arc::clone(meter), bytes: 0 }
    }

    pub fn add(&mut self, bytes: usize) -> Result<(), Halt> {
        self.bytes += bytes;
        let used = self.meter.used.fetch_add(bytes, Relaxed) + bytes;
        if self.meter.allows(used) { Ok(()) } else { Err(Halt::OutOfMemory(String::new())) }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.meter.used.fetch_sub(self.bytes, Relaxed);
    }
}

/// A vector that must grow through [`Buffer::make_room`].
#[derive(Debug)]
pub(crate) struct Buffer<T = u64> {
    items: Vec<T>,
    claim: Claim,
}

impl<T: Copy + Default> Buffer<T> {
    pub fn new(meter: &Arc<Meter>) -> Self {
        Self { items: Vec::new(), claim: Claim::new(meter) }
    }

    pub fn zeros(meter: &Arc<Meter>, len: usize) -> Result<Self, Halt> {
        let mut buffer = Self::new(meter);
        buffer.add_zeros(len)?;
        Ok(buffer)
    }

    /// Lengthens the vector, and gives the new items.
    #[inline]
    pub fn add_zeros(&mut self, more: usize) -> Result<&mut [T], Halt> {
        self.make_room(more)?;
        let len = self.items.len();
        self.items.resize(len + more, T::default());
        Ok(&mut self.items[len..])
    }

    #[inline]
    pub fn make_room(&mut self, more: usize) -> Result<(), Halt> {
        if self.items.capacity() - self.items.len() < more { self.grow(more) } else { Ok(()) }
    }

    #[cold]
    fn grow(&mut self, more: usize) -> Result<(), Halt> {
        let (len, old) = (self.items.len(), self.items.capacity());
        let capacity = (len + more).max(old + old / 4);
        self.claim.add((capacity - old) * size_of::<T>())?;
        fallibly(|| self.items.try_reserve_exact(capacity - len))
            .map_err(|_| Halt::OutOfMemory(String::new()))
    }

    /// Gives back the room that is not in use.
    pub fn shrink(&mut self) {
        let spare = (self.items.capacity() - self.items.len()) * size_of::<T>();
        self.items.shrink_to_fit();
        self.claim.bytes -= spare;
        self.claim.meter.used.fetch_sub(spare, Relaxed);
    }
}

impl<T> Deref for Buffer<T> {
    type Target = Vec<T>;

    #[inline]
    fn deref(&self) -> &Vec<T> {
        &self.items
    }
}

impl<T> DerefMut for Buffer<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.items
    }
}
