//! Nothing that a seat may not see reaches it, or its bot.

use colony_ai::{Bot, Limited, Limits, Request};
use colony_rules::{Game, Rng, Seat, Seats, Seed, Snapshots, Viewer, Views};
use colony_settlers::bots::{Easy, Hard, Normal};
use colony_settlers::{Card, Cards, Counts, Kind, Move, Phase, Settlers, State};
use serde_json::to_string as json;

use crate::scene::{A, B, C, Draft};
use crate::self_play::mixed_game;

fn unpack<K: Kind>(pile: Counts<K>) -> impl Iterator<Item = K> {
    pile.iter().flat_map(|(kind, count)| std::iter::repeat_n(kind, count.into()))
}

fn take<K: Kind>(pile: &mut Vec<K>, count: u8) -> Counts<K> {
    pile.drain(..usize::from(count)).fold(Counts::NONE, |sum, kind| sum + kind.into())
}

/// Shuffles the hands that the viewer does not see, and the deck, and deals the same counts again.
pub fn redeal(game: &Settlers, state: &State, viewer: Viewer, rng: &mut Rng) -> State {
    if game.status(state).is_over() {
        return state.clone();
    }
    let mut snapshot = game.snapshot(state);
    let mut deck =
        Cards::new(if game.board().len() == 19 { [14, 5, 2, 2, 2] } else { [20, 5, 3, 3, 3] });
    let mut hidden = Vec::new();
    for (index, player) in snapshot.players.iter_mut().enumerate() {
        deck -= player.played;
        if viewer == Seat::new(index).into() {
            deck -= player.hand.cards
        } else {
            hidden.push(&mut player.hand)
        }
    }
    let mut resources: Vec<_> = hidden.iter().flat_map(|hand| unpack(hand.resources)).collect();
    let mut cards: Vec<_> = unpack(deck).collect();
    rng.shuffle(&mut resources);
    rng.shuffle(&mut cards);
    for hand in hidden {
        hand.resources = take(&mut resources, hand.resources.total());
        let old = take(&mut cards, (hand.cards - hand.new_cards).total());
        hand.new_cards = take(&mut cards, hand.new_cards.total());
        hand.cards = old + hand.new_cards;
    }
    // A deal that would have ended the game, or could not pay the open offer, is no twin.
    game.restore(snapshot).unwrap_or_else(|_| state.clone())
}

#[test]
fn twin_states_give_the_same_bytes_and_the_same_decisions() {
    let mut rng = Seed::from(1).rng();
    let mut bots: [Bot<Settlers>; 3] =
        [Box::new(Easy), Box::new(Normal), Box::new(Limited::new(Hard::new(), Limits::nodes(8)))];
    let mut twins = 0;
    for seed in [5, 7, 8, 11, 14] {
        mixed_game(seed, |played, seat| {
            let (game, state) = (played.game(), played.state());
            let twin = redeal(game, state, seat.into(), &mut rng);
            if played.plies() % 7 != 0 || twin == *state {
                return;
            }
            twins += 1;
            let seen = |state: &State| {
                let moves = Request::from_state(game, state, seat).moves().to_vec();
                // What a monopoly takes is shown to all once it is played.
                let quiet = moves.iter().filter(|mv| !matches!(mv, Move::Monopoly { .. }));
                let events: Vec<_> = quiet.map(|mv| game.event(state, mv, seat.into())).collect();
                let views = [seat.into(), Viewer::Spectator].map(|viewer| game.view(state, viewer));
                (
                    json(&(&views, events, moves, game.status(state))).unwrap(),
                    game.view_text(&views[0]),
                )
            };
            assert_eq!(seen(state), seen(&twin));
            for bot in &mut bots {
                let [real, other] =
                    [state, &twin].map(|state| bot.search(&Request::from_state(game, state, seat)));
                assert_eq!(real.unwrap(), other.unwrap());
            }
        });
    }
    assert!(twins > 100, "only {twins} twins");
}

#[test]
fn only_those_who_take_part_see_a_theft_or_a_draw() {
    let mut draft = Draft::new();
    let hex = draft.hex(|hex| hex.number == Some(6));
    draft.settle(B, hex.corners[0]).hold(B, [1; 5]).hold(A, [1; 5]).cards(A, [1, 0, 0, 0, 0]);
    let robber = format!("knight robber:{}", hex.name);
    for (lead_up, results, witnesses) in [
        (robber.as_str(), ["theft:wood", "theft:ore"], Seats::only(A).with(B)),
        ("buy", ["draw:victory", "draw:knight"], Seats::only(A)),
    ] {
        let mut scene = draft.scene();
        scene.play(lead_up);
        for viewer in [A.into(), B.into(), C.into(), Viewer::Spectator] {
            let [first, second] = results.map(|text| {
                let event = scene.game.event(&scene.state, &scene.read(text), viewer);
                let view = scene.game.view(&scene.clone().play(text).state, viewer);
                (json(&event).unwrap(), json(&view).unwrap())
            });
            let sees = matches!(viewer, Viewer::Seat(seat) if witnesses.contains(seat));
            assert_eq!((first.0 != second.0, first.1 != second.1), (sees, sees));
        }
    }
}

#[test]
fn a_move_for_another_seat_is_refused_whatever_that_seat_holds() {
    let mut refusals = 0;
    mixed_game(6, |played, seat| {
        let Phase::Offer { waiting, .. } = played.view(seat).phase else { return };
        for other in waiting.without(seat).iter().take(20 - refusals) {
            let refused = played.clone().play_as(seat, Move::Accept { seat: other }).unwrap_err();
            assert_eq!(refused.reason(), format!("that is not a move of seat {seat}"));
            refusals += 1;
        }
    });
    assert_eq!(refusals, 20);
}

#[test]
fn an_imagined_state_is_valid_and_keeps_what_is_known() {
    let mut draft = Draft::new();
    for corner in draft.coast(0).into_iter().step_by(2).take(4) {
        draft.city(A, corner);
    }
    let mut scene = draft
        .cards(A, [5, 0, 0, 0, 0])
        .hold(A, [1, 0, 0, 0, 0])
        .hold(B, [0, 1, 0, 0, 0])
        .hold(C, [0, 0, 3, 3, 3])
        .scene();
    scene.play("offer:wood=brick accept@2");
    let (mut rng, mut victories) = (Seed::from(2).rng(), Vec::new());
    for _ in 0..100 {
        let snapshot = scene.game.snapshot(&scene.game.imagine(&scene.public(), &mut rng));
        victories.push(snapshot.players[0].hand.cards.get(Card::Victory));
        scene.game.restore(snapshot).unwrap();
    }
    assert!(victories.contains(&0) && victories.contains(&1));
}
