//! The requests that need neither a room nor storage.

pub mod records;

mod replay;

use colony_boards::{Board, BoardError, BoardSpec, Fault};
use colony_rules::Seed;
use serde_json::Value;

use crate::bots;
pub use replay::LongText;

use crate::limits::Limits;
use crate::listing::{Choice, Games, ListedGame};
use crate::play::Play;
use crate::protocol::{BoardFault, BoardFile, MenuGame, Message, Refusal, RefusalKind};

pub fn menu(games: &Games, limits: &Limits) -> Message {
    let entry = |game: &dyn ListedGame| {
        let traits = game.traits();
        let mut about = traits.about.clone();
        bots::trim_options(&mut about);
        MenuGame {
            id: traits.id,
            secrets: traits.has_secrets,
            most_elo: about.bots.iter().find_map(|bot| bot.most_elo),
            levels: about.levels(),
            pgn: traits.has_pgn,
            pays_experience: traits.experience.is_some(),
            seat_styles: traits.styles(about.seats[1]).to_vec(),
            about,
        }
    };
    Message::Menu { games: games.iter().map(entry).collect(), limits: limits.clone() }
}

/// The game that a request names.
pub fn find<'a>(games: &'a Games, id: &str) -> Result<&'a dyn ListedGame, Refusal> {
    games.find(id).map_err(|error| RefusalKind::Malformed.because(error.reason()))
}

/// Starts the game that someone chose.
pub fn start(
    game: &dyn ListedGame,
    choice: &Choice,
    seed: Seed,
    limits: &Limits,
) -> Result<Box<dyn Play>, Refusal> {
    let play = game.start(choice, seed)?;
    check_size(&*play, limits)?;
    Ok(play)
}

fn check_size(play: &dyn Play, limits: &Limits) -> Result<(), Refusal> {
    let cells = play.scene(None).spots.len();
    let sizes = [("cells", cells, limits.cells), ("moves", play.plies(), limits.plies)];
    match sizes.into_iter().find(|(_, size, most)| size > most) {
        Some((unit, size, most)) => Err(RefusalKind::Limit
            .because(format!("a game at this table may have {most} {unit}, and this has {size}"))),
        None => Ok(()),
    }
}

pub fn walk(
    game: &dyn ListedGame,
    choice: &Choice,
    moves: &[Value],
    limits: &Limits,
) -> Result<Message, Refusal> {
    let mut play = start(game, choice, Seed::default(), limits)?;
    if moves.len() > limits.plies {
        return Err(RefusalKind::Limit.because(format!("a walk may have {} moves", limits.plies)));
    }
    for (number, proposal) in (1..).zip(moves) {
        let seat = play.status().acting().first().unwrap_or_default();
        let played = play.read_move(seat, proposal).and_then(|mv| play.play(seat, &mv));
        played.map_err(|why| {
            RefusalKind::Illegal.because(format!("move {number}, {proposal}: {why}"))
        })?;
    }
    let viewer = play.status().acting().first();
    let (stage, frame) = (play.stage().into(), play.frame(viewer).into());
    Ok(Message::Position { stage, frame, log: play.log(viewer, 0) })
}

pub fn board(text: Option<String>, spec: Option<Box<BoardSpec>>) -> Result<Message, Refusal> {
    let board: Result<Board, BoardError> = match (text, spec) {
        (Some(text), None) => text.parse(),
        (None, Some(spec)) => Board::try_from(*spec),
        _ => return Err(RefusalKind::Malformed.because("give a board as either `text` or `spec`")),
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
