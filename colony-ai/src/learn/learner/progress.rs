//! What a learner tells of its work.

use std::fmt;

use crate::LineChart;
use crate::learn::file::take_u64;

/// What a [`Learner`](super::Learner) is doing. Each stage comes with the share of it that is done.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Progress {
    /// The best net plays itself.
    Playing(f64),
    /// A candidate is fitted to the latest games.
    Fitting(f64),
    /// The candidate plays the best net.
    Matching(f64),
    /// A round is over: the time to save the weights and a checkpoint.
    Finished(Round),
}

/// One round of learning. It displays as a line of a log.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Round {
    /// Counted from 1.
    pub number: u64,
    /// The positions that have been played so far. With more than two sides or with secrets, each
    /// seat's view counts as one.
    pub positions: u64,
    /// How long the runs [with a time limit](super::Learner::with_time) have taken so far.
    pub seconds: f64,
    /// The mean squared error of the predicted share of the points, as the fit went.
    pub loss: f64,
    /// The games of the match.
    pub games: u64,
    /// The candidate's share of the points that it and one side of the best net made. From 0.5 on
    /// it becomes the best net.
    pub score: f64,
    /// The best net's rating: the sum of the gains so far. Gains against one's own last version
    /// overstate those against other bots.
    pub elo: f64,
}

impl Round {
    pub(super) fn write(&self, out: &mut Vec<u8>) {
        let Round { number, positions, seconds, loss, games, score, elo } = *self;
        let floats = [seconds, loss, score, elo].map(f64::to_bits);
        out.extend([number, positions, games].into_iter().chain(floats).flat_map(u64::to_le_bytes));
    }

    pub(super) fn read(bytes: &mut &[u8]) -> Option<Round> {
        Some(Round {
            number: take_u64(bytes)?,
            positions: take_u64(bytes)?,
            games: take_u64(bytes)?,
            seconds: f64::from_bits(take_u64(bytes)?),
            loss: f64::from_bits(take_u64(bytes)?),
            score: f64::from_bits(take_u64(bytes)?),
            elo: f64::from_bits(take_u64(bytes)?),
        })
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Round { number, positions, loss, games, score, elo, .. } = *self;
        let verdict = if score >= 0.5 { "kept" } else { "not kept" };
        write!(
            f,
            "Round {number}: {positions} positions, loss {loss:.4}, {:.1}% of {games} games, {verdict}, {elo:+.0} Elo",
            100.0 * score
        )
    }
}

pub fn chart(game: &str, rounds: &[Round]) -> LineChart {
    let is_timed = rounds.first().is_some_and(|first| first.seconds > 0.0);
    let across = |round: &Round| if is_timed { round.seconds } else { round.positions as f64 };
    let points = rounds.iter().map(|round| (across(round), round.elo));
    let title = format!("Learning {game}: Elo above the first net");
    LineChart::new(title, if is_timed { "seconds" } else { "positions" })
        .with_line("best net", std::iter::once((0.0, 0.0)).chain(points))
}
