//! Checks of records, snapshots and PGN.

use serde_json::Value;

use super::step::Step;
use super::{Check, Checkable, Conformance, Finding};
use crate::pgn::{Pgn, PgnReader, setup_json};
use crate::record::{deal_from, move_json, to_json};
use crate::{Match, Meta, Record, Recordable, Rng, Snapshots, Status};

impl<G: Checkable + Recordable> Conformance<G> {
    /// Also checks the promises of [`Recordable`].
    pub fn records(self) -> Self {
        self.at_each_step(Check::Records, stored_moves).on_each_match(Check::Records, record)
    }
}

impl<G: Checkable + Snapshots> Conformance<G> {
    /// Also checks the promises of [`Snapshots`].
    pub fn snapshots(self) -> Self {
        self.at_each_step(Check::Snapshots, snapshot).on_each_match(Check::Snapshots, snapshot_file)
    }
}

impl<G: Checkable + Pgn> Conformance<G> {
    /// Also checks the promises of [`Pgn`].
    pub fn pgn(self) -> Self {
        self.on_each_match(Check::Pgn, pgn)
    }
}

fn stored_moves<G: Checkable + Recordable>(step: &Step<'_, G>, _: &mut Rng) -> Finding {
    for (_, mv) in step.sample {
        let json = move_json(step.game, mv);
        survives_javascript(&json)?;
        let read = step.game.read_move(&json).map_err(|why| format!("{json}: {why}"))?;
        ensure!(read == *mv, "{mv:?} is stored as {json}, which is read as {read:?}");
    }
    Ok(())
}

fn record<G: Checkable + Recordable>(played: &Match<G>) -> Finding {
    survives_javascript(&to_json(&played.game().setup()))?;
    let mut setup = played.game().setup();
    let mut deal = || deal_from::<G>(&mut setup, &played.seed()).ok().map(|()| to_json(&setup));
    ensure!(
        deal() == deal(),
        "dealing twice gives another setup: let `deal` overwrite an earlier deal"
    );
    let text = played.record().to_string();
    match text.parse::<Record>().and_then(|record| record.verify()) {
        Ok(replay) => same_match(played, &replay),
        Err(why) => Err(format!("the game's own record is refused: {why}")),
    }
}

fn snapshot<G: Checkable + Snapshots>(step: &Step<'_, G>, _: &mut Rng) -> Finding {
    let Step { game, state, status, .. } = *step;
    // No match ever rests in such a state.
    if status == Status::Chance {
        return Ok(());
    }
    let json = to_json(&game.snapshot(state));
    survives_javascript(&json)?;
    let read = serde_json::from_value(json).map_err(|why| why.to_string())?;
    let restored = game.restore(read).map_err(|why| format!("a true state is refused: {why}"))?;
    ensure!(restored == *state, "the restored state is another");
    ensure!(game.key(&restored) == game.key(state), "the restored state has another key");
    Ok(())
}

fn snapshot_file<G: Checkable + Snapshots>(played: &Match<G>) -> Finding {
    let text = played.game().save_state(played.state());
    let (game, state) = G::load_state(&text).map_err(|why| why.to_string())?;
    ensure!(game.save_state(&state) == text, "a snapshot changes when it is loaded and saved");
    Ok(())
}

fn pgn<G: Checkable + Pgn>(played: &Match<G>) -> Finding {
    for (name, _) in played.game().setup_tags() {
        ensure!(G::SETUP_TAGS.contains(&name), "the tag {name} is missing from `SETUP_TAGS`");
    }
    let text = played.pgn(&Meta::default());
    let games: Result<Vec<_>, _> = PgnReader::new(text.as_bytes()).collect();
    let games = games.map_err(|why| why.to_string())?;
    ensure!(games.len() == 1, "one game is read as {}", games.len());
    same_match(played, &games[0].replay().map_err(|why| why.to_string())?)
}

fn same_match<G: Checkable + Recordable>(played: &Match<G>, replay: &Match<G>) -> Finding {
    let (setup, read) = (setup_json(played.game()), setup_json(replay.game()));
    ensure!(read == setup, "the setup {setup} is read as {read}");
    ensure!(replay.entries() == played.entries(), "the replay has other entries");
    ensure!(replay.state() == played.state(), "the replay ends in another state");
    Ok(())
}

fn survives_javascript(json: &Value) -> Finding {
    const LARGEST_EXACT: u128 = (1 << f64::MANTISSA_DIGITS) - 1;
    match json {
        Value::Number(number) => {
            let is_exact = number.as_i128().is_none_or(|n| n.unsigned_abs() <= LARGEST_EXACT);
            ensure!(is_exact, "JavaScript would round {number}: store it as a string");
            Ok(())
        }
        Value::Array(items) => items.iter().try_for_each(survives_javascript),
        Value::Object(fields) => fields.values().try_for_each(survives_javascript),
        _ => Ok(()),
    }
}
