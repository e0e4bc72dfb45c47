//! Verifying, stepping through, analysing and writing records.

use std::fmt::Display;
use std::ops::Range;

use colony_ai::Score;
use colony_rules::pgn::PgnReader;
use colony_rules::{Meta, Record, Seat};

use crate::history::Finished;
use crate::limits::Limits;
use crate::listing::Games;
use crate::play::{Play, Question, Stop};
use crate::protocol::{
    Analysis, Appraisal, Format, Message, Refusal, RefusalKind, Replay, ReplayFrame,
};
use crate::search;

/// A verified game.
pub struct Verified {
    pub play: Box<dyn Play>,
    meta: Meta,
}

/// Verifies a record, or each game of a PGN.
fn read_all(text: &str, listed: &Games, limits: &Limits) -> Result<Vec<Verified>, Refusal> {
    let text = text.trim_start_matches('\u{feff}');
    // PGN may open with a brace too, for a comment.
    let after_brace = text.trim_start().strip_prefix('{');
    let mut games = Vec::new();
    if after_brace.is_some_and(|rest| rest.trim_start().starts_with(['"', '}'])) {
        games.push(Verified::of_record(text, listed)?);
    } else {
        for pgn in PgnReader::new(text.as_bytes()) {
            if games.len() == limits.imported_games {
                let most = limits.imported_games;
                return Err(
                    RefusalKind::Limit.because(format!("a PGN may hold {most} games at most"))
                );
            }
            let pgn = pgn.map_err(invalid)?;
            let (play, meta) = listed.find_or_first(pgn.game_id())?.read_pgn(&pgn)?;
            games.push(Verified { play, meta });
        }
    }
    games.iter().try_for_each(|game| super::check_size(&*game.play, limits))?;
    if games.is_empty() { Err(invalid("the text holds no game")) } else { Ok(games) }
}

fn invalid(cause: impl Display) -> Refusal {
    RefusalKind::Invalid.because(cause.to_string())
}

pub fn import(text: &str, listed: &Games, limits: &Limits) -> Result<Vec<Finished>, Refusal> {
    let games = read_all(text, listed, limits)?;
    Ok(games.iter().map(|game| Finished::new(&*game.play, &game.meta)).collect())
}

impl Verified {
    pub fn of_record(text: &str, listed: &Games) -> Result<Verified, Refusal> {
        let record: Record = text.parse().map_err(invalid)?;
        let play = listed.find(record.game_id())?.verify(&record).map_err(invalid)?;
        Ok(Verified { play, meta: record.meta().clone() })
    }

    pub fn read(text: &str, listed: &Games, limits: &Limits) -> Result<Verified, Refusal> {
        let only = <[Verified; 1]>::try_from(read_all(text, listed, limits)?);
        let several = |games: Vec<_>| format!("this holds {} games: import them", games.len());
        only.map(|[game]| game).map_err(|games| invalid(several(games)))
    }

    pub fn export(&self, format: Format) -> Result<Message, Refusal> {
        let (ending, text) = match format {
            Format::Json => ("json", self.play.record(&self.meta).to_string()),
            Format::Pgn => ("pgn", self.play.pgn(&self.meta)?),
        };
        Ok(Message::File { name: format!("{}.{ending}", self.play.traits().id), text })
    }

    pub fn replay(self) -> Message {
        let (mut frames, mut told) = (Vec::new(), 0);
        self.play.retrace(&mut |play| {
            frames.push(ReplayFrame { frame: play.frame(None), log: play.log(None, told) });
            told = play.entry_count();
        });
        let game = self.play.traits().id.to_owned();
        let stage = self.play.stage();
        let Meta { players, tags, .. } = self.meta;
        Message::Replay(Box::new(Replay { game, players, tags, stage, frames }))
    }

    pub fn analyse(&self, plies: Range<usize>, nodes: u64, stop: Stop) -> Result<Message, Refusal> {
        let bot = self.play.traits().about.strongest_bot();
        let score = |play: &dyn Play| -> Result<Appraisal, Refusal> {
            let ply = play.plies();
            let Some(seat) = play.status().acting().first() else {
                let verdict = play.status().outcome().map(|end| end.verdict(Seat::FIRST));
                let first = verdict.map(|verdict| Score::from_verdict(verdict, 0));
                return Ok(Appraisal { ply, seat: None, score: None, first, best: None });
            };
            let limits = colony_ai::Limits::nodes(nodes);
            let report =
                play.player(&bot)?.search(play, &Question { limits, ..Question::new(seat, stop) });
            let report = report.map_err(|error| search::failure(bot.name(), &error))?;
            let is_ally = play.team(Seat::FIRST).contains(seat);
            let first = report.score().map(|score| if is_ally { score } else { -score });
            let best = Some(play.show_move(seat, report.best())?);
            Ok(Appraisal { ply, seat: Some(seat), score: report.score(), first, best })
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
