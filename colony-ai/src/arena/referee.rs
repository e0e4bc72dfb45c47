//! Playing one game.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use colony_rules::{Entry, Match, MoveList, Reason, Seat, Seed, Views};

use super::fingerprint::Fingerprint;
use super::game_result::Effort;
use super::openings::Book;
use super::plan::{Plan, Slot};
use super::{Arena, ArenaError, Forfeit, GameResult, seating};
use crate::{Request, Searcher};

pub(super) type Finished<G> = (GameResult, Match<G>);

/// Plays games one after another on one thread, with searchers of its own.
pub(super) struct Referee<'r, 'a, G: Views> {
    arena: &'r Arena<'a, G>,
    book: &'r Book<'r, G>,
    plan: &'r Plan,
    called_off: &'r AtomicBool,
    /// By player, then by its seats in order: teammates must not share what they have seen.
    searchers: Vec<Vec<Box<dyn Searcher<G> + 'a>>>,
}

impl<'r, 'a, G: Views> Referee<'r, 'a, G> {
    pub(super) fn new(
        arena: &'r Arena<'a, G>,
        book: &'r Book<'r, G>,
        plan: &'r Plan,
        called_off: &'r AtomicBool,
    ) -> Self {
        let searchers = arena.searchers.iter().map(|_| Vec::new()).collect();
        Referee { arena, book, plan, called_off, searchers }
    }

    /// A game that is called off ends as a draw, which the caller must not count.
    pub(super) fn play(&mut self, slot: Slot<'_>) -> Result<Finished<G>, ArenaError> {
        let (mut played, opening_id) = self.book.open(slot.opening)?;
        if seating::sides_of(played.game()) != self.plan.sides {
            let cause = "the openings differ in their seats or teams";
            return Err(ArenaError::Opening(cause.into()));
        }
        let mut efforts = vec![Effort::default(); slot.seating.len()];
        let forfeit = self.play_out(&mut played, slot, &mut efforts).err();
        // A seat that is out of the game cannot concede, and then the others draw.
        if let Some(forfeit) = &forfeit {
            played.concede(forfeit.seat, Reason::Forfeit).ok();
        }
        played.agree_draw().ok();
        let result = GameResult {
            index: slot.index,
            opening: slot.opening,
            players: slot.seating.to_vec(),
            outcome: played.outcome().expect("the game was ended above"),
            plies: played.plies(),
            efforts,
            opening_id,
            game_id: self.game_id(&played, opening_id, slot),
            forfeit,
        };
        Ok((result, played))
    }

    fn game_id(&self, played: &Match<G>, opening_id: Fingerprint, slot: Slot<'_>) -> Fingerprint {
        let seated = opening_id.with_all(slot.seating.iter().map(|&player| player as u64));
        let has_chance =
            || played.entries().iter().any(|step| matches!(step, Entry::Chance { .. }));
        // A game with dice of its own is a new trial whatever they show, which saves a replay.
        if self.book.has_a_seed_per_opening() && has_chance() {
            seated.with(slot.index as u64)
        } else {
            seated.with_moves(played)
        }
    }

    fn play_out(
        &mut self,
        played: &mut Match<G>,
        slot: Slot<'_>,
        efforts: &mut [Effort],
    ) -> Result<(), Forfeit> {
        // Not the match's own seeds: those would make equal players repeat a game when they swap.
        let seed = self.plan.settings.seed.derive("game", slot.index as u64);
        let mut places = Vec::new();
        for (seat, &player) in slot.seating.iter().enumerate() {
            let nth = slot.seating[..seat].iter().filter(|&&other| other == player).count();
            self.prepare(player, nth)
                .map_err(|reason| Forfeit { seat: Seat::new(seat), reason })?;
            places.push((player, nth, seed.derive("bot", seat as u64)));
        }
        let mut moves = MoveList::new();
        let mut since = self.arena.timed.then(Instant::now);
        while let Some(seat) = self.turn(played) {
            let (player, nth, seed) = places[seat.index()];
            let effort = &mut efforts[seat.index()];
            let mut moved = Ok(());
            // The clock is read once per run of moves: a reading costs as much as a simple move.
            while moved.is_ok() && self.turn(played) == Some(seat) {
                moved = self.play_move(played, seat, (player, nth, &seed), &mut moves, effort);
            }
            if let Some(since) = &mut since {
                let now = Instant::now();
                effort.add_time(now - std::mem::replace(since, now));
            }
            moved.map_err(|reason| Forfeit { seat, reason })?;
        }
        Ok(())
    }

    #[inline]
    fn turn(&self, played: &Match<G>) -> Option<Seat> {
        let goes_on = played.plies() < self.plan.settings.max_plies
            && !self.called_off.load(Ordering::Relaxed);
        played.turn().filter(|_| goes_on)
    }

    fn prepare(&mut self, player: usize, nth: usize) -> Result<(), String> {
        let (searchers, make) = (&mut self.searchers[player], &self.arena.searchers[player]);
        let prepared = catch_unwind(AssertUnwindSafe(|| {
            if searchers.len() == nth {
                searchers.push(make());
            }
            searchers[nth].reset();
        }));
        prepared.map_err(|panic| self.discard(player, &*panic))
    }

    #[inline]
    fn play_move(
        &mut self,
        played: &mut Match<G>,
        seat: Seat,
        (player, nth, seed): (usize, usize, &Seed),
        moves: &mut MoveList<G::Move>,
        effort: &mut Effort,
    ) -> Result<(), String> {
        effort.moves += 1;
        let request = Request::recycling(played, seat, *seed, std::mem::take(moves));
        let searcher = &mut self.searchers[player][nth];
        let answer = catch_unwind(AssertUnwindSafe(|| searcher.search(&request)));
        *moves = request.into_moves();
        let answer = answer.map_err(|panic| self.discard(player, &*panic))?;
        let report = answer.map_err(|error| error.to_string())?;
        effort.nodes = effort.nodes.saturating_add(report.nodes());
        played.play_as(seat, report.into_best()).map_err(|error| format!("illegal move: {error}"))
    }

    /// A searcher that has panicked may be in any state, so the next game makes a new one.
    #[cold]
    fn discard(&mut self, player: usize, panic: &(dyn Any + Send)) -> String {
        self.searchers[player].clear();
        let owned = || panic.downcast_ref::<String>().map(String::as_str);
        let message = panic.downcast_ref::<&str>().copied().or_else(owned);
        format!("panicked: {}", message.unwrap_or("no message"))
    }
}
