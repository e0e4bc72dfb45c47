//! The seats of bots.

use colony_rules::Seat;
use serde_json::Value;

use super::saved::StoredMove;
use super::{Context, Room, common};
use crate::batch::{Effect, OnFailure};
use crate::job::{Flag, Interest, Job, Purpose, Task};
use crate::protocol::{Message, Refusal, SeatKind};
use crate::search::{Search, Snapshot};

/// A bot's decision in the making. Dropping it stops the bot.
pub struct Thinking {
    pub seat: Seat,
    revision: u64,
    interest: Interest,
    not_before: u64,
    answer: Option<Result<Value, Refusal>>,
}

impl Thinking {
    /// When its move is to be played, once there is one.
    pub fn due(&self) -> Option<u64> {
        self.answer.as_ref().map(|_| self.not_before)
    }
}

impl Room {
    pub(super) fn start_bots(&mut self, context: &mut Context) {
        let due = common(self.acting(), self.seats_of_kind(SeatKind::Bot));
        self.thinking.retain(|thinking| {
            due.contains(thinking.seat)
                && thinking.revision >= self.deciding_since[thinking.seat.index()]
        });
        for seat in due.iter() {
            if self.thinking.iter().any(|thinking| thinking.seat == seat) {
                continue;
            }
            let bot = self.header.chairs[seat.index()].bot.clone().expect("the seat is a bot's");
            let search = Search::Move { game: Snapshot::of(&*self.play), seat, bot };
            let interest = Interest::default();
            let job = Job {
                purpose: Purpose::BotMove(self.code),
                owner: self.header.host.clone(),
                cancelled: interest.flag(),
                task: Task::Search(Box::new(search), context.games.clone()),
            };
            context.batch.effects.push((Effect::Work(job), OnFailure::DropWith(self.code)));
            let not_before = context.now + u64::from(self.header.pace_ms);
            let revision = self.revision();
            self.thinking.push(Thinking { seat, revision, interest, not_before, answer: None });
        }
    }

    pub fn hear_bot(&mut self, job: &Flag, answer: Result<Value, Refusal>) {
        if let Some(thinking) = self.thinking.iter_mut().find(|own| own.interest.is_in(job)) {
            thinking.answer = Some(answer);
        }
    }

    /// Plays one bot's move that is due, and says whether there was one.
    pub(super) fn play_bot(&mut self, context: &mut Context) -> bool {
        let is_due = |thinking: &Thinking| thinking.due().is_some_and(|due| due <= context.now);
        let Some(place) = self.thinking.iter().position(is_due) else { return false };
        let Thinking { seat, answer: Some(answer), .. } = self.thinking.remove(place) else {
            return false;
        };
        // A bot that breaks down must not stall the game.
        let answer = answer.map(|mv| StoredMove::new(seat, mv, context.now));
        if let Err(refusal) = answer.and_then(|stored| Ok(self.play_move(stored, context)?)) {
            self.announce(&Message::Refused(refusal), context);
            self.play_harmless_move(seat, context);
        }
        true
    }

    pub(super) fn play_harmless_move(&mut self, seat: Seat, context: &mut Context) {
        if let Some(mv) = self.play.harmless_move(seat) {
            let timed_out = self.header.chairs[seat.index()].kind() == SeatKind::Person;
            let stored = StoredMove { timed_out, ..StoredMove::new(seat, mv, context.now) };
            self.play_move(stored, context).expect("a harmless move is legal");
        }
    }
}
