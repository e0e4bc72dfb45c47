//! PGN for a game with the habits of chess.

use colony_rules::pgn::{Pgn, PgnError, PgnGame, PgnReader};
use colony_rules::{
    Game, Match, Meta, MoveList, Notation, Outcome, ParseError, Reason, Recordable, Seat, Seats,
    SetupError, Status, checked_perft,
};

/// Each seat waits or castles, from this move number on. `both` ends the game with no winner.
#[derive(Debug)]
struct Castles(u32);

const MOVES: [&str; 3] = ["wait", "0-0", "both"];

impl Game for Castles {
    type State = (Seat, bool);
    type Move = usize;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> (Seat, bool) {
        (Seat::FIRST, false)
    }

    fn status(&self, &(turn, is_over): &(Seat, bool)) -> Status {
        if is_over { Status::Over(Outcome::win(Seats::NONE)) } else { Status::Turn(turn) }
    }

    fn moves(&self, _: &(Seat, bool), _: Seat, out: &mut MoveList<usize>) {
        out.extend(0..MOVES.len());
    }

    fn apply_unchecked(&self, (turn, _): &(Seat, bool), &mv: &usize) -> (Seat, bool) {
        (turn.next(2), MOVES[mv] == "both")
    }
}

impl Notation for Castles {
    fn move_text(&self, _: &(Seat, bool), &mv: &usize) -> String {
        MOVES[mv].into()
    }

    fn parse_move(&self, _: &(Seat, bool), text: &str) -> Result<usize, ParseError> {
        MOVES.iter().position(|&mv| mv == text).ok_or(ParseError::new("no such move"))
    }
}

impl Recordable for Castles {
    const ID: &str = "castles";
    type Setup = u32;

    fn setup(&self) -> u32 {
        self.0
    }

    fn from_setup(number: u32) -> Result<Castles, SetupError> {
        Ok(Castles(number))
    }
}

impl Pgn for Castles {
    fn from_tags(pgn: &PgnGame) -> Result<Castles, SetupError> {
        Ok(Castles(pgn.tag("GameSetup").map_or(1, |number| number.parse().unwrap())))
    }

    fn white(&self) -> Seat {
        Seat::FIRST
    }

    fn first_move_number(&self) -> u32 {
        self.0
    }
}

fn read(text: &str) -> Vec<Match<Castles>> {
    let games = PgnReader::new(text.as_bytes()).map(|game| game?.replay());
    games.collect::<Result<_, PgnError>>().unwrap()
}

#[test]
fn white_is_the_seat_that_the_game_names_and_numbers_start_where_it_says() {
    let text = "[White \"Ann\"]\n[Black \"Bob\"]\n[GameSetup \"12\"]\n\n12. wait wait 13. wait 1-0";
    let game = PgnReader::new(text.as_bytes()).next().unwrap().unwrap();
    let played = game.replay::<Castles>().unwrap();
    let meta = game.meta(played.game());
    assert_eq!(meta, Meta::default().with_players(["Ann", "Bob"]));
    assert_eq!(played.outcome(), Some(Outcome::win(Seat::FIRST).because(Reason::Resignation)));
    let written = played.pgn(&meta);
    assert!(written.contains("[White \"Ann\"]\n[Black \"Bob\"]\n[Result \"1-0\"]"), "{written}");
    assert!(written.ends_with("\n\n12. wait wait 13. wait 1-0\n\n"), "{written}");
}

#[test]
fn castling_is_a_move_where_it_is_legal_and_else_a_result() {
    for (text, expected) in [
        ("1. 0-0 0-0 2. wait 0-1", "0-0 0-0 wait: 0-1"),
        ("1. wait 0-0", "wait 0-0: *"),
        ("1. wait 0–0 *", "wait 0-0: *"),
        ("1. both 0-0 1. wait *", "both: 0-0 | wait: *"),
        (
            "[Result \"0-0\"]\n1. 0-0 both 0-0\n[Black \"A\"]\n1. both 0-0",
            "0-0 both: 0-0 | both: 0-0",
        ),
    ] {
        let games = read(text);
        let told = games.iter().map(|one| one.played_text().join(" ") + ": " + &one.result_text());
        assert_eq!(Vec::from_iter(told).join(" | "), expected);
        let written: String = games.iter().map(|one| one.pgn(&Meta::default())).collect();
        assert!(read(&written).iter().map(Match::record).eq(games.iter().map(Match::record)));
    }
}

#[test]
fn a_termination_is_read_by_its_words() {
    for (termination, reason) in [
        ("timewalker won by resignation", Reason::Resignation),
        ("crashtest won", Reason::Resignation),
        ("Time Lord won", Reason::Resignation),
        ("Time Lord won on time", Reason::Time),
        ("Time forfeit", Reason::Time),
        ("Out of time", Reason::Time),
        ("sometimes won - game abandoned", Reason::Forfeit),
        ("rules infraction", Reason::Forfeit),
    ] {
        let text = format!("[White \"Time Lord\"]\n[Termination \"{termination}\"]\n1. wait 1-0");
        assert_eq!(read(&text)[0].outcome().unwrap().reason(), reason, "{termination}");
    }
}

#[test]
fn a_count_without_an_end_is_refused() {
    assert_eq!(checked_perft(&Castles(1), &Castles(1).start(), u32::MAX), None);
    assert_eq!(checked_perft(&Castles(1), &(Seat::FIRST, true), u32::MAX), Some(0));
}
