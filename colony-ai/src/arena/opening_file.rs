//! Files of openings.

use std::fmt;

use colony_rules::pgn::{PgnGame, PgnReader};
use colony_rules::{Match, Notation, ParseError};

use super::ArenaError;
use super::opening_line::{read_line, without_comment};

const MAX_OPENINGS: usize = 200_000;
const MAX_LINE_BYTES: usize = 1 << 20;

type Open<'a, G> = Box<dyn Fn(&str) -> Result<Match<G>, String> + Send + Sync + 'a>;

/// The openings of a file, for [`Arena::from_book`](super::Arena::from_book). They are checked
/// when they are read and then kept as text, so a book takes little more memory than its file.
///
/// ```
/// # #[cfg(feature = "colony")] {
/// use colony_ai::arena::OpeningBook;
/// use colony_rules::{Match, PositionText, colony::Colony, pgn::PgnGame};
///
/// let start = Match::new(Colony::preset("ataxx")?, 0);
/// let book = OpeningBook::read("1. b6 a2 *  1. f1 *", start, Colony::starting_at, PgnGame::start)?;
/// assert!(book.iter().map(|opening| opening.plies()).eq([2, 1]));
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct OpeningBook<'a, G: Notation> {
    openings: Vec<Box<str>>,
    open: Open<'a, G>,
}

impl<'a, G: Notation + Clone + 'a> OpeningBook<'a, G> {
    /// Reads a PGN, or else one opening a line as [`read_openings`] does.
    ///
    /// A game of a PGN goes on from `start`, or from what `place` makes of its `FEN` tag, and its
    /// result is ignored. One with a `GameSetup` tag brings its own board and rules, which `set_up`
    /// reads; that is usually [`PgnGame::start`].
    ///
    /// # Errors
    /// As [`read_openings`].
    pub fn read<E: fmt::Display>(
        text: &str,
        start: Match<G>,
        place: impl Fn(&G, &str) -> Result<G, ParseError> + Send + Sync + 'a,
        set_up: impl Fn(&PgnGame) -> Result<Match<G>, E> + Send + Sync + 'a,
    ) -> Result<Self, ArenaError>
    where
        Match<G>: Send + Sync,
    {
        let text = plain_text(text);
        if !is_pgn(&text) {
            let open = move |line: &str| read_line(line, &start, &place).and_then(unfinished);
            let openings = each_line(&text, |line| open(line).map(|_| line.into()))?;
            return Ok(OpeningBook { openings, open: Box::new(open) });
        }
        let play = move |game: &PgnGame| {
            let at_game = |cause: String| format!("game {}: {cause}", game.number());
            let mut played = match (game.tag("GameSetup"), game.tag("FEN")) {
                (Some(_), _) => set_up(game).map_err(|error| error.to_string())?,
                (None, Some(fen)) => place(start.game(), fen)
                    .map(|placed| Match::new(placed, start.seed()))
                    .map_err(|error| at_game(format!("FEN tag: {error}")))?,
                (None, None) => start.clone(),
            };
            game.play_moves(&mut played).map_err(|error| error.to_string())?;
            unfinished(played).map_err(at_game)
        };
        let openings = each_game(&text, |game| play(game).map(|_| game.to_string().into()))?;
        let open = move |text: &str| {
            let game = PgnReader::new(text.as_bytes()).next().ok_or("it holds no game")?;
            play(&game.map_err(|error| error.to_string())?)
        };
        Ok(OpeningBook { openings, open: Box::new(open) })
    }
}

impl<G: Notation> OpeningBook<'_, G> {
    /// The openings, in the order of the file. Each is played when it is asked for.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Match<G>> {
        (0..self.openings.len()).map(|index| self.get(index))
    }

    pub(super) fn get(&self, index: usize) -> Match<G> {
        (self.open)(&self.openings[index]).expect("the opening was played when the book was read")
    }
}

impl<G: Notation> fmt::Debug for OpeningBook<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OpeningBook")
            .field("openings", &self.openings.len())
            .finish_non_exhaustive()
    }
}

/// Reads one opening a line, for [`Arena::from_openings`](super::Arena::from_openings). An
/// [`OpeningBook`] also reads PGN, and takes far less memory.
///
/// A line is a position, with or without the operations of EPD; a position followed by `moves` and
/// some moves; or moves alone, which go on from `start`. Blank lines are skipped, and so are comments:
/// from `;`, or from a `#` that begins a word. `place` turns a position into a game; it is usually
/// [`PositionText::starting_at`](colony_rules::PositionText::starting_at).
///
/// # Errors
/// With the line's number, if it is no position, a move is illegal or the game is over; or if there
/// is no opening at all, over 200,000, or a line of over 1 MiB.
pub fn read_openings<G: Notation + Clone>(
    text: &str,
    start: &Match<G>,
    place: impl Fn(&G, &str) -> Result<G, ParseError>,
) -> Result<Vec<Match<G>>, ArenaError> {
    each_line(&plain_text(text), |line| read_line(line, start, &place).and_then(unfinished))
}

fn plain_text(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\u{200b}', '\u{1a}'], "")
}

/// A PGN opens with a tag, a comment in braces, or the number of its first move.
fn is_pgn(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim);
    let first = lines.find(|line| !line.is_empty() && !line.starts_with(['#', ';', '%']));
    let first = first.unwrap_or_default();
    let is_followed = |mark: char, by: fn(char) -> bool| {
        first.strip_prefix(mark).is_some_and(|rest| rest.trim_start().starts_with(by))
    };
    // A position may look like these too: JSON, or a row with `.` for an empty cell.
    let has_rows = first.split_whitespace().next().is_some_and(|word| word.contains('/'));
    is_followed('[', char::is_alphabetic) && first.contains(['"', '“'])
        || first.strip_prefix('[').is_some_and(|name| name.chars().all(char::is_alphabetic))
        || first == "{"
        || is_followed('{', |next| next != '"')
        || first.starts_with("1.") && !has_rows && first.contains(' ')
}

fn each_line<T>(
    text: &str,
    read: impl Fn(&str) -> Result<T, String>,
) -> Result<Vec<T>, ArenaError> {
    let at_line = |number: usize, cause: String| format!("line {number}: {cause}");
    let numbered = (1..).zip(text.lines());
    let filled = numbered.filter(|(_, line)| !without_comment(line).trim().is_empty());
    if let Some((number, _)) = filled.clone().nth(MAX_OPENINGS) {
        return Err(ArenaError::Opening(at_line(number, too_many())));
    }
    gather(filled.map(|(number, line)| {
        if line.len() > MAX_LINE_BYTES {
            return Err(at_line(number, format!("it is longer than {} MiB", MAX_LINE_BYTES >> 20)));
        }
        read(line).map_err(|cause| at_line(number, cause))
    }))
}

fn each_game<T>(
    text: &str,
    read: impl Fn(&PgnGame) -> Result<T, String>,
) -> Result<Vec<T>, ArenaError> {
    gather(PgnReader::new(text.as_bytes()).map(|game| {
        let game = game.map_err(|error| error.to_string())?;
        if game.number() > MAX_OPENINGS {
            return Err(format!("game {}: {}", game.number(), too_many()));
        }
        read(&game)
    }))
}

fn gather<T>(openings: impl Iterator<Item = Result<T, String>>) -> Result<Vec<T>, ArenaError> {
    let openings: Vec<T> = openings.collect::<Result<_, _>>().map_err(ArenaError::Opening)?;
    if openings.is_empty() {
        return Err(ArenaError::Opening("there is no opening in it".into()));
    }
    Ok(openings)
}

fn too_many() -> String {
    format!("a file may hold {MAX_OPENINGS} openings at most")
}

fn unfinished<G: Notation>(played: Match<G>) -> Result<Match<G>, String> {
    if played.status().is_over() { Err("the game is already over".into()) } else { Ok(played) }
}
