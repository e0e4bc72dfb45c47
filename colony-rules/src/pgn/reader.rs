//! Splitting a stream of PGN into games.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use super::draft::Draft;
use super::tokens::{Token, next_token, starts_with_tag};
use super::{PgnError, PgnGame};

/// The longest line that is read, in bytes.
const MAX_LINE: usize = 16 << 20;

/// Reads the games of a PGN one at a time, so a file of any length needs little memory.
///
/// A bad game gives an error and reading goes on with the next. Text is UTF-8, or else Latin-1.
///
/// ```
/// use colony_rules::pgn::PgnReader;
///
/// let text = "1. b6 {a comment} a2 *  1. f1 (1. f2) f7 *";
/// let games: Vec<_> = PgnReader::new(text.as_bytes()).collect::<Result<_, _>>()?;
/// assert_eq!(games[1].moves().collect::<Vec<_>>(), ["f1", "f7"]);
/// # Ok::<(), colony_rules::pgn::PgnError>(())
/// ```
#[derive(Debug)]
pub struct PgnReader<R> {
    input: R,
    line: usize,
    /// The present line, and how many of its bytes are still to be scanned.
    text: String,
    unscanned: usize,
    after_carriage_return: bool,
    exhausted: bool,
    games: usize,
    draft: Option<Draft>,
    /// The line on which an open comment began.
    comment: Option<usize>,
    ready: VecDeque<Result<PgnGame, PgnError>>,
}

impl<R: BufRead> PgnReader<R> {
    /// A reader of `input`. For a string, pass `text.as_bytes()`.
    pub fn new(input: R) -> Self {
        PgnReader {
            input,
            line: 0,
            text: String::new(),
            unscanned: 0,
            after_carriage_return: false,
            exhausted: false,
            games: 0,
            draft: None,
            comment: None,
            ready: VecDeque::new(),
        }
    }

    /// The next line, which may end in LF, CRLF or CR.
    fn read_line(&mut self) -> io::Result<Option<String>> {
        let mut bytes = Vec::new();
        loop {
            let buffer = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                buffer => buffer?,
            };
            if buffer.is_empty() {
                return Ok((!bytes.is_empty()).then(|| decode(bytes)));
            }
            if std::mem::take(&mut self.after_carriage_return) && buffer[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = buffer.iter().position(|&byte| byte == b'\n' || byte == b'\r');
            let taken = end.unwrap_or(buffer.len());
            if bytes.len() + taken > MAX_LINE {
                return Err(io::Error::other(format!(
                    "a line is longer than {} MiB",
                    MAX_LINE >> 20
                )));
            }
            bytes.extend_from_slice(&buffer[..taken]);
            if buffer[..taken].contains(&0) {
                return Err(io::Error::other("this is not UTF-8 text: it holds a zero byte"));
            }
            self.after_carriage_return = buffer.get(taken) == Some(&b'\r');
            self.input.consume(taken + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(decode(bytes)));
            }
        }
    }

    fn begin_line(&mut self, text: String) {
        // A comment that runs into the tags of the next game was never closed.
        if self.comment.is_some() && starts_with_tag(&text) && !text.contains('}') {
            self.finish();
        }
        if self.comment.is_some() || !text.starts_with('%') {
            (self.unscanned, self.text) = (text.len(), text);
        }
    }

    /// Stops after a game, since one line may hold millions. Returns how many bytes are left.
    fn scan(&mut self, mut rest: &str) -> usize {
        while self.ready.is_empty() {
            if self.comment.is_some() {
                let Some((_, after)) = rest.split_once('}') else { return 0 };
                (self.comment, rest) = (None, after);
            }
            let Some(token) = next_token(&mut rest) else { return 0 };
            self.accept(token);
        }
        rest.len()
    }

    fn accept(&mut self, token: Token) {
        if token == Token::OpenComment {
            self.comment = Some(self.line);
            return;
        }
        if self.draft.as_ref().is_some_and(|draft| draft.ends_before(&token)) {
            self.finish();
        }
        let line = self.line;
        let draft = self.draft();
        if let Err(cause) = draft.add(token, line) {
            draft.fail(line, cause);
        }
        if draft.has_result() {
            self.finish();
        }
    }

    fn draft(&mut self) -> &mut Draft {
        self.draft.get_or_insert_with(|| {
            self.games += 1;
            Draft::new(self.games, self.line)
        })
    }

    fn finish(&mut self) {
        if let Some(line) = self.comment.take() {
            self.draft().fail(line, "unclosed comment: no `}` follows its `{`");
        }
        self.ready.extend(self.draft.take().map(Draft::finish));
    }
}

fn decode(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| error.into_bytes().into_iter().map(char::from).collect())
}

impl<R: BufRead> Iterator for PgnReader<R> {
    type Item = Result<PgnGame, PgnError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.exhausted {
            if self.unscanned > 0 {
                let text = std::mem::take(&mut self.text);
                self.unscanned = self.scan(&text[text.len() - self.unscanned..]);
                self.text = text;
                continue;
            }
            self.line += 1;
            match self.read_line() {
                Ok(Some(text)) => self.begin_line(text),
                end => {
                    if let Err(error) = end {
                        let line = self.line;
                        self.draft().fail(line, error);
                    }
                    self.finish();
                    self.exhausted = true;
                }
            }
        }
        self.ready.pop_front()
    }
}
