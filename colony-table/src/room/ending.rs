//! The end of a game: its record, its points and each player's history.

use colony_rules::{Meta, Outcome, Seat, Seats, Verdict};

use super::chair::{Chair, StandIn};
use super::{Context, EarlyEnd, Room};
use crate::bots;
use crate::history::{self, Finished};
use crate::ids::{PlayerId, record_id};
use crate::protocol::Summary;

impl Room {
    /// Stores the record and the results of a game that has just ended.
    pub(super) fn close_game(&mut self, context: &mut Context) {
        if self.play.plies() >= context.limits.plies && !self.play.status().is_over() {
            self.end_early(EarlyEnd::Drawn).expect("a game under way can be drawn");
        }
        let outcome = self.play.status().outcome();
        let Some(outcome) = outcome.filter(|_| self.header.record.is_none()) else { return };

        let id = self.record_id(context);
        let common = Finished::new(&*self.play, &self.meta()).store(id, context.now, context.batch);
        for seat in Seats::all(self.play.seats()).iter() {
            self.header.chairs[seat.index()].points += match self.verdict(seat, Some(outcome)) {
                Verdict::Win => 1.0,
                Verdict::Draw => 0.5,
                Verdict::Loss => 0.0,
            };
        }
        for player in self.header.owners() {
            let summary = self.summary_for(&player, Some(outcome), common.clone());
            history::add(&player, &summary, context.batch);
            for seat in summary.seats.iter() {
                self.header.chairs[seat.index()].experience = summary.experience;
            }
        }
        self.header.record = Some(common.record);
        self.header.ended_with = self.header.chairs.clone();
        self.is_rearranged = true;
        self.save(context);
    }

    /// Puts a resignation into the history at once. The record holds the seed, so it comes only when
    /// the others have finished.
    pub(super) fn note_early_loss(&mut self, player: &PlayerId, context: &mut Context) {
        let own = self.header.seats_where(|chair| chair.is_owned_by(player));
        if own.without(self.resigned()).is_empty() {
            let common = Summary {
                record: self.record_id(context),
                date: context.now,
                playing_in: Some(self.code.to_string()),
                ..Summary::of(&*self.play, &self.meta())
            };
            history::add(player, &self.summary_for(player, None, common), context.batch);
        }
    }

    fn record_id(&mut self, context: &mut Context) -> String {
        let fresh = || record_id(context.now, (context.entropy)());
        self.header.promised_record.get_or_insert_with(fresh).clone()
    }

    fn meta(&self) -> Meta {
        let meta = Meta::default()
            .with_players(self.header.chairs.iter().map(Chair::name))
            .with_tag("Event", format!("Room {}", self.code))
            .with_tag("Round", self.header.game_number.to_string());
        let resignation = |(seat, chair): (usize, &Chair)| match chair.stand_in {
            Some(StandIn::Resigned { plies, .. }) => {
                Some(format!("seat {seat} after {plies} plies"))
            }
            _ => None,
        };
        let resignations = Vec::from_iter((1..).zip(&self.header.chairs).filter_map(resignation));
        if resignations.is_empty() {
            meta
        } else {
            meta.with_tag("Resigned", resignations.join(", "))
        }
    }

    /// Whoever has resigned has lost, whatever the bot then made of the seat.
    fn verdict(&self, seat: Seat, outcome: Option<Outcome>) -> Verdict {
        let outcome = outcome.filter(|_| !self.resigned().contains(seat));
        outcome.map_or(Verdict::Loss, |outcome| outcome.verdict(seat))
    }

    fn summary_for(&self, player: &PlayerId, outcome: Option<Outcome>, common: Summary) -> Summary {
        let seats = self.header.seats_where(|chair| chair.is_owned_by(player));
        let assisted = self.header.assisted;
        let shared = self.header.owners().len() > 1;
        let mut summary = Summary { seats, assisted, shared, ..common };
        let first = seats.first().expect("a person has a seat");
        let rivals = Seats::all(self.play.seats()).without(self.play.team(first));
        if rivals.iter().any(|rival| seats.contains(rival)) {
            return summary;
        }
        let verdicts = seats.iter().map(|seat| self.verdict(seat, outcome));
        let verdict = verdicts.max().expect("a person has a seat");
        let opponent = self.opponent(rivals);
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
        let are_bots = chairs().all(|chair| chair.owner().is_none());
        weakest.filter(|_| are_bots).unwrap_or_else(|| "people".into())
    }
}
