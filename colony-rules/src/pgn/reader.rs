//! Splitting a stream of PGN into games.

use std::collections::VecDeque;
use std::io::BufRead;

use super::draft::Draft;
use super::lines::Lines;
use super::tag::{self, starts_with_tag};
use super::tokens::{Token, is_blank, next_token};
use super::{PgnError, PgnErrorKind, PgnGame};

/// How far the end of a comment is looked for after a tag within it, in bytes of memory.
const LOOK_AHEAD: usize = 1 << 20;
/// A tag has four tokens, and each may have a line of its own.
const LINES_OF_A_TAG: usize = 4;

/// Reads the games of a PGN one at a time, so a file of any length needs little memory.
///
/// A bad game gives an error and reading goes on with the next. A line is UTF-8, or else Latin-1,
/// which the feature `decode` widens to Windows-1252.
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
    lines: Lines<R>,
    /// The present line, and how many of its bytes are still to be scanned.
    text: String,
    unscanned: usize,
    /// Whether a blank line stands between the last token and the next.
    new_paragraph: bool,
    exhausted: bool,
    games: usize,
    draft: Option<Draft>,
    comment: Option<Comment>,
    ready: VecDeque<Result<PgnGame, PgnError>>,
}

/// A comment whose `}` has not been reached.
#[derive(Debug)]
struct Comment {
    line: usize,
    is_known_to_close: bool,
}

impl<R: BufRead> PgnReader<R> {
    /// A reader of `input`. For a string, pass `text.as_bytes()`.
    pub fn new(input: R) -> Self {
        PgnReader {
            lines: Lines::new(input),
            text: String::new(),
            unscanned: 0,
            new_paragraph: false,
            exhausted: false,
            games: 0,
            draft: None,
            comment: None,
            ready: VecDeque::new(),
        }
    }

    fn begin_line(&mut self, mut text: String) {
        if self.comment.as_ref().is_some_and(|comment| !comment.is_known_to_close)
            && starts_with_tag(&text)
        {
            self.settle_comment(&text);
        }
        if self.comment.is_none() {
            if text.trim_start_matches('\u{feff}').starts_with('%') {
                return;
            }
            self.new_paragraph |= text.chars().all(is_blank);
            self.complete_tag(&mut text);
            if self.draft.as_ref().is_none_or(Draft::expects_tags) && tag::lacks_bracket(&text) {
                return self.accept(tag::refusal(&text));
            }
        }
        self.unscanned = text.len();
        self.text = text;
    }

    /// A tag within a comment is quoted there if the next brace closes the comment. Otherwise the
    /// comment was never closed, and the tag opens the next game.
    fn settle_comment(&mut self, line: &str) {
        let first_brace = |line: &str| line.chars().find(|mark| "{}".contains(*mark));
        let mut brace = line.contains('}').then_some('}');
        let mut skipped = 0;
        let mut held = 0;
        while brace.is_none() && held < LOOK_AHEAD {
            let Some(ahead) = self.lines.peek(skipped) else { break };
            brace = first_brace(ahead);
            skipped += 1;
            held += ahead.len() + size_of::<String>();
        }
        match &mut self.comment {
            Some(comment) if brace == Some('}') => comment.is_known_to_close = true,
            _ => self.finish(),
        }
    }

    /// Joins the lines of a tag that is spread over several.
    fn complete_tag(&mut self, text: &mut String) {
        for _ in 1..LINES_OF_A_TAG {
            if !tag::is_unfinished(text)
                || !self.lines.peek(0).is_some_and(|next| tag::continues(text, next))
            {
                return;
            }
            if let Some(Ok(next)) = self.lines.take() {
                let next = next.trim_start();
                text.extend((!next.starts_with('"')).then_some(' '));
                text.push_str(next);
            }
        }
    }

    /// Stops after a game, since one line may hold millions. Returns how many bytes are left.
    fn scan(&mut self, mut rest: &str) -> usize {
        while self.ready.is_empty() {
            if self.comment.is_some() {
                let Some((_, after)) = rest.split_once('}') else { return 0 };
                self.comment = None;
                rest = after;
            }
            let Some(token) = next_token(&mut rest) else { return 0 };
            self.accept(token);
        }
        rest.len()
    }

    fn accept(&mut self, token: Token) {
        let line = self.lines.number();
        if token == Token::OpenComment {
            self.comment = Some(Comment { line, is_known_to_close: false });
            return;
        }
        let new_paragraph = std::mem::take(&mut self.new_paragraph);
        if self.draft.as_ref().is_some_and(|draft| draft.ends_before(&token, new_paragraph)) {
            self.finish();
        }
        let draft = self.draft();
        if let Err(cause) = draft.add(token, line) {
            draft.fail(PgnErrorKind::Malformed, line, cause);
        }
    }

    fn draft(&mut self) -> &mut Draft {
        self.draft.get_or_insert_with(|| {
            self.games += 1;
            Draft::new(self.games, self.lines.number())
        })
    }

    /// Reports a fault of the stream, which is not that of a game that has had its result.
    fn fail(&mut self, kind: PgnErrorKind, line: usize, cause: impl ToString) {
        self.ready.extend(self.draft.take_if(|draft| draft.has_result()).map(Draft::finish));
        self.draft().fail(kind, line, cause);
    }

    fn finish(&mut self) {
        if let Some(comment) = self.comment.take() {
            let cause = "unclosed comment: no `}` follows its `{`";
            self.fail(PgnErrorKind::Malformed, comment.line, cause);
        }
        self.ready.extend(self.draft.take().map(Draft::finish));
    }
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
            match self.lines.take() {
                Some(Ok(text)) => self.begin_line(text),
                end => {
                    if let Some(Err(error)) = end {
                        self.fail(PgnErrorKind::Stream, self.lines.number(), error);
                    }
                    self.finish();
                    self.exhausted = true;
                }
            }
        }
        self.ready.pop_front()
    }
}
