use colony_rules::{Entry, Game, IllegalMove, Reason, Seat, Status, Viewer};

use crate::raid::{HIGH_BID, Move, TABLES, played};

#[test]
fn undo_restores_everything_and_the_same_move_brings_the_same_roll() {
    for (seed, (seats, teams)) in (0..20).zip(TABLES.into_iter().cycle()) {
        let whole = played(seats, teams, seed, usize::MAX);
        let mut undone = whole.clone();
        let mut taken_back = Vec::new();
        while let Some(last) = undone.undo() {
            taken_back.push(last);
            let earlier = played(seats, teams, seed, undone.plies());
            assert_eq!((undone.entries(), undone.state()), (earlier.entries(), earlier.state()));
            assert_eq!(undone.status(), earlier.status());
        }
        assert_eq!(taken_back.len(), whole.plies());
        taken_back.into_iter().rev().for_each(|(seat, mv)| undone.play_as(seat, mv).unwrap());
        assert_eq!(undone.entries(), whole.entries());
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = played(3, 3, 1, 0);
    game.play_as(Seat::SECOND, Move::Bid(Seat::SECOND, HIGH_BID)).unwrap();
    let before = game.record();
    let refusals = [
        (game.play_as(Seat::SECOND, Move::Bid(Seat::SECOND, 1)), "it is not seat 2's turn"),
        (game.play_as(Seat::new(9), Move::Take), "it is not seat 10's turn"),
        (game.play_as(Seat::FIRST, Move::Bid(Seat::new(2), 1)), "that is not a move of seat 1"),
        (game.play_as(Seat::FIRST, Move::Bid(Seat::FIRST, 4)), "not now"),
        (game.play(Move::Roll(6)), "not now"),
        (game.play_text("bid"), "no such move"),
        (game.concede(Seat::new(3), Reason::Time), "seat 4 is not in the game"),
        (game.concede(Seat::FIRST, Reason::Cap), "a seat cannot concede by cap"),
    ];
    for (refusal, reason) in refusals {
        assert_eq!(refusal.unwrap_err().reason(), reason);
    }
    assert_eq!(game.record(), before);
    assert!(game.moves(Seat::SECOND).is_empty());
}

#[test]
fn a_concession_loses_for_the_team_and_can_be_taken_back() {
    for ((seats, teams), result) in TABLES.into_iter().zip(["0", "0-1", "0-1/2-1/2", "0-1-0-1"]) {
        let mut game = played(seats, teams, 5, 2);
        let open = game.record();
        game.concede(Seat::FIRST, Reason::Time).unwrap();
        assert_eq!((game.result_text().as_str(), game.turn()), (result, None));
        assert_eq!(game.outcome().unwrap().reason(), Reason::Time);
        assert_eq!(game.agree_draw(), Err(IllegalMove::GAME_OVER));
        assert_eq!(game.play(Move::Take), Err(IllegalMove::GAME_OVER));
        game.rewind(game.plies());
        assert_eq!(game.record(), open);
    }
}

#[test]
fn an_eliminated_seat_is_noted_once_and_has_no_share_in_a_draw() {
    let mut games = (0..100).map(|seed| played(3, 3, seed, 16));
    let mut game = games.find(|game| game.game().eliminated(game.state()).len() == 1).unwrap();
    let seat = game.game().eliminated(game.state()).first().unwrap();
    let notes = game.entries().iter().filter(|entry| matches!(entry, Entry::Eliminated { .. }));
    assert_eq!(notes.collect::<Vec<_>>(), [&Entry::Eliminated { seat }]);
    assert!(game.concede(seat, Reason::Resignation).is_err());
    game.agree_draw().unwrap();
    assert_eq!(game.result_text(), ["0-1/2-1/2", "1/2-0-1/2", "1/2-1/2-0"][seat.index()]);
}

#[test]
fn chance_acts_at_once_and_events_keep_secrets() {
    let mut game = played(2, 2, 3, 0);
    game.play(Move::Bid(Seat::SECOND, 2)).unwrap();
    assert_eq!(game.view(Seat::FIRST).bids[1], Some(0));
    game.play(Move::Bid(Seat::FIRST, 1)).unwrap();
    assert_eq!((game.status(), game.plies()), (Status::Turn(Seat::FIRST), 2));
    let roll = *game.entries()[2].applied().unwrap();
    for (viewer, second, first) in [(Viewer::Spectator, 0, 0), (Seat::SECOND.into(), 2, 0)] {
        let events = game.events(viewer);
        let seen: Vec<_> = events.iter().filter_map(Entry::applied).copied().collect();
        assert_eq!(seen, [Move::Bid(Seat::SECOND, second), Move::Bid(Seat::FIRST, first), roll]);
    }
    assert_ne!(game.bot_seed(Seat::FIRST), game.bot_seed(Seat::SECOND));
}
