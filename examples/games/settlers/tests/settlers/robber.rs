//! The 7, discards and theft.

use colony_boards::Cell;
use colony_rules::{Chances, Game, Seats, Status};
use colony_settlers::{Move, Phase, Resource, Resources};

use crate::scene::{A, B, C, Draft};

#[test]
fn a_hand_of_more_than_seven_is_halved_once_into_the_bank() {
    for held in 0..=95u8 {
        let hand = std::array::from_fn(|kind| (held + kind as u8) / 5);
        let mut scene = Draft::new().before_roll().hold(B, hand).scene();
        let due = if held > 7 { held / 2 } else { 0 };
        assert_eq!(scene.roll(7).public().players[1].must_discard, due);
        if due > 0 {
            assert_eq!(scene.status(), Status::Together(B.into()));
            scene.apply(*scene.moves().last().unwrap());
        }
        let view = scene.public();
        assert_eq!((view.phase, view.players[1].resource_count), (Phase::Robber, held - due));
        assert_eq!(view.bank.total(), 95 - held + due);
    }
}

#[test]
fn seats_discard_in_any_order_and_any_right_half_is_legal() {
    let mut scene = Draft::new()
        .before_roll()
        .hold(A, [4; 5])
        .hold(B, [7, 0, 0, 0, 0])
        .hold(C, [0, 9, 0, 0, 0])
        .scene();
    assert_eq!(scene.roll(7).status(), Status::Together(Seats::only(A).with(C)));
    assert_eq!(scene.refusal("discard:3wood@2"), "seat 2 has nothing to discard");
    assert_eq!(scene.refusal("discard:5brick@3"), "you must discard 4 resources, not 5");
    assert_eq!(scene.refusal("discard:4ore@3"), "this discard takes 4 ore, and you lack 4 ore");
    assert_eq!(scene.refusal("robber:c3"), "every hand of more than 7 must be halved first");
    assert_eq!(
        scene.play("discard:4brick@3").refusal("discard:2brick@3"),
        "seat 3 has nothing to discard"
    );
    let unlisted = Move::Discard { seat: A, resources: Resources::new([4, 4, 2, 0, 0]) };
    assert!(!scene.moves().contains(&unlisted));
    assert_eq!(scene.apply(unlisted).status(), Status::Turn(A));
}

#[test]
fn every_discard_from_a_usual_hand_is_listed() {
    let hand = [3, 3, 3, 3, 2];
    let mut scene = Draft::new().before_roll().hold(A, hand).scene();
    let listed = scene.roll(7).moves();
    let all =
        (0..4u16.pow(5)).map(|code| std::array::from_fn(|kind| (code >> (2 * kind)) as u8 & 3));
    let discards = all.map(|counts| Move::Discard { seat: A, resources: Resources::new(counts) });
    let legal: Vec<_> = discards.filter(|mv| scene.game.check(&scene.state, mv).is_ok()).collect();
    assert_eq!(legal.len(), listed.len());
    assert!(legal.iter().all(|mv| listed.contains(mv)));
}

#[test]
fn the_robber_moves_and_takes_a_random_card_from_a_seat_there() {
    let mut draft = Draft::new();
    let (home, hex) = (draft.snapshot.robber, draft.hex(|hex| hex.number == Some(6)));
    draft.settle(A, hex.corners[0]).settle(B, hex.corners[2]).city(C, hex.corners[4]);
    let mut scene = draft.before_roll().hold(B, [3, 0, 0, 0, 1]).scene();
    scene.roll(7);
    let elsewhere =
        draft.hex(|other| other.hex != home && !other.corners.contains(&hex.corners[2])).hex;
    for (hex, victim, reason) in [
        (home, None, "the robber must move to another hex"),
        (Cell::new(19), None, "the island has no such hex"),
        (hex.hex, None, "choose a seat on that hex to rob"),
        (hex.hex, Some(A), "you cannot rob yourself"),
        (hex.hex, Some(C), "seat 3 has no resource to take"),
        (elsewhere, Some(B), "seat 2 has no building on that hex"),
    ] {
        assert_eq!(scene.refusal_of(Move::Robber { hex, victim }), reason);
    }
    scene.apply(Move::Robber { hex: hex.hex, victim: Some(B) });
    let mut chances = Chances::new();
    scene.game.chances(&scene.state, &mut chances);
    let thefts = [(Resource::Wood, 3), (Resource::Ore, 1)]
        .map(|(resource, held)| (Move::Theft { resource }, held));
    assert!(chances.iter().map(|(&mv, weight)| (mv, weight)).eq(thefts));
    scene.play("theft:ore");
    assert_eq!((scene.hand(A), scene.hand(B)), ([0, 0, 0, 0, 1], [3, 0, 0, 0, 0]));
    assert_eq!(scene.public().phase, Phase::Build);
}
