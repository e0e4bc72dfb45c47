//! Limit poker with one card a seat, of which Kuhn and Leduc are two setups.

use colony_rules::{
    Chances, Entry, Game, MoveList, Outcome, Recordable, Rng, Seat, SetupError, Status, Viewer,
    Views,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Poker {
    pub seats: usize,
    pub ranks: u8,
    pub suits: u8,
    /// The raise in each round. A round with 0 is not played.
    pub stakes: [u8; 2],
    pub raises: u8,
    /// Whether the game has an information key, which leaves out the suits.
    pub is_keyed: bool,
}

pub const KUHN: Poker =
    Poker { seats: 2, ranks: 3, suits: 1, stakes: [1, 0], raises: 1, is_keyed: false };
pub const LEDUC: Poker = Poker { suits: 2, stakes: [2, 4], raises: 2, ..KUHN };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Deal(u8),
    Fold,
    Call,
    Raise,
}

/// Also the view, with the cards of others taken out.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Pot {
    /// Each seat's card, and then the public one.
    cards: Vec<Option<u8>>,
    paid: Vec<u8>,
    /// The seats that have not folded, and those of them that have yet to act in this round.
    live: Vec<usize>,
    queue: Vec<usize>,
    raises: u8,
}

impl Poker {
    fn unseen(&self, pot: &Pot) -> Vec<u8> {
        (0..self.ranks * self.suits).filter(|&card| !pot.cards.contains(&Some(card))).collect()
    }

    fn winners(&self, pot: &Pot) -> Vec<usize> {
        let rank = |index: usize| pot.cards.get(index).map(|card| card.unwrap() / self.suits);
        let strength = |seat: usize| (rank(seat) == rank(self.seats), rank(seat));
        let best = pot.live.iter().map(|&seat| strength(seat)).max();
        pot.live.iter().copied().filter(|&seat| Some(strength(seat)) == best).collect()
    }
}

impl Game for Poker {
    type State = Pot;
    type Move = Action;

    fn seats(&self) -> usize {
        self.seats
    }
    fn start(&self) -> Pot {
        let live = Vec::from_iter(0..self.seats);
        Pot { cards: vec![], paid: vec![1; self.seats], live, queue: vec![], raises: 0 }
    }
    fn status(&self, pot: &Pot) -> Status {
        let all_cards = self.seats + usize::from(self.stakes[1] > 0);
        match pot.queue.first() {
            Some(&seat) if pot.live.len() > 1 => Status::Turn(Seat::new(seat)),
            None if pot.live.len() > 1 && pot.cards.len() < all_cards => Status::Chance,
            _ => {
                let winners = self.winners(pot);
                let won = Vec::from_iter((0..self.seats).map(|seat| winners.contains(&seat)));
                Status::Over(Outcome::by_scores(&won))
            }
        }
    }
    fn chances(&self, pot: &Pot, out: &mut Chances<Action>) {
        self.unseen(pot).into_iter().for_each(|card| out.push(Action::Deal(card), 1));
    }
    fn moves(&self, pot: &Pot, _: Seat, out: &mut MoveList<Action>) {
        out.extend((pot.raises > 0).then_some(Action::Fold));
        out.push(Action::Call);
        out.extend((pot.raises < self.raises).then_some(Action::Raise));
    }
    fn apply_unchecked(&self, pot: &Pot, action: &Action) -> Pot {
        let mut pot = pot.clone();
        if let Action::Deal(card) = *action {
            pot.cards.push(Some(card));
            pot.raises = 0;
            pot.queue = if pot.cards.len() < self.seats { vec![] } else { pot.live.clone() };
            return pot;
        }
        let seat = pot.queue.remove(0);
        let most = *pot.paid.iter().max().unwrap();
        match action {
            Action::Fold => pot.live.retain(|&other| other != seat),
            Action::Call => pot.paid[seat] = most,
            _ => {
                pot.paid[seat] = most + self.stakes[pot.cards.len() - self.seats];
                pot.raises += 1;
                let round = (1..self.seats).map(|step| (seat + step) % self.seats);
                pot.queue = round.filter(|other| pot.live.contains(other)).collect();
            }
        }
        pot
    }
    fn payoff(&self, pot: &Pot, seat: Seat) -> Option<f64> {
        let winners = self.winners(pot);
        let share = f64::from(pot.paid.iter().sum::<u8>()) / winners.len() as f64;
        let won = if winners.contains(&seat.index()) { share } else { 0.0 };
        Some(won - f64::from(pot.paid[seat.index()]))
    }
}

impl Views for Poker {
    type View = Pot;
    type Event = Option<Action>;

    fn view(&self, pot: &Pot, viewer: Viewer) -> Pot {
        let mut view = pot.clone();
        for (seat, card) in view.cards.iter_mut().enumerate().take(self.seats) {
            *card = card.filter(|_| viewer == Seat::new(seat).into());
        }
        view
    }
    fn event(&self, before: &Pot, action: &Action, viewer: Viewer) -> Option<Action> {
        let dealt = before.cards.len();
        (dealt >= self.seats || viewer == Seat::new(dealt).into()).then_some(*action)
    }
    fn imagine(&self, view: &Pot, rng: &mut Rng) -> Pot {
        let mut pot = view.clone();
        while let Some(hidden) = pot.cards.iter().position(Option::is_none) {
            pot.cards[hidden] = rng.choose(&self.unseen(&pot)).copied();
        }
        pot
    }
    fn information_key(&self, _: &Pot, history: &[Entry<Option<Action>>]) -> Option<u64> {
        let digit = |action| match action {
            Action::Fold => 1,
            Action::Call => 2,
            Action::Raise => 3,
            Action::Deal(card) => 4 + u64::from(card / self.suits),
        };
        let seen = history.iter().filter_map(|entry| *entry.applied()?);
        self.is_keyed.then(|| seen.fold(0, |key, action| key << 4 | digit(action)))
    }
}

impl Recordable for Poker {
    const ID: &str = "poker";
    type Setup = Poker;

    fn setup(&self) -> Poker {
        *self
    }
    fn from_setup(setup: Poker) -> Result<Poker, SetupError> {
        Ok(setup)
    }
}
