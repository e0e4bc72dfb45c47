//! What every game needs for reading its rules, moves and setups, so that all refuse alike.

#[cfg(feature = "decode")]
mod decode;

#[cfg(feature = "decode")]
pub use decode::{decode, decode_stream};

use crate::{IllegalMove, IllegalMoveKind, Match, Notation, SetupError, SetupErrorKind};

/// Someone's text for use in a message: in backticks, cut short, and with control characters escaped.
///
/// ```
/// assert_eq!(colony_rules::input::quoted("a\n1"), r"`a\n1`");
/// ```
pub fn quoted(text: &str) -> String {
    const SHOWN: usize = 60;
    let mut quote = String::from("`");
    for (index, character) in text.chars().take(SHOWN + 1).enumerate() {
        match character {
            _ if index == SHOWN => quote.push('…'),
            '"' | '\'' | '\\' => quote.push(character),
            _ => quote.extend(character.escape_debug()),
        }
    }
    quote + "`"
}

/// Reads `on`, `true`, `yes` or `1`, and `off`, `false`, `no`, `none` or `0`, in any case.
///
/// ```
/// use colony_rules::input::switch;
///
/// assert_eq!([" Yes", "off", "2"].map(switch), [Some(true), Some(false), None]);
/// ```
pub fn switch(text: &str) -> Option<bool> {
    match text.trim().to_ascii_lowercase().as_str() {
        "on" | "true" | "yes" | "1" => Some(true),
        "off" | "false" | "no" | "none" | "0" => Some(false),
        _ => None,
    }
}

/// Checks the revision of the rules in a [setup](crate::Recordable::Setup). Revisions count from 1, and a
/// game plays each one up to its `newest`.
///
/// ```
/// # use colony_rules::{SetupErrorKind, input::check_revision};
/// assert!(check_revision(1, 2).is_ok());
/// assert_eq!(check_revision(3, 2).unwrap_err().kind(), SetupErrorKind::NewerRevision);
/// ```
///
/// # Errors
/// If `found` is not among them.
pub fn check_revision(found: u32, newest: u32) -> Result<(), SetupError> {
    match found {
        0 => Err(SetupError::new("there is no revision 0 of the rules")),
        _ if found <= newest => Ok(()),
        _ => Err(SetupErrorKind::NewerRevision.because(format!(
            "this is revision {found} of the rules, newer than revision {newest} that this release plays: upgrade to open it"
        ))),
    }
}

/// Plays a list of moves as people type it: apart by blanks or commas, or joined where the game
/// [splits](Notation::split_moves) them.
///
/// ```
/// # #[cfg(feature = "colony")] {
/// use colony_rules::{Match, colony::Colony, input::play_moves};
///
/// let mut played = Match::new(Colony::preset("ataxx")?, 7);
/// play_moves(&mut played, "b6, a2 g2")?;
/// assert_eq!(played.plies(), 3);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// With the move's number, if it is illegal. The moves before it stay played.
pub fn play_moves<G: Notation>(played: &mut Match<G>, text: &str) -> Result<(), IllegalMove> {
    let words = text.split_whitespace().map(|word| word.trim_matches([',', '\u{feff}']));
    let words = words.filter(|word| !word.is_empty());
    let is_alone = words.clone().nth(1).is_none();
    let mut number = 0;
    for word in words {
        let moves = played.game().split_moves(word);
        // In test sets of Connect Four, the number after the moves is their score.
        if moves.len() > 1 && !is_alone && word.bytes().all(|byte| byte.is_ascii_digit()) {
            let cause = format!("{} joins several moves, so it must stand alone", quoted(word));
            return Err(IllegalMoveKind::Unreadable.because(cause));
        }
        for mv in moves {
            number += 1;
            played.play_text(mv).map_err(|why| {
                why.kind().because(format!("move {number} is illegal: {}: {why}", quoted(mv)))
            })?;
        }
    }
    Ok(())
}
