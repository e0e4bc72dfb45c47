//! The state between commands: the options, the position and the bot.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use colony_ai::{Bot, Limits, Request};
use colony_rules::colony::Colony;
use colony_rules::{Match, checked_perft, input};
use colony_table::command::{output, view_text};
use colony_table::{Listing, PlayerSpec};

use super::parse::{self, Command, Overhead, Spin};
use super::search::{Go, NO_MOVE, Search};
use crate::players;

const REFUSED: &str = "the last position was refused";
const OPTIONS: [Spin; 4] = [
    Spin { name: "Hash", default: 16, range: 1..=65_536 },
    Spin { name: "Threads", default: 1, range: 1..=256 },
    Spin { name: "MultiPV", default: 1, range: 1..=256 },
    Spin { name: "MoveOverhead", default: 50, range: 0..=10_000 },
];

pub struct Engine {
    listing: Arc<Listing<Colony>>,
    start: Colony,
    player: PlayerSpec,
    /// In the order of [`OPTIONS`].
    options: [u32; 4],
    is_overhead_set: bool,
    /// The option `Ponder`.
    may_ponder: bool,
    /// `None` after a position that was refused: a move for the one before would be wrong.
    played: Option<Match<Colony>>,
    /// `None` while it searches, and until it is needed after its options have changed.
    bot: Option<Bot<Colony>>,
    search: Option<Search>,
    /// While the engine ponders, the search that `ponderhit` starts.
    on_hit: Option<Go>,
}

impl Engine {
    pub fn new(start: Colony, player: PlayerSpec) -> Result<Engine> {
        let mut engine = Engine {
            listing: Arc::new(players::colony()),
            played: Some(Match::new(start.clone(), 0)),
            start,
            player,
            options: OPTIONS.map(|option| option.default),
            is_overhead_set: false,
            may_ponder: false,
            bot: None,
            search: None,
            on_hit: None,
        };
        engine.bot = Some(engine.make_bot()?);
        Ok(engine)
    }

    pub fn obey(&mut self, command: Command<'_>) -> Result<()> {
        match command {
            Command::Blank | Command::Quit => Ok(()),
            Command::Uai => introduce(),
            Command::IsReady => {
                let ready = self.get_ready();
                output::line("readyok").and(ready)
            }
            Command::NewGame => {
                self.stop()?;
                self.bot.iter_mut().for_each(|bot| bot.reset());
                self.set_position("startpos", &[])
            }
            Command::SetOption { name, value } => self.set_option(&name, &value),
            Command::Position { start, moves } => self.set_position(&start, &moves),
            Command::Moves(moves) => {
                let mut played = self.played.take().context(REFUSED)?;
                parse::play(&mut played, &moves)?;
                self.played = Some(played);
                Ok(())
            }
            Command::PonderHit => self.ponder_hit(),
            // The host waits for an answer, whatever went wrong.
            Command::Go(words) => self.go(&words).or_else(|error| {
                super::complain(format_args!("{error:#}"))?;
                output::line(NO_MOVE)
            }),
            Command::Perft(depth) => self
                .perft(depth.and_then(|depth| depth.parse().ok()).context("perft needs a depth")?),
            Command::Print => output::line(view_text(&self.listing, self.position()?)),
            Command::Stop => self.stop(),
            Command::Unknown(word) => bail!("`{word:.40}` is not a command"),
        }
    }

    /// Ends any search, which prints its `bestmove`.
    pub fn stop(&mut self) -> Result<()> {
        self.on_hit = None;
        if let Some(search) = self.search.take() {
            self.bot = Some(search.stop()?);
        }
        Ok(())
    }

    pub fn forget_position(&mut self) {
        self.played = None;
    }

    fn position(&self) -> Result<&Match<Colony>> {
        self.played.as_ref().context(REFUSED)
    }

    fn make_bot(&self) -> Result<Bot<Colony>> {
        let mut text = self.player.to_string();
        if self.player.name() == "master" && self.player.option("elo").is_none() {
            let [hash, threads, ..] = self.options;
            for (name, value) in [("hash", hash), ("threads", threads)] {
                if self.player.option(name).is_none() {
                    text +=
                        &format!("{}{name}={value}", if text.contains(':') { ',' } else { ':' });
                }
            }
        }
        let mut bot = self.listing.bot(&self.start, &text.parse()?)?;
        // A first search claims the table's memory, which must not happen on the clock.
        let played = self.played.clone().unwrap_or_else(|| Match::new(self.start.clone(), 0));
        if let Some(seat) = played.turn() {
            bot.search(&Request::new(&played, seat).with_limits(Limits::nodes(1)))?;
            bot.reset();
        }
        Ok(bot)
    }

    fn get_ready(&mut self) -> Result<()> {
        if self.search.as_ref().is_some_and(Search::has_answered) {
            self.stop()?;
        }
        if self.search.is_none() && self.bot.is_none() {
            self.bot = Some(self.make_bot()?);
        }
        Ok(())
    }

    /// Hosts send every engine the same options, so an unknown one is no fault.
    fn set_option(&mut self, name: &str, value: &str) -> Result<()> {
        if name == "ponder" {
            self.may_ponder = input::switch(value).context("Ponder must be true or false")?;
        }
        let Some(index) = OPTIONS.iter().position(|option| option.name.eq_ignore_ascii_case(name))
        else {
            return Ok(());
        };
        let value = OPTIONS[index].read(value)?;
        self.is_overhead_set |= name == "moveoverhead";
        if std::mem::replace(&mut self.options[index], value) != value
            && matches!(name, "hash" | "threads")
        {
            self.stop()?;
            self.bot = None;
        }
        Ok(())
    }

    fn set_position(&mut self, start: &str, moves: &[&str]) -> Result<()> {
        self.forget_position();
        self.played = Some(parse::position(&self.start, start, moves)?);
        Ok(())
    }

    fn go(&mut self, words: &[&str]) -> Result<()> {
        self.stop()?;
        let played = self.position()?.clone();
        let seat = played.turn().context("the game is over")?;
        let [.., lines, overhead] = self.options;
        let overhead = Duration::from_millis(overhead.into());
        let overhead = if self.is_overhead_set {
            Overhead::Set(overhead)
        } else {
            Overhead::Guessed(overhead)
        };
        let mut go = Go {
            limits: parse::limits(words, seat, overhead)?,
            only: parse::search_moves(words, &played)?,
            lines: lines as usize,
            names_reply: self.may_ponder,
            played,
            seat,
        };
        let bot = self.bot.take().map_or_else(|| self.make_bot(), Ok)?;
        if parse::has(words, "ponder") {
            self.on_hit = Some(go.clone());
            go.limits = Limits::INFINITE;
        }
        self.search = Some(Search::start(bot, go)?);
        Ok(())
    }

    /// The clock starts now. The bot's table keeps what it found while it pondered.
    fn ponder_hit(&mut self) -> Result<()> {
        if let Some(go) = self.on_hit.take()
            && let Some(search) = self.search.take()
        {
            self.search = Some(Search::start(search.abandon()?, go)?);
        }
        Ok(())
    }

    fn perft(&self, depth: u32) -> Result<()> {
        ensure!(self.search.as_ref().is_none_or(Search::has_answered), "stop the search first");
        let (played, started) = (self.position()?, Instant::now());
        let nodes = checked_perft(played.game(), played.state(), depth)
            .context("that is too deep to count")?;
        output::line(format_args!(
            "info depth {depth} nodes {nodes} time {}\nnodes {nodes}",
            started.elapsed().as_millis()
        ))
    }
}

fn introduce() -> Result<()> {
    let mut text =
        format!("id name Colony {}\nid author the Colony developers\n", env!("CARGO_PKG_VERSION"));
    for Spin { name, default, range } in OPTIONS {
        text += &format!(
            "option name {name} type spin default {default} min {} max {}\n",
            range.start(),
            range.end()
        );
    }
    output::line(text + "option name Ponder type check default false\nuaiok")
}
