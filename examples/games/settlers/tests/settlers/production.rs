//! What a roll pays.

use colony_rules::{Chances, Game, Viewer, Views};
use colony_settlers::{HexLayout, Kind, Move, Resource};

use crate::scene::{A, B, C, Draft};

/// `A` has a settlement and a city on a hex that alone has its number. `C` hoards all but `bank`.
fn lone_hex(bank: u8) -> (Draft, HexLayout, Resource) {
    let mut draft = Draft::new();
    let hex = draft.hex(|hex| hex.number == Some(12));
    let resource = hex.resource.unwrap();
    draft.before_roll().settle(A, hex.corners[0]).city(A, hex.corners[2]);
    draft.hold(C, Resource::ALL.map(|kind| if kind == resource { 19 - bank } else { 0 }));
    (draft, hex, resource)
}

#[test]
fn a_settlement_earns_one_and_a_city_two_except_under_the_robber() {
    let (mut draft, hex, resource) = lone_hex(19);
    assert_eq!(draft.scene().roll(12).hand(A)[resource.index()], 3);
    draft.snapshot.robber = hex.hex;
    assert_eq!(draft.scene().roll(12).hand(A), [0; 5]);
}

#[test]
fn a_sole_claimant_takes_what_is_left() {
    for bank in 0..=4 {
        let (draft, _, resource) = lone_hex(bank);
        assert_eq!(draft.scene().roll(12).hand(A)[resource.index()], bank.min(3));
    }
}

#[test]
fn of_several_claimants_all_are_paid_or_none() {
    for (bank, paid) in [(4, [3, 1]), (3, [0, 0]), (1, [0, 0])] {
        let (mut draft, hex, resource) = lone_hex(bank);
        let mut scene = draft.settle(B, hex.corners[4]).scene();
        let dice = Move::Dice { faces: [6, 6] };
        let before = scene.play("roll").state.clone();
        let shortages = scene.game.event(&before, &dice, Viewer::Spectator).shortages;
        assert_eq!(shortages, Vec::from_iter((bank < 4).then_some(resource)));
        scene.apply(dice);
        assert_eq!([A, B].map(|seat| scene.hand(seat)[resource.index()]), paid);
    }
}

#[test]
fn the_dice_are_fair() {
    let mut scene = Draft::new().before_roll().scene();
    scene.play("roll");
    let mut chances = Chances::new();
    scene.game.chances(&scene.state, &mut chances);
    let mut ways = [0; 13];
    for (mv, weight) in chances.iter() {
        let Move::Dice { faces: [low, high] } = *mv else { panic!() };
        ways[usize::from(low + high)] += weight;
    }
    assert_eq!(ways, [0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
}
