//! Results go to standard output and all else to standard error. Unlike `println!`, nothing here
//! panics when a pipe is closed or a disk is full.

use std::fmt::{self, Display};
use std::io::{self, Write};

use anyhow::{Context, Result};
use serde::Serialize;

/// Nobody reads standard output any more. A subcommand that ends with this error has done its job.
#[derive(Debug)]
#[non_exhaustive]
pub struct ClosedPipe;

impl Display for ClosedPipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("standard output is closed")
    }
}

impl std::error::Error for ClosedPipe {}

/// Prints text as it is, at once.
///
/// # Errors
/// [`ClosedPipe`], or another failure to write.
pub fn text(text: impl Display) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match write!(stdout, "{text}").and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(ClosedPipe.into()),
        written => written.context("cannot write to standard output"),
    }
}

/// As [`text`], for work that must go on when nobody reads about it.
pub(crate) fn text_if_read(what: impl Display) -> Result<()> {
    text(what).or_else(|error| if error.is::<ClosedPipe>() { Ok(()) } else { Err(error) })
}

/// As [`line`](line()), for work that must go on when nobody reads about it.
///
/// # Errors
/// If standard output is open and cannot be written.
pub fn line_if_read(line: impl Display) -> Result<()> {
    text_if_read(format_args!("{line}\n"))
}

/// Prints a line of the result.
///
/// # Errors
/// As [`text`].
pub fn line(line: impl Display) -> Result<()> {
    text(format_args!("{line}\n"))
}

/// Prints the result as one line of JSON.
pub(crate) fn json(value: &impl Serialize) -> Result<()> {
    line(serde_json::to_string(value)?)
}

/// Prints a line to standard error.
pub fn note(line: impl Display) {
    // There is nowhere left to report a failure.
    let _ = writeln!(io::stderr(), "{}", printable(&line.to_string()));
}

/// Text from a file, without the control characters that a terminal would obey.
///
/// ```
/// assert_eq!(colony_table::command::output::printable("\x1b[2J\n"), "\u{fffd}[2J\n");
/// ```
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}")
}

pub(crate) fn one_line(text: &str) -> String {
    printable(text).replace('\n', " ")
}

/// Breaks text at blanks into lines of at most `width` characters, where its words allow.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => {
                *line += " ";
                *line += word;
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// The lines of a text. Only those that are too long are wrapped, and so lose their spacing.
pub(crate) fn fit_lines(text: &str, width: usize) -> Vec<String> {
    let fitted = |line: &str| {
        if line.chars().count() <= width { vec![line.to_owned()] } else { wrap(line, width) }
    };
    text.lines().flat_map(fitted).collect()
}

/// Moves in a row. Commas part them if blanks would not.
pub(crate) fn move_list(moves: &[String]) -> String {
    moves.join(if moves.iter().any(|text| text.contains(' ')) { ", " } else { " " })
}
