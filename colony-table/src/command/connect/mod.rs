//! `connect`: seats a bot at a remote table.

mod following;
mod guest;
mod token;

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use colony_rules::{Seat, Seed};
use serde::Deserialize;
use serde_json::json;

pub use self::following::{Follower, Following};
use self::guest::{Guest, News, RoomNews};
use self::token::TokenFile;
use super::output;
use crate::App;
use crate::listing::PlayerSpec;
use crate::protocol::{RefusalKind, Request};
use crate::server::{Connection, ConnectionError};

const RECONNECT_FOR: Duration = Duration::from_secs(60);
const RETRY_AFTER: Duration = Duration::from_millis(500);
/// Well within the minute after which a table drops a silent connection.
const KEEP_ALIVE_EVERY: Duration = Duration::from_secs(10);
const HTTP_PORT: u16 = 80;

#[derive(clap::Args)]
pub struct Args {
    /// The room's link, such as http://localhost:8080/#KQZT, or the table's address
    link: String,
    /// The room's code, if the link has none
    code: Option<String>,
    /// The bot: any of `{app} games`, with its options
    #[arg(long, value_name = "BOT", default_value = "level3")]
    player: PlayerSpec,
    /// The open seat to take [default: the first]
    #[arg(long, value_name = "N", value_parser = seat)]
    seat: Option<Seat>,
    /// What the others see [default: the bot's name]
    #[arg(long)]
    name: Option<String>,
    /// The seed of the bot's random choices
    #[arg(long, value_name = "N", default_value = "0")]
    seed: Seed,
    /// Print one JSON object at the end
    #[arg(long)]
    json: bool,
}

/// A connection that comes back to its seat when it is lost.
struct Visit {
    connection: Connection,
    address: String,
    code: String,
    name: String,
}

pub fn run(app: &App, args: &Args) -> Result<()> {
    let (address, linked) = split_link(&args.link)?;
    let code = args.code.as_deref().or(linked).context("give the room's four-letter code")?;
    let own_name = args.player.option("name").unwrap_or(args.player.name());
    let name = args.name.as_deref().unwrap_or(own_name).to_owned();
    let visit = format!("{address} {} {name} {:?}", code.trim().to_uppercase(), args.seat);
    let folder = dirs::cache_dir().map(|cache| cache.join(app.games.name()).join("tokens"));
    let mut kept = folder.and_then(|folder| TokenFile::open(&folder, &visit).ok());
    let mut connection =
        Connection::open(&address, &name, kept.as_ref().and_then(TokenFile::token))
            .with_context(|| format!("no table answers at {address}"))?;
    if kept.as_mut().is_none_or(|file| file.keep(connection.token()).is_err()) {
        output::note("The token cannot be kept, so this command will not get its seat back later.");
    }
    // It only watches at first, so that a bot which cannot play this game takes no seat.
    connection.ask(&Request::Join { code: code.to_owned(), watch: Some(true) })?;
    let room = RoomNews::deserialize(connection.news()?)?;
    let visit = Visit { connection, address, code: code.to_owned(), name };
    play(app, args, visit, room)
}

fn play(app: &App, args: &Args, mut visit: Visit, room: RoomNews) -> Result<()> {
    let seat = room.own_seat().map_or_else(|| room.open_seat(args.seat), Ok)?;
    let mut guest = Guest::new(app, room, &args.player, args.seed)?;
    visit.connection.ask(&Request::Seat { seat, player: "me".into() })?;
    output::note(format_args!("{} has seat {seat}.", visit.name));

    let mut results = Vec::new();
    loop {
        let news = match visit.connection.news() {
            Ok(news) => News::deserialize(news)?,
            Err(_) => visit.reconnect().map(|()| News::Other)?,
        };
        if let Some(result) = guest.hear(news)? {
            if !args.json {
                output::line_if_read(output::printable(&result.to_string()))?;
            }
            results.push(result);
        }
        if guest.is_done() {
            break;
        }
        if !visit.connection.has_news()
            && let Some(proposal) = visit.keep_alive_during(|| guest.decide())?
        {
            visit.propose(&proposal)?;
        }
    }
    if args.json { output::json(&json!({ "games": results })) } else { Ok(()) }
}

impl Visit {
    fn keep_alive_during<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let connection = &mut self.connection;
        thread::scope(|scope| {
            let (_working, done) = mpsc::channel::<()>();
            // A lost connection shows again, and is mended, when the move is proposed.
            scope.spawn(move || {
                while done.recv_timeout(KEEP_ALIVE_EVERY) == Err(RecvTimeoutError::Timeout)
                    && connection.keep_alive().is_ok()
                {}
            });
            work()
        })
    }

    fn propose(&mut self, proposal: &Request) -> Result<()> {
        match self.connection.ask(proposal) {
            Ok(_) => Ok(()),
            Err(ConnectionError::Lost(_)) => self.reconnect(),
            Err(ConnectionError::Refused(refusal)) => match refusal.kind() {
                // The news that came before the refusal says what to do next.
                RefusalKind::Stale | RefusalKind::WrongSeat => Ok(()),
                RefusalKind::Storage | RefusalKind::TooFast => {
                    output::note(&refusal);
                    sleep(RETRY_AFTER);
                    self.reconnect()
                }
                _ => Err(refusal).context("the table refused the bot's move"),
            },
        }
    }

    fn reconnect(&mut self) -> Result<()> {
        output::note("Connecting again.");
        let (started, join) =
            (Instant::now(), Request::Join { code: self.code.clone(), watch: None });
        loop {
            let opened = Connection::open(&self.address, &self.name, Some(self.connection.token()));
            match opened.and_then(|mut opened| opened.ask(&join).map(|_| opened)) {
                Ok(opened) => {
                    self.connection = opened;
                    return Ok(());
                }
                Err(ConnectionError::Lost(_)) if started.elapsed() < RECONNECT_FOR => {
                    sleep(RETRY_AFTER);
                }
                Err(error) => return Err(error).context("cannot get back to the table"),
            }
        }
    }
}

/// The `host:port` of a link, and the code at its end.
fn split_link(link: &str) -> Result<(String, Option<&str>)> {
    let (scheme, rest) = link.trim().split_once("://").unwrap_or(("http", link.trim()));
    if !["http", "ws"].iter().any(|plain| scheme.eq_ignore_ascii_case(plain)) {
        bail!("a table's link starts with http://, not {scheme}://");
    }
    let host = rest.split(['/', '#', '?']).next().unwrap_or(rest);
    let has_port = host.rsplit_once(':').is_some_and(|(_, port)| !port.ends_with(']'));
    let address = if has_port { host.to_owned() } else { format!("{host}:{HTTP_PORT}") };
    let code = rest.split_once('#').and_then(|(_, end)| end.rsplit(['/', '=']).next());
    Ok((address, code.filter(|code| !code.is_empty())))
}

fn seat(text: &str) -> Result<Seat, String> {
    text.parse().ok().and_then(Seat::from_number).ok_or_else(|| "seats count from 1".into())
}
