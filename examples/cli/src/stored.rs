//! Games in files: records and PGN.

use std::io::{BufRead, Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use colony_room::catalog::{GameId, Playable};
use colony_rules::pgn::{PgnGame, PgnReader};
use colony_rules::{Match, Meta, Record};
use serde::de::IgnoredAny;

use crate::{files, limits};

/// How much of a file is looked at to tell JSON from PGN.
const SNIFFED_BYTES: u64 = 4096;

/// One game of a file, not yet checked against the rules.
pub enum Stored {
    /// A record, and its place in the file from 1.
    Record(Box<Record>, usize),
    Pgn(PgnGame),
}

impl Stored {
    /// Which game this is. `unnamed` stands in for a PGN that does not say.
    pub fn id(&self, unnamed: GameId) -> Result<GameId> {
        let (name, number) = match self {
            Stored::Record(record, number) => (Some(record.game_id()), *number),
            Stored::Pgn(game) => (game.game_id(), game.number()),
        };
        name.map_or(Ok(unnamed), str::parse).with_context(|| format!("game {number}"))
    }

    /// Verifies the game by playing it again.
    pub fn replay<G: Playable>(&self) -> Result<(Match<G>, Meta)> {
        match self {
            Stored::Record(record, number) => {
                let played = record.verify().with_context(|| format!("game {number}"))?;
                Ok((played, record.meta().clone()))
            }
            Stored::Pgn(game) => {
                let played = game.replay::<G>()?;
                let meta = game.meta(played.game());
                Ok((played, meta))
            }
        }
    }
}

/// The games of a file, one at a time. A bad one is an error among the others.
pub fn read_all(path: &Path) -> Result<Box<dyn Iterator<Item = Result<Stored>>>> {
    let unreadable = || format!("cannot read {}", path.display());
    let mut input = files::open_text(path)?;
    let mut head = Vec::new();
    input.by_ref().take(SNIFFED_BYTES).read_to_end(&mut head).with_context(unreadable)?;
    let mut marks = head.iter().filter(|byte| !byte.is_ascii_whitespace());
    let opening = (marks.next(), marks.next());
    let opens_json = matches!(opening, (Some(b'{'), Some(b'"')) | (Some(b'['), Some(b'{')));
    let first_line = head.trim_ascii_start().split(|&byte| byte == b'\n').next().unwrap_or(&[]);
    let is_spread_out = first_line.starts_with(b"[") || first_line.trim_ascii_end() == b"{";
    let input = Cursor::new(head).chain(input);

    let ending = files::ending(path);
    if ending == "jsonl" && !is_spread_out {
        return Ok(Box::new(read_lines(input)));
    }
    if opens_json || ending == "json" {
        let text = files::read_rest(input, limits::JSON_MIB).with_context(unreadable)?;
        return Ok(Box::new(read_values(text)));
    }
    Ok(Box::new(PgnReader::new(input).map(|game| Ok(Stored::Pgn(game?)))))
}

/// The game of a file that holds just one.
pub fn read_one(path: &Path) -> Result<Stored> {
    let name = path.display();
    let mut games = read_all(path)?;
    let first = games.next().ok_or_else(|| anyhow!("{name} holds no game"))?;
    let first = first.with_context(|| name.to_string())?;
    if games.next().is_some() {
        bail!("{name} holds several games: `colony convert {name} game.json` gives each a file");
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
        match files::ending(path).as_str() {
            "json" => Some(Format::Json),
            "jsonl" => Some(Format::JsonLines),
            "pgn" => Some(Format::Pgn),
            _ => None,
        }
    }

    pub fn write<G: Playable>(self, played: &Match<G>, meta: &Meta) -> Result<String> {
        let record = || {
            let mut record = played.record();
            *record.meta_mut() = meta.clone();
            record
        };
        Ok(match self {
            Format::Json => record().to_string(),
            Format::JsonLines => serde_json::to_string(&record())? + "\n",
            Format::Pgn => played.pgn(meta),
        })
    }
}

fn read_lines(input: impl BufRead) -> impl Iterator<Item = Result<Stored>> {
    let lines = files::lines(input, limits::RECORD_MIB);
    let filled = lines.filter(|line| !line.as_ref().is_ok_and(|line| line.trim_ascii().is_empty()));
    (1..).zip(filled).map(|(number, line)| {
        let text = line.and_then(|line| files::read_rest(&line[..], limits::RECORD_MIB));
        parse_record(number, &text.with_context(|| format!("game {number}"))?)
    })
}

/// Reads JSON values that follow one another or stand in one array. From the first malformed one
/// on, all is one piece.
fn read_values(text: String) -> impl Iterator<Item = Result<Stored>> {
    let is_array =
        text.trim_start().starts_with('[') && serde_json::from_str::<IgnoredAny>(&text).is_ok();
    let end = text.trim_end().len() - usize::from(is_array);
    let mut start = if is_array { text.len() - text.trim_start().len() + 1 } else { 0 };
    (1..).map_while(move |number| {
        let rest = Some(&text[start..end]).filter(|rest| !rest.trim_start().is_empty())?;
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
        let is_whole = matches!(values.next(), Some(Ok(_)));
        let (piece, after) =
            rest.split_at(if is_whole { values.byte_offset() } else { rest.len() });
        start =
            end - if is_array { after.trim_start().trim_start_matches(',') } else { after }.len();
        Some(parse_record(number, piece))
    })
}

fn parse_record(number: usize, text: &str) -> Result<Stored> {
    let record = text.parse().with_context(|| format!("game {number}"))?;
    Ok(Stored::Record(Box::new(record), number))
}
