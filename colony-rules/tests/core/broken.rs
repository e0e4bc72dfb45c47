//! A sound little game, and the ways in which it can be broken. Seats take one to three sticks; a
//! coin is tossed after taking two, and only the second seat sees the card that it decides.

use std::cell::Cell;

use colony_rules::pgn::Pgn;
use colony_rules::{
    Chances, Game, IllegalMove, MoveList, Notation, Outcome, ParseError, PositionText, Reason,
    Recordable, Rng, Seat, Seats, SetupError, Snapshots, Status, Viewer, Views,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[rustfmt::skip]
pub enum Fault {
    None, NoSeats, AbsentSeat, BackFromTheDead, LopsidedTeam, SplitTeam, NoMove, Twice, ClearsList,
    RefusesListed, AcceptsAnything, Panics, Miscounts, WrongActor, WrongAdvance, WrongPerft,
    NoChance, KeyWithoutTurn, UnsteadyKey, LateCap, Endless, DottedText, MisreadMove,
    MisreadPosition, ForgetfulSetup, LossySnapshot, UndeclaredTag, WrongImagining, SecretMoves,
    LeakyView, LeakyEvent,
}

#[derive(Clone)]
pub struct Sticks {
    fault: Fault,
    start: Pile,
    calls: Cell<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pile {
    pub sticks: u8,
    pub card: u8,
    turn: Seat,
    plies: u8,
    is_tossing: bool,
}

/// The results of the coin: only the second seat sees which.
pub const TOSSES: [u8; 2] = [10, 11];
const CAP: u8 = 6;

impl Sticks {
    pub fn new(fault: Fault) -> Sticks {
        let start = Pile { sticks: 12, card: 0, turn: Seat::FIRST, plies: 0, is_tossing: false };
        Sticks { fault, start, calls: Cell::new(0) }
    }

    fn has(&self, fault: Fault) -> bool {
        self.fault == fault
    }
}

impl Game for Sticks {
    type State = Pile;
    type Move = u8;

    fn seats(&self) -> usize {
        if self.has(Fault::NoSeats) { 0 } else { 2 }
    }

    fn start(&self) -> Pile {
        self.start
    }

    fn status(&self, pile: &Pile) -> Status {
        match pile {
            Pile { sticks: 0, turn, .. } => Status::Over(Outcome::win(turn.next(2))),
            Pile { plies: CAP, .. } => Status::Over(Outcome::draw(2).because(Reason::Cap)),
            Pile { is_tossing: true, .. } => Status::Chance,
            Pile { plies: 3, .. } if self.has(Fault::AbsentSeat) => Status::Turn(Seat::new(2)),
            _ => Status::Turn(pile.turn),
        }
    }

    fn moves(&self, pile: &Pile, seat: Seat, out: &mut MoveList<u8>) {
        match self.fault {
            Fault::NoMove if pile.plies == 2 => return,
            Fault::Twice => out.push(1),
            Fault::ClearsList => out.clear(),
            Fault::SecretMoves if seat == Seat::FIRST && pile.card == 1 => return out.push(1),
            _ => {}
        }
        out.extend(1..=pile.sticks.min(3));
    }

    fn chances(&self, _: &Pile, out: &mut Chances<u8>) {
        TOSSES.into_iter().for_each(|toss| out.push(toss, (!self.has(Fault::NoChance)).into()));
    }

    fn check(&self, pile: &Pile, mv: &u8) -> Result<(), IllegalMove> {
        let is_legal = match self.fault {
            Fault::RefusesListed if *mv == 3 && pile.plies == 2 => false,
            Fault::AcceptsAnything => true,
            Fault::Panics if *mv > pile.sticks && *mv <= 3 => panic!("too few sticks"),
            _ if self.status(pile) == Status::Chance => TOSSES.contains(mv),
            _ => self.legal_moves(pile).contains(mv),
        };
        if is_legal { Ok(()) } else { Err(IllegalMove::new("no")) }
    }

    fn apply_unchecked(&self, pile: &Pile, mv: &u8) -> Pile {
        match pile.is_tossing {
            _ if self.has(Fault::Endless) => *pile,
            true => Pile { card: mv % 2, is_tossing: false, ..*pile },
            false => {
                let (sticks, turn, plies) = (pile.sticks - mv, pile.turn.next(2), pile.plies + 1);
                Pile { sticks, turn, plies, is_tossing: *mv == 2, ..*pile }
            }
        }
    }

    fn advance_unchecked(&self, pile: &mut Pile, mv: &u8) {
        *pile = self.apply_unchecked(pile, mv);
        pile.plies -= u8::from(self.has(Fault::WrongAdvance) && *mv == 3);
    }

    fn count_moves(&self, pile: &Pile, _: Seat) -> usize {
        if self.has(Fault::Miscounts) { 3 } else { self.legal_moves(pile).len() }
    }

    fn actor(&self, pile: &Pile, _: &u8) -> Option<Seat> {
        if self.has(Fault::WrongActor) {
            Some(pile.turn)
        } else {
            self.status(pile).acting().first()
        }
    }

    fn perft(&self, pile: &Pile, depth: u32) -> u64 {
        let moves = match self.status(pile) {
            _ if depth == 0 => return 1,
            Status::Chance if self.has(Fault::WrongPerft) || self.has(Fault::NoChance) => return 0,
            Status::Chance => TOSSES.into_iter().collect(),
            _ => self.legal_moves(pile),
        };
        moves.iter().map(|mv| self.perft(&self.apply_unchecked(pile, mv), depth - 1)).sum()
    }

    fn key(&self, pile: &Pile) -> Option<u64> {
        let turn = if self.has(Fault::KeyWithoutTurn) { 0 } else { pile.turn.index() as u8 };
        let key = u32::from_le_bytes([pile.sticks, turn, pile.is_tossing.into(), pile.card]);
        let drifts = self.has(Fault::UnsteadyKey) && *pile == self.start;
        self.calls.set(self.calls.get() + u64::from(drifts));
        Some(u64::from(key) + if drifts { self.calls.get() << 32 } else { 0 })
    }

    fn plies_to_cap(&self, pile: &Pile) -> Option<u32> {
        Some(if self.has(Fault::LateCap) { 2 } else { u32::from(CAP - pile.plies) })
    }

    fn team(&self, seat: Seat) -> Seats {
        match self.fault {
            Fault::LopsidedTeam => Seats::only(Seat::FIRST).with(seat),
            Fault::SplitTeam => Seats::all(2),
            _ => seat.into(),
        }
    }

    fn eliminated(&self, pile: &Pile) -> Seats {
        let is_out = self.has(Fault::BackFromTheDead) && pile.plies == 0;
        if is_out { Seat::SECOND.into() } else { Seats::NONE }
    }
}

impl Notation for Sticks {
    fn move_text(&self, _: &Pile, mv: &u8) -> String {
        format!("{mv}{}", if self.has(Fault::DottedText) { "." } else { "" })
    }

    fn parse_move(&self, _: &Pile, text: &str) -> Result<u8, ParseError> {
        let mv: u8 =
            text.trim_end_matches('.').parse().map_err(|_| ParseError::new("no number"))?;
        Ok(if self.has(Fault::MisreadMove) { mv.min(2) } else { mv })
    }
}

impl PositionText for Sticks {
    fn position_text(&self, pile: &Pile) -> String {
        let turn = if self.has(Fault::MisreadPosition) { Seat::FIRST } else { pile.turn };
        format!("{} {turn} {}", pile.sticks, pile.card)
    }

    fn starting_at(&self, text: &str) -> Result<Sticks, ParseError> {
        let numbers: Result<Vec<u8>, _> = text.split(' ').map(str::parse).collect();
        let Ok(&[sticks, turn @ 1..=2, card]) = numbers.as_deref() else {
            return Err(ParseError::new("no position"));
        };
        let start = Pile { sticks, card, turn: Seat::new(usize::from(turn - 1)), ..self.start };
        Ok(Sticks { start, ..self.clone() })
    }
}

impl Recordable for Sticks {
    const ID: &'static str = "sticks";
    type Setup = (Fault, Pile);

    fn setup(&self) -> (Fault, Pile) {
        let sticks = if self.has(Fault::ForgetfulSetup) { 20 } else { self.start.sticks };
        (self.fault, Pile { sticks, ..self.start })
    }

    fn from_setup((fault, start): (Fault, Pile)) -> Result<Sticks, SetupError> {
        Ok(Sticks { start, ..Sticks::new(fault) })
    }
}

impl Snapshots for Sticks {
    type Snapshot = Pile;

    fn snapshot(&self, pile: &Pile) -> Pile {
        Pile { plies: if self.has(Fault::LossySnapshot) { 0 } else { pile.plies }, ..*pile }
    }

    fn restore(&self, pile: Pile) -> Result<Pile, SetupError> {
        Ok(pile)
    }
}

impl Pgn for Sticks {
    fn setup_tags(&self) -> Vec<(&'static str, String)> {
        let name = if self.has(Fault::UndeclaredTag) { "Pile" } else { "GameSetup" };
        vec![(name, serde_json::to_string(&self.setup()).unwrap())]
    }
}

impl Views for Sticks {
    type View = (Pile, Option<u8>);
    type Event = Option<u8>;

    fn view(&self, pile: &Pile, viewer: Viewer) -> Self::View {
        let sees_card = viewer == Seat::SECOND.into() || self.has(Fault::LeakyView);
        (Pile { card: 0, ..*pile }, sees_card.then_some(pile.card))
    }

    fn event(&self, before: &Pile, mv: &u8, viewer: Viewer) -> Option<u8> {
        let sees_toss = viewer == Seat::SECOND.into() || self.has(Fault::LeakyEvent);
        (!before.is_tossing || sees_toss).then_some(*mv)
    }

    fn imagine(&self, &(pile, card): &Self::View, rng: &mut Rng) -> Pile {
        let known = card.filter(|_| !self.has(Fault::WrongImagining));
        Pile { card: known.unwrap_or_else(|| rng.below(2) as u8), ..pile }
    }
}
