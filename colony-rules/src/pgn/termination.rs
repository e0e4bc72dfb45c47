//! The `Termination` tag: how a game ended that the rules did not end.

use super::{Pgn, PgnGame, player_tags};
use crate::{Entry, Game, Match, Reason, Seats};

/// The words that give each reason. The first row that has one decides.
const REASON_WORDS: [(Reason, &[&str]); 3] = [
    (Reason::Resignation, &["resignation", "resigns", "resigned"]),
    (Reason::Time, &["time", "timed", "timeout", "overtime", "outoftime", "timeforfeit"]),
    (
        Reason::Forfeit,
        &[
            "forfeit",
            "forfeits",
            "forfeited",
            "illegal",
            "illegalmove",
            "infraction",
            "crash",
            "crashes",
            "crashed",
            "abandon",
            "abandons",
            "abandoned",
            "abandonment",
        ],
    ),
];

/// Why the match ended, unless the rules ended it.
pub(super) fn termination<G: Game>(played: &Match<G>) -> Option<String> {
    match played.entries().last()? {
        Entry::End { outcome, seat: Some(seat) } => {
            Some(format!("{}, seat {seat}", outcome.reason()))
        }
        Entry::End { outcome, .. } if outcome.reason() == Reason::Agreement => {
            Some(Reason::Agreement.to_string())
        }
        _ => None,
    }
}

/// Whether a tag only repeats how the match ended, which would turn false if the end were undone.
pub(super) fn is_own_termination(name: &str, value: &str) -> bool {
    let reason = match value.split_once(", seat ") {
        Some((reason, seat)) if seat.parse::<u8>().is_ok() => reason,
        _ => value,
    };
    let own = [Reason::Resignation, Reason::Forfeit, Reason::Time, Reason::Agreement];
    name == "Termination" && own.iter().any(|own| own.to_string() == reason)
}

/// Finds the concession or agreement that gives the stated result, if there is one.
pub(super) fn end_early<G: Pgn>(pgn: &PgnGame, replay: &mut Match<G>, stated: &str) {
    let explanation = pgn.tag("Termination").or(pgn.tag("Adjudicated")).unwrap_or("");
    let names = player_tags(replay.game());
    let reason = reason_in(explanation, names.iter().filter_map(|tag| pgn.tag(tag)));
    let seats = Seats::all(replay.game().seats());
    // In a team, the tag says which of the losers conceded.
    let lower_case = explanation.to_lowercase();
    let named = seats.iter().filter(|seat| lower_case.ends_with(&format!("seat {seat}")));
    for seat in named.chain(seats.iter()).map(Some).chain([None]) {
        let ended = match seat {
            Some(seat) => replay.concede(seat, reason),
            None => replay.agree_draw(),
        };
        if ended.is_ok() && replay.result_text() == stated {
            return;
        }
        replay.rewind(replay.plies());
    }
}

/// Goes by whole words, and not by those of a player's name that opens a sentence.
fn reason_in<'n>(explanation: &str, names: impl Iterator<Item = &'n str>) -> Reason {
    let after_name = names.filter_map(|name| explanation.strip_prefix(name)?.strip_prefix(' '));
    let text = after_name.min_by_key(|rest| rest.len()).unwrap_or(explanation).to_lowercase();
    let has_any = |words: &[&str]| {
        text.split(|c: char| !c.is_alphanumeric()).any(|word| words.contains(&word))
    };
    let found = REASON_WORDS.iter().find(|(_, words)| has_any(words));
    found.map_or(Reason::Resignation, |&(reason, _)| reason)
}
