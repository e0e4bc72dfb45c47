//! Openings and duplicate games, on Ataxx.

use std::ops::ControlFlow;

use colony_ai::arena::{Arena, ArenaError, OpeningBook, read_openings};
use colony_ai::{AlphaBeta, Limits, Random, Report, Request, SearchError, Searcher, colony};
use colony_rules::colony::{Colony, Move};
use colony_rules::pgn::PgnGame;
use colony_rules::{Game, Match, Meta, PositionText};

const PLAIN: &str = "x5o/7/7/7/7/7/o5x x 0 1";
const GAPS: &str = "x5o/7/2-1-2/7/2-1-2/7/o5x o 0 1";

fn ataxx() -> Colony {
    Colony::preset("ataxx").unwrap()
}

fn read(text: &str) -> Result<Vec<Match<Colony>>, ArenaError> {
    read_openings(text, &Match::new(ataxx(), 0), Colony::starting_at)
}

fn book(text: &str) -> Result<OpeningBook<'static, Colony>, ArenaError> {
    OpeningBook::read(text, Match::new(ataxx(), 0), Colony::starting_at, PgnGame::start)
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

#[test]
fn epd_gives_its_counters_and_moves_need_no_keyword() {
    let board = "x5o/7/7/7/7/7/o5x x";
    for (operations, counters) in [
        (" hmvc 4; fmvn 3;", "4 3"),
        (" bm b6; c0 \"a; hmvc 9; moves\"; fmvn 3;", "0 3"),
        (" 1 2 id \"one\"; hmvc 4;", "4 2"),
        (" c3 \"one\";", "0 1"),
        ("; hmvc 4", "4 1"),
        (" 7 8 # hmvc 4;", "7 8"),
    ] {
        let opening = book(&format!("{board}{operations}")).unwrap().iter().next().unwrap();
        assert_eq!(fen(&opening), format!("{board} {counters}"), "{operations}");
    }
    assert!(book(&format!("{board} hmvc four;")).unwrap_err().to_string().contains("`four`"));
    assert_eq!(read("b6 a2").unwrap()[0].played_text(), ["b6", "a2"]);
    assert!(read("b6 d4").unwrap_err().to_string().contains("line 1: move 2 is illegal"));
}

#[test]
fn a_pgn_gives_an_opening_for_each_game_whatever_its_result() {
    let mut rules = colony_rules::colony::Options::default();
    rules.set("cap", "77").unwrap();
    let capped = Colony::with_options(ataxx().board().clone(), rules).unwrap();
    let text = format!(
        "[Event \"book\"]\n[Result \"*\"]\n\n1. b6 a2 2. g2 *\n\n\
         [Event \"book\"]\n[Result \"1/2-1/2\"]\n[FEN \"{GAPS}\"]\n\n1... f7 1/2-1/2\n\n{}",
        Match::new(capped.clone(), 0).pgn(&Meta::default())
    );
    let openings = Vec::from_iter(book(&text).unwrap().iter());
    let moves = Vec::from_iter(openings.iter().map(|opening| opening.played_text().join(" ")));
    assert_eq!(moves, ["b6 a2 g2", "f7", ""]);
    assert_eq!((openings[1].game().board().holes().count(), openings[2].game()), (4, &capped));
    let from_book = positions(Arena::from_book(book(&text).unwrap()).with_games(6), 3);
    assert_eq!(from_book, positions(Arena::from_openings(openings).with_games(6), 3));
    let error = book("1. b6 *\n1. d4 *").unwrap_err().to_string();
    assert!(error.starts_with("game 2, line 2: ply 1, d4"), "{error}");
}

#[test]
fn a_book_takes_little_more_memory_than_its_file() {
    for opening in [format!("{GAPS} moves f7\n"), format!("[FEN \"{GAPS}\"]\n\n1... f7 *\n\n")] {
        let text = opening.repeat(2_000);
        let start = Match::new(ataxx(), 0);
        let used = allocation_counter::measure(|| {
            OpeningBook::read(&text, start, Colony::starting_at, PgnGame::start).unwrap();
        });
        assert!(used.bytes_max < 5 * text.len() as u64, "{used:?}");
    }
}
