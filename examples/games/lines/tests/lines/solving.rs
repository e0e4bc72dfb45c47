//! The solver's hints must change no value.

use colony_ai::{Request, Score, Searcher, Solver};
use colony_lines::{Lines, Position, Tactics};
use colony_rules::{Game, Match, Seat, Seed, Status, Verdict};

use crate::variety;

fn minimax(game: &Lines, position: &Position, seat: Seat, plies: u32) -> Score {
    let after = game.legal_moves(position).into_iter();
    let scores =
        after.map(|mv| minimax(game, &game.apply_unchecked(position, &mv), seat, plies + 1));
    match game.status(position) {
        Status::Over(outcome) => Score::from_verdict(outcome.verdict(seat), plies),
        Status::Turn(mover) if mover == seat => scores.max().unwrap(),
        _ => scores.min().unwrap(),
    }
}

#[test]
fn endings_agree_with_minimax() {
    let mut rng = Seed::from(2).rng();
    let mut solver = Solver::new().with_hints(Tactics);
    let mut checked = 0;
    for game in variety().into_iter().chain([Lines::preset("four").unwrap()]) {
        for _ in 0..20 {
            // Avoiding lines leaves endings that are full of threats.
            let mut position = game.start();
            let room = 1 + rng.below(if game.options().gravity { 9 } else { 6 });
            while position.empty_cells() > room {
                let moves = game.legal_moves(&position).into_iter();
                let mut quiet: Vec<_> =
                    moves.map(|mv| game.apply_unchecked(&position, &mv)).collect();
                quiet.retain(|next| !game.status(next).is_over());
                let Some(next) = rng.choose(&quiet) else { break };
                position = next.clone();
            }
            if position.empty_cells() > room {
                continue;
            }
            let seat = game.status(&position).acting().first().unwrap();
            let request = Request::from_state(&game, &position, seat).with_lines(room);
            let report = solver.search(&request).unwrap();
            assert_eq!(report.score(), Some(minimax(&game, &position, seat, 0)));
            for line in report.lines() {
                let next = game.apply_unchecked(&position, line.first());
                assert_eq!(line.score(), minimax(&game, &next, seat, 1));
            }
            checked += 1;
        }
    }
    assert!(checked > 200, "only {checked} endings were reached");
}

#[test]
fn small_games_have_the_same_value_with_and_without_hints() {
    for game in variety().into_iter().filter(|game| game.board().len() <= 20) {
        let plain = Solver::new().solve(&game, &game.start()).unwrap();
        let hinted = Solver::new().with_hints(Tactics).solve(&game, &game.start()).unwrap();
        assert_eq!(hinted.score(), plain.score());
    }
}

#[test]
fn three_is_a_draw_in_nine_plies() {
    let game = Lines::preset("three").unwrap();
    let mut solver = Solver::new().with_hints(Tactics);
    assert_eq!(solver.solve(&game, &game.start()).unwrap().verdict(), Verdict::Draw);
    assert_eq!(solver.play_out(&game, &game.start()).unwrap().len(), 9);
}

#[test]
fn an_open_three_on_the_floor_wins_in_three_plies() {
    let mut played = Match::new(Lines::preset("four").unwrap(), 0);
    "4 4 5 5".split(' ').for_each(|column| played.play_text(column).unwrap());
    let solution = Solver::new().with_hints(Tactics).solve(played.game(), played.state()).unwrap();
    assert_eq!(solution.score(), Score::win_in(3));
}
