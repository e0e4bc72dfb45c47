//! One room: its seats, its game, and the connections that look on.

mod chair;
mod clock;
mod ending;
mod leaving;
mod members;
mod news;
mod next_game;
mod saved;
mod seat_changes;
mod solo;
mod thinking;
mod turns;

use colony_rules::{MAX_SEATS, Seat, Seats, Seed};

use crate::batch::Batch;
use crate::ids::{ClientId, Code, PlayerId};
use crate::limits::Limits;
use crate::listing::Games;
use crate::play::Play;
use crate::protocol::{Create, Phase, Refusal, RefusalKind, SeatKind};
use crate::storage::{Storage, StorageError, decode, keys};
use crate::{json, queries};
use chair::Chair;
pub use chair::Person;
use clock::Clock;
pub use members::Entrance;
use news::Shown;
pub use saved::Header;
use saved::{EarlyEnd, FORMAT, StoredMove};
use thinking::Thinking;

const MAX_TIMER_SECONDS: u32 = 24 * 60 * 60;
const MAX_PACE_MS: u32 = 10_000;

/// What a room needs of the table while it handles one input.
pub struct Context<'a> {
    pub now: u64,
    pub games: &'a Games,
    pub limits: &'a Limits,
    pub batch: &'a mut Batch,
    pub entropy: &'a mut dyn FnMut() -> Seed,
}

pub struct Room {
    code: Code,
    header: Header,
    play: Box<dyn Play>,
    members: Vec<Member>,
    /// For each seat, the first revision from which a move of its own is not stale.
    deciding_since: [u64; MAX_SEATS],
    thinking: Vec<Thinking>,
    clock: Clock,
    /// The plies, from 1, that the timer made.
    timed_out: Vec<usize>,
    next_game_at: Option<u64>,
    /// After a failed write, the table makes no move of its own until then.
    resting_until: u64,
    /// The stored value of [`Header::listed_by`].
    listed_by: Vec<PlayerId>,
    /// Whether everyone must be sent `room` again.
    is_rearranged: bool,
    /// Whether the seats were locked when `room` was last sent.
    were_seats_locked: bool,
    is_closed: bool,
}

/// A connection in a room.
struct Member {
    client: ClientId,
    person: Person,
    only_watches: bool,
    uncovered: Option<Seat>,
    shown: Option<Shown>,
}

impl Room {
    pub fn create(
        code: Code,
        host: &Person,
        wish: Create,
        context: &mut Context,
    ) -> Result<Room, Refusal> {
        let Create { game, choice, seats, timer_seconds, games, pace_ms } = wish;
        let (games, pace_ms) = (games.unwrap_or(1), pace_ms.unwrap_or(0));
        let timer_seconds = timer_seconds.filter(|&seconds| seconds > 0);
        for (name, value, range) in [
            ("games", games, 1..=context.limits.match_games),
            ("pace_ms", pace_ms, 0..=MAX_PACE_MS),
            ("timer_seconds", timer_seconds.unwrap_or(0), 0..=MAX_TIMER_SECONDS),
        ] {
            if !range.contains(&value) {
                let (least, most) = range.into_inner();
                return Err(RefusalKind::Limit.because(format!("{name} must be {least} to {most}")));
            }
        }
        let mut choice = choice.unwrap_or_default();
        if *choice.seats.get_or_insert(seats.len()) != seats.len() {
            return Err(RefusalKind::Invalid.because("`seats` must name a player for each seat"));
        }
        let seed = (context.entropy)();
        let play =
            queries::start(queries::find(context.games, &game)?, &choice, seed, context.limits)?;
        let chairs = seats.iter().map(|word| Chair::for_word(word, host, &*play, context.limits));
        let header = Header {
            format: FORMAT,
            game: play.traits().id.to_owned(),
            choice,
            board: play.board_name(),
            setup: play.setup(),
            seed,
            host: host.id.clone(),
            chairs: chairs.collect::<Result<_, _>>()?,
            timer_seconds,
            pace_ms,
            games,
            game_number: 1,
            first_revision: 1,
            assisted: false,
            early_end: None,
            record: None,
            promised_record: None,
            ended_with: Vec::new(),
            chat: Vec::new(),
            date: context.now,
        };
        let mut room = Room::new(code, header, play);
        room.save(context);
        Ok(room)
    }

    /// Reads a room, and checks every stored move by playing it again.
    pub fn load(
        storage: &dyn Storage,
        games: &Games,
        code: Code,
    ) -> Result<Option<Room>, StorageError> {
        let Some(header) = Header::read(storage, code)? else { return Ok(None) };
        let damaged = |why: &str| StorageError(format!("room {code} is damaged: {why}"));
        let play = games
            .find(&header.game)
            .and_then(|game| game.start_from_setup(&header.setup, header.seed));
        let play = play.map_err(|error| damaged(error.reason()))?;
        if play.seats() != header.chairs.len() {
            return Err(damaged("it has the wrong number of seats"));
        }
        let mut room = Room::new(code, header, play);
        room.listed_by = room.header.listed_by();
        let early_end = room.header.early_end.take();
        for (key, value) in storage.scan(&keys::moves(code))? {
            let stored: StoredMove = decode(&key, &value)?;
            room.advance(&stored).map_err(|error| damaged(error.reason()))?;
        }
        if let Some(end) = early_end {
            room.end_early(end).map_err(|error| damaged(error.reason()))?;
        }
        Ok(Some(room))
    }

    fn new(code: Code, header: Header, play: Box<dyn Play>) -> Room {
        Room {
            code,
            deciding_since: [header.first_revision; MAX_SEATS],
            clock: Clock::new(header.timer_seconds),
            header,
            play,
            members: Vec::new(),
            thinking: Vec::new(),
            timed_out: Vec::new(),
            next_game_at: None,
            resting_until: 0,
            listed_by: Vec::new(),
            is_rearranged: true,
            were_seats_locked: false,
            is_closed: false,
        }
    }

    /// Takes over the connections of a room whose changes were lost.
    pub fn succeed(&mut self, lost: Room, now: u64) {
        const REST_MS: u64 = 3000;
        self.resting_until = now + REST_MS;
        self.members = lost.members;
        self.members.iter_mut().for_each(|member| member.shown = None);
    }

    /// Does whatever is due, and tells everyone what is new to them. Call it after each change.
    pub fn settle(&mut self, context: &mut Context) {
        if self.is_closed {
            return;
        }
        loop {
            self.close_game(context);
            self.wind_clock(context.now);
            self.tell_news(context);
            let may_act = !self.members.is_empty() && context.now >= self.resting_until;
            if !may_act {
                return;
            }
            self.start_bots(context);
            if !(self.play_bot(context) || self.expire(context) || self.begin_next_game(context)) {
                return;
            }
        }
    }

    /// When [`settle`](Room::settle) next has something to do.
    pub fn next_wake(&self, now: u64) -> Option<u64> {
        if self.members.is_empty() {
            return None;
        }
        if now < self.resting_until {
            return Some(self.resting_until);
        }
        let bots = self.thinking.iter().filter_map(Thinking::due);
        bots.chain(self.clock.due()).chain(self.next_game_at).min()
    }

    pub fn clients(&self) -> impl Iterator<Item = ClientId> {
        self.members.iter().map(|member| member.client)
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    fn save(&mut self, context: &mut Context) {
        self.header.date = context.now;
        context.batch.put(keys::room(self.code), json::to_text(&self.header));
        let listed_by = self.header.listed_by();
        let key = |player| format!("{}{}", keys::unfinished(player), self.code);
        for gone in self.listed_by.iter().filter(|player| !listed_by.contains(player)) {
            context.batch.delete(key(gone));
        }
        for new in listed_by.iter().filter(|player| !self.listed_by.contains(player)) {
            context.batch.put(key(new), String::new());
        }
        self.listed_by = listed_by;
    }

    fn phase(&self) -> Phase {
        if self.play.status().is_over() {
            Phase::Over
        } else if self.seats_of_kind(SeatKind::Open).is_empty() {
            Phase::Playing
        } else {
            Phase::Waiting
        }
    }

    /// Whether there are moves, hands or resignations.
    fn is_under_way(&self) -> bool {
        let has_begun = || self.play.plies() > 0 || !self.resigned().is_empty();
        self.phase() == Phase::Playing && (has_begun() || self.play.starts_with_secrets())
    }

    fn revision(&self) -> u64 {
        let ended = u64::from(self.header.early_end.is_some());
        self.header.first_revision + self.play.plies() as u64 + ended
    }

    /// The seats that may move now.
    fn acting(&self) -> Seats {
        if self.phase() == Phase::Playing { self.play.status().acting() } else { Seats::NONE }
    }

    fn seats_of_kind(&self, kind: SeatKind) -> Seats {
        self.header.seats_where(|chair| chair.kind() == kind)
    }

    /// The seats for which a connection moves.
    fn seats_of(&self, member: &Member) -> Seats {
        let plays = |chair: &Chair| chair.bot.is_none() && chair.belongs_to(&member.person.id);
        if member.only_watches { Seats::NONE } else { self.header.seats_where(plays) }
    }

    fn place_of(&self, client: ClientId) -> usize {
        let place = self.members.iter().position(|member| member.client == client);
        place.expect("the table passes on only its members' requests")
    }

    fn member(&self, client: ClientId) -> &Member {
        &self.members[self.place_of(client)]
    }
}

/// The seats that are in both sets.
fn common(some: Seats, others: Seats) -> Seats {
    some.without(some.without(others))
}

fn forbid<T>(why: impl Into<String>) -> Result<T, Refusal> {
    Err(RefusalKind::NotAllowed.because(why))
}
