//! A bot of any game.

use std::any::Any;

use colony_ai::{Bot, Limits, Line, Report, Request, SearchError};
use colony_rules::Seat;
use serde_json::Value;

use super::{Live, Play};
use crate::listing::Listable;

/// Is polled during a search, which ends with the best that it has once this returns `true`.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// What a bot is asked.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub seat: Seat,
    pub limits: Limits,
    /// How many moves are to get an exact score.
    pub lines: usize,
    /// The one move to look at, if not all.
    pub only: Option<&'a Value>,
    pub stop: Stop<'a>,
}

impl<'a> Question<'a> {
    /// The best move, within the bot's own limits.
    pub fn new(seat: Seat, stop: Stop<'a>) -> Question<'a> {
        Question { seat, limits: Limits::UNSET, lines: 1, only: None, stop }
    }
}

/// A bot, for the game of the [`Play`] that made it.
pub trait Player: Send {
    fn search(
        &mut self,
        play: &dyn Play,
        question: &Question,
    ) -> Result<Report<Value>, SearchError>;
    fn reset(&mut self);
}

pub struct Typed<G: Listable>(pub Bot<G>);

impl<G: Listable> Player for Typed<G> {
    fn search(
        &mut self,
        play: &dyn Play,
        question: &Question,
    ) -> Result<Report<Value>, SearchError> {
        let live: &Live<G> = (play as &dyn Any).downcast_ref().expect("a bot plays its own game");
        let mut request = Request::new(&live.played, question.seat)
            .with_limits(question.limits)
            .with_lines(question.lines)
            .with_stop(question.stop);
        if let Some(only) = question.only {
            request = request.with_only(|mv| live.write(mv) == *only);
        }
        let report = self.0.search(&request)?;
        let lines = report.lines().iter().map(|line| {
            let replies = line.moves()[1..].iter().map(|mv| live.write(mv));
            Line::new(line.score(), live.write(line.first()), replies)
        });
        Ok(Report::new(live.write(report.best()))
            .with_lines(lines.collect())
            .with_effort(report.depth(), report.nodes()))
    }

    fn reset(&mut self) {
        self.0.reset();
    }
}
