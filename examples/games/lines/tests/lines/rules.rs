//! The rules against counts from elsewhere, a plain version and the conformance kit.

use colony_boards::Cell;
use colony_lines::Lines;
use colony_rules::conformance::Conformance;
use colony_rules::{Game, Match, PositionText, Seed};

use crate::{game, variety};

#[test]
fn perft_matches_openspiel() {
    let three = [9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872];
    let four = [7, 49, 343, 2401, 16807, 117649, 823536, 5673234, 39394572, 268031646];
    for (preset, counts) in [("three", &three[..]), ("four", &four[..])] {
        let game = Lines::preset(preset).unwrap();
        for (depth, &count) in (1..).zip(counts) {
            assert_eq!(game.perft(&game.start(), depth), count, "{preset}, depth {depth}");
        }
    }
}

#[test]
fn random_games_agree_with_a_list_of_stones() {
    let mut rng = Seed::from(1).rng();
    for game in variety() {
        let (board, options) = (game.board(), game.options());
        let k = options.k.unwrap();
        let mut lines = board.lines();
        for line in lines.iter_mut().filter(|line| line.len() > k && board.is_loop(line)) {
            line.extend_from_within(..k - 1);
        }
        for _ in 0..30 {
            let mut played = Match::new(game.clone(), 0);
            let mut owners = vec![None; board.len()];
            while let Some(seat) = played.turn() {
                assert_eq!(seat.index(), played.plies() % options.seats);
                let is_empty = |cell: &Cell| owners[cell.index()].is_none();
                let rests = |cell: &Cell| {
                    let column =
                        game.columns().iter().find(|column| column.contains(cell)).unwrap();
                    !options.gravity
                        || !column.iter().take_while(|&under| under != cell).any(is_empty)
                };
                let open: Vec<Cell> = board.cells().filter(is_empty).filter(rests).collect();
                let mut listed = played.moves(seat);
                listed.sort();
                assert_eq!(*listed, open);

                let cell = *rng.choose(&open).unwrap();
                owners[cell.index()] = Some(seat);
                played.play(cell).unwrap();
                let runs = lines.iter().flat_map(|line| line.windows(k));
                let full =
                    runs.filter(|run| run.iter().all(|cell| owners[cell.index()] == Some(seat)));
                let mut winning: Vec<Cell> = full.flatten().copied().collect();
                winning.sort();
                winning.dedup();
                assert_eq!(game.winning_cells(played.state()), winning);
                let winner = played.outcome().and_then(|outcome| outcome.winners().first());
                assert_eq!(winner, (!winning.is_empty()).then_some(seat));
            }
            assert!(
                board.cells().all(|cell| game.owner(played.state(), cell) == owners[cell.index()])
            );
        }
    }
}

#[test]
fn every_kind_of_game_conforms() {
    let presets = Lines::PRESETS.map(|name| Lines::preset(name).unwrap());
    for game in presets.into_iter().chain(variety()) {
        let cells = game.board().len() + 2;
        let kit = Conformance::new(game).with_probe(move |_, _, rng| Cell::new(rng.below(cells)));
        kit.with_games(2)
            .notation()
            .position_text()
            .records()
            .snapshots()
            .pgn()
            .views()
            .check()
            .unwrap();
    }
}

#[test]
fn a_line_crosses_a_wrapped_side() {
    let ring = "grid = 'square'\nwrap = 'x'\nmask = '. . . . . . . .'".parse().unwrap();
    let won = |rules, position| {
        let game = game(&ring, rules).unwrap().starting_at(position).unwrap();
        game.winning_cells(&game.start()).len()
    };
    assert_eq!(won("k=3", "xx1o1o1x"), 3);
    assert_eq!(won("k=3 exact=on", "xx1o1o1x"), 3);
    assert_eq!(won("k=3", "xxo1ooxx"), 4);
    assert_eq!(won("k=3 exact=on", "xxo1ooxx"), 0);
}
