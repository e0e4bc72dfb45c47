//! How a game ends.

use colony_rules::{Outcome, Reason, Seat, Seats, Status};
use colony_settlers::Move;

use crate::scene::{A, B, C, Draft, options};

/// Gives a seat 4 points in two cities on a hex of its own.
fn two_cities(draft: &mut Draft, seat: Seat, hex: &str) {
    let corners = draft.hex(|found| found.name == hex).corners;
    draft.city(seat, corners[0]).city(seat, corners[3]);
}

fn won_by(seat: Seat) -> Status {
    Status::Over(Outcome::win(seat))
}

#[test]
fn every_way_to_the_tenth_point_wins_at_once() {
    let coast = Draft::new().coast(0);
    let with_nine = || {
        let mut draft = Draft::new();
        two_cities(&mut draft, A, "c3");
        draft
            .settle(A, coast[0])
            .roads(A, &coast[..=4])
            .army(A, 2)
            .cards(A, [1, 4, 1, 0, 0])
            .hold(A, [3; 5]);
        draft.scene()
    };
    let road = Move::Road { edge: Draft::new().edge(coast[4], coast[5]) };
    assert_eq!(with_nine().apply(road).status(), won_by(A));
    assert_eq!(with_nine().play("roads").apply(road).status(), won_by(A));
    assert_eq!(with_nine().apply(Move::Settlement { corner: coast[2] }).status(), won_by(A));
    assert_eq!(with_nine().apply(Move::City { corner: coast[0] }).status(), won_by(A));
    assert_eq!(with_nine().play("knight").status(), won_by(A));
    assert_eq!(with_nine().play("buy draw:knight").status(), Status::Turn(A));

    let mut scene = with_nine();
    assert_eq!((scene.view(A).players[0].points, scene.view(B).players[0].points), (9, 5));
    assert_eq!(scene.play("buy draw:victory").status(), won_by(A));
    assert_eq!((scene.view(B).players[0].points, scene.moves()), (10, vec![]));
    assert_eq!(scene.refusal("end"), "the game is over");
}

#[test]
fn ten_points_off_turn_win_only_when_that_turn_comes() {
    // A's settlement cuts C's road, and so hands B the award and its tenth point.
    let mut draft = Draft::new();
    let coast = draft.coast(4);
    let inland = draft.off(coast[4], &coast);
    draft.roads(C, &coast[..=7]).roads(B, &coast[10..=15]).roads(A, &[coast[4], inland]);
    for at in [10, 12, 14, 16] {
        draft.city(B, coast[at]);
    }
    two_cities(&mut draft, A, "c3");
    let mut scene = draft.cards(A, [0, 4, 0, 0, 0]).hold(A, [3; 5]).scene();
    scene.apply(Move::Settlement { corner: coast[4] });
    assert_eq!((scene.public().players[1].points, scene.status()), (10, Status::Turn(A)));
    assert_eq!(scene.clone().apply(Move::City { corner: coast[4] }).status(), won_by(A));
    assert_eq!(scene.play("end").status(), won_by(B));
}

#[test]
fn at_the_cap_most_points_win_and_hidden_ones_count() {
    let mut options = options(3);
    options.cap = Some(1);
    let ending = |victories: [u8; 2]| {
        let mut draft = Draft::with(&options);
        draft.cards(B, [0, victories[0], 0, 0, 0]).cards(C, [0, victories[1], 0, 0, 0]);
        draft.scene().play("end").status().outcome().unwrap()
    };
    assert_eq!(ending([1, 2]), Outcome::win(C).because(Reason::Cap));
    assert_eq!(ending([2, 2]), Outcome::draw_between(Seats::only(B).with(C)).because(Reason::Cap));
}
