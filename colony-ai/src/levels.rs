//! Three opponents from one evaluator.

use crate::{AlphaBeta, Dials, Limits, Pruning, Weakened};

/// An easy, a middling and a hard opponent for any game without secrets or chance.
///
/// Level 1 looks at the reply and errs like a beginner. Levels 2 and 3 search as deep as their nodes
/// allow, so they play alike on every machine.
///
/// ```
/// # #[cfg(feature = "colony")] {
/// use colony_ai::{Bot, Dials, Levels, colony::Material};
/// use colony_rules::colony::Colony;
///
/// let levels = Levels::new(Material).with_dials(Dials::new(0.8, 0, 0.1));
/// let ladder: [Bot<Colony>; 3] =
///     [Box::new(levels.level1()), Box::new(levels.level2()), Box::new(levels.level3())];
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Levels<E> {
    evaluator: E,
    dials: Dials,
    limits: [Limits; 2],
    loop_tolerance: i32,
    pruning: Option<Pruning>,
}

impl<E: Clone> Levels<E> {
    /// Levels that slip on half the moves, search 2,000 nodes, and search 300,000 nodes.
    pub fn new(evaluator: E) -> Levels<E> {
        let limits = [Limits::nodes(2_000), Limits::nodes(300_000)];
        Levels {
            evaluator,
            dials: Dials::new(0.5, 0, 0.02),
            limits,
            loop_tolerance: 0,
            pruning: None,
        }
    }

    /// Sets how level 1 errs.
    #[must_use]
    pub fn with_dials(self, dials: Dials) -> Self {
        Levels { dials, ..self }
    }

    /// Sets the limits of levels 2 and 3.
    #[must_use]
    pub fn with_limits(self, level2: Limits, level3: Limits) -> Self {
        Levels { limits: [level2, level3], ..self }
    }

    /// As [`AlphaBeta::with_loop_tolerance`], for every level.
    #[must_use]
    pub fn with_loop_tolerance(self, score: i32) -> Self {
        Levels { loop_tolerance: score, ..self }
    }

    /// As [`AlphaBeta::with_margins`], for levels 2 and 3.
    #[must_use]
    pub fn with_margins(self, pruning: Pruning) -> Self {
        Levels { pruning: Some(pruning), ..self }
    }

    /// The easy opponent.
    pub fn level1(&self) -> Weakened<AlphaBeta<E>> {
        Weakened::new(self.evaluator.clone(), self.dials).with_loop_tolerance(self.loop_tolerance)
    }

    /// The middling opponent.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{Levels, colony::Material, Request, Searcher};
    /// # use colony_rules::{colony::Colony, Match, Seat};
    /// let played = Match::new(Colony::preset("ataxx")?, 7);
    /// let request = Request::new(&played, Seat::FIRST);
    /// let levels = Levels::new(Material);
    /// assert!(levels.level2().search(&request)?.nodes() > levels.level1().search(&request)?.nodes());
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn level2(&self) -> AlphaBeta<E> {
        self.searching(self.limits[0])
    }

    /// The hard opponent.
    pub fn level3(&self) -> AlphaBeta<E> {
        self.searching(self.limits[1])
    }

    fn searching(&self, limits: Limits) -> AlphaBeta<E> {
        let searcher = AlphaBeta::new(self.evaluator.clone())
            .with_limits(limits)
            .with_loop_tolerance(self.loop_tolerance);
        match self.pruning {
            Some(pruning) => searcher.with_margins(pruning),
            None => searcher,
        }
    }
}
