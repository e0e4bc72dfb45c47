//! The command, terminal game, server and page of Hearts.

use std::process::ExitCode;

use colony_hearts::{Cards, Event, Hearts, Move, Phase, Play, SEATS, View, bots};
use colony_rules::Seats;
use colony_table::{App, BotInfo, Card, Gesture, Listing, Pile, Scene};

fn main() -> ExitCode {
    App::new("hearts").with(listing()).run()
}

fn listing() -> Listing<Hearts> {
    let [level1, level2, level3] = BotInfo::levels();
    Listing::<Hearts>::new("Hearts")
        .with_summary(
            "Follow suit, and take no hearts, which cost 1 each, nor the queen of spades, which \
             costs 13. Fewest points wins; whoever takes all 26 gives them to the others.",
        )
        .with_notation("A card is its rank and suit, as in QS or 10H. Pass three as in QS+KH+AH.")
        .with_scene(scene)
        .with_gestures(|_, _, &mv| gesture(mv))
        .with_event_text(|_, _, event| event_text(event))
        .with_view_data()
        .with_bot(level1, |_, _| Ok(bots::level1()))
        .with_bot(level2, |_, _| Ok(bots::level2()))
        .with_bot(level3, |_, _| Ok(bots::level3()))
}

fn face(card: colony_hearts::Card) -> Card {
    Card::new(card.rank_text(), card.suit().symbol())
}

fn faces(cards: Cards) -> impl Iterator<Item = Card> {
    cards.iter().map(face)
}

fn trick(name: &str, plays: &[Play]) -> Pile {
    let following = plays.iter().filter(|play| play.card.suit() == plays[0].card.suit());
    let highest = following.map(|play| play.card).max();
    let show =
        |play: &Play| face(play.card).played_by(play.seat).with_mark(Some(play.card) == highest);
    Pile::row(name, plays.iter().map(show))
}

fn scene(_: &Hearts, view: &View) -> Scene {
    let mut scene = Scene::default();
    for seat in Seats::all(SEATS).iter() {
        scene.panel(seat).score = Some(view.points[seat.index()].into());
        scene.piles.push(if view.viewer == Some(seat) {
            Pile::hand(seat, faces(view.hand))
        } else {
            Pile::hand(seat, vec![Card::FACE_DOWN; view.hand_sizes[seat.index()].into()])
        });
    }
    if let Phase::Pass { .. } = view.phase {
        scene.piles.push(Pile::row("To pass", faces(view.passing)));
        scene.notes.push("Everyone passes three cards to the left".into());
    } else if view.trick.is_empty() && !view.last_trick.is_empty() {
        // A full trick stays on the table until the next one is led, so that its last card is seen.
        scene.piles.push(trick("Last trick", &view.last_trick));
    } else {
        scene.piles.push(trick("Trick", &view.trick));
    }
    scene
}

fn gesture(mv: Move) -> Option<Gesture> {
    match mv {
        Move::Play { card } => Some(face(card).step().into()),
        Move::Pass { cards, .. } => Some(Gesture::any_order(faces(cards).map(|card| card.step()))),
        Move::Deal { .. } => None,
    }
}

/// The 52 cards of the deal are not worth a line each.
fn event_text(event: &Event) -> String {
    match event {
        Event::Deal { .. } => String::new(),
        _ => format!("{event}.").replacen("seat", "Seat", 1),
    }
}

#[test]
fn it_sits_well_at_the_table() {
    colony_table::conformance::check(listing()).unwrap();
}
