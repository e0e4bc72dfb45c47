//! Keeping the work within its memory, and ending it on request.

use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use super::error::{CfrErrorKind, Result};
use super::keys::Key;

/// The stop signal is asked once in this many states.
const STATES_PER_POLL: u32 = 256;

pub(super) type KeyMap<V> = HashMap<Key, V, BuildHasherDefault<ahash::AHasher>>;

/// The memory that a [`GameTree`](super::GameTree) with its [`Cfr`](super::Cfr), or a
/// [`MonteCarloCfr`](super::MonteCarloCfr), may take, and the signal that stops it.
///
/// ```
/// use colony_ai::cfr::{Bounds, CfrErrorKind, GameTree};
#[doc = include_str!("example.md")]
///
/// let refused = GameTree::within(&Pennies, Bounds::new().with_memory(100)).unwrap_err();
/// assert_eq!(refused.kind(), CfrErrorKind::TooLarge);
/// let stopped = GameTree::within(&Pennies, Bounds::new().with_stop(&|| true)).unwrap_err();
/// assert_eq!(stopped.kind(), CfrErrorKind::Stopped);
/// ```
#[derive(Clone, Copy)]
pub struct Bounds<'a> {
    memory: usize,
    stop: Option<&'a (dyn Fn() -> bool + Sync)>,
}

impl<'a> Bounds<'a> {
    /// 1 GiB, and no stop signal.
    pub fn new() -> Self {
        Bounds { memory: 1 << 30, stop: None }
    }

    /// Sets the most bytes that the tables may take. What a move holds on the heap is not counted,
    /// nor is a [`Policy`](super::Policy) once it is handed out.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Bounds { memory: bytes, ..self }
    }

    /// Sets a signal that is polled during the work, which ends when it returns `true`.
    #[must_use]
    pub fn with_stop(self, stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Bounds { stop: Some(stop), ..self }
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stop.is_some_and(|stop| stop())
    }

    pub(super) fn check_stop(&self) -> Result<()> {
        if self.is_stopped() {
            return Err(CfrErrorKind::Stopped.because("the work was stopped"));
        }
        Ok(())
    }
}

impl Default for Bounds<'_> {
    fn default() -> Self {
        Bounds::new()
    }
}

impl std::fmt::Debug for Bounds<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Bounds").field("memory", &self.memory).finish_non_exhaustive()
    }
}

/// Counts the bytes of the tables, each of which grows through it.
#[derive(Clone, Debug)]
pub(super) struct Meter<'a> {
    pub bounds: Bounds<'a>,
    used: usize,
    states: u32,
}

impl<'a> Meter<'a> {
    pub fn new(bounds: Bounds<'a>) -> Self {
        Meter { bounds, used: 0, states: 0 }
    }

    /// Counts a state, and now and then asks the stop signal.
    #[inline]
    pub fn poll(&mut self) -> Result<()> {
        if self.states.is_multiple_of(STATES_PER_POLL) {
            self.bounds.check_stop()?;
        }
        self.states = self.states.wrapping_add(1);
        Ok(())
    }

    /// Makes room for `more` items. A list's indices always fit a `u32`.
    #[inline]
    pub fn reserve<T>(&mut self, list: &mut Vec<T>, more: usize) -> Result<()> {
        if list.capacity() - list.len() >= more {
            return Ok(());
        }
        let (old, needed) = (list.capacity(), list.len() + more);
        let wanted = needed.max(old + old / 2);
        let bytes = |items: usize| items.saturating_mul(size_of::<T>());
        self.grow(bytes(old), bytes(wanted), || {
            u32::try_from(wanted).is_ok() && list.try_reserve_exact(wanted - list.len()).is_ok()
        })
    }

    /// A list of `len` zeros.
    pub fn zeros(&mut self, len: usize) -> Result<Vec<f64>> {
        let mut list = Vec::new();
        self.reserve(&mut list, len)?;
        list.resize(len, 0.0);
        Ok(list)
    }

    /// Makes room for one more entry.
    pub fn reserve_entry<V>(&mut self, map: &mut KeyMap<V>) -> Result<()> {
        if map.len() < map.capacity() {
            return Ok(());
        }
        // A map doubles, keeps an eighth of its slots free, and has a byte of its own for each.
        let bytes = |entries: usize| entries.div_ceil(7) * 8 * (size_of::<(Key, V)>() + 1);
        let old = map.capacity();
        self.grow(bytes(old), bytes((2 * old).max(7)), || map.try_reserve(1).is_ok())
    }

    /// While a table moves, both its old and its new memory are in use.
    #[cold]
    fn grow(&mut self, old: usize, new: usize, allocate: impl FnOnce() -> bool) -> Result<()> {
        let limit = self.bounds.memory;
        if self.used.saturating_add(new) > limit {
            let limit = match limit % (1 << 20) {
                0 => format!("{} MiB", limit >> 20),
                _ => format!("{limit} bytes"),
            };
            let reason = format!("the game needs more than the memory limit of {limit}");
            return Err(CfrErrorKind::TooLarge.because(reason));
        }
        if !allocate() {
            return Err(CfrErrorKind::TooLarge.because("the game needs more memory than there is"));
        }
        self.used = (self.used + new).saturating_sub(old);
        Ok(())
    }
}
