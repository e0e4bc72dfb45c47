//! Trade with the bank and between seats.

use colony_rules::{Seats, Status};
use colony_settlers::{Kind, Move, Phase, Resource, Resources};

use crate::scene::{A, B, C, Draft, options};

#[test]
fn each_harbour_lowers_the_rate_from_both_its_corners() {
    assert_eq!(
        Draft::new().hold(A, [5, 0, 0, 0, 0]).scene().play("bank:wood=ore").hand(A),
        [1, 0, 0, 0, 1]
    );
    for harbour in Draft::new().game.layout().harbours {
        for (corner, give) in
            harbour.corners.into_iter().flat_map(|corner| Resource::ALL.map(|give| (corner, give)))
        {
            let rate = match harbour.resource {
                None => 3,
                Some(taken) if taken == give => 2,
                Some(_) => 4,
            };
            let trade = Move::BankTrade { give, get: Resource::ALL[(give.index() + 1) % 5] };
            let holding = |count| {
                Draft::new().city(A, corner).hold(A, Resources::of(give, count).to_array()).scene()
            };
            assert!(holding(rate - 1).refusal_of(trade).ends_with(&format!("you lack 1 {give}")));
            assert_eq!(holding(rate).apply(trade).hand(A)[give.index()], 0);
        }
    }
}

#[test]
fn the_bank_gives_only_another_resource_and_only_what_it_has() {
    let scene = Draft::new().hold(A, [4, 0, 0, 0, 0]).hold(B, [0, 0, 0, 0, 19]).scene();
    assert_eq!(scene.refusal("bank:wood=ore"), "the bank has no ore left");
    assert_eq!(scene.refusal("bank:wood=wood"), "trade one resource for another");
}

#[test]
fn an_offer_is_answered_by_all_and_then_confirmed_with_one() {
    let mut scene = Draft::new()
        .hold(A, [3, 1, 0, 0, 0])
        .hold(B, [0, 0, 0, 0, 2])
        .hold(C, [0, 0, 0, 0, 2])
        .scene();
    assert_eq!(
        scene.play("offer:3wood+brick=2ore").status(),
        Status::Together(Seats::only(B).with(C))
    );
    assert_eq!(
        scene.play("accept@3").refusal("confirm@3"),
        "every seat must answer the offer first"
    );
    assert_eq!(scene.refusal("decline@3"), "the offer awaits no answer from seat 3");
    assert_eq!(scene.play("decline@2").refusal("confirm@2"), "seat 2 has not accepted the offer");
    assert_eq!(scene.refusal("end"), "confirm or cancel your offer first");
    assert_eq!(scene.clone().play("cancel").hand(A), [3, 1, 0, 0, 0]);
    scene.play("confirm");
    assert_eq!(
        [A, B, C].map(|seat| scene.hand(seat)),
        [[0, 0, 0, 0, 2], [0, 0, 0, 0, 2], [3, 1, 0, 0, 0]]
    );
}

#[test]
fn a_seat_that_cannot_pay_is_asked_all_the_same_and_must_decline() {
    let mut scene = Draft::new().hold(A, [1, 0, 0, 0, 0]).scene();
    assert_eq!(
        scene.play("offer:wood=ore").moves(),
        [Move::Decline { seat: B }, Move::Decline { seat: C }]
    );
    assert_eq!(scene.refusal("accept@2"), "this trade takes 1 ore, and you lack 1 ore");
    assert_eq!(scene.play("decline decline").public().phase, Phase::Build);
}

#[test]
fn an_offer_needs_two_different_sides_and_the_means_to_pay() {
    let scene = Draft::new().hold(A, [2, 0, 0, 0, 0]).scene();
    let (wood, none) = (Resource::Wood.into(), Resources::NONE);
    for gift in [Move::Offer { give: wood, get: none }, Move::Offer { give: none, get: wood }] {
        assert_eq!(scene.refusal_of(gift), "an offer must both give and ask for something");
    }
    assert_eq!(
        scene.refusal("offer:2wood=wood+ore"),
        "an offer cannot give and ask for the same resource"
    );
    assert_eq!(scene.refusal("offer:3wood=ore"), "this offer takes 3 wood, and you lack 1 wood");
}

#[test]
fn the_rule_caps_offers_per_turn() {
    let with_cap = |offers| {
        let mut options = options(2);
        options.offers = offers;
        Draft::with(&options).hold(A, [1; 5]).hold(B, [1; 5]).scene()
    };
    assert_eq!(with_cap(0).refusal("offer:wood=ore"), "offers are turned off in this game");
    let mut scene = with_cap(2);
    scene.play("offer:wood=ore decline offer:wool=ore accept cancel");
    assert_eq!(
        scene.refusal("offer:wood=ore"),
        "you have made this turn's last offer (the limit is 2)"
    );
    scene.play("end").roll(2).play("offer:wood=ore");
}
