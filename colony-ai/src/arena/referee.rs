//! Playing one game.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use colony_rules::{Entry, Match, MoveList, Reason, Seat, Seed, Views};

use super::fingerprint::Fingerprint;
use super::game_result::{Effort, payoffs_of};
use super::openings::Book;
use super::plan::{Plan, Slot};
use super::threads::Signal;
use super::timing::Timekeeper;
use super::{Arena, ArenaError, Forfeit, GameResult, seating};
use crate::{Request, Searcher};

pub(super) type Finished<G> = (GameResult, Match<G>);

/// Plays games one after another on one thread, with searchers of its own.
pub(super) struct Referee<'r, 'a, G: Views> {
    arena: &'r Arena<'a, G>,
    book: &'r Book<'r, G>,
    plan: &'r Plan,
    signal: &'r Signal<'r>,
    /// By player, then by its seats in order: teammates must not share what they have seen.
    searchers: Vec<Vec<Box<dyn Searcher<G> + 'a>>>,
    timekeeper: Option<Timekeeper>,
}

/// Whose searcher sits in a seat: the player, which of its searchers, and the seed.
type Place = (usize, usize, Seed);

impl<'r, 'a, G: Views> Referee<'r, 'a, G> {
    pub(super) fn new(
        arena: &'r Arena<'a, G>,
        book: &'r Book<'r, G>,
        plan: &'r Plan,
        signal: &'r Signal<'r>,
    ) -> Self {
        let searchers = arena.players.iter().map(|_| Vec::new()).collect();
        Referee { arena, book, plan, signal, searchers, timekeeper: None }
    }

    /// A game that is called off ends as a draw, which the caller must not count.
    pub(super) fn play(&mut self, slot: Slot<'_>) -> Result<Finished<G>, ArenaError> {
        let (mut played, opening_id) = self.book.open(slot.opening)?;
        if seating::sides_of(played.game()) != self.plan.sides {
            let cause = "the openings differ in their seats or teams";
            return Err(ArenaError::Opening(cause.into()));
        }
        let mut efforts = vec![Effort::default(); slot.seating.len()];
        self.timekeeper = Timekeeper::new(&self.arena.allowances, slot.seating);
        let seated = self.seat_players(slot)?;
        let forfeit = seated.and_then(|places| self.play_out(&mut played, &places, &mut efforts));
        let forfeit = forfeit.err();
        let payoffs = payoffs_of(&played);
        if let Some(forfeit) = &forfeit {
            // A seat that is out of the game cannot concede, and then the others draw.
            let reason = if forfeit.on_time { Reason::Time } else { Reason::Forfeit };
            played.concede(forfeit.seat, reason).ok();
            let player = slot.seating[forfeit.seat.index()];
            if self.arena.players[player].is_fallible {
                self.searchers[player].clear();
            }
        }
        played.agree_draw().ok();
        let result = GameResult {
            index: slot.index,
            opening: slot.opening,
            players: slot.seating.into(),
            outcome: played.outcome().expect("the game was ended above"),
            plies: played.plies(),
            efforts: efforts.into(),
            opening_id,
            game_id: self.game_id(&played, opening_id, slot),
            forfeit: forfeit.map(Box::new),
            payoffs,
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

    /// A player that says that it cannot start ends the match. One that panics loses the game.
    fn seat_players(&mut self, slot: Slot<'_>) -> Result<Result<Vec<Place>, Forfeit>, ArenaError> {
        // Not the match's own seeds: those would make equal players repeat a game when they swap.
        let seed = self.plan.settings.seed.derive("game", slot.index as u64);
        let mut places = Vec::new();
        for (seat, &player) in slot.seating.iter().enumerate() {
            let nth = slot.seating[..seat].iter().filter(|&&other| other == player).count();
            let searchers = &mut self.searchers[player];
            let make = &self.arena.players[player].make;
            let prepared = catch_unwind(AssertUnwindSafe(|| {
                if searchers.len() == nth {
                    searchers.push(make()?);
                }
                searchers[nth].reset();
                Ok(())
            }));
            match prepared {
                Ok(Ok(())) => places.push((player, nth, seed.derive("bot", seat as u64))),
                Ok(Err(cause)) => {
                    let name = self.plan.settings.names[player].clone();
                    return Err(ArenaError::CannotStart { name, cause });
                }
                Err(panic) => {
                    return Ok(Err(Forfeit::new(Seat::new(seat), self.discard(player, &*panic))));
                }
            }
        }
        Ok(Ok(places))
    }

    fn play_out(
        &mut self,
        played: &mut Match<G>,
        places: &[Place],
        efforts: &mut [Effort],
    ) -> Result<(), Forfeit> {
        let mut moves = MoveList::new();
        let mut since = self.arena.timed.then(Instant::now);
        while let Some(seat) = self.turn(played) {
            let effort = &mut efforts[seat.index()];
            let mut moved = Ok(());
            // The clock is read once per run of moves: a reading costs as much as a simple move.
            while moved.is_ok() && self.turn(played) == Some(seat) {
                moved = self.play_move(played, seat, &places[seat.index()], &mut moves, effort);
            }
            if let Some(since) = &mut since {
                let now = Instant::now();
                effort.add_time(now - std::mem::replace(since, now));
            }
            moved?;
        }
        Ok(())
    }

    #[inline]
    fn turn(&self, played: &Match<G>) -> Option<Seat> {
        let goes_on = played.plies() < self.plan.settings.max_plies && !self.signal.must_stop();
        played.turn().filter(|_| goes_on)
    }

    #[inline]
    fn play_move(
        &mut self,
        played: &mut Match<G>,
        seat: Seat,
        &(player, nth, ref seed): &Place,
        moves: &mut MoveList<G::Move>,
        effort: &mut Effort,
    ) -> Result<(), Forfeit> {
        effort.moves += 1;
        let signal = self.signal;
        let must_stop = || signal.must_stop();
        let mut request = Request::recycling(played, seat, *seed, std::mem::take(moves));
        if self.arena.stop.is_some() {
            request = request.with_stop(&must_stop);
        }
        let mut started = None;
        if let Some(keeper) = &self.timekeeper {
            request = request.with_limits(keeper.limits(seat.index()));
            request = request.with_game_clocks(keeper.clocks());
            started = keeper.is_timed(seat.index()).then(Instant::now);
        }
        let searcher = &mut self.searchers[player][nth];
        let answer = catch_unwind(AssertUnwindSafe(|| searcher.search(&request)));
        let spent = started.map(|started| started.elapsed());
        *moves = request.into_moves();

        let forfeit = |reason: String| Forfeit::new(seat, reason);
        let answer = answer.map_err(|panic| forfeit(self.discard(player, &*panic)))?;
        if let (Some(keeper), Some(spent)) = (&mut self.timekeeper, spent) {
            let charged = keeper.charge(seat.index(), spent, effort);
            charged.map_err(|reason| Forfeit { on_time: true, ..forfeit(reason) })?;
        }
        let report = answer.map_err(|error| forfeit(error.to_string()))?;
        effort.nodes = effort.nodes.saturating_add(report.nodes());
        let moved = played.play_as(seat, report.into_best());
        moved.map_err(|error| forfeit(format!("illegal move: {error}")))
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
