//! Verifying, stepping through, analysing and writing records.

use std::fmt::Display;
use std::ops::Range;

use colony_ai::Score;
use colony_rules::pgn::PgnReader;
use colony_rules::{Meta, Record, Seat, Seats};

use crate::analysis::{Analyst, Review, chances};
use crate::history::Finished;
use crate::limits::Limits;
use crate::listing::Games;
use crate::play::{Play, Question, Stop};
use crate::protocol::{Analysis, Appraisal, Format, Message, Refusal, RefusalKind};
use crate::search;

/// A verified game.
pub struct Verified {
    pub play: Box<dyn Play>,
    pub meta: Meta,
}

/// Verifies a record, or each game of a PGN. `keep` gets one at a time, since a game with its board
/// can take far more memory than its text.
fn read_each(
    text: &str,
    listed: &Games,
    limits: &Limits,
    keep: &mut dyn FnMut(Verified),
) -> Result<usize, Refusal> {
    let text = text.trim_start_matches('\u{feff}');
    let mut admit = |game: Verified| super::check_size(&*game.play, limits).map(|()| keep(game));
    // PGN may open with a brace too, for a comment.
    let after_brace = text.trim_start().strip_prefix('{');
    if after_brace.is_some_and(|rest| rest.trim_start().starts_with(['"', '}'])) {
        return admit(Verified::of_record(text, listed)?).map(|()| 1);
    }
    let mut count = 0;
    for pgn in PgnReader::new(text.as_bytes()) {
        if count == limits.imported_games {
            return Err(RefusalKind::Limit.because(format!("a PGN may hold {count} games at most")));
        }
        let pgn = pgn.map_err(invalid)?;
        let (play, meta) = listed.find_or_first(pgn.game_id())?.read_pgn(&pgn)?;
        admit(Verified { play, meta })?;
        count += 1;
    }
    if count == 0 { Err(invalid("the text holds no game")) } else { Ok(count) }
}

fn invalid(cause: impl Display) -> Refusal {
    RefusalKind::Invalid.because(cause.to_string())
}

pub fn import(text: &str, listed: &Games, limits: &Limits) -> Result<Vec<Finished>, Refusal> {
    let mut games = Vec::new();
    read_each(text, listed, limits, &mut |game| {
        games.push(Finished::new(&*game.play, &game.meta))
    })?;
    Ok(games)
}

impl Verified {
    pub fn of_record(text: &str, listed: &Games) -> Result<Verified, Refusal> {
        let record: Record = text.parse().map_err(invalid)?;
        let play = listed.find(record.game_id())?.verify(&record).map_err(invalid)?;
        Ok(Verified { play, meta: record.meta().clone() })
    }

    pub fn read(text: &str, listed: &Games, limits: &Limits) -> Result<Verified, Refusal> {
        let mut last = None;
        let count = read_each(text, listed, limits, &mut |game| last = Some(game))?;
        let several = || invalid(format!("this holds {count} games: import them"));
        last.filter(|_| count == 1).ok_or_else(several)
    }

    pub fn export(&self, format: Format) -> Result<Message, Refusal> {
        let (ending, text) = match format {
            Format::Json => ("json", self.play.record(&self.meta).to_string()),
            Format::Pgn => ("pgn", self.play.pgn(&self.meta)?),
        };
        Ok(Message::File { name: format!("{}.{ending}", self.play.traits().id), text })
    }

    /// Takes a review one part further, just as the command's `analyse` does.
    pub fn review(&self, so_far: Option<Review>, stop: Stop) -> Result<Message, Refusal> {
        let play = &*self.play;
        let mut review = so_far.unwrap_or_else(|| Review::new(play));
        if !review.fits(play) {
            return Err(invalid("`so_far` is not a review of this game"));
        }
        let bot = play.traits().about.strongest_bot();
        let mut analyst = Analyst::new(play.player(&bot)?, colony_ai::Limits::UNSET, stop);
        let left = review.left;
        review.advance(&mut analyst, play).map_err(|error| search::failure(bot.name(), &error))?;
        let sides = chances::of_sides(play, &review.moves);
        let mut before = play.copy();
        let mut best_moves = Vec::new();
        for judged in review.moves.iter().rev().filter(|judged| judged.ply <= left) {
            before.rewind(judged.ply - 1);
            let best = before.read_move(judged.seat, &judged.best.as_str().into())?;
            best_moves.push((judged.ply, before.show_move(judged.seat, &best)?));
        }
        Ok(Message::Review { bot: bot.to_string(), so_far: review, sides, best_moves })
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
            // With a third side, one rival's loss is not seat 1's gain.
            let tells = is_ally || play.sides_without(Seats::NONE) == 2;
            let first =
                report.score().filter(|_| tells).map(|score| if is_ally { score } else { -score });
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
