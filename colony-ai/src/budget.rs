//! Keeping a search within its limits.

use std::time::Instant;

use crate::Limits;

/// Asking the clock or the caller costs about as much as a node, so it is done this rarely.
pub(crate) const NODES_PER_POLL: u64 = 256;

/// Counts a search's nodes, and watches its limits and its stop signal.
/// Get one from [`Request::budget`](crate::Request::budget).
#[derive(Clone)]
pub struct Budget<'a> {
    limits: Limits,
    stop: Option<&'a (dyn Fn() -> bool + Sync)>,
    started: Option<Instant>,
    nodes: u64,
    next_poll: u64,
    exhausted: bool,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(limits: Limits, stop: Option<&'a (dyn Fn() -> bool + Sync)>) -> Self {
        let started = limits.max_time().map(|_| Instant::now());
        Budget { limits, stop, started, nodes: 0, next_poll: 0, exhausted: false }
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
        let max_nodes = self.limits.max_nodes().unwrap_or(u64::MAX);
        let out_of_time = |(started, most): (Instant, _)| started.elapsed() >= most;
        self.exhausted = self.exhausted
            || self.nodes >= max_nodes
            || self.stop.is_some_and(|stop| stop())
            || self.started.zip(self.limits.max_time()).is_some_and(out_of_time);
        self.next_poll =
            if self.exhausted { 0 } else { (self.nodes + NODES_PER_POLL).min(max_nodes) };
        self.exhausted
    }

    /// Whether a search on a game clock has had its share, and should start no new iteration.
    pub fn has_had_its_share(&self) -> bool {
        let target = self.started.zip(self.limits.target_time());
        target.is_some_and(|(started, target)| started.elapsed() >= target)
    }
}

impl std::fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("Budget");
        fields.field("limits", &self.limits).field("nodes", &self.nodes).finish_non_exhaustive()
    }
}
