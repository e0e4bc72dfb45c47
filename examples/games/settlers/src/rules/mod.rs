//! The rules: listing, checking and applying moves.

mod apply;
mod awards;
mod check;
mod check_building;
mod list;
mod pieces;
mod production;

use colony_rules::{Chances, Game, IllegalMove, MoveList, Seat, Seats, Status};

use crate::state::{Occupied, Player};
use crate::{Move, Phase, Settlers, State};

const DIE_FACES: u8 = 6;

/// Whether these are the faces of two dice, the lower first.
pub(crate) fn is_throw([low, high]: [u8; 2]) -> bool {
    1 <= low && low <= high && high <= DIE_FACES
}

impl Game for Settlers {
    type State = State;
    type Move = Move;

    #[inline]
    fn seats(&self) -> usize {
        self.options.seats
    }

    fn start(&self) -> State {
        let desert = self.hexes.iter().find(|&&hex| self.crop(hex).is_none());
        State {
            phase: Phase::PlaceSettlement,
            turn: Seat::FIRST,
            turns_played: 0,
            dice: None,
            card_played: false,
            offers_made: 0,
            robber: *desert.expect("every island has a desert"),
            longest_road: None,
            largest_army: None,
            bank: self.geometry.supply.bank,
            deck: self.geometry.supply.deck,
            occupied: Occupied::default(),
            players: [Player::default(); _],
        }
    }

    #[inline]
    fn status(&self, state: &State) -> Status {
        match state.phase {
            Phase::Over { outcome } => Status::Over(outcome),
            Phase::Dice | Phase::Theft { .. } | Phase::Draw => Status::Chance,
            Phase::Discard { waiting } | Phase::Offer { waiting, .. } if !waiting.is_empty() => {
                Status::Together(waiting)
            }
            _ => Status::Turn(state.turn),
        }
    }

    #[inline]
    fn moves(&self, state: &State, seat: Seat, out: &mut MoveList<Move>) {
        self.list(state, seat, out);
    }

    fn apply_unchecked(&self, state: &State, mv: &Move) -> State {
        let mut next = state.clone();
        self.advance(&mut next, *mv);
        next
    }

    #[inline]
    fn advance_unchecked(&self, state: &mut State, mv: &Move) {
        self.advance(state, *mv);
    }

    #[inline]
    fn check(&self, state: &State, mv: &Move) -> Result<(), IllegalMove> {
        self.judge(state, *mv)
    }

    #[inline]
    fn actor(&self, state: &State, mv: &Move) -> Option<Seat> {
        match *mv {
            Move::Dice { .. } | Move::Theft { .. } | Move::Draw { .. } => None,
            Move::Discard { seat, .. } | Move::Accept { seat } | Move::Decline { seat } => {
                Some(seat)
            }
            _ => Some(state.turn),
        }
    }

    #[inline]
    fn chances(&self, state: &State, out: &mut Chances<Move>) {
        match state.phase {
            Phase::Dice => {
                for low in 1..DIE_FACES + 1 {
                    for high in low..DIE_FACES + 1 {
                        let ways = if low == high { 1 } else { 2 };
                        out.push(Move::Dice { faces: [low, high] }, ways);
                    }
                }
            }
            Phase::Theft { victim } => {
                for (resource, held) in state.player(victim).resources.iter() {
                    out.push(Move::Theft { resource }, held.into());
                }
            }
            Phase::Draw => {
                for (card, left) in state.deck.iter() {
                    out.push(Move::Draw { card }, left.into());
                }
            }
            _ => {}
        }
    }

    fn plies_to_cap(&self, state: &State) -> Option<u32> {
        self.options.cap.map(|cap| cap.saturating_sub(state.turns_played))
    }
}

impl Settlers {
    #[inline]
    pub(crate) fn table(&self) -> Seats {
        Seats::all(self.seats())
    }

    #[inline]
    pub(crate) fn rivals(&self, seat: Seat) -> Seats {
        self.table().without(seat)
    }
}
