//! A place in the game's tree, with what each seat has seen on the way there.

use colony_rules::{Chances, Entry, MoveList, Outcome, Reason, Seat, Seats, Status, Verdict};
use smallvec::SmallVec;

use super::Observable;
use super::error::{CfrErrorKind, Result};
use super::keys::Key;

/// The most moves and results of chance in one line. The walks recurse, so this guards the stack.
const MAX_DEPTH: usize = 1_000;

/// The moves that the acting seats chose at one time, in seat order. There is usually one.
pub(super) type Round<M> = SmallVec<[(Seat, M); 2]>;

struct Node<S> {
    state: S,
    status: Status,
    /// The length that every history has here.
    entries: usize,
}

pub(super) struct Cursor<'a, G: Observable> {
    pub game: &'a G,
    line: Vec<Node<G::State>>,
    /// For each seat, the history as a match would give it.
    histories: Vec<Vec<Entry<G::Event>>>,
    /// For each seat, the hash after each entry, as far as one has been asked for.
    hashes: Vec<Vec<Key>>,
    text: Vec<u8>,
}

impl<'a, G: Observable> Cursor<'a, G> {
    pub fn new(game: &'a G) -> Self {
        let mut cursor = Cursor {
            game,
            line: Vec::new(),
            histories: vec![Vec::new(); game.seats()],
            hashes: vec![Vec::new(); game.seats()],
            text: Vec::new(),
        };
        cursor.arrive(game.start(), Seats::NONE);
        cursor
    }

    /// How many moves lead here.
    pub fn depth(&self) -> usize {
        self.line.len() - 1
    }

    pub fn state(&self) -> &G::State {
        &self.line[self.depth()].state
    }

    pub fn status(&self) -> Status {
        self.line[self.depth()].status
    }

    pub fn view(&self, seat: Seat) -> G::View {
        self.game.view(self.state(), seat.into())
    }

    pub fn history(&self, seat: Seat) -> &[Entry<G::Event>] {
        &self.histories[seat.index()]
    }

    /// Fills `moves` with those of a seat that may act.
    pub fn list_moves(&self, seat: Seat, moves: &mut MoveList<G::Move>) -> Result<()> {
        moves.clear();
        self.game.moves(self.state(), seat, moves);
        if moves.is_empty() {
            let reason = format!("seat {seat} must act, but has no move");
            return Err(CfrErrorKind::InvalidGame.because(reason));
        }
        Ok(())
    }

    pub fn list_chances(&self, chances: &mut Chances<G::Move>) -> Result<()> {
        chances.clear();
        self.game.chances(self.state(), chances);
        if chances.total() == 0 {
            return Err(CfrErrorKind::InvalidGame.because("chance is due, but no result is listed"));
        }
        Ok(())
    }

    /// What a finished game is worth: its payoff, or else 1 for a win and -1 for a loss.
    pub fn payoff(&self, seat: Seat, verdict: Verdict) -> Result<f64> {
        match (self.game.payoff(self.state(), seat), verdict) {
            (Some(payoff), _) if payoff.is_finite() => Ok(payoff),
            (Some(payoff), _) => {
                Err(CfrErrorKind::InvalidGame.because(format!("seat {seat}'s payoff is {payoff}")))
            }
            (None, Verdict::Win) => Ok(1.0),
            (None, Verdict::Draw) => Ok(0.0),
            (None, Verdict::Loss) => Ok(-1.0),
        }
    }

    /// Makes a legal move of `actor`, or of chance.
    #[inline(never)]
    pub fn play(&mut self, actor: Option<Seat>, mv: &G::Move) -> Result<()> {
        if self.depth() == MAX_DEPTH {
            let reason = format!("a line of play is longer than {MAX_DEPTH} moves");
            return Err(CfrErrorKind::TooDeep.because(reason));
        }
        let game = self.game;
        let before = &self.line[self.depth()].state;
        for (viewer, history) in self.histories.iter_mut().enumerate() {
            let event = game.event(before, mv, Seat::new(viewer).into());
            history.push(match actor {
                None => Entry::Chance { mv: event },
                Some(seat) if game.is_pass(mv) => Entry::Pass { seat, mv: event },
                Some(seat) => Entry::Move { seat, mv: event },
            });
        }
        self.arrive(game.apply_unchecked(before, mv), game.eliminated(before));
        Ok(())
    }

    /// Makes the moves in seat order, but none that an earlier one has ruled out.
    pub fn play_round(&mut self, round: &Round<G::Move>) -> Result<()> {
        if round.is_empty() {
            return Err(CfrErrorKind::InvalidGame.because("the game goes on, but no seat may act"));
        }
        for (index, (seat, mv)) in round.iter().enumerate() {
            if index == 0 || self.allows(*seat, mv) {
                self.play(Some(*seat), mv)?;
            }
        }
        Ok(())
    }

    pub fn allows(&self, seat: Seat, mv: &G::Move) -> bool {
        self.status().acting().contains(seat)
            && self.game.actor(self.state(), mv) == Some(seat)
            && self.game.check(self.state(), mv).is_ok()
    }

    /// Goes back to an earlier [`depth`](Cursor::depth).
    pub fn rewind(&mut self, depth: usize) {
        self.line.truncate(depth + 1);
        let entries = self.line[depth].entries;
        self.histories.iter_mut().for_each(|history| history.truncate(entries));
        self.hashes.iter_mut().for_each(|hashes| hashes.truncate(entries));
    }

    /// The hash of a seat's history.
    pub fn history_key(&mut self, seat: Seat) -> Result<Key> {
        let hashes = &mut self.hashes[seat.index()];
        let mut key = hashes.last().copied().unwrap_or(Key::START);
        for entry in &self.histories[seat.index()][hashes.len()..] {
            key = key.after(entry, &mut self.text)?;
            hashes.push(key);
        }
        Ok(key)
    }

    /// The name of all that a seat has seen.
    #[inline(never)]
    pub fn full_key(&mut self, seat: Seat) -> Result<Key> {
        self.history_key(seat)?.seeing(seat, &self.view(seat), &mut self.text)
    }

    /// The game's own name for that, if it has one.
    #[inline(never)]
    pub fn compact_key(&self, seat: Seat) -> Option<Key> {
        let key = self.game.information_key(&self.view(seat), self.history(seat))?;
        Some(Key::compact(seat, key))
    }

    fn arrive(&mut self, state: G::State, already_out: Seats) {
        for seat in self.game.eliminated(&state).without(already_out).iter() {
            self.histories.iter_mut().for_each(|history| history.push(Entry::Eliminated { seat }));
        }
        let mut status = self.game.status(&state);
        if !status.acting().is_empty() && self.is_drawn_by_repetition(&state) {
            let left = Seats::all(self.game.seats()).without(self.game.eliminated(&state));
            let sides = left.iter().fold(left, |sides, seat| sides.with(self.game.team(seat)));
            status = Status::Over(Outcome::draw_between(sides).because(Reason::Repetition));
        }
        self.line.push(Node { state, status, entries: self.histories.first().map_or(0, Vec::len) });
    }

    fn is_drawn_by_repetition(&self, state: &G::State) -> bool {
        let Some(limit) = self.game.repetition_limit() else { return false };
        let Some(key) = self.game.key(state) else { return false };
        let counted = self.line.iter().filter(|node| node.status != Status::Chance);
        let earlier = counted.filter(|node| self.game.key(&node.state) == Some(key)).count();
        earlier + 1 >= limit.max(2) as usize
    }
}
