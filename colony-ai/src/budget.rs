//! Keeping a search within its limits.

use std::time::Duration;

use crate::clock::{Clock, Stopwatch};
use crate::{Limits, SearchError};

/// Asking the clock or the caller costs about as much as a node, so it is done this rarely.
pub(crate) const NODES_PER_POLL: u64 = 256;
/// Listing this many moves takes as long as many nodes do, so the next node polls.
const MANY_MOVES: usize = 512;
/// Beyond this many, listed moves count as nodes, or a limit on nodes would not bound the work.
const FREE_MOVES: usize = 4096;
const MOVES_PER_NODE: usize = 16;

/// Counts a search's nodes, and watches its limits and its stop signal.
/// Get one from [`Request::budget`](crate::Request::budget).
#[derive(Clone)]
pub struct Budget<'a> {
    limits: Limits,
    stop: Option<&'a (dyn Fn() -> bool + Sync)>,
    stopwatch: Option<Stopwatch>,
    nodes: u64,
    next_poll: u64,
    /// The count of nodes at which a stepped search pauses.
    pause_at: u64,
    exhausted: bool,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(
        limits: Limits,
        stop: Option<&'a (dyn Fn() -> bool + Sync)>,
        clock: Option<&Clock>,
    ) -> Self {
        let stopwatch = limits.max_time().and_then(|_| Stopwatch::start(clock));
        let exhausted = limits.max_time().is_some() && stopwatch.is_none();
        Budget { limits, stop, stopwatch, nodes: 0, next_poll: 0, pause_at: u64::MAX, exhausted }
    }

    /// This budget, if its limits can be kept.
    pub(crate) fn checked(self) -> Result<Self, SearchError> {
        if self.limits.max_time().is_some() && self.stopwatch.is_none() {
            return Err(SearchError::NoClock);
        }
        Ok(self)
    }

    /// The limits in force.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// The nodes spent.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Counts one node. Returns `false`, and counts nothing, once the search must stop.
    #[inline]
    pub fn spend(&mut self) -> bool {
        if self.nodes >= self.next_poll && self.must_stop() {
            return false;
        }
        self.nodes += 1;
        true
    }

    /// Looks at every limit and the stop signal now, and returns whether the search must stop.
    /// [`spend`](Budget::spend) does this now and then; call it yourself if nodes are slow.
    #[cold]
    pub fn must_stop(&mut self) -> bool {
        let must_stop = self.is_interrupted() || self.nodes >= self.last_node();
        self.next_poll =
            if must_stop { 0 } else { (self.nodes + NODES_PER_POLL).min(self.last_node()) };
        must_stop
    }

    /// Whether a search on a game clock has had its share, and should start no new iteration.
    pub fn has_had_its_share(&self) -> bool {
        self.has_taken(self.limits.target_time())
    }

    /// Whether the time is up or the stop signal is raised. Unlike nodes, these end work half done.
    pub(crate) fn is_interrupted(&mut self) -> bool {
        self.exhausted = self.exhausted
            || self.stop.is_some_and(|stop| stop())
            || self.has_taken(self.limits.max_time());
        self.exhausted
    }

    /// Accounts for the work of listing and ordering this many moves.
    #[inline]
    pub(crate) fn note_listing(&mut self, moves: usize) {
        if moves >= MANY_MOVES {
            self.charge_listing(moves);
        }
    }

    #[cold]
    fn charge_listing(&mut self, moves: usize) {
        self.charge((moves.saturating_sub(FREE_MOVES) / MOVES_PER_NODE) as u64);
    }

    /// Counts work that was done as this many nodes, and returns whether the limit had room for them.
    pub(crate) fn charge(&mut self, nodes: u64) -> bool {
        let room = self.max_nodes() - self.nodes;
        self.nodes += nodes.min(room);
        self.next_poll = 0;
        nodes <= room
    }

    /// The same budget without its stop signal, to outlive the request.
    pub(crate) fn without_stop(self) -> Budget<'static> {
        let Budget { limits, stopwatch, nodes, next_poll, pause_at, exhausted, .. } = self;
        Budget { limits, stop: None, stopwatch, nodes, next_poll, pause_at, exhausted }
    }

    /// Lets the search spend this many more nodes before it pauses.
    pub(crate) fn allow(&mut self, nodes: u64) {
        self.pause_at = self.nodes.saturating_add(nodes);
        self.next_poll = 0;
    }

    /// Takes this many nodes off what [`allow`](Budget::allow) gave.
    pub(crate) fn pause_sooner(&mut self, nodes: u64) {
        self.pause_at = self.pause_at.saturating_sub(nodes);
        self.next_poll = 0;
    }

    /// Whether the search has reached a limit, as opposed to a pause.
    pub(crate) fn is_spent(&self) -> bool {
        self.exhausted || self.nodes >= self.max_nodes()
    }

    fn max_nodes(&self) -> u64 {
        self.limits.max_nodes().unwrap_or(u64::MAX)
    }

    fn last_node(&self) -> u64 {
        self.max_nodes().min(self.pause_at)
    }

    fn has_taken(&self, time: Option<Duration>) -> bool {
        self.stopwatch.as_ref().zip(time).is_some_and(|(watch, time)| watch.elapsed() >= time)
    }
}

impl std::fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("Budget");
        fields.field("limits", &self.limits).field("nodes", &self.nodes).finish_non_exhaustive()
    }
}
