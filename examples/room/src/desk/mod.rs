//! The requests that need neither a room nor storage.

pub mod records;

use colony_boards::{Board, BoardError, BoardSpec, Fault};
use colony_rules::Seed;
use serde_json::Value;

use crate::catalog::{Choice, GameId, Playable};
use crate::limits::Limits;
use crate::protocol::{BoardFault, BoardFile, Cause, MenuGame, Message, Refusal};
use crate::{bots, play, with_game};

pub fn menu(limits: &Limits) -> Message {
    fn entry<G: Playable>(id: GameId) -> MenuGame {
        let mut about = G::about();
        bots::trim_options(&mut about);
        MenuGame { id, secrets: G::SECRETS, most_elo: bots::most_elo(&about), about }
    }
    let games = GameId::ALL.into_iter().map(|id| with_game!(id, G => entry::<G>(id)));
    Message::Menu { games: games.collect(), limits: limits.clone() }
}

pub fn walk(
    game: GameId,
    choice: &Choice,
    moves: &[Value],
    limits: &Limits,
) -> Result<Message, Refusal> {
    let mut play = play::start(game, choice, Seed::default(), limits)?;
    if moves.len() > limits.plies {
        return Err(Cause::Limit.because(format!("a walk may have {} moves", limits.plies)));
    }
    for (number, proposal) in (1..).zip(moves) {
        let seat = play.status().acting().first().unwrap_or_default();
        let played = play.understand(proposal).and_then(|mv| play.play(seat, &mv));
        played
            .map_err(|why| Cause::Illegal.because(format!("move {number}, {proposal}: {why}")))?;
    }
    let viewer = play.status().acting().first();
    let (stage, frame) = (play.stage().into(), play.frame(viewer).into());
    Ok(Message::Position { stage, frame, log: play.log(viewer, 0) })
}

pub fn board(text: Option<String>, spec: Option<Box<BoardSpec>>) -> Result<Message, Refusal> {
    let board: Result<Board, BoardError> = match (text, spec) {
        (Some(text), None) => text.parse(),
        (None, Some(spec)) => Board::try_from(*spec),
        _ => return Err(Cause::Malformed.because("give a board as either `text` or `spec`")),
    };
    let report = |fault: &Fault| BoardFault {
        key: fault.key().map(str::to_owned),
        row: fault.row(),
        column: fault.column(),
        message: fault.reason().to_owned(),
    };
    Ok(Message::Board(Box::new(match board {
        Ok(board) => BoardFile {
            text: Some(board.to_spec().to_string()),
            spec: Some(board.to_spec()),
            board: Some((&board).into()),
            faults: Vec::new(),
        },
        Err(error) => {
            BoardFile { faults: error.faults().iter().map(report).collect(), ..Default::default() }
        }
    })))
}
