//! The state between commands: the options, the position and the bot.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use colony_ai::{Bot, Limits, Request};
use colony_room::catalog::PlayerSpec;
use colony_rules::colony::Colony;
use colony_rules::{Game, Match, Viewer};

use super::parse::{self, Command, Spin};
use super::search::{NO_MOVE, Search};
use crate::{draw, output, players};

const OPTIONS: [Spin; 4] = [
    Spin { name: "Hash", default: 16, range: 1..=65_536 },
    Spin { name: "Threads", default: 1, range: 1..=256 },
    Spin { name: "MultiPV", default: 1, range: 1..=256 },
    Spin { name: "MoveOverhead", default: 50, range: 0..=10_000 },
];

pub struct Engine {
    start: Colony,
    player: PlayerSpec,
    /// In the order of [`OPTIONS`].
    options: [u32; 4],
    /// `None` after a position that was refused: a move for the one before would be wrong.
    played: Option<Match<Colony>>,
    /// `None` while it searches, and until it is needed after its options have changed.
    bot: Option<Bot<Colony>>,
    search: Option<Search>,
}

impl Engine {
    pub fn new(start: Colony, player: PlayerSpec) -> Result<Engine> {
        let (played, options) =
            (Some(Match::new(start.clone(), 0)), OPTIONS.map(|option| option.default));
        let mut engine = Engine { start, player, options, played, bot: None, search: None };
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
            // The host waits for an answer, whatever went wrong.
            Command::Go(words) => self.go(&words).or_else(|error| {
                super::complain(format_args!("{error:#}"))?;
                output::line(NO_MOVE)
            }),
            Command::Perft(depth) => self
                .perft(depth.and_then(|depth| depth.parse().ok()).context("perft needs a depth")?),
            Command::Print => {
                output::text(draw::text::view(self.position()?, Viewer::Spectator, &[]))
            }
            Command::Stop => self.stop(),
            Command::Unknown(word) => bail!("`{word:.40}` is not a command"),
        }
    }

    /// Ends any search, which prints its `bestmove`.
    pub fn stop(&mut self) -> Result<()> {
        if let Some(search) = self.search.take() {
            self.bot = Some(search.stop()?);
        }
        Ok(())
    }

    pub fn forget_position(&mut self) {
        self.played = None;
    }

    fn position(&self) -> Result<&Match<Colony>> {
        self.played.as_ref().context("the last position was refused")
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
        let mut bot = players::bot(&text.parse()?, &self.start)?;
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
        let Some(index) = OPTIONS.iter().position(|option| option.name.eq_ignore_ascii_case(name))
        else {
            return Ok(());
        };
        let value = OPTIONS[index].read(value)?;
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
        let limits = parse::limits(words, seat, Duration::from_millis(overhead.into()))?;
        let bot = self.bot.take().map_or_else(|| self.make_bot(), Ok)?;
        self.search = Some(Search::start(bot, played, seat, limits, lines as usize)?);
        Ok(())
    }

    fn perft(&self, depth: u32) -> Result<()> {
        ensure!(self.search.as_ref().is_none_or(Search::has_answered), "stop the search first");
        let (played, started) = (self.position()?, Instant::now());
        let nodes = played.game().perft(played.state(), depth);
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
    output::line(text + "uaiok")
}
