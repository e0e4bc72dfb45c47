//! The checks of the menu, the moves, the bots and what is stored.

use colony_ai::Limits;
use colony_rules::pgn::PgnReader;
use colony_rules::{Meta, Record, Rng, Seat, Seed};

use super::Finding;
use crate::json;
use crate::listing::{Choice, ListedGame, PlayerSpec};
use crate::play::{Play, Question};
use crate::protocol::Frame;

const BOT_NODES: u64 = 50;
const OTHER_DEALS: u64 = 8;

pub fn refuses_unknown_rule(game: &dyn ListedGame, choice: &Choice) -> Finding {
    let rules = vec![("no-such-rule".to_owned(), "1".to_owned())];
    match game.start(&Choice { rules, ..choice.clone() }, Seed::default()) {
        Ok(_) => Err("a rule that the game does not have is passed over in silence".into()),
        Err(_) => Ok(()),
    }
}

pub fn stage_hides_deal(game: &dyn ListedGame, choice: &Choice, play: &dyn Play) -> Finding {
    if !play.has_secret_setup() {
        return Ok(());
    }
    let stage = json::to_text(&play.stage());
    let mut others = (0..OTHER_DEALS).filter_map(|seed| game.start(choice, Seed::from(seed)).ok());
    if others.all(|other| json::to_text(&other.stage()) == stage) {
        return Ok(());
    }
    Err("the board or the layout shows the deal: if all may see it, say so with `with_open_deal`"
        .into())
}

pub fn bots_move(play: &dyn Play) -> Finding {
    let Some(seat) = play.status().acting().first() else { return Ok(()) };
    let question = Question { limits: Limits::nodes(BOT_NODES), ..Question::new(seat, &|| false) };
    for info in &play.traits().about.bots {
        let fault = |cause: String| format!("{}: {cause}", info.name);
        let mut bot =
            play.player(&PlayerSpec::named(info.name)).map_err(|e| fault(e.to_string()))?;
        let report = bot.search(play, &question).map_err(|error| fault(error.to_string()))?;
        play.copy().play(seat, report.best()).map_err(|error| fault(error.to_string()))?;
    }
    Ok(())
}

pub fn harmless_move_is_legal(play: &dyn Play, seat: Seat) -> Finding {
    let mv =
        play.harmless_move(seat).ok_or_else(|| format!("seat {seat} must act but has no move"))?;
    play.copy().play(seat, &mv).map_err(|error| format!("the harmless move {mv}: {error}"))
}

pub fn texts_read_back(play: &dyn Play, seat: Seat, frame: &Frame) -> Finding {
    /// Where there are hundreds of moves, as with cards to pass, these stand for the rest.
    const SAMPLES: usize = 32;
    let step = frame.moves.len().div_ceil(SAMPLES).max(1);
    for (shown, mv) in frame.moves.iter().zip(play.moves(seat)).step_by(step) {
        match play.read_move(seat, &shown.text.as_str().into()) {
            Ok(read) if read == mv => {}
            Ok(read) => {
                return Err(format!("{} is the text of {mv}, but reads as {read}", shown.text));
            }
            Err(error) => return Err(format!("{} does not read back: {error}", shown.text)),
        }
    }
    Ok(())
}

/// Plays one, and gives its text.
pub fn random_move(play: &mut dyn Play, seat: Seat, rng: &mut Rng) -> Result<String, String> {
    let moves = play.moves(seat);
    let mv = rng.choose(&moves).expect("the seat has a harmless move");
    let text = play.show_move(seat, mv).map(|shown| shown.text);
    let played = text.and_then(|text| play.play(seat, mv).map(|()| text));
    played.map_err(|error| format!("the listed move {mv}: {error}"))
}

pub fn reads_back(game: &dyn ListedGame, play: &dyn Play, seed: Seed) -> Finding {
    let meta = Meta::default();
    let record = play.record(&meta);
    let is_same = |form: &str, again: &dyn Play| match again.record(&meta) == record {
        true => Ok(()),
        false => Err(format!("{form} gives another game")),
    };

    let stored = game.start_from_setup(&play.setup(), seed).map_err(|error| error.to_string())?;
    if json::to_text(&stored.frame(None)) != json::to_text(&play.again(seed).frame(None)) {
        return Err("the stored setup gives another start".into());
    }
    let read = record.to_string().parse::<Record>().and_then(|record| game.verify(&record));
    is_same("the record", &*read.map_err(|error| format!("the record: {error}"))?)?;
    let Ok(text) = play.pgn(&meta) else { return Ok(()) };
    let pgn = PgnReader::new(text.as_bytes()).next().ok_or("the PGN holds no game")?;
    let read = game.read_pgn(&pgn.map_err(|error| format!("the PGN: {error}"))?);
    is_same("the PGN", &*read.map_err(|error| format!("the PGN: {error}"))?.0)
}
