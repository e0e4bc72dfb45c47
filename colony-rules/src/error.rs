//! The errors that a game raises. Each is a sentence for a person, and a kind for a program.

use std::borrow::Cow;

macro_rules! reason_error {
    ($(#[$doc:meta])* $name:ident, $kind:ident::$usual:ident) => {
        $(#[$doc])*
        ///
        /// Two are equal if their reasons are.
        #[derive(Clone, Debug, Eq, thiserror::Error)]
        #[error("{reason}")]
        pub struct $name {
            kind: $kind,
            reason: Cow<'static, str>,
        }

        impl $name {
            #[doc = concat!("An error with this reason, of the kind [`", stringify!($kind), "::", stringify!($usual), "`].")]
            /// A literal costs no allocation.
            pub fn new(reason: impl Into<Cow<'static, str>>) -> Self {
                $kind::$usual.because(reason)
            }

            /// What went wrong, for a caller to match on.
            pub fn kind(&self) -> $kind {
                self.kind
            }

            /// The reason, as it is displayed.
            pub fn reason(&self) -> &str {
                &self.reason
            }
        }

        impl $kind {
            /// An error of this kind, with this reason.
            pub fn because(self, reason: impl Into<Cow<'static, str>>) -> $name {
                $name { kind: self, reason: reason.into() }
            }
        }

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                self.reason == other.reason
            }
        }
    };
}

reason_error! {
    /// A move that the rules do not allow in this state.
    ///
    /// ```
    /// use colony_rules::{IllegalMove, IllegalMoveKind};
    ///
    /// assert_eq!(IllegalMove::new("you must follow suit").kind(), IllegalMoveKind::Rules);
    /// ```
    IllegalMove, IllegalMoveKind::Rules
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMoveKind {
    /// The game's rules forbid it.
    Rules,
    /// The game has ended.
    GameOver,
    /// The seat may not act, or the move is another seat's.
    WrongSeat,
    /// The text of the move gave a [`ParseError`].
    Unreadable,
}

reason_error! {
    /// Text that is not a move, a position or a seed.
    ///
    /// ```
    /// use colony_rules::{ParseErrorKind, Seed};
    ///
    /// assert_eq!("lucky".parse::<Seed>().unwrap_err().kind(), ParseErrorKind::Malformed);
    /// ```
    ParseError, ParseErrorKind::Malformed
}

/// Why text cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// It does not have the form that is expected.
    Malformed,
    /// It has the form, but does not fit this game or state: it names a piece that is not there, say.
    Impossible,
}

reason_error! {
    /// A board or options from which no game can be made.
    ///
    /// ```
    /// use colony_rules::SetupErrorKind;
    ///
    /// let error = SetupErrorKind::Seats.because("this game is for two");
    /// assert_eq!((error.kind(), error.reason()), (SetupErrorKind::Seats, "this game is for two"));
    /// ```
    SetupError, SetupErrorKind::Invalid
}

/// Why no game can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SetupErrorKind {
    /// A board, a rule or a value does not do.
    Invalid,
    /// The game does not take this many seats.
    Seats,
    /// Text in the setup gave a [`ParseError`].
    Unreadable,
    /// A later release of the game wrote the setup.
    NewerRevision,
}

impl IllegalMove {
    /// No move is legal, because the game has ended.
    pub const GAME_OVER: IllegalMove =
        IllegalMove { kind: IllegalMoveKind::GameOver, reason: Cow::Borrowed("the game is over") };
}

impl From<ParseError> for IllegalMove {
    fn from(error: ParseError) -> IllegalMove {
        match error.kind {
            ParseErrorKind::Malformed => IllegalMoveKind::Unreadable.because(error.reason),
            ParseErrorKind::Impossible => IllegalMoveKind::Rules.because(error.reason),
        }
    }
}

impl From<ParseError> for SetupError {
    fn from(error: ParseError) -> SetupError {
        SetupErrorKind::Unreadable.because(error.reason)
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
