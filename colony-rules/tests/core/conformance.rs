use colony_rules::conformance::{Check, Conformance};
use colony_rules::{Game, Match, Seat};

use crate::broken::{Fault, Pile, Sticks, TOSSES};
use crate::raid::{HIGH_BID, Move, Raid, TABLES};

fn whole_kit(fault: Fault) -> Conformance<Sticks> {
    let kit = Conformance::new(Sticks::new(fault)).with_games(40).with_max_steps(100);
    let kit = kit.notation().position_text().records().snapshots().pgn().views();
    let owner = Seat::SECOND.into();
    kit.secrets(move |_, pile: &Pile, viewer, rng| {
        let mut other = *pile;
        other.card = if viewer == owner { pile.card } else { rng.below(2) as u8 };
        other
    })
    .secret_moves(move |_, _, mv, viewer| TOSSES.contains(mv) && viewer != owner)
}

#[test]
fn the_sound_game_passes() {
    whole_kit(Fault::None).check().unwrap();
}

#[test]
fn each_fault_fails_its_own_check() {
    let faults = [
        (Fault::NoSeats, Check::Setup, "0 seats"),
        (Fault::AbsentSeat, Check::Status, "seat 3 is named"),
        (Fault::BackFromTheDead, Check::Status, "is back"),
        (Fault::LopsidedTeam, Check::Teams, "disagree"),
        (Fault::SplitTeam, Check::Teams, "are a team"),
        (Fault::NoMove, Check::Listing, "has no move"),
        (Fault::Twice, Check::Listing, "2 times"),
        (Fault::ClearsList, Check::Listing, "must add"),
        (Fault::RefusesListed, Check::Legal, "3 is listed, but refused"),
        (Fault::AcceptsAnything, Check::Refusal, "is accepted"),
        (Fault::Panics, Check::Refusal, "panicked: too few sticks"),
        (Fault::Miscounts, Check::CountMoves, "3 moves are counted"),
        (Fault::WrongActor, Check::Actor, "wrongly"),
        (Fault::WrongAdvance, Check::Apply, "advance_unchecked"),
        (Fault::WrongPerft, Check::Perft, "perft 2"),
        (Fault::NoChance, Check::Chance, "no result"),
        (Fault::KeyWithoutTurn, Check::Keys, "have the key"),
        (Fault::LateCap, Check::Cap, "sooner"),
        (Fault::Endless, Check::Ends, "100 steps"),
        (Fault::DottedText, Check::Notation, "cannot stand in PGN"),
        (Fault::MisreadMove, Check::Notation, "read as 2"),
        (Fault::MisreadPosition, Check::PositionText, "status"),
        (Fault::ForgetfulSetup, Check::Records, "another state"),
        (Fault::LossySnapshot, Check::Snapshots, "restored"),
        (Fault::UndeclaredTag, Check::Pgn, "SETUP_TAGS"),
        (Fault::WrongImagining, Check::Views, "another view"),
        (Fault::SecretMoves, Check::Views, "other moves"),
        (Fault::LeakyView, Check::Secrets, "another view"),
        (Fault::LeakyEvent, Check::Secrets, "can tell"),
    ];
    let missed = faults.map(|(fault, check, cause)| match whole_kit(fault).check() {
        Err(failure) if failure.check() == check && failure.reason().contains(cause) => None,
        found => Some((fault, found)),
    });
    assert_eq!(missed.into_iter().flatten().collect::<Vec<_>>(), []);
}

#[test]
fn equal_states_must_share_a_key() {
    let failure = Conformance::new(Sticks::new(Fault::UnsteadyKey)).check().unwrap_err();
    assert_eq!(failure.check(), Check::Keys);
    assert_eq!(failure.reason(), "two equal states have different keys");
}

#[test]
fn a_failure_can_be_replayed_from_its_seed_and_moves() {
    let is_odd = |pile: &Pile| pile.card == 1 && pile.sticks < 8;
    let kit = Conformance::new(Sticks::new(Fault::None))
        .with_invariant(move |_, pile| if is_odd(pile) { Err("odd".into()) } else { Ok(()) });
    let failure = kit.check().unwrap_err();
    let mut replay = Match::new(Sticks::new(Fault::None), failure.seed());
    failure.moves().iter().for_each(|mv| replay.play_text(mv).unwrap());
    assert!(is_odd(replay.state()));
    let text = failure.to_string();
    assert!(text.starts_with("the check Invariant failed: odd"), "{text}");
    assert!(
        text.contains(&failure.seed().to_string()) && text.ends_with(&failure.moves().join(", "))
    );
}

fn probed(seats: usize, teams: usize) -> Conformance<Raid> {
    Conformance::dealt(Raid::undealt(seats, teams)).with_probe(|raid: &Raid, _, rng| {
        Move::Bid(Seat::new(rng.below(raid.seats() + 1)), rng.below(5) as u8)
    })
}

#[test]
fn unlisted_moves_must_be_declared_and_are_then_played() {
    assert_eq!(probed(2, 2).check().unwrap_err().check(), Check::Refusal);
    let declared = |(seats, teams)| {
        probed(seats, teams).with_unlisted(|mv| matches!(mv, Move::Bid(_, HIGH_BID)))
    };
    for table in TABLES {
        declared(table).notation().records().snapshots().pgn().views().check().unwrap();
    }
    let no_high_bid = declared((2, 2)).with_invariant(|_, camp| {
        if camp.bids.contains(&Some(HIGH_BID)) { Err("played".into()) } else { Ok(()) }
    });
    assert_eq!(no_high_bid.check().unwrap_err().reason(), "played");
}
