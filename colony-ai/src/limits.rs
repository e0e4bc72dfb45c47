//! How much a search may do.

use std::time::Duration;

/// When a search must stop: at the first limit that it reaches.
///
/// Nodes and depth give the same result on every machine. Only a time limit reads the clock.
///
/// ```
/// use colony_ai::Limits;
///
/// let limits = Limits::nodes(50_000).and_depth(8);
/// assert_eq!(limits.max_depth(), Some(8));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    nodes: Option<u64>,
    depth: Option<u32>,
    time: Option<Duration>,
    target_time: Option<Duration>,
}

impl Limits {
    /// No limit is set, so a searcher keeps to its own.
    pub const UNSET: Limits = Limits { nodes: None, depth: None, time: None, target_time: None };
    /// Search until told to stop.
    pub const INFINITE: Limits = Limits::nodes(u64::MAX);

    /// At most this many nodes.
    pub const fn nodes(nodes: u64) -> Limits {
        Limits::UNSET.and_nodes(nodes)
    }

    /// At most this many plies ahead.
    pub const fn depth(depth: u32) -> Limits {
        Limits::UNSET.and_depth(depth)
    }

    /// At most this long.
    pub const fn time(time: Duration) -> Limits {
        Limits::UNSET.and_time(time)
    }

    /// A share of a game clock: the time `left`, the `increment` that comes after each move, and the
    /// moves until the clock is refilled, if it ever is. Take any network delay off `left` first.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use colony_ai::Limits;
    /// let limits = Limits::clock(Duration::from_secs(60), Duration::from_secs(1), None);
    /// assert!(limits.max_time() <= Some(Duration::from_secs(20)));
    /// ```
    #[doc(alias("time management"))]
    pub fn clock(left: Duration, increment: Duration, moves_to_go: Option<u32>) -> Limits {
        const MOVES_TO_PLAN_FOR: u32 = 25;
        const OVERRUN: u32 = 3;
        let moves =
            moves_to_go.map_or(MOVES_TO_PLAN_FOR, |moves| moves.clamp(1, MOVES_TO_PLAN_FOR));
        let share = (left / moves).saturating_add(increment / 2);
        // A third of the clock at most, so that one long delay cannot empty it. A clock that is low
        // beside its increment gives more, since the increment puts it back.
        let affordable = (left / 3).max(increment.min(left / 3 * 2));
        let most = share.saturating_mul(OVERRUN).min(affordable);
        Limits { target_time: Some((share / 3 * 2).min(most)), ..Limits::time(most) }
    }

    /// These limits, and at most this many nodes.
    #[must_use]
    pub const fn and_nodes(self, nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..self }
    }

    /// These limits, and at most this many plies ahead.
    #[must_use]
    pub const fn and_depth(self, depth: u32) -> Limits {
        Limits { depth: Some(depth), ..self }
    }

    /// These limits, and at most this long.
    #[must_use]
    pub const fn and_time(self, time: Duration) -> Limits {
        Limits { time: Some(time), ..self }
    }

    /// These limits if any is set, and `fallback` otherwise.
    ///
    /// ```
    /// # use colony_ai::Limits;
    /// assert_eq!(Limits::UNSET.or(Limits::depth(4)), Limits::depth(4));
    /// assert_eq!(Limits::nodes(9).or(Limits::depth(4)), Limits::nodes(9));
    /// ```
    #[must_use]
    pub fn or(self, fallback: Limits) -> Limits {
        if self == Limits::UNSET { fallback } else { self }
    }

    /// The limit on nodes.
    pub const fn max_nodes(&self) -> Option<u64> {
        self.nodes
    }

    /// The limit on depth.
    pub const fn max_depth(&self) -> Option<u32> {
        self.depth
    }

    /// The limit on time.
    pub const fn max_time(&self) -> Option<Duration> {
        self.time
    }

    pub(crate) const fn target_time(&self) -> Option<Duration> {
        self.target_time
    }
}
