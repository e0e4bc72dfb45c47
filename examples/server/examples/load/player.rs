//! The people of one room. They read as little as they can, to leave the processor to the server.

use std::time::Duration;

use colony_room::protocol::VERSION;
use colony_rules::{Rng, Seed};
use futures_util::future::select_all;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::Outcome;

const READ_BUFFER_BYTES: usize = 8192;

struct Player {
    socket: WebSocketStream<TcpStream>,
    view: Utf8Bytes,
}

pub struct Room {
    players: Vec<Player>,
    rng: Rng,
}

impl Player {
    async fn connect(address: &str) -> Outcome<Player> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
        let url = format!("ws://{address}/ws");
        let (socket, _) = client_async_with_config(url, stream, Some(config)).await?;
        let mut player = Player { socket, view: Utf8Bytes::default() };
        player.ask(format!(r#"{{"id":1,"type":"hello","protocol":{VERSION}}}"#)).await?;
        Ok(player)
    }

    async fn read(&mut self) -> Outcome<Utf8Bytes> {
        loop {
            if let Message::Text(text) = self.socket.next().await.ok_or("the server hung up")?? {
                if text.starts_with(r#"{"type":"view""#) {
                    self.view = text.clone();
                }
                return Ok(text);
            }
        }
    }

    async fn ask(&mut self, request: String) -> Outcome<Utf8Bytes> {
        self.socket.send(request.into()).await?;
        loop {
            let text = self.read().await?;
            if text.starts_with(r#"{"id":1,"type":"refused""#) {
                return Err(text.as_str().into());
            } else if text.starts_with(r#"{"id":1"#) {
                return Ok(text);
            }
        }
    }

    fn revision(&self) -> u64 {
        let rest = self.view.strip_prefix(r#"{"type":"view","revision":"#).unwrap_or("");
        rest.split(',').next().and_then(|digits| digits.parse().ok()).unwrap_or(0)
    }

    /// The first move that is listed after a random place in the view.
    fn pick_move(&self, rng: &mut Rng) -> Option<&str> {
        const OPENING: &str = r#"{"text":""#;
        let from = |start: usize| self.view.get(start..)?.split_once(OPENING)?.1.split('"').next();
        from(rng.below(self.view.len())).or_else(|| from(0))
    }
}

impl Room {
    pub async fn open(address: &str, connections: u32, index: u32) -> Outcome<Room> {
        let mut players = vec![Player::connect(address).await?];
        let seats = ["me", if connections == 1 { "me" } else { "open" }];
        let wish = json!({"id": 1, "type": "create", "game": "colony", "seats": seats});
        let made: Value = players[0].ask(wish.to_string()).await?.parse()?;
        if connections == 2 {
            players.push(Player::connect(address).await?);
            players[1]
                .ask(json!({"id": 1, "type": "join", "code": made["code"]}).to_string())
                .await?;
            while players[0].pick_move(&mut Seed::default().rng()).is_none() {
                players[0].read().await?;
            }
        }
        Ok(Room { players, rng: Seed::from(u64::from(index)).rng() })
    }

    /// Waits for the signal to start, and reads meanwhile, since that is what answers the server's pings.
    pub async fn idle(&mut self, mut start: watch::Receiver<Option<Instant>>) -> Outcome<Instant> {
        loop {
            let reads = self.players.iter_mut().map(|player| Box::pin(player.read()));
            tokio::select! {
                start = start.wait_for(Option::is_some) => return Ok(start?.expect("it is set")),
                (read, ..) = select_all(reads) => drop(read?),
            }
        }
    }

    /// Gives the time from when each move was due until everyone had seen it, stored.
    pub async fn play(&mut self, first: Instant, moves: u32) -> Outcome<Vec<Duration>> {
        let mut waits = Vec::new();
        for due in (0..moves).map(|second| first + Duration::from_secs(second.into())) {
            sleep_until(due).await;
            let at = self.players[0].revision();
            let able = self.players.iter().enumerate().find_map(|(place, player)| {
                let mv = player.pick_move(&mut self.rng)?;
                Some((place, format!(r#"{{"id":1,"type":"move","at":{at},"move":"{mv}"}}"#)))
            });
            let (mover, request) = able.unwrap_or((0, r#"{"id":1,"type":"restart"}"#.into()));
            self.players[mover].ask(request).await?;
            for player in &mut self.players {
                while player.revision() <= at {
                    player.read().await?;
                }
            }
            waits.push(due.elapsed());
        }
        Ok(waits)
    }
}
