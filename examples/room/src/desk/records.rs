//! Verifying, stepping through, analysing and writing records.

use std::fmt::Display;
use std::ops::Range;

use colony_ai::Score;
use colony_rules::pgn::{PgnGame, PgnReader};
use colony_rules::{Meta, Record, Seat};

use crate::catalog::{GameId, Playable};
use crate::history::Finished;
use crate::job::Stop;
use crate::limits::Limits;
use crate::play::{self, Play};
use crate::protocol::{Analysis, Cause, Format, Message, Point, Refusal, Replay, Step};
use crate::{bots, with_game};

/// A verified game.
pub struct Verified {
    pub play: Box<dyn Play>,
    meta: Meta,
}

/// Verifies a record, or each game of a PGN.
fn read_all(text: &str, limits: &Limits) -> Result<Vec<Verified>, Refusal> {
    let text = text.trim_start_matches('\u{feff}');
    // PGN may open with a brace too, for a comment.
    let after_brace = text.trim_start().strip_prefix('{');
    let mut games = Vec::new();
    if after_brace.is_some_and(|rest| rest.trim_start().starts_with(['"', '}'])) {
        games.push(Verified::of_record(text)?);
    } else {
        for pgn in PgnReader::new(text.as_bytes()) {
            if games.len() == limits.imported_games {
                let most = limits.imported_games;
                return Err(Cause::Limit.because(format!("a PGN may hold {most} games at most")));
            }
            let pgn = pgn.map_err(invalid)?;
            let id = pgn.game_id().map_or(Ok(GameId::default()), str::parse)?;
            games.push(with_game!(id, G => from_pgn::<G>(id, &pgn))?);
        }
    }
    games.iter().try_for_each(|game| play::check_size(&*game.play, limits))?;
    if games.is_empty() { Err(invalid("the text holds no game")) } else { Ok(games) }
}

fn from_record<G: Playable>(id: GameId, record: &Record) -> Result<Verified, Refusal> {
    let played = record.verify::<G>().map_err(invalid)?;
    Ok(Verified { play: play::of_match(id, played), meta: record.meta().clone() })
}

fn from_pgn<G: Playable>(id: GameId, pgn: &PgnGame) -> Result<Verified, Refusal> {
    let played = pgn.replay::<G>().map_err(invalid)?;
    Ok(Verified { meta: pgn.meta(played.game()), play: play::of_match(id, played) })
}

fn invalid(cause: impl Display) -> Refusal {
    Cause::Invalid.because(cause.to_string())
}

pub fn import(text: &str, limits: &Limits) -> Result<Vec<Finished>, Refusal> {
    let games = read_all(text, limits)?;
    Ok(games.iter().map(|game| Finished::new(&*game.play, &game.meta)).collect())
}

impl Verified {
    pub fn of_record(text: &str) -> Result<Verified, Refusal> {
        let record: Record = text.parse().map_err(invalid)?;
        let id = record.game_id().parse()?;
        with_game!(id, G => from_record::<G>(id, &record))
    }

    pub fn read(text: &str, limits: &Limits) -> Result<Verified, Refusal> {
        let only = <[Verified; 1]>::try_from(read_all(text, limits)?);
        let several = |games: Vec<_>| format!("this holds {} games: import them", games.len());
        only.map(|[game]| game).map_err(|games| invalid(several(games)))
    }

    pub fn export(&self, format: Format) -> Message {
        let ending = if format == Format::Pgn { "pgn" } else { "json" };
        let name = format!("{}.{ending}", self.play.id());
        Message::File { name, text: self.play.export(&self.meta, format) }
    }

    pub fn replay(self) -> Message {
        let (mut frames, mut told) = (Vec::new(), 0);
        self.play.retrace(&mut |play| {
            frames.push(Step { frame: play.frame(None), log: play.log(None, told) });
            told = play.entries();
        });
        let (game, stage) = (self.play.id(), self.play.stage());
        let Meta { players, tags, .. } = self.meta;
        Message::Replay(Box::new(Replay { game, players, tags, stage, frames }))
    }

    pub fn analyse(&self, plies: Range<usize>, nodes: u64, stop: Stop) -> Result<Message, Refusal> {
        let bot = bots::strongest(&self.play.id().about());
        let score = |play: &dyn Play| -> Result<Point, Refusal> {
            let ply = play.plies();
            let Some(seat) = play.status().acting().first() else {
                let verdict = play.status().outcome().map(|end| end.verdict(Seat::FIRST));
                let first = verdict.map(|verdict| Score::from_verdict(verdict, 0));
                return Ok(Point { ply, seat: None, score: None, first, best: None });
            };
            let thought = play.think(seat, &bot, colony_ai::Limits::nodes(nodes), stop)?;
            let is_ally = play.team(Seat::FIRST).contains(seat);
            let first = thought.score.map(|score| if is_ally { score } else { -score });
            let best = Some(thought.shown);
            Ok(Point { ply, seat: Some(seat), score: thought.score, first, best })
        };
        let mut points = Vec::new();
        self.play.retrace(&mut |play| {
            if plies.contains(&play.plies()) {
                points.push(score(play));
            }
        });
        let points = points.into_iter().collect::<Result<_, _>>()?;
        let total = self.play.plies() + 1;
        Ok(Message::Analysis(Analysis { bot: bot.to_string(), nodes, total, points }))
    }
}
