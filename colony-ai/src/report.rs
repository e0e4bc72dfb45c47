//! What a search found.

use crate::Score;

/// A move, what is expected to follow it, and its score for the seat that searched.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias("PV", "principal variation"))]
pub struct Line<M> {
    score: Score,
    moves: Vec<M>,
    visits: Option<u64>,
}

impl<M> Line<M> {
    /// A line that starts with `first`.
    pub fn new(score: Score, first: M, rest: impl IntoIterator<Item = M>) -> Line<M> {
        Line { score, moves: std::iter::once(first).chain(rest).collect(), visits: None }
    }

    pub(crate) fn with_visits(self, visits: u64) -> Line<M> {
        Line { visits: Some(visits), ..self }
    }

    /// How many simulations of [`Mcts`](crate::Mcts) began with this line's move, those of a reused
    /// tree included. Other searchers give `None`.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{Limits, Mcts, Request, Searcher};
    /// # use colony_rules::{Match, Seat, colony::Colony};
    /// # let played = Match::new(Colony::preset("ataxx")?, 7);
    /// let request = Request::new(&played, Seat::FIRST).with_limits(Limits::nodes(50));
    /// let report = Mcts::new().search(&request.with_lines(usize::MAX))?;
    /// assert_eq!(report.lines().iter().filter_map(|line| line.visits()).sum::<u64>(), 50);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn visits(&self) -> Option<u64> {
        self.visits
    }

    /// The score for the seat that searched.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The move to make now.
    pub fn first(&self) -> &M {
        &self.moves[0]
    }

    /// The move to make now, then the expected replies.
    pub fn moves(&self) -> &[M] {
        &self.moves
    }
}

/// The answer of a [`Searcher`](crate::Searcher).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report<M> {
    best: M,
    lines: Vec<Line<M>>,
    depth: u32,
    nodes: u64,
}

impl<M> Report<M> {
    /// A report of a move alone.
    ///
    /// ```
    /// # use colony_ai::{Line, Report, Score};
    /// let report = Report::new("e4").with_lines(vec![Line::new(Score::new(30), "e4", ["e5"])]);
    /// assert_eq!(report.score(), Some(Score::new(30)));
    /// ```
    pub fn new(best: M) -> Report<M> {
        Report { best, lines: Vec::new(), depth: 0, nodes: 0 }
    }

    /// This report with another move to play.
    #[must_use]
    pub(crate) fn with_best(self, best: M) -> Report<M> {
        Report { best, ..self }
    }

    /// This report with these lines, best first.
    #[must_use]
    pub fn with_lines(self, lines: Vec<Line<M>>) -> Report<M> {
        Report { lines, ..self }
    }

    /// This report with the depth reached and the nodes spent.
    #[must_use]
    pub fn with_effort(self, depth: u32, nodes: u64) -> Report<M> {
        Report { depth, nodes, ..self }
    }

    /// The move to play.
    pub fn best(&self) -> &M {
        &self.best
    }

    /// The move to play, by value.
    pub fn into_best(self) -> M {
        self.best
    }

    /// The top lines, best first. There is none if the searcher scores nothing or was stopped at once.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{Request, Searcher, colony::level2};
    /// # use colony_rules::{colony::Colony, Match, Seat};
    /// let played = Match::new(Colony::preset("ataxx")?, 7);
    /// let report = level2().search(&Request::new(&played, Seat::FIRST).with_lines(3))?;
    /// assert!(report.lines().is_sorted_by(|better, worse| better.score() >= worse.score()));
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn lines(&self) -> &[Line<M>] {
        &self.lines
    }

    /// The score of the top line.
    pub fn score(&self) -> Option<Score> {
        self.lines.first().map(Line::score)
    }

    /// How many plies ahead the search looked. It is 1 even if the nodes sufficed for only some moves.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// How many positions it visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}
