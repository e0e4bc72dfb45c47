//! What a bot at a remote table knows of the game, from the table's messages alone.

use std::fmt;

use anyhow::{Context, Result, bail};
use colony_ai::{Bot, Request as Question};
use colony_room::catalog::{GameId, Playable};
use colony_room::protocol::{Ending, EntryKind, Request, SeatInfo, SeatKind};
use colony_rules::{Entry, MoveList, Seat, Seats, Seed, Viewer};
use serde::{Deserialize, Serialize};
use serde_json::Value;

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
    pub game: GameId,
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
struct LogEntry {
    kind: EntryKind,
    seat: Option<Seat>,
    #[serde(rename = "move")]
    mv: Option<String>,
    data: Option<Value>,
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

pub struct Guest<G: Playable> {
    room: RoomNews,
    game: G,
    seed: Seed,
    /// Kept up only in a game without secrets.
    state: G::State,
    history: Vec<Entry<G::Event>>,
    /// The latest view, until a move is proposed for it.
    unanswered: Option<ViewNews>,
    last_record: Option<String>,
    is_done: bool,
}

impl RoomNews {
    pub fn open_seat(&self, wanted: Option<Seat>) -> Result<Seat> {
        let seats = Seats::all(self.seats.len()).iter().zip(&self.seats);
        let mut open = seats.filter(|(_, info)| info.kind == SeatKind::Open).map(|(seat, _)| seat);
        match wanted {
            Some(seat) => open.find(|&own| own == seat).context(format!("seat {seat} is not open")),
            None => open.next().context("the room has no open seat"),
        }
    }

    fn make_game<G: Playable>(&self) -> Result<G> {
        Ok(G::from_setup(G::Setup::deserialize(&self.stage.setup)?)?)
    }
}

impl<G: Playable> Guest<G> {
    pub fn new(room: RoomNews, seed: Seed) -> Result<Guest<G>> {
        let game: G = room.make_game()?;
        let (state, history) = (game.start(), Vec::new());
        let (unanswered, last_record, is_done) = (None, None, false);
        Ok(Guest { room, game, seed, state, history, unanswered, last_record, is_done })
    }

    pub fn game(&self) -> &G {
        &self.game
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
                    (self.game, self.unanswered) = (room.make_game()?, None);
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
    pub fn decide(&mut self, bot: &mut Bot<G>) -> Result<Option<Request>> {
        let Some(news) = self.unanswered.take() else { return Ok(None) };
        let Some(seat) = news.viewer.filter(|&seat| news.frame.acting.contains(seat)) else {
            return Ok(None);
        };
        let view = match &news.frame.detail {
            Some(detail) => {
                self.game.read_view(detail).context("the table's view is unreadable")?
            }
            None => self.game.view(&self.state, seat.into()),
        };
        let seed = self.seed.derive("move", news.revision);
        // A view settles its seat's moves, whatever the secrets are.
        let (imagined, mut moves) = (self.game.imagine(&view, &mut seed.rng()), MoveList::new());
        self.game.moves(&imagined, seat, &mut moves);
        let question = Question::from_view(&self.game, view, seat, moves);
        let report = bot.search(&question.with_history(self.history.clone()).with_seed(seed))?;
        let mv = self.game.write_move(report.best(), serde_json::value::Serializer)?;
        Ok(Some(Request::Move { at: news.revision, mv, seat: Some(seat) }))
    }

    fn see(&mut self, view: ViewNews) -> Result<Option<GameResult>> {
        if view.fresh {
            (self.state, self.history) = (self.game.start(), Vec::new());
        }
        let viewer = view.viewer.map_or(Viewer::Spectator, Viewer::Seat);
        view.log.iter().try_for_each(|entry| self.follow(entry, viewer))?;
        let Some(ending) = &view.frame.outcome else {
            self.unanswered = Some(view);
            return Ok(None);
        };
        self.unanswered = None;
        self.is_done = self.room.game_number >= self.room.games;
        if std::mem::replace(&mut self.last_record, view.record.clone()) == view.record {
            return Ok(None);
        }
        Ok(Some(GameResult {
            number: self.room.game_number,
            seat: view.viewer,
            result: ending.result.clone(),
            players: self.room.seats.iter().map(|seat| seat.name.clone()).collect(),
            points: self.room.seats.iter().map(|seat| seat.points).collect(),
        }))
    }

    fn follow(&mut self, entry: &LogEntry, viewer: Viewer) -> Result<()> {
        let mv = match (&entry.data, &entry.mv, entry.seat) {
            (Some(data), ..) => self.game.read_event(data).context("an event is unreadable")?,
            (None, Some(text), _) => {
                let mv = self.game.parse_move(&self.state, text)?;
                let event = self.game.event(&self.state, &mv, viewer);
                self.state = self.game.apply(&self.state, &mv)?;
                event
            }
            (None, None, Some(seat)) if entry.kind == EntryKind::Eliminated => {
                self.history.push(Entry::Eliminated { seat });
                return Ok(());
            }
            (None, None, _) => return Ok(()),
        };
        self.history.push(match (entry.kind, entry.seat) {
            (EntryKind::Pass, Some(seat)) => Entry::Pass { seat, mv },
            (EntryKind::Move, Some(seat)) => Entry::Move { seat, mv },
            _ => Entry::Chance { mv },
        });
        Ok(())
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scores = self.players.iter().zip(&self.points);
        let scores = Vec::from_iter(scores.map(|(name, points)| format!("{name} {points}")));
        write!(f, "Game {}: {}. Score: {}", self.number, self.result, scores.join(", "))
    }
}
