//! Liar's dice with one die each. The seats take turns to claim ever more about the two dice, until
//! one calls the other a liar. The highest face is wild. It has `faces * 4^faces` information sets.

use colony_rules::{Chances, Entry, Game, MoveList, Outcome, Rng, Seat, Status, Viewer, Views};
use serde::Serialize;

#[derive(Clone, Copy)]
pub struct LiarsDice {
    pub faces: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Call {
    Roll(u8),
    /// Claims are numbered by how many dice, and then by the face.
    Claim(u8),
    Liar,
}

/// Also the view, in which a hidden die is 0.
#[derive(Clone, Copy, Default, PartialEq, Serialize)]
pub struct Cups {
    dice: [u8; 2],
    rolled: usize,
    /// A bit for each claim that has been made.
    claims: u32,
    is_called: bool,
}

impl Game for LiarsDice {
    type State = Cups;
    type Move = Call;

    fn seats(&self) -> usize {
        2
    }
    fn start(&self) -> Cups {
        Cups::default()
    }
    fn status(&self, cups: &Cups) -> Status {
        let turn = Seat::new(cups.claims.count_ones() as usize % 2);
        if !cups.is_called {
            return if cups.rolled < 2 { Status::Chance } else { Status::Turn(turn) };
        }
        let claim = cups.claims.ilog2() as u8;
        let counts = |die: &&u8| [claim % self.faces + 1, self.faces].contains(die);
        let is_true = cups.dice.iter().filter(counts).count() > usize::from(claim / self.faces);
        Status::Over(Outcome::win(if is_true { turn.next(2) } else { turn }))
    }
    fn chances(&self, _: &Cups, out: &mut Chances<Call>) {
        (1..=self.faces).for_each(|face| out.push(Call::Roll(face), 1));
    }
    fn moves(&self, cups: &Cups, _: Seat, out: &mut MoveList<Call>) {
        let lowest = cups.claims.checked_ilog2().map_or(0, |last| last as u8 + 1);
        out.extend((lowest..2 * self.faces).map(Call::Claim));
        out.extend((cups.claims != 0).then_some(Call::Liar));
    }
    fn apply_unchecked(&self, &(mut cups): &Cups, call: &Call) -> Cups {
        match *call {
            Call::Roll(face) => {
                cups.dice[cups.rolled] = face;
                cups.rolled += 1;
            }
            Call::Claim(claim) => cups.claims |= 1 << claim,
            Call::Liar => cups.is_called = true,
        }
        cups
    }
}

impl Views for LiarsDice {
    type View = Cups;
    type Event = Option<Call>;

    fn view(&self, cups: &Cups, viewer: Viewer) -> Cups {
        let seen = |seat| if viewer == Seat::new(seat).into() { cups.dice[seat] } else { 0 };
        Cups { dice: [0, 1].map(seen), ..*cups }
    }
    fn event(&self, before: &Cups, call: &Call, viewer: Viewer) -> Option<Call> {
        (before.rolled == 2 || viewer == Seat::new(before.rolled).into()).then_some(*call)
    }
    fn imagine(&self, view: &Cups, rng: &mut Rng) -> Cups {
        let guess = |die| if die == 0 { 1 + rng.below(self.faces.into()) as u8 } else { die };
        Cups { dice: view.dice.map(guess), ..*view }
    }
    fn information_key(&self, view: &Cups, _: &[Entry<Option<Call>>]) -> Option<u64> {
        Some(u64::from(view.dice[0] + view.dice[1]) << 32 | u64::from(view.claims))
    }
}
