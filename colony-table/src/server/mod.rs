//! Rooms over HTTP and WebSocket, and their storage.
//!
//! This is a shell around [`Rooms`](crate::rooms::Rooms). One thread owns the rooms and their SQLite
//! file; tokio carries the messages, and bots think on threads of their own.

mod assets;
mod connection;
mod database;
mod fair_queue;
mod guard;
mod http;
mod hub;
mod outbox;
mod scheduler;
mod socket;

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::rooms::{Limits, StorageError};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::sync::{Semaphore, oneshot};

use crate::listing::Games;
pub use connection::{Connection, ConnectionError};
pub use database::Database;
use hub::{Event, Hub};

/// Beside the WebSockets: the database, and browsers that fetch the page.
const OTHER_FILES: u64 = 1024;
/// They write long replies piece by piece, in turns.
const BLOCKING_THREADS: usize = 2;

/// How a server is to run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The folder of the database.
    pub data: PathBuf,
    /// The port; 0 takes any that is free.
    pub port: u16,
    /// Whether to listen on every network, and not only on loopback.
    pub lan: bool,
    /// Further host names to answer to.
    pub hosts: Vec<String>,
    /// A folder to serve in place of the embedded client.
    pub client: Option<PathBuf>,
    /// The most WebSockets that may be open.
    pub connections: usize,
    /// How long an HTTP connection may take to send a request, or stay silent.
    pub request_patience: Duration,
    /// The table's limits.
    pub limits: Limits,
    /// Is given each line that the operator should read.
    pub report: fn(&str),
}

impl Config {
    /// A server on a free port of loopback, with the usual limits.
    pub fn new(data: impl Into<PathBuf>) -> Config {
        Config {
            data: data.into(),
            port: 0,
            lan: false,
            hosts: Vec::new(),
            client: None,
            connections: 25_000,
            request_patience: Duration::from_secs(10),
            limits: Limits::default(),
            report: |_| {},
        }
    }
}

/// Why a server does not run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ServerError {
    /// The database cannot be used.
    #[error(transparent)]
    Storage(#[from] StorageError),
    /// The port cannot be had.
    #[error("cannot listen on port {0}: {1}")]
    Listen(u16, io::Error),
    /// The client's folder is not there.
    #[error("{} has no index.html", .0.display())]
    NoClient(PathBuf),
    /// The table's thread ended.
    #[error("the table broke down; its stored games are safe")]
    Broken,
    /// The operating system refused something else.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// What every request can reach.
struct Shared {
    games: Games,
    config: Config,
    events: mpsc::Sender<Event>,
    places: Arc<Semaphore>,
    next_client: AtomicU64,
}

/// A running server. Dropping it stops it.
pub struct Server {
    address: SocketAddr,
    runtime: Runtime,
    events: mpsc::Sender<Event>,
    hub: Option<JoinHandle<()>>,
    hub_ended: oneshot::Receiver<()>,
}

impl Server {
    /// Opens the database, and starts to serve these games.
    ///
    /// # Errors
    /// If the port or the data folder cannot be used.
    pub fn start(games: Games, config: Config) -> Result<Server, ServerError> {
        if let Some(folder) = config.client.as_ref().filter(|it| !it.join("index.html").is_file()) {
            return Err(ServerError::NoClient(folder.clone()));
        }
        let database = Database::open(&config.data)?;
        // Systems often start a process with 1,024 files. If that stays, so many can connect.
        let _ = rlimit::increase_nofile_limit(config.connections as u64 + OTHER_FILES);
        let mut runtime = tokio::runtime::Builder::new_multi_thread();
        let runtime = runtime.enable_all().max_blocking_threads(BLOCKING_THREADS).build()?;
        let interface = if config.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let listener = runtime.block_on(TcpListener::bind((interface, config.port)));
        let listener = listener.map_err(|error| ServerError::Listen(config.port, error))?;
        let address = listener.local_addr()?;

        let (events, inbox) = mpsc::channel();
        let hub = Hub::new(games.clone(), database, config.limits.clone(), config.report, &events);
        let (alive, hub_ended) = oneshot::channel();
        let hub = thread::Builder::new().name("table".into()).spawn(move || {
            let _alive = alive;
            hub.run(&inbox);
        })?;

        let places = Arc::new(Semaphore::new(config.connections));
        let next_client = AtomicU64::new(0);
        let shared =
            Arc::new(Shared { games, config, events: events.clone(), places, next_client });
        runtime.spawn(http::listen(listener, shared));
        Ok(Server { address, runtime, events, hub: Some(hub), hub_ended })
    }

    /// The port that it listens on.
    pub fn port(&self) -> u16 {
        self.address.port()
    }

    /// Where other devices reach it: nowhere unless [`Config::lan`] is set.
    pub fn shared_addresses(&self) -> Vec<SocketAddr> {
        if self.address.ip().is_loopback() {
            return Vec::new();
        }
        let addresses = if_addrs::get_if_addrs().into_iter().flatten().map(|found| found.ip());
        let outward = addresses.filter(|ip| ip.is_ipv4() && !ip.is_loopback());
        outward.map(|ip| SocketAddr::new(ip, self.port())).collect()
    }

    /// Serves until Ctrl-C or SIGTERM, and then leaves the database whole in its one file. Any other
    /// way of ending the process loses nothing either, but leaves a log beside that file.
    ///
    /// # Errors
    /// If the table breaks down first.
    pub fn wait(mut self) -> Result<(), ServerError> {
        self.runtime.block_on(async {
            tokio::select! {
                interrupted = tokio::signal::ctrl_c() => Ok(interrupted?),
                terminated = terminated() => Ok(terminated?),
                _ = &mut self.hub_ended => Err(ServerError::Broken),
            }
        })
    }
}

#[cfg(unix)]
async fn terminated() -> io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    signal(SignalKind::terminate())?.recv().await;
    Ok(())
}

#[cfg(not(unix))]
async fn terminated() -> io::Result<()> {
    std::future::pending().await
}

impl Drop for Server {
    fn drop(&mut self) {
        // Both fail only if the hub has ended already.
        let _ = self.events.send(Event::Stop);
        let _ = self.hub.take().map(JoinHandle::join);
    }
}
