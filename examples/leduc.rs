//! Solves Leduc poker with counterfactual regret minimisation.
//!
//! The deck has two each of jack, queen and king. Two seats ante 1 and get a card each. They bet, a
//! public card is turned, and they bet again. A raise is 2 in the first round and 4 in the second,
//! at most two a round. A pair with the public card wins, and otherwise the higher card.

use std::time::Instant;

use colony_ai::cfr::{Cfr, GameTree, Policy};
use colony_rules::{Chances, Game, MoveList, Outcome, Rng, Seat, Status, Viewer, Views};
use serde::Serialize;

/// Chips a game that the worst rival could still win.
const TARGET: f64 = 0.00025;
const PUBLIC: usize = 2;

/// The game.
pub struct Leduc;

/// The state, and with the rival's card taken out, the view.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Hand {
    /// The two seats' cards and the public one. Half a card's number is its rank.
    cards: [Option<u8>; 3],
    dealt: usize,
    paid: [u8; 2],
    /// How many bets this round has had, and how many of them were raises.
    bets: usize,
    raises: u8,
    last_bet: Option<Action>,
}

/// A bet, or the dealing of a card.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Action {
    /// Chance deals this card.
    Deal(u8),
    /// Gives up the pot.
    Fold,
    /// Matches the rival's stake, or checks.
    Call,
    /// Matches it and adds more.
    Raise,
}

fn unseen(hand: &Hand) -> impl Iterator<Item = u8> {
    (0..6).filter(|&card| !hand.cards.contains(&Some(card)))
}

impl Game for Leduc {
    type State = Hand;
    type Move = Action;

    fn seats(&self) -> usize {
        2
    }
    fn start(&self) -> Hand {
        Hand { paid: [1, 1], ..Hand::default() }
    }
    fn status(&self, hand: &Hand) -> Status {
        let turn = Seat::new(hand.bets % 2);
        let is_round_over = hand.bets > 1 && hand.last_bet == Some(Action::Call);
        if hand.last_bet == Some(Action::Fold) {
            Status::Over(Outcome::win(turn))
        } else if is_round_over && hand.dealt > PUBLIC {
            let [first, second, public] = hand.cards.map(|card| card.map(|number| number / 2));
            Status::Over(Outcome::by_scores(&[first, second].map(|rank| (rank == public, rank))))
        } else if is_round_over || hand.dealt < PUBLIC {
            Status::Chance
        } else {
            Status::Turn(turn)
        }
    }
    fn chances(&self, hand: &Hand, out: &mut Chances<Action>) {
        unseen(hand).for_each(|card| out.push(Action::Deal(card), 1));
    }
    fn moves(&self, hand: &Hand, _: Seat, out: &mut MoveList<Action>) {
        out.extend((hand.raises > 0).then_some(Action::Fold));
        out.push(Action::Call);
        out.extend((hand.raises < 2).then_some(Action::Raise));
    }
    fn apply_unchecked(&self, hand: &Hand, &action: &Action) -> Hand {
        let seat = hand.bets % 2;
        let mut next = Hand { bets: hand.bets + 1, last_bet: Some(action), ..*hand };
        match action {
            Action::Deal(card) => {
                next = Hand { dealt: hand.dealt + 1, bets: 0, raises: 0, last_bet: None, ..next };
                next.cards[hand.dealt] = Some(card);
            }
            Action::Fold => {}
            Action::Call => next.paid[seat] = hand.paid[1 - seat],
            Action::Raise => {
                next.paid[seat] = hand.paid[1 - seat] + if hand.dealt > PUBLIC { 4 } else { 2 };
                next.raises += 1;
            }
        }
        next
    }
    fn payoff(&self, hand: &Hand, seat: Seat) -> Option<f64> {
        let Some(winner) = self.status(hand).outcome()?.winners().first() else { return Some(0.0) };
        let chips = f64::from(hand.paid[winner.next(2).index()]);
        Some(if seat == winner { chips } else { -chips })
    }
}

/// Whether the viewer sees the card with this place in [`Hand::cards`].
fn sees(viewer: Viewer, place: usize) -> bool {
    place >= PUBLIC || viewer == Seat::new(place).into()
}

impl Views for Leduc {
    type View = Hand;
    type Event = Option<Action>;

    fn view(&self, hand: &Hand, viewer: Viewer) -> Hand {
        let cards = std::array::from_fn(|place| hand.cards[place].filter(|_| sees(viewer, place)));
        Hand { cards, ..*hand }
    }
    fn event(&self, before: &Hand, &action: &Action, viewer: Viewer) -> Option<Action> {
        sees(viewer, before.dealt).then_some(action)
    }
    fn imagine(&self, &(mut hand): &Hand, rng: &mut Rng) -> Hand {
        for place in 0..hand.dealt {
            let deck = Vec::from_iter(unseen(&hand));
            hand.cards[place] = hand.cards[place].or_else(|| rng.choose(&deck).copied());
        }
        hand
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let started = Instant::now();
    let tree = GameTree::new(&Leduc)?;
    println!("{} information sets", tree.information_sets());
    let random = tree.evaluate(&Policy::uniform()).exploitability();
    println!("random play loses {random:.6} chips a game to its worst rival");

    let mut cfr = Cfr::new(&tree)?;
    while cfr.evaluation().exploitability() > TARGET {
        cfr.run(10);
        if cfr.iterations().is_multiple_of(100) {
            println!(
                "{:>5} iterations: {:.6}",
                cfr.iterations(),
                cfr.evaluation().exploitability()
            );
        }
    }

    // The policy is a `Searcher`, so it can sit at a match or in the arena like any other bot.
    let evaluation = tree.evaluate(&cfr.policy());
    println!("the game is worth {:.4} chips to seat 1", evaluation.value(Seat::FIRST));
    println!(
        "exploitability {:.6} after {} iterations in {:.3} s",
        evaluation.exploitability(),
        cfr.iterations(),
        started.elapsed().as_secs_f64()
    );
    Ok(())
}
