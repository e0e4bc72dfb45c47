//! The end of a game, and the next one of a match.

use colony_rules::{IllegalMove, MAX_SEATS, Meta, Outcome, Reason, Seat, Seats, Seed, Verdict};

use super::saved::Chair;
use super::{Context, EarlyEnd, Room};
use crate::history::{self, Finished};
use crate::ids::{ClientId, PlayerId, record_id};
use crate::play::Play;
use crate::protocol::{Message, Refusal, RefusalKind, Summary};
use crate::{bots, queries};

/// The rest between the games of a match, in a bot's moves.
const PACES_BETWEEN_GAMES: u64 = 5;

impl Room {
    pub fn resign(&mut self, client: ClientId, named: Option<Seat>) -> Result<(), Refusal> {
        let seat = self.own_seat(client, named)?;
        self.ensure_playing()?;
        Ok(self.end_early(EarlyEnd::Resigned(seat))?)
    }

    /// Takes a player out of the room for good.
    pub fn discard(&mut self, player: &PlayerId, context: &mut Context) -> Result<(), Refusal> {
        let own = self.header.seats_where(|chair| chair.belongs_to(player));
        if own.is_empty() {
            return Err(
                RefusalKind::NotFound.because(format!("you have no game in room {}", self.code))
            );
        }
        if self.header.people().len() == 1 {
            self.header.erase(self.code, self.play.plies(), context.batch);
            let message = "the room was closed".to_owned();
            self.announce(&Message::Closed { code: self.code.to_string(), message }, context);
            self.is_closed = true;
            return Ok(());
        }
        if self.is_under_way() {
            // A seat that is out of the game has nothing to resign.
            let _ = own.iter().find(|&seat| self.end_early(EarlyEnd::Resigned(seat)).is_ok());
            self.close_game(context);
        }
        let stand_in = self.is_under_way().then_some("random");
        for seat in own.iter() {
            let bot = stand_in.map(str::to_owned);
            self.header.chairs[seat.index()] = Chair { bot, ..Chair::default() };
        }
        if self.header.host == *player {
            self.header.host = self.header.people().remove(0);
        }
        self.is_rearranged = true;
        self.save(context);
        Ok(())
    }

    pub(super) fn end_early(&mut self, end: EarlyEnd) -> Result<(), IllegalMove> {
        match end {
            EarlyEnd::Resigned(seat) => self.play.concede(seat, Reason::Resignation)?,
            EarlyEnd::Drawn => self.play.agree_draw()?,
        }
        self.header.early_end = Some(end);
        self.deciding_since = [self.revision(); MAX_SEATS];
        Ok(())
    }

    /// Stores the record and the results of a game that has just ended.
    pub(super) fn close_game(&mut self, context: &mut Context) {
        if self.play.plies() >= context.limits.plies && !self.play.status().is_over() {
            self.end_early(EarlyEnd::Drawn).expect("a game under way can be drawn");
        }
        let outcome = self.play.status().outcome();
        let Some(outcome) = outcome.filter(|_| self.header.record.is_none()) else { return };

        let mut meta = Meta::default();
        meta.players = self.header.chairs.iter().map(Chair::name).collect();
        meta.tags.insert("Event".into(), format!("Room {}", self.code));
        meta.tags.insert("Round".into(), self.header.game_number.to_string());
        let id = record_id(context.now, (context.entropy)());
        let common = Finished::new(&*self.play, &meta).store(id, context.now, context.batch);

        for (seat, chair) in Seats::all(self.play.seats()).iter().zip(&mut self.header.chairs) {
            chair.points += match outcome.verdict(seat) {
                Verdict::Win => 1.0,
                Verdict::Draw => 0.5,
                Verdict::Loss => 0.0,
            };
        }
        for player in self.header.people() {
            let summary = self.summary_for(&player, outcome, common.clone());
            history::add(&player, &summary, context.batch);
            for seat in summary.seats.iter() {
                self.header.chairs[seat.index()].experience = summary.experience;
            }
        }
        self.header.record = Some(common.record);
        self.is_rearranged = true;
        self.save(context);
    }

    fn summary_for(&self, player: &PlayerId, outcome: Outcome, common: Summary) -> Summary {
        let seats = self.header.seats_where(|chair| chair.belongs_to(player));
        let (assisted, shared) = (self.header.assisted, self.header.people().len() > 1);
        let mut summary = Summary { seats, assisted, shared, ..common };
        let first = seats.first().expect("a person has a seat");
        let rivals = Seats::all(self.play.seats()).without(self.play.team(first));
        if rivals.iter().any(|rival| seats.contains(rival)) {
            return summary;
        }
        let (verdict, opponent) = (outcome.verdict(first), self.opponent(rivals));
        if let Some(pay) = self.play.traits().experience.filter(|_| !assisted) {
            summary.experience = pay(verdict, &opponent, self.play.moves_made(seats));
        }
        Summary { verdict: Some(verdict), opponent: Some(opponent), ..summary }
    }

    /// The weakest of these seats' bots, unless a person has one of them.
    fn opponent(&self, rivals: Seats) -> String {
        let chairs = || rivals.iter().map(|seat| &self.header.chairs[seat.index()]);
        let rank = |bot: &String| bots::rank(&self.play.traits().about, bot);
        let weakest = chairs().map(Chair::name).min_by_key(rank);
        let are_bots = chairs().all(|chair| chair.person.is_none());
        weakest.filter(|_| are_bots).unwrap_or_else(|| "people".into())
    }

    /// Starts the next game of a match once it is time, and says whether it did.
    pub(super) fn begin_next_game(&mut self, context: &mut Context) -> bool {
        if self.header.record.is_none() || self.header.is_finished() {
            return false;
        }
        let rest = PACES_BETWEEN_GAMES * u64::from(self.header.pace_ms);
        if *self.next_game_at.get_or_insert(context.now + rest) > context.now {
            return false;
        }
        // Everyone gets each side of a deal, unless knowing it would give something away.
        let is_mid_round = !(self.header.game_number as usize).is_multiple_of(self.play.seats());
        let repeats = is_mid_round && !self.play.traits().has_secrets && self.play.is_dealt();
        // The seed is always new: the last game's is in its record, and foretells every roll.
        let seed = (context.entropy)();
        let next = if repeats { Ok(self.play.again(seed)) } else { self.deal(seed, context) };
        match next.map(|play| self.begin(play, seed, context)) {
            Ok(()) => {
                self.header.game_number += 1;
                self.header.chairs.rotate_right(1);
            }
            Err(refusal) => {
                self.announce(&Message::Refused(refusal), context);
                (self.header.games, self.next_game_at) = (self.header.game_number, None);
                self.is_rearranged = true;
            }
        }
        self.save(context);
        true
    }

    pub(super) fn deal(&self, seed: Seed, context: &Context) -> Result<Box<dyn Play>, Refusal> {
        let game = context.games.find(&self.header.game)?;
        queries::start(game, &self.header.choice, seed, context.limits)
    }

    /// Replaces the game with a new one. The caller saves the header.
    pub(super) fn begin(&mut self, play: Box<dyn Play>, seed: Seed, context: &mut Context) {
        self.delete_moves_from(0, context);
        self.header.first_revision = self.revision() + 1;
        self.header.setup = play.setup();
        self.header.seed = seed;
        (self.header.early_end, self.header.record) = (None, None);
        // A bot that plays for a person is help in this game too.
        let is_lent = |chair: &Chair| chair.person.is_some() && chair.bot.is_some();
        self.header.assisted = self.header.chairs.iter().any(is_lent);
        self.play = play;
        self.is_rearranged = true;
        self.start_afresh();
    }
}
