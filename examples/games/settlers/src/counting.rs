//! Counting the resources in the other hands.
//!
//! Every resource moves in the open, except one that the robber takes between two other seats. So
//! the count keeps each way in which those thefts may have gone, with its chance, and drops the ways
//! that later events rule out.

use colony_rules::{Entry, Rng, Seat};

use crate::numbers::MAX_SEATS;
use crate::sorting::sort_by_key;
use crate::{Action, Event, Move, Resources, Settlers, State, View};

/// Beyond this many guesses only the likeliest are kept, which bounds the cost of a decision.
const MOST_GUESSES: usize = 1_024;

pub(crate) type Hands = [Resources; MAX_SEATS];

#[derive(Clone, Copy)]
struct Guess {
    /// What each seat holds beside what is sure.
    extra: Hands,
    weight: f64,
}

pub(crate) struct Count {
    bank: Resources,
    /// What each seat holds in every guess. Most events change only this.
    sure: Hands,
    guesses: Vec<Guess>,
}

impl Count {
    /// The count after `history`; `None` if that does not lead to `view`, whose bare state is `bare`.
    pub fn of(
        game: &Settlers,
        bare: &State,
        view: &View,
        history: &[Entry<Event>],
    ) -> Option<Count> {
        let empty = [Resources::NONE; MAX_SEATS];
        let guesses = vec![Guess { extra: empty, weight: 1.0 }];
        let mut count = Count { bank: game.geometry.supply.bank, sure: empty, guesses };
        let mut asked_for = Resources::NONE;
        for event in history.iter().filter_map(Entry::applied) {
            let seat = event.seat;
            match event.action {
                Action::Theft { victim, resource: None } => count.steal_unseen(seat, victim)?,
                Action::Theft { victim, resource: Some(resource) } => {
                    count.weigh(victim, |hand| hand.get(resource))?;
                }
                Action::Open(Move::Offer { give, get }) => {
                    count.require(seat, give)?;
                    asked_for = get;
                }
                Action::Open(Move::Accept { seat }) => count.require(seat, asked_for)?,
                _ => {}
            }
            count.apply_changes(event)?;
            if let Action::Open(Move::Monopoly { resource }) = event.action {
                for rival in game.table().without(seat).iter() {
                    count.weigh(rival, |hand| (hand.get(resource) == 0).into())?;
                }
            }
        }
        for shown in &view.players {
            let known = shown.hand.map_or(bare.pledged(shown.seat), |hand| hand.resources);
            let fits = |hand: Resources| hand.total() == shown.resource_count && hand.covers(known);
            count.weigh(shown.seat, |hand| fits(hand).into())?;
        }
        (count.bank == view.bank).then_some(count)
    }

    /// All the hands, each guess as often as it is likely.
    pub fn draw(&self, rng: &mut Rng) -> Hands {
        let total: f64 = self.guesses.iter().map(|guess| guess.weight).sum();
        let mut ticket = rng.fraction() * total;
        let drawn = self.guesses.iter().find(|guess| {
            ticket -= guess.weight;
            ticket < 0.0
        });
        let Guess { extra, .. } = drawn.unwrap_or(&self.guesses[0]);
        std::array::from_fn(|seat| self.sure[seat] + extra[seat])
    }

    /// Takes the losses first, so that a trade between seats can go through the bank.
    fn apply_changes(&mut self, event: &Event) -> Option<()> {
        for change in &event.changes {
            self.require(change.seat, change.lost)?;
            self.sure[change.seat.index()] -= change.lost;
            self.bank += change.lost;
        }
        for change in &event.changes {
            if !self.bank.covers(change.gained) {
                return None;
            }
            self.bank -= change.gained;
            self.sure[change.seat.index()] += change.gained;
        }
        Some(())
    }

    /// Keeps the guesses in which `seat` holds `resources`, which are then sure.
    fn require(&mut self, seat: Seat, resources: Resources) -> Option<()> {
        if self.sure.get(seat.index())?.covers(resources) {
            return Some(());
        }
        self.weigh(seat, |hand| hand.covers(resources).into())
    }

    /// Bayes' rule: weighs each guess by how likely the seat's hand in it makes what was seen.
    fn weigh(&mut self, seat: Seat, likelihood: impl Fn(Resources) -> u8) -> Option<()> {
        let sure = *self.sure.get(seat.index())?;
        self.guesses.retain_mut(|guess| {
            guess.weight *= f64::from(likelihood(sure + guess.extra[seat.index()]));
            guess.weight > 0.0
        });
        self.settle()
    }

    fn steal_unseen(&mut self, thief: Seat, victim: Seat) -> Option<()> {
        let sure = std::mem::take(self.sure.get_mut(victim.index())?);
        let mut guesses = Vec::new();
        for guess in &self.guesses {
            let hand = sure + guess.extra[victim.index()];
            for (resource, held) in hand.iter() {
                let mut extra = guess.extra;
                extra[victim.index()] = hand - resource.into();
                *extra.get_mut(thief.index())? += resource.into();
                guesses.push(Guess { extra, weight: guess.weight * f64::from(held) });
            }
        }
        sort_by_key(&mut guesses, |guess| guess.extra.map(Resources::to_array));
        guesses.dedup_by(|later, earlier| {
            let is_same = later.extra == earlier.extra;
            earlier.weight += if is_same { later.weight } else { 0.0 };
            is_same
        });
        if guesses.len() > MOST_GUESSES {
            // No weight is negative, so their bits compare as they do.
            sort_by_key(&mut guesses, |guess| std::cmp::Reverse(guess.weight.to_bits()));
            guesses.truncate(MOST_GUESSES);
        }
        self.guesses = guesses;
        self.settle()
    }

    /// Makes sure what all guesses share, and their weights add up to 1. Fails if none is left.
    fn settle(&mut self) -> Option<()> {
        let mut shared = self.guesses.first()?.extra;
        let mut total = 0.0;
        for guess in &self.guesses {
            total += guess.weight;
            for (shared, &extra) in shared.iter_mut().zip(&guess.extra) {
                *shared -= shared.without(extra);
            }
        }
        for guess in &mut self.guesses {
            guess.weight /= total;
            guess.extra.iter_mut().zip(shared).for_each(|(extra, shared)| *extra -= shared);
        }
        self.sure.iter_mut().zip(shared).for_each(|(sure, shared)| *sure += shared);
        Some(())
    }
}
