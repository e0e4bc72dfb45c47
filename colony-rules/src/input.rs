//! What every game needs for reading its rules, moves and setups, so that all refuse alike.

use crate::SetupError;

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
/// # Errors
/// If `found` is not among them.
pub fn check_revision(found: u32, newest: u32) -> Result<(), SetupError> {
    match found {
        0 => Err(SetupError::new("there is no revision 0 of the rules")),
        _ if found <= newest => Ok(()),
        _ => Err(SetupError::new(format!(
            "this is revision {found} of the rules, newer than revision {newest} that this release plays: upgrade to open it"
        ))),
    }
}
