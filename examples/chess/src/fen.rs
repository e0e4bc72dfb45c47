//! Positions as FEN.

use colony_rules::input::quoted;
use colony_rules::{ParseError, PositionText};
use cozy_chess::{Board, CastleRights, Color, File, get_king_moves};

use crate::Chess;

impl Chess {
    /// A game that starts at this position. The two counters may be left out.
    ///
    /// ```
    /// use colony_chess::Chess;
    /// use colony_rules::Game;
    ///
    /// let game = Chess::from_fen("7k/8/8/8/8/8/8/K7 w - -")?;
    /// assert_eq!(game.legal_moves(&game.start()).len(), 3);
    /// # Ok::<(), colony_rules::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not the FEN of a position in standard chess.
    pub fn from_fen(fen: &str) -> Result<Chess, ParseError> {
        let start = read_board(fen)
            .map_err(|cause| ParseError::new(format!("{} is not a FEN: {cause}", quoted(fen))))?;
        Ok(Chess { start })
    }
}

impl PositionText for Chess {
    fn position_text(&self, board: &Board) -> String {
        board.to_string()
    }

    fn starting_at(&self, fen: &str) -> Result<Chess, ParseError> {
        Chess::from_fen(fen)
    }
}

fn read_board(fen: &str) -> Result<Board, String> {
    let fields = match fen.split_whitespace().collect::<Vec<_>>()[..] {
        ["startpos"] => return Ok(Board::default()),
        [men, side, castling, passed] => [men, side, castling, passed, "0", "1"],
        [men, side, castling, passed, clock] | [men, side, castling, passed, clock, "0"] => {
            [men, side, castling, passed, clock, "1"]
        }
        [men, side, castling, passed, clock, number] => {
            [men, side, castling, passed, clock, number]
        }
        ref fields => return Err(format!("it needs 4 to 6 fields, and has {}", fields.len())),
    };
    let board = Board::from_fen(&fields.join(" "), false)
        .map_err(|error| error.to_string().trim_end_matches('.').replacen("The", "the", 1))?;

    // cozy-chess lets these three pass.
    if fields[0].split('/').count() != 8 {
        return Err("the board needs 8 ranks".into());
    }
    if get_king_moves(board.king(Color::White)).has(board.king(Color::Black)) {
        return Err("the kings touch".into());
    }
    let castles_from_elsewhere = |colour| {
        *board.castle_rights(colour) != CastleRights::EMPTY && board.king(colour).file() != File::E
    };
    if Color::ALL.into_iter().any(castles_from_elsewhere) {
        return Err("a king that has moved may not castle".into());
    }
    Ok(board)
}
