//! The rules against a plain version and the conformance kit.

use colony_boards::{Board, Cell};
use colony_expansion::{Colour, Expansion, Setup};
use colony_rules::conformance::Conformance;
use colony_rules::{Game, Match, PositionText, Reason, Record, Seat, Seed};

use crate::{setup, small, variety};

/// The cells that `origins` reach over cells that are `open`, as a flag for each.
fn reach(board: &Board, origins: impl Fn(Cell) -> bool, open: impl Fn(Cell) -> bool) -> Vec<bool> {
    let mut reached = vec![false; board.len()];
    let mut pending: Vec<Cell> = board.cells().filter(|&cell| origins(cell)).collect();
    while let Some(cell) = pending.pop() {
        if !std::mem::replace(&mut reached[cell.index()], true) {
            let around = board.neighbours(cell).iter().copied();
            pending.extend(around.filter(|&other| board.is_playable(other) && open(other)));
        }
    }
    reached
}

/// A move, tile by tile.
fn play(
    board: &Board,
    owners: &mut [Option<Seat>],
    dealt: &[Option<Colour>],
    seat: Seat,
    colour: Colour,
) {
    let owner = |cell: Cell| owners[cell.index()];
    let fits = |cell: Cell| owner(cell).is_none() && dealt[cell.index()] == Some(colour);
    let own = reach(board, |cell| owner(cell) == Some(seat), fits);
    let rivals = reach(board, |cell| owner(cell) == Some(seat.next(2)), |cell| !own[cell.index()]);
    for cell in board.cells().filter(|cell| !rivals[cell.index()]) {
        owners[cell.index()] = Some(seat);
    }
}

#[test]
fn random_games_agree_with_flooding_tile_by_tile() {
    for (setup, seed) in variety().iter().flat_map(|setup| (0..6).map(move |seed| (setup, seed))) {
        let mut played = Match::<Expansion>::deal(setup.clone(), seed).unwrap();
        let (game, mut rng) = (played.game().clone(), Seed::from(seed).rng());
        let (board, start) = (game.board(), game.start());
        let all = || (0..board.len()).map(Cell::new);
        let dealt: Vec<_> = all().map(|cell| game.colour(&start, cell)).collect();
        let corners = [board.cells().next().unwrap(), board.cells().next_back().unwrap()];
        let mut owners = vec![None; board.len()];
        for (seat, corner) in corners.into_iter().enumerate() {
            let alike = |cell: Cell| dealt[cell.index()] == dealt[corner.index()];
            let region = reach(board, |cell| cell == corner, alike);
            all()
                .filter(|cell| region[cell.index()])
                .for_each(|cell| owners[cell.index()] = Some(Seat::new(seat)));
        }
        assert_ne!(dealt[corners[0].index()], dealt[corners[1].index()]);

        while let Some(seat) = played.turn() {
            let colour = *rng.choose(&played.moves(seat)).unwrap();
            let foretold = game.tiles(played.state(), seat) + game.gain(played.state(), colour);
            play(board, &mut owners, &dealt, seat, colour);
            played.play(colour).unwrap();
            assert!(all().all(|cell| game.owner(played.state(), cell) == owners[cell.index()]));
            assert_eq!(game.tiles(played.state(), seat), foretold);
            assert_eq!(owners.iter().filter(|&&owner| owner == Some(seat)).count(), foretold);
        }
    }
}

#[test]
fn every_kind_of_game_conforms() {
    for setup in variety() {
        let kit = Conformance::<Expansion>::dealt(setup).with_games(2);
        let kit = kit.with_probe(|_, _, rng| Colour::new(rng.below(Colour::MAX)));
        kit.notation().position_text().records().snapshots().pgn().views().check().unwrap();
    }
}

#[test]
fn tiles_that_are_cut_off_go_to_the_mover() {
    let mut played = Match::new(small("43o/334/x43 x 1 2").unwrap(), 0);
    played.play_text("3").unwrap();
    assert_eq!(played.game().position_text(played.state()), "xxo/xx4/x43 o 3 2 0");
}

#[test]
fn twenty_plies_without_a_gain_end_the_game() {
    let mut played = Match::new(small("44o/x44/x44 x 1 2").unwrap(), 0);
    while let Some(seat) = played.turn() {
        played.play(played.moves(seat)[0]).unwrap();
    }
    assert_eq!((played.plies(), played.result_text().as_str()), (20, "1-0"));
    assert_eq!(played.outcome().unwrap().reason(), Reason::Cap);
    assert_eq!(
        [Seat::FIRST, Seat::SECOND].map(|seat| played.payoff(seat)),
        [Some(1.0), Some(-1.0)]
    );
    assert_eq!(played.game().payoff(&played.game().start(), Seat::FIRST), None);
}

#[test]
fn a_seed_always_deals_the_same_tiles() {
    let game = Expansion::dealt(setup(Setup::default_board(), "size=5x3").unwrap(), 1).unwrap();
    assert_eq!(game.position_text(&game.start()), "5346o/6633o/x654o x 3 2 0");
}

#[test]
fn a_record_with_another_seeds_tiles_is_refused_unless_it_says_so() {
    let game = Expansion::dealt(Setup::default(), 1).unwrap();
    let verifies = |record: Record| record.verify::<Expansion>().is_ok();
    assert!(verifies(Match::new(game.clone(), 1).record()));
    let chosen = Match::new(game, 2).record();
    assert!(!chosen.verify::<Expansion>().unwrap().is_dealt());
    assert!(!verifies(chosen.to_string().replace("\"dealt\": false,", "").parse().unwrap()));
    assert!(verifies(Match::new(small("43o/334/x43 x 1 2").unwrap(), 2).record()));
}
