//! Openings and duplicate games, on Ataxx.

use std::ops::ControlFlow;

use colony_ai::arena::{Arena, ArenaError, read_openings};
use colony_ai::{AlphaBeta, Limits, Random, Report, Request, SearchError, Searcher, colony};
use colony_rules::colony::{Colony, Move};
use colony_rules::{Game, Match, PositionText};

const PLAIN: &str = "x5o/7/7/7/7/7/o5x x 0 1";
const GAPS: &str = "x5o/7/2-1-2/7/2-1-2/7/o5x o 0 1";

fn ataxx() -> Colony {
    Colony::preset("ataxx").unwrap()
}

fn read(text: &str) -> Result<Vec<Match<Colony>>, ArenaError> {
    read_openings(text, &Match::new(ataxx(), 0), Colony::starting_at)
}

fn fen(played: &Match<Colony>) -> String {
    played.game().position_text(played.state())
}

/// The position of each game after this many plies.
fn positions(arena: Arena<'_, Colony>, plies: usize) -> Vec<String> {
    let mut seen = Vec::new();
    let arena = arena.with_player("a", || Random).with_player("b", || Random);
    let run = arena.run_with(|_, played, _| {
        let mut early = played.record().verify::<Colony>().unwrap();
        early.rewind(plies);
        seen.push(fen(&early));
        ControlFlow::Continue(())
    });
    assert_eq!(run.unwrap().duplicate_games(), 0);
    seen
}

struct FirstMove;

impl Searcher<Colony> for FirstMove {
    fn search(&mut self, request: &Request<'_, Colony>) -> Result<Report<Move>, SearchError> {
        Ok(Report::new(request.candidates()?[0]))
    }
}

#[test]
fn a_file_may_have_comments_blank_lines_moves_and_any_line_ends() {
    let text = format!(
        "\u{feff}# two layouts\r\n\r\n  {PLAIN}  # the usual\r{GAPS}; id \"gaps\";\n\
         moves a6\nposition fen {PLAIN} moves a6\nstartpos"
    );
    let after_a6 = "x5o/x6/7/7/7/7/o5x o 0 1";
    let fens: Vec<String> = read(&text).unwrap().iter().map(fen).collect();
    assert_eq!(fens, [PLAIN, GAPS, after_a6, after_a6, PLAIN]);
}

#[test]
fn a_bad_line_is_refused_by_its_number() {
    for (text, cause) in [
        ("# fine\n\nx5o/7/7 x", "line 3: "),
        ("startpos\r\nmoves a6 a6", "line 2: move 2 is illegal"),
        ("x6/7/7/7/7/7/7 o 0 1", "line 1: the game is already over"),
        ("# nothing\n", "no opening"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn both_games_of_a_pair_share_four_random_plies_and_then_part() {
    let pairs_alike = |plies| {
        let games = positions(Arena::new(ataxx()).with_games(10), plies);
        games.chunks(2).filter(|pair| pair[0] == pair[1]).count()
    };
    assert_eq!((pairs_alike(4), pairs_alike(8)), (5, 0));
    let first = |seed: u64| positions(Arena::new(ataxx()).with_games(1).with_seed(seed), 4);
    assert_ne!(first(1), first(2));
}

#[test]
fn listed_openings_are_shuffled_by_the_seed_and_all_used_before_any_repeats() {
    let (game, start) = (ataxx(), ataxx().start());
    let first_moves = game.legal_moves(&start);
    let after = |mv| game.position_text(&game.apply_unchecked(&start, mv));
    let mut lines: Vec<String> = first_moves.iter().take(8).map(after).collect();
    let order = |seed: u64| {
        let arena = Arena::from_openings(read(&lines.join("\n")).unwrap());
        positions(arena.with_games(32).with_seed(seed), 0)
            .into_iter()
            .step_by(2)
            .collect::<Vec<_>>()
    };
    let mut used = order(1);
    assert_ne!(used, order(2));
    assert_eq!(used.split_off(8), used);
    used.sort();
    lines.sort();
    assert_eq!(used, lines);
}

#[test]
fn repeated_openings_and_games_are_counted() {
    let run = |arena: Arena<'_, Colony>| {
        let results = arena
            .with_player("a", || FirstMove)
            .with_player("b", || FirstMove)
            .with_games(12)
            .run();
        let results = results.unwrap();
        assert_eq!(results.to_string().contains("Warning"), results.duplicate_games() > 0);
        (results.distinct_openings(), results.duplicate_games())
    };
    assert_eq!(run(Arena::new(ataxx())), (6, 0));
    assert_eq!(run(Arena::new(ataxx()).with_random_plies(0)), (1, 10));
    let listed = Arena::from_openings(read(&[PLAIN, GAPS, PLAIN].join("\n")).unwrap());
    assert_eq!(run(listed.with_board_key(|game| game.position_text(&game.start()))), (2, 8));
}

#[test]
fn searchers_with_a_memory_give_one_result_on_any_number_of_threads() {
    let searcher = || AlphaBeta::new(colony::Material).with_limits(Limits::nodes(200));
    let arena = || {
        Arena::new(ataxx())
            .with_player("a", searcher)
            .with_player("b", colony::level1)
            .with_games(9)
    };
    assert_eq!(arena().with_threads(3).run().unwrap(), arena().run().unwrap());
}
