//! The library's conformance kit.

use colony_boards::{Cell, Corner, Edge};
use colony_rules::conformance::Conformance;
use colony_rules::{Rng, Seat, Snapshots, Viewer};
use colony_settlers::{Kind, Move, Phase, Resource, Resources, Settlers, State};

use crate::scene::options;
use crate::secrets::redeal;

/// A move of any kind with any values, some beyond the island and the table.
fn any_move(_: &Settlers, _: &State, rng: &mut Rng) -> Move {
    let mut pile = || Resources::new([(); 5].map(|()| [0, 0, 0, 1, 2][rng.below(5)]));
    let (resources, get) = (pile(), pile());
    let (seat, resource) = (Seat::new(rng.below(8)), Resource::ALL[rng.below(5)]);
    let (place, hex) = (rng.below(140), Cell::new(rng.below(34)));
    let moves = [
        Move::Road { edge: Edge::new(place) },
        Move::Settlement { corner: Corner::new(place) },
        Move::City { corner: Corner::new(place) },
        Move::Plenty { resources },
        Move::Discard { seat, resources },
        Move::Robber { hex, victim: Some(seat) },
        Move::Robber { hex, victim: None },
        Move::BankTrade { give: resource, get: Resource::ALL[place % 5] },
        Move::Offer { give: resources, get },
        Move::Accept { seat },
        Move::Confirm { partner: seat },
        Move::Dice { faces: [rng.below(8) as u8, rng.below(8) as u8] },
    ];
    moves[rng.below(moves.len())]
}

fn is_hidden(game: &Settlers, state: &State, mv: &Move, viewer: Viewer) -> bool {
    let snapshot = game.snapshot(state);
    let is_robbed = matches!(snapshot.phase, Phase::Theft { victim } if viewer == victim.into());
    matches!(mv, Move::Theft { .. } | Move::Draw { .. })
        && viewer != snapshot.turn.into()
        && !is_robbed
}

#[test]
fn settlers_conforms_for_every_table() {
    for seats in 2..=6 {
        let mut options = options(seats);
        (options.offers, options.cap) = (1, Some(if seats == 2 { 1000 } else { 60 }));
        let kit = Conformance::<Settlers>::dealt(options.setup().unwrap())
            .with_games(1)
            .with_unlisted(|mv| matches!(mv, Move::Offer { .. } | Move::Discard { .. }))
            .with_probe(any_move);
        let kit = kit
            .notation()
            .records()
            .snapshots()
            .pgn()
            .views()
            .secrets(redeal)
            .secret_moves(is_hidden);
        kit.check().unwrap_or_else(|failure| panic!("{seats} seats: {failure}"));
    }
}
