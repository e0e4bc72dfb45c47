//! A bot's side of the conversation with a remote table.

use std::fmt;

use anyhow::{Context, Result, bail};
use colony_rules::{Seat, Seats, Seed, Viewer};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Follower;
use crate::App;
use crate::command::players;
use crate::listing::PlayerSpec;
use crate::protocol::{EntryKind, Request, SeatInfo, SeatKind};

/// The parts of a table's messages that a bot reads.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum News {
    Room(RoomNews),
    View(ViewNews),
    Closed {
        message: String,
    },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
pub struct RoomNews {
    game: String,
    seats: Vec<SeatInfo>,
    games: u32,
    game_number: u32,
    stage: Stage,
}

#[derive(Deserialize, PartialEq)]
struct Stage {
    setup: Value,
}

#[derive(Deserialize)]
pub struct ViewNews {
    revision: u64,
    viewer: Option<Seat>,
    record: Option<String>,
    fresh: bool,
    log: Vec<LogEntry>,
    frame: Frame,
}

#[derive(Deserialize)]
struct Frame {
    acting: Seats,
    outcome: Option<Ending>,
    detail: Option<Value>,
}

#[derive(Deserialize)]
struct Ending {
    result: String,
}

#[derive(Deserialize)]
pub struct LogEntry {
    pub kind: EntryKind,
    pub seat: Option<Seat>,
    #[serde(rename = "move")]
    pub mv: Option<String>,
    pub data: Option<Value>,
}

/// A finished game, with the running score.
#[derive(Serialize)]
pub struct GameResult {
    number: u32,
    seat: Option<Seat>,
    result: String,
    players: Vec<String>,
    points: Vec<f64>,
}

pub struct Guest {
    room: RoomNews,
    follower: Box<dyn Follower>,
    seed: Seed,
    /// The latest view, until a move is proposed for it.
    unanswered: Option<ViewNews>,
    last_record: Option<String>,
    /// Whether it has seen a game under way. One that was over before is not its own.
    has_played: bool,
    is_done: bool,
}

impl RoomNews {
    /// The seat that this player has from an earlier visit. A watcher is not told `yours`, but
    /// may take only an open seat or its own.
    pub fn own_seat(&self) -> Option<Seat> {
        let is_own = |info: &SeatInfo| {
            info.kind != SeatKind::Open && info.may_become.contains(&SeatKind::Person)
        };
        self.seats.iter().position(is_own).map(Seat::new)
    }

    pub fn open_seat(&self, wanted: Option<Seat>) -> Result<Seat> {
        let seats = Seats::all(self.seats.len()).iter().zip(&self.seats);
        let mut open = seats.filter(|(_, info)| info.kind == SeatKind::Open).map(|(seat, _)| seat);
        match wanted {
            Some(seat) => open.find(|&own| own == seat).context(format!("seat {seat} is not open")),
            None => open.next().context("the room has no open seat"),
        }
    }
}

impl Guest {
    pub fn new(app: &App, room: RoomNews, player: &PlayerSpec, seed: Seed) -> Result<Guest> {
        let listed = app.games.find(&room.game)?;
        players::check(app, listed.traits(), player)?;
        let start = match listed.start_from_setup(&room.stage.setup, seed) {
            Err(_) if room.stage.setup.is_null() => {
                bail!("the table keeps this game's deal secret, so a remote bot cannot follow it")
            }
            start => start?,
        };
        let follower = app.tools_of(&*start).follower(&*start, player)?;
        Ok(Guest {
            room,
            follower,
            seed,
            unanswered: None,
            last_record: None,
            has_played: false,
            is_done: false,
        })
    }

    /// Whether the last game of the match has ended.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Takes in a message, and gives the result if it ends a game.
    pub fn hear(&mut self, news: News) -> Result<Option<GameResult>> {
        match news {
            News::Room(room) => {
                if room.stage != self.room.stage {
                    self.follower.set_up(&room.stage.setup)?;
                    self.unanswered = None;
                }
                self.room = room;
            }
            News::View(view) => return self.see(view),
            News::Closed { message } => bail!(message),
            News::Other => {}
        }
        Ok(None)
    }

    /// Asks the bot for a move, if one is due.
    pub fn decide(&mut self) -> Result<Option<Request>> {
        let Some(news) = self.unanswered.take() else { return Ok(None) };
        let Some(seat) = news.viewer.filter(|&seat| news.frame.acting.contains(seat)) else {
            return Ok(None);
        };
        let seed = self.seed.derive("move", news.revision);
        let mv = self.follower.decide(seat, news.frame.detail.as_ref(), seed)?;
        Ok(Some(Request::Move { at: news.revision, mv, seat: Some(seat) }))
    }

    fn see(&mut self, view: ViewNews) -> Result<Option<GameResult>> {
        if view.fresh {
            self.follower.restart();
        }
        let viewer = view.viewer.map_or(Viewer::Spectator, Viewer::Seat);
        view.log.iter().try_for_each(|entry| self.follower.follow(entry, viewer))?;
        let Some(ending) = &view.frame.outcome else {
            self.has_played = true;
            self.unanswered = Some(view);
            return Ok(None);
        };
        self.unanswered = None;
        if !self.has_played {
            return Ok(None);
        }
        self.is_done = self.room.game_number >= self.room.games;
        if std::mem::replace(&mut self.last_record, view.record.clone()) == view.record {
            return Ok(None);
        }
        self.follower.reset();
        Ok(Some(GameResult {
            number: self.room.game_number,
            seat: view.viewer,
            result: ending.result.clone(),
            players: self
                .room
                .seats
                .iter()
                .map(|seat| seat.owner.as_ref().unwrap_or(&seat.name).clone())
                .collect(),
            points: self.room.seats.iter().map(|seat| seat.points).collect(),
        }))
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scores = self.players.iter().zip(&self.points);
        let scores = Vec::from_iter(scores.map(|(name, points)| format!("{name} {points}")));
        write!(f, "Game {}: {}. Score: {}", self.number, self.result, scores.join(", "))
    }
}
