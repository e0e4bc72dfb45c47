//! Guessing the other hands from all that a seat has seen.

use colony_rules::{DealError, Dealer, Entry, Rng, Seat};

use crate::state::{PASSED, Trick, obligations};
use crate::{Card, Cards, Event, Phase, Play, SEATS, State, View};

/// For each seat, the cards that it is known not to hold.
#[derive(Clone, Copy, Default)]
struct Lacks([Cards; SEATS]);

impl Lacks {
    /// What the view alone proves: whoever is to lead the first trick has the two of clubs.
    fn from_view(view: &View) -> Lacks {
        let mut lacks = Lacks::default();
        if let Phase::Play { turn } = view.phase
            && view.played.is_empty()
        {
            lacks.give(turn, Card::TWO_OF_CLUBS.into());
        }
        lacks
    }

    fn give(&mut self, holder: Seat, cards: Cards) {
        for (index, lacks) in self.0.iter_mut().enumerate() {
            if index != holder.index() {
                *lacks |= cards;
            }
        }
    }

    /// Adds where the viewer's passed cards went, and what a seat would have had to play instead.
    fn remember(mut self, history: &[Entry<Event>]) -> Lacks {
        let mut trick = Trick::default();
        let mut played = Cards::NONE;
        for event in history.iter().filter_map(Entry::applied) {
            match *event {
                Event::Pass { seat, cards: Some(cards), .. } => self.give(seat.next(SEATS), cards),
                Event::Play { seat, card, .. } if seat.index() < SEATS => {
                    let unmet = obligations(&trick, played).into_iter();
                    let unmet = unmet.take_while(|cards| !cards.contains(card));
                    unmet.for_each(|cards| self.0[seat.index()] |= cards);
                    played |= card;
                    trick.push(Play { seat, card });
                    if trick.len() == SEATS {
                        trick = Trick::default();
                    }
                }
                _ => {}
            }
        }
        self
    }
}

/// Deals the cards that a viewer cannot see.
pub(crate) struct Guesser {
    /// The state without those cards.
    seen: State,
    /// Its hands are the four seats' hands, and then the cards that each has laid down to pass.
    dealer: Dealer<Card>,
}

impl Guesser {
    pub fn new(view: &View, history: &[Entry<Event>]) -> Guesser {
        let mut seen = State {
            phase: view.phase,
            trick: Trick::from_plays(&view.trick),
            last_trick: Trick::from_plays(&view.last_trick),
            played: view.played,
            points: view.points,
            ..State::START
        };
        if let Some(seat) = view.viewer {
            seen.hands[seat.index()] = view.hand;
            seen.passing[seat.index()] = view.passing;
        }
        let certain = Lacks::from_view(view);
        // A history with other cards in it than the view's is of another position.
        let history = if cards_played(history) == view.played { history } else { &[] };
        let dealer = dealer(view, certain.remember(history)).or_else(|_| dealer(view, certain));
        Guesser { seen, dealer: dealer.expect("the cards that a view hides fill its hands") }
    }

    pub fn guess(&self, rng: &mut Rng) -> State {
        let mut state = self.seen;
        for (pile, &card) in self.dealer.deal(rng) {
            match pile.checked_sub(SEATS) {
                None => state.hands[pile] |= card,
                Some(seat) => state.passing[seat] |= card,
            }
        }
        state
    }
}

fn cards_played(history: &[Entry<Event>]) -> Cards {
    let card = |entry: &Entry<Event>| match entry.applied()? {
        Event::Play { card, .. } => Some(*card),
        _ => None,
    };
    history.iter().filter_map(card).collect()
}

fn dealer(view: &View, lacks: Lacks) -> Result<Dealer<Card>, DealError> {
    let unseen = Cards::ALL - view.played - view.hand - view.passing;
    let hidden = |index, size| if view.viewer == Some(Seat::new(index)) { 0 } else { size };
    let mut sizes = Vec::from_iter((0..SEATS).map(|i| hidden(i, view.hand_sizes[i].into())));
    if let Phase::Pass { waiting } = view.phase {
        let laid_down = |index| if waiting.contains(Seat::new(index)) { 0 } else { PASSED };
        sizes.extend((0..SEATS).map(|index| hidden(index, laid_down(index))));
    }
    Dealer::new(unseen.iter(), &sizes, |pile, &card| !lacks.0[pile % SEATS].contains(card))
}
