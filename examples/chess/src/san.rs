//! Moves in standard algebraic notation.

use colony_rules::input::quoted;
use colony_rules::{Game, Notation, ParseError};
use cozy_chess::Board;
use cozy_chess::util::{display_san_move, parse_san_move};

use crate::{Chess, Move};

/// Writes SAN. Reads SAN and UCI, also with zeros for castling and with pieces in lower case.
impl Notation for Chess {
    fn move_text(&self, board: &Board, mv: &Move) -> String {
        // Only a legal move has a SAN.
        if self.check(board, mv).is_ok() {
            display_san_move(board, mv.to_cozy(board)).to_string()
        } else {
            mv.to_string()
        }
    }

    fn parse_move(&self, board: &Board, text: &str) -> Result<Move, ParseError> {
        let word = text.trim().trim_end_matches("e.p.").trim_end_matches([' ', '+', '#', '!', '?']);
        if let Ok(mv) = word.replace(['-', '='], "").to_ascii_lowercase().parse() {
            return Ok(mv);
        }
        spellings(word).iter().find_map(|san| read_san(board, san)).ok_or_else(|| {
            ParseError::new(format!(
                "{} names no single legal move: write one as Nf3, Rad1, exd8=Q, O-O or g1f3",
                quoted(text)
            ))
        })
    }
}

/// What the word may stand for, likeliest first: `bxc3` is a pawn's move if a pawn can make it.
fn spellings(word: &str) -> Vec<String> {
    if word.starts_with(['0', 'o', 'O']) {
        return vec![word.replace(['0', 'o'], "O")];
    }
    let mut letters: Vec<char> = word.chars().filter(|&letter| letter != '-').collect();
    // A last letter can only name a promotion.
    letters.iter_mut().next_back().into_iter().for_each(char::make_ascii_uppercase);
    let as_written = letters.iter().collect();
    letters.iter_mut().take(1).for_each(char::make_ascii_uppercase);
    vec![as_written, letters.iter().collect()]
}

fn read_san(board: &Board, san: &str) -> Option<Move> {
    let mv = parse_san_move(board, san).ok()?;
    // cozy-chess would read `Kh1` as castling.
    let is_castling = board.colors(board.side_to_move()).has(mv.to);
    (is_castling == san.starts_with('O')).then(|| Move::from_cozy(board, mv))
}
