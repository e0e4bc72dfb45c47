//! Development cards.

use colony_rules::Game;
use colony_settlers::{Card, Cards, Kind, Move, Phase};

use crate::scene::{A, B, C, Draft, Scene};

const ACTIONS: [(Card, &str); 4] = [
    (Card::Knight, "knight"),
    (Card::RoadBuilding, "roads"),
    (Card::Plenty, "plenty:2ore"),
    (Card::Monopoly, "monopoly:ore"),
];

/// Plays a card and whatever must follow it.
fn play_out(scene: &mut Scene, text: &str) {
    scene.play(text);
    while !matches!(scene.public().phase, Phase::Build | Phase::Roll) {
        scene.apply(scene.moves()[0]);
    }
}

#[test]
fn a_new_card_waits_a_turn_but_an_old_one_of_its_kind_does_not() {
    for (card, text) in ACTIONS {
        let buy = |old: u8| {
            let mut scene = Draft::new()
                .hold(A, [0, 0, 1, 1, 1])
                .cards(A, Cards::of(card, old).to_array())
                .scene();
            assert_eq!(scene.play("buy").apply(Move::Draw { card }).hand(A), [0; 5]);
            scene
        };
        let mut fresh = buy(0);
        assert_eq!(fresh.refusal(text), "a card cannot be played on the turn it was bought");
        play_out(fresh.play("end").roll(2).play("end").roll(2).play("end"), text);
        let mut both = buy(1);
        play_out(&mut both, text);
        assert_eq!(both.refusal(text), "you may play only one card a turn");
    }
}

#[test]
fn one_card_a_turn_before_or_after_the_roll() {
    for (_, first) in ACTIONS {
        let mut scene = Draft::new().before_roll().cards(A, [2; 5]).scene();
        play_out(&mut scene, first);
        assert_eq!(scene.moves(), [Move::Roll]);
        scene.roll(2);
        for (_, second) in ACTIONS {
            assert_eq!(scene.refusal(second), "you may play only one card a turn");
        }
    }
    assert_eq!(Draft::new().cards(B, [1; 5]).scene().refusal("knight"), "you have no knight card");
}

#[test]
fn road_building_needs_no_resources_and_the_second_road_may_extend_the_first() {
    let mut draft = Draft::new();
    let coast = draft.coast(0);
    let [first, second] =
        [0, 1].map(|from| Move::Road { edge: draft.edge(coast[from], coast[from + 1]) });
    let mut scene = draft.settle(A, coast[0]).cards(A, [0, 0, 1, 0, 0]).scene();
    assert_eq!(scene.play("roads").refusal("end"), "place your free roads first");
    scene.refusal_of(second);
    assert_eq!(scene.apply(first).apply(second).road_length(A), 2);
    assert_eq!(scene.moves(), [Move::EndTurn]);
}

#[test]
fn road_building_stops_when_pieces_or_places_run_out() {
    let free_roads = |draft: &mut Draft| {
        let mut scene = draft.cards(A, [0, 0, 1, 0, 0]).scene();
        let before = scene.public().players[0].roads.len();
        play_out(&mut scene, "roads");
        scene.play("end").public().players[0].roads.len() - before
    };
    let coast = Draft::new().coast(0);
    for (built, free) in [(13, 2), (14, 1), (15, 0)] {
        assert_eq!(free_roads(Draft::new().roads(A, &coast[..=built])), free);
    }
    // A settlement with two edges, hemmed in on one side and then on both.
    let mut draft = Draft::new();
    let at = (2..10).find(|&at| draft.mesh.corner_neighbours(coast[at]).len() == 2).unwrap();
    draft.settle(A, coast[at]).roads(B, &coast[at..=at + 1]);
    for next in draft.mesh.corner_neighbours(coast[at - 1]).to_vec() {
        if next != coast[at] {
            draft.roads(C, &[coast[at - 1], next]);
        }
    }
    assert_eq!(free_roads(&mut draft), 1);
    assert_eq!(free_roads(draft.roads(C, &coast[at - 1..=at])), 0);
}

#[test]
fn plenty_takes_two_of_what_the_bank_has() {
    let with_hoard = |hoard| Draft::new().cards(A, [0, 0, 0, 1, 0]).hold(B, hoard).scene();
    let mut scene = with_hoard([0, 0, 0, 0, 18]);
    assert_eq!(scene.moves().iter().filter(|mv| mv.card().is_some()).count(), 14);
    assert_eq!(scene.refusal("plenty:2ore"), "the bank lacks 1 ore");
    assert_eq!(scene.refusal("plenty:3wood"), "choose 2 from the bank, not 3");
    assert_eq!(scene.play("plenty:wood+ore").hand(A), [1, 0, 0, 0, 1]);
    assert_eq!(with_hoard([19, 19, 19, 19, 18]).play("plenty:ore").hand(A), [0, 0, 0, 0, 1]);
    assert_eq!(with_hoard([19; 5]).refusal("plenty:ore"), "the bank is empty");
}

#[test]
fn monopoly_takes_one_resource_from_everyone() {
    let mut scene = Draft::new()
        .cards(A, [0, 0, 0, 0, 1])
        .hold(A, [1; 5])
        .hold(B, [2; 5])
        .hold(C, [3; 5])
        .scene();
    scene.play("monopoly:wool");
    assert_eq!(
        [A, B, C].map(|seat| scene.hand(seat)),
        [[1, 1, 6, 1, 1], [2, 2, 0, 2, 2], [3, 3, 0, 3, 3]]
    );
}

#[test]
fn the_largest_army_needs_three_knights_and_more_than_the_holder() {
    for (own, rival, holder) in
        [(1, 0, None), (2, 2, Some(A)), (2, 3, Some(B)), (3, 4, Some(B)), (3, 3, Some(A))]
    {
        let mut draft = Draft::new();
        draft.snapshot.largest_army = (rival >= 3).then_some(B);
        let mut scene =
            draft.army(A, own).army(B, rival).cards(A, [1, 0, 0, 0, 0]).hold(B, [2; 5]).scene();
        let view = scene.play("knight").public();
        assert_eq!(
            (view.largest_army, view.phase),
            (holder, Phase::Robber),
            "a knight makes nobody discard"
        );
    }
}

#[test]
fn only_what_is_left_in_the_deck_can_be_bought() {
    let mut draft = Draft::new();
    let mut scene = draft.hold(A, [2; 5]).cards(B, [14, 5, 2, 2, 1]).scene();
    scene.play("buy");
    let is_possible =
        |card: &Card| scene.game.check(&scene.state, &Move::Draw { card: *card }).is_ok();
    assert!(Card::ALL.into_iter().filter(is_possible).eq([Card::Monopoly]));
    assert_eq!(scene.play("draw:monopoly").refusal("buy"), "no development card is left");
}
