/// Why text names no cell of a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CellError {
    /// The text is empty.
    #[error("a square is missing")]
    Empty,
    /// The text does not have the form of a name.
    #[error("`{0}` is not a square")]
    Malformed(String),
    /// The file lies beyond the board.
    #[error("file {0} is off the board")]
    File(String),
    /// The board has Go's names, whose files skip `i`.
    #[error("there is no file {0}: the files of this board skip the letter i")]
    SkippedFile(String),
    /// The rank lies beyond the board.
    #[error("rank {0} is off the board")]
    Rank(String),
    /// The board has no such layer.
    #[error("layer {0} is off the board")]
    Layer(String),
    /// The board has no cell or hole of that name.
    #[error("the board has no cell `{0}`")]
    Missing(String),
}

/// The message, so that a game can write `.map_err(ParseError::new)?`.
impl From<CellError> for std::borrow::Cow<'static, str> {
    fn from(error: CellError) -> Self {
        error.to_string().into()
    }
}
