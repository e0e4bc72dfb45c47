//! The errors that a game raises. Each is a sentence for a person.

use std::borrow::Cow;

macro_rules! reason_error {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
        #[error("{0}")]
        pub struct $name(Cow<'static, str>);

        impl $name {
            /// An error with this reason. A literal costs no allocation.
            pub fn new(reason: impl Into<Cow<'static, str>>) -> Self {
                Self(reason.into())
            }

            /// The reason, as it is displayed.
            pub fn reason(&self) -> &str {
                &self.0
            }
        }
    };
}

reason_error! {
    /// A move that the rules do not allow in this state.
    IllegalMove
}

reason_error! {
    /// Text that is not a move, a position or a seed.
    ParseError
}

reason_error! {
    /// A board or options from which no game can be made.
    SetupError
}

impl IllegalMove {
    /// No move is legal, because the game has ended.
    pub const GAME_OVER: IllegalMove = IllegalMove(Cow::Borrowed("the game is over"));
}

impl From<ParseError> for IllegalMove {
    fn from(error: ParseError) -> IllegalMove {
        IllegalMove(error.0)
    }
}

impl From<ParseError> for SetupError {
    fn from(error: ParseError) -> SetupError {
        SetupError(error.0)
    }
}

/// Shortens text that is shown without quotes, such as JSON.
pub(crate) fn excerpt(text: &str) -> String {
    const SHOWN: usize = 120;
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
