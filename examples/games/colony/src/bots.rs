//! Colony's opponents in the menu, and what beating them pays.

use colony_ai::Bot;
use colony_ai::colony::{self as bots, Master, Rated};
use colony_rules::colony::Colony;
use colony_rules::{SetupError, Verdict};
use colony_table::{BotInfo, Listing, PlayerSpec};

const POINTS_PER_MOVE: f64 = 0.5;

pub fn add_to(listing: Listing<Colony>) -> Listing<Colony> {
    let greedy = BotInfo::new("greedy", "Takes the largest gain at once").weaker_than("level1");
    let [level1, level2, level3] = BotInfo::levels();
    listing
        .with_bot(greedy, |_, _| Ok(bots::Greedy))
        .with_bot(level1.with_options(&PlayerSpec::DIALS), |_, spec| {
            Ok(bots::levels().with_dials(spec.dials(bots::LEVEL1_DIALS, bots::PIECE)?).level1())
        })
        .with_bot(level2, |_, _| Ok(bots::level2()))
        .with_bot(level3, |_, _| Ok(bots::level3()))
        .with_bot(master_info(), |_, spec| master_or_rated(spec))
        .with_experience(experience)
}

/// What the menu says of the master.
pub fn master_info() -> BotInfo {
    BotInfo::searching("master", "The strongest")
        .with_options(&["threads", "hash", "eval"])
        .with_elo(Rated::MAX_ELO)
}

/// The master at the strength that a player's `elo` asks for, or else [`master`].
///
/// # Errors
/// If an option has a bad value.
pub fn master_or_rated(spec: &PlayerSpec) -> Result<Bot<Colony>, SetupError> {
    let Some(elo) = spec.number("elo", 0..=Rated::MAX_ELO)? else {
        return Ok(Box::new(master(spec)?));
    };
    spec.allow_only(&["elo", "nodes", "depth", "ms"])?;
    Ok(Box::new(Rated::new(elo)))
}

/// Colony's master with a player's `threads`, `hash` (in MiB) and `eval`.
///
/// # Errors
/// If one of them has a bad value.
pub fn master(spec: &PlayerSpec) -> Result<Master, SetupError> {
    let mut master = Master::new().with_threads(spec.number("threads", 1..=256)?.unwrap_or(1));
    if let Some(mebibytes) = spec.number("hash", 1..=65_536usize)? {
        master = master.with_table_bytes(mebibytes.saturating_mul(1 << 20));
    }
    match spec.option("eval").map(str::to_lowercase).as_deref() {
        None | Some("best") => Ok(master),
        Some("handmade" | "hand-made") => Ok(master.without_weights()),
        Some(other) => {
            Err(SetupError::new(format!("master: eval must be best or handmade, not `{other}`")))
        }
    }
}

/// What a game pays. A bot with options of its own is no level, and pays nothing.
fn experience(verdict: Verdict, opponent: &str, own_moves: usize) -> f64 {
    let by_level = match opponent {
        "level1" => 0.5,
        "level2" => 1.0,
        "level3" | "master" => 2.0,
        _ => 0.0,
    };
    let by_verdict = match verdict {
        Verdict::Win => 1.0,
        Verdict::Draw => 0.5,
        Verdict::Loss => 0.0,
    };
    POINTS_PER_MOVE * own_moves as f64 * by_level * by_verdict
}
