use std::fmt;

/// How many faults are listed; the rest are only counted.
const MAX_FAULTS: usize = 100;

/// How many characters of the user's text a message repeats.
const MAX_QUOTED: usize = 40;

/// One thing wrong with a board, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    kind: BoardErrorKind,
    key: Option<String>,
    place: Option<(usize, usize)>,
    message: String,
}

impl Fault {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { kind: BoardErrorKind::Invalid, key: None, place: None, message: message.into() }
    }

    pub(crate) fn under(key: &str, message: impl Into<String>) -> Self {
        Self { key: Some(key.to_owned()), ..Self::new(message) }
    }

    pub(crate) fn at(mut self, row: usize, column: usize) -> Self {
        self.place = Some((row, column));
        self
    }

    pub(crate) fn of_kind(self, kind: BoardErrorKind) -> Self {
        Self { kind, ..self }
    }

    /// The part of the file at fault, such as `mask`, `layer 2` or `graph.edges`.
    pub fn key(&self) -> Option<&str> {
        self.key.as_deref()
    }

    /// The row of the mask, from 1 at the top. Without a [`key`](Self::key), the file's line.
    pub fn row(&self) -> Option<usize> {
        self.place.map(|(row, _)| row)
    }

    /// The character in that row, from 1, blanks included.
    pub fn column(&self) -> Option<usize> {
        self.place.map(|(_, column)| column)
    }

    /// The cause, without the place.
    pub fn reason(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.key, self.place) {
            (Some(key), Some((row, column))) => write!(f, "{key}, row {row}, column {column}: ")?,
            (Some(key), None) => write!(f, "{key}: ")?,
            (None, Some((line, column))) => write!(f, "line {line}, column {column}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.message)
    }
}

/// Why a board was refused. It prints one [`Fault`] a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardError(Faults);

/// Why a board was refused, for a caller to match on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardErrorKind {
    /// No preset has that name.
    UnknownPreset,
    /// The text is not read as a board file: it is too long, not TOML, or has an unknown key or a
    /// value of the wrong type.
    Malformed,
    /// The description was read, but makes no board or one beyond the limits.
    Invalid,
}

impl BoardError {
    /// What went wrong.
    ///
    /// ```
    /// use colony_boards::{Board, BoardErrorKind, Grid};
    ///
    /// assert_eq!(Board::preset("moon").unwrap_err().kind(), BoardErrorKind::UnknownPreset);
    /// assert_eq!("mask = ".parse::<Board>().unwrap_err().kind(), BoardErrorKind::Malformed);
    /// assert_eq!(Board::rectangle(Grid::Hex, 0, 9).unwrap_err().kind(), BoardErrorKind::Invalid);
    /// ```
    pub fn kind(&self) -> BoardErrorKind {
        self.faults()[0].kind
    }

    /// The faults: at least one, and the first 100 at most.
    ///
    /// ```
    /// # use colony_boards::Board;
    /// let error = "grid = 'square'\nmask = '. ? .'".parse::<Board>().unwrap_err();
    /// assert_eq!(error.faults()[0].key(), Some("mask"));
    /// assert_eq!(error.faults()[0].column(), Some(3));
    /// ```
    pub fn faults(&self) -> &[Fault] {
        &self.0.listed
    }
}

impl From<Fault> for BoardError {
    fn from(fault: Fault) -> Self {
        let mut faults = Faults::default();
        faults.push(fault);
        Self(faults)
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.faults().iter().map(Fault::to_string).collect();
        f.write_str(&lines.join("\n"))?;
        match self.0.unlisted {
            0 => Ok(()),
            count => write!(f, "\nand {count} more"),
        }
    }
}

/// The message, so that a game can write `.map_err(SetupError::new)?`.
impl From<BoardError> for std::borrow::Cow<'static, str> {
    fn from(error: BoardError) -> Self {
        error.to_string().into()
    }
}

impl std::error::Error for BoardError {}

/// The faults found so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Faults {
    listed: Vec<Fault>,
    unlisted: usize,
}

impl Faults {
    pub fn push(&mut self, fault: Fault) {
        if self.listed.len() < MAX_FAULTS {
            self.listed.push(fault);
        } else {
            self.unlisted += 1;
        }
    }

    pub fn add(&mut self, key: &str, message: impl Into<String>) {
        self.push(Fault::under(key, message));
    }

    /// Fails if anything was found.
    pub fn check(&self) -> Result<(), BoardError> {
        if self.listed.is_empty() { Ok(()) } else { Err(BoardError(self.clone())) }
    }

    /// Gives up at a fault that makes further checks pointless.
    pub fn end_with(&mut self, fault: Fault) -> BoardError {
        self.push(fault);
        BoardError(self.clone())
    }
}

/// The user's text made safe for a one-line message: shortened, control characters escaped.
pub(crate) fn excerpt(text: &str) -> String {
    let mut shown: String = printable(text.chars().take(MAX_QUOTED));
    if text.chars().nth(MAX_QUOTED).is_some() {
        shown.push('…');
    }
    shown
}

pub(crate) fn quoted(text: &str) -> String {
    format!("`{}`", excerpt(text))
}

pub(crate) fn printable(text: impl Iterator<Item = char>) -> String {
    let mut shown = String::new();
    for character in text {
        match character {
            '"' | '\'' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown
}
