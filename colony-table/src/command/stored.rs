//! Games in files: records and PGN.

use std::io::{BufRead, Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use colony_rules::pgn::{PgnGame, PgnReader};
use colony_rules::{Meta, Record};
use serde::de::IgnoredAny;

use super::{limits, reading};
use crate::App;
use crate::play::Play;

/// How much of a file is looked at to tell JSON from PGN.
const SNIFFED_BYTES: u64 = 4096;

/// One game of a file, not yet checked against the rules.
pub enum Stored {
    /// A record, and its place in the file from 1.
    Record(Box<Record>, usize),
    Pgn(PgnGame),
}

impl Stored {
    /// Verifies the game by playing it again. `unnamed` is the game of a PGN that does not say.
    pub fn replay(self, app: &App, unnamed: Option<&str>) -> Result<(Box<dyn Play>, Meta)> {
        match self {
            Stored::Record(mut record, number) => {
                let verify = || anyhow::Ok(app.games.find(record.game_id())?.verify(&record)?);
                Ok((
                    verify().with_context(|| format!("game {number}"))?,
                    std::mem::take(record.meta_mut()),
                ))
            }
            Stored::Pgn(game) => {
                let listed = app.games.find_or_first(game.game_id().or(unnamed));
                Ok(listed.with_context(|| format!("game {}", game.number()))?.read_pgn(&game)?)
            }
        }
    }
}

/// The games of a file, one at a time. A bad one is an error among the others.
pub fn read_all(path: &Path) -> Result<Box<dyn Iterator<Item = Result<Stored>>>> {
    let unreadable = || reading::cannot_read(path);
    let mut input = reading::open_text(path)?;
    let mut head = Vec::new();
    input.by_ref().take(SNIFFED_BYTES).read_to_end(&mut head).with_context(unreadable)?;
    let opens_json = opens_json(&head);
    let first_line = head.trim_ascii_start().split(|&byte| byte == b'\n').next().unwrap_or(&[]);
    let is_spread_out = first_line.starts_with(b"[") || first_line.trim_ascii_end() == b"{";
    let input = Cursor::new(head).chain(input);

    let ending = reading::ending(path);
    if ending == "jsonl" && !is_spread_out {
        return Ok(Box::new(read_lines(input)));
    }
    if opens_json || ending == "json" {
        let bytes = reading::read_bytes(input, limits::JSON_MIB).with_context(unreadable)?;
        return Ok(Box::new(read_values(bytes)));
    }
    Ok(Box::new(PgnReader::new(input).map(|game| Ok(Stored::Pgn(game?)))))
}

/// Whether a file with these first bytes holds records. PGN may open with a brace or a bracket too.
pub fn opens_json(head: &[u8]) -> bool {
    let mut marks = head.iter().filter(|byte| !byte.is_ascii_whitespace());
    matches!((marks.next(), marks.next()), (Some(b'{'), Some(b'"')) | (Some(b'['), Some(b'{')))
}

/// The game of a file that holds just one.
pub fn read_one(app: &App, path: &Path) -> Result<Stored> {
    let name = path.display();
    let mut games = read_all(path)?;
    let first = games.next().ok_or_else(|| anyhow!("{name} holds no game"))?;
    let first = first.with_context(|| name.to_string())?;
    if games.next().is_some() {
        let app = app.games.name();
        bail!("{name} holds several games: `{app} convert {name} game.json` gives each a file");
    }
    Ok(first)
}

/// How games are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// One record.
    Json,
    /// A record on each line.
    JsonLines,
    Pgn,
}

impl Format {
    /// The format that a file's ending names.
    pub fn of(path: &Path) -> Option<Format> {
        match reading::ending(path).as_str() {
            "json" => Some(Format::Json),
            "jsonl" => Some(Format::JsonLines),
            "pgn" => Some(Format::Pgn),
            _ => None,
        }
    }

    /// The game as text, unless that could not be read back.
    pub fn write(self, play: &dyn Play, meta: &Meta) -> Result<String> {
        Ok(match self {
            Format::Json => play.record(meta).checked_text()?,
            Format::JsonLines => play.record(meta).checked_line()?,
            Format::Pgn => play.pgn(meta)?,
        })
    }
}

fn read_lines(input: impl BufRead) -> impl Iterator<Item = Result<Stored>> {
    let lines = reading::lines(input, limits::RECORD_MIB);
    let filled = lines.filter(|line| !line.as_ref().is_ok_and(|line| line.trim_ascii().is_empty()));
    (1..).zip(filled).map(|(number, line)| {
        parse_record(number, &line.with_context(|| format!("game {number}"))?)
    })
}

/// Reads JSON values that follow one another or stand in one array. From the first malformed one
/// on, all is one piece.
fn read_values(bytes: Vec<u8>) -> impl Iterator<Item = Result<Stored>> {
    let is_array = matches!(bytes.trim_ascii(), [b'[', .., b']']);
    let end = bytes.trim_ascii_end().len() - usize::from(is_array);
    let mut start = if is_array { bytes.len() - bytes.trim_ascii_start().len() + 1 } else { 0 };
    (1..).map_while(move |number| {
        let rest = Some(bytes[start..end].trim_ascii_start()).filter(|rest| !rest.is_empty())?;
        // No more is looked at than a record may have, whatever is nested in it.
        let near = &rest[..rest.len().min(Record::MAX_BYTES + 1)];
        let mut values = serde_json::Deserializer::from_slice(near).into_iter::<IgnoredAny>();
        if !matches!(values.next(), Some(Ok(_))) {
            start = end;
            return Some(parse_record(number, near));
        }
        let (piece, after) = rest.split_at(values.byte_offset());
        let after =
            after.trim_ascii_start().strip_prefix(b",").filter(|_| is_array).unwrap_or(after);
        start = end - after.len();
        Some(parse_record(number, piece))
    })
}

fn parse_record(number: usize, bytes: &[u8]) -> Result<Stored> {
    let parse = || anyhow::Ok(reading::as_text(bytes)?.parse()?);
    Ok(Stored::Record(Box::new(parse().with_context(|| format!("game {number}"))?), number))
}
