//! One WebSocket: text in to the hub, text out from it.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use crate::protocol::{Incoming, MAX_MESSAGE_BYTES, Message, Refusal, RefusalKind};
use crate::rooms::ClientId;
use axum::extract::ws::{Message as Frame, WebSocket, WebSocketUpgrade};
use axum::extract::{ConnectInfo, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use futures_util::SinkExt;
use tokio::sync::{Semaphore, mpsc};
use tokio::time::{Instant, interval_at, timeout};
use tokio_tungstenite::tungstenite;

use super::Shared;
use super::hub::Event;

/// The library's default, 128 KiB, would be most of a connection's memory.
const READ_BUFFER_BYTES: usize = 1024;
/// Up to here a message that is too large is read, so that the connection outlives the refusal.
const READ_LIMIT_BYTES: usize = 2 * MAX_MESSAGE_BYTES;
const UNSENT_MESSAGES: usize = 1024;
const UNHANDLED_MESSAGES: usize = 4;
const PING_INTERVAL: Duration = Duration::from_secs(20);
/// A peer that neither answers nor reads for this long is gone.
const PATIENCE: Duration = Duration::from_secs(60);

pub(super) async fn accept(
    State(shared): State<Arc<Shared>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Ok(place) = Arc::clone(&shared.places).try_acquire_owned() else {
        return (StatusCode::SERVICE_UNAVAILABLE, "This table has no room for another connection.")
            .into_response();
    };
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_message_size(READ_LIMIT_BYTES)
        .max_frame_size(READ_LIMIT_BYTES);
    upgrade.on_upgrade(move |socket| async move {
        let client = ClientId(shared.next_client.fetch_add(1, Ordering::Relaxed));
        let (outbox, unsent) = mpsc::channel(UNSENT_MESSAGES);
        let source = peer.ip().to_string();
        if shared.events.send(Event::Connected { client, source, outbox }).is_ok() {
            relay(socket, client, unsent, &shared).await;
            // Fails only if the hub has stopped.
            let _ = shared.events.send(Event::Disconnected(client));
        }
        drop(place);
    })
}

/// Carries messages both ways until either side is gone.
async fn relay(
    mut socket: WebSocket,
    client: ClientId,
    mut unsent: mpsc::Receiver<String>,
    shared: &Shared,
) -> Option<()> {
    let turns = Arc::new(Semaphore::new(UNHANDLED_MESSAGES));
    let mut heard_at = Instant::now();
    let mut pings = interval_at(heard_at + PING_INTERVAL, PING_INTERVAL);
    loop {
        tokio::select! {
            biased;
            text = unsent.recv() => {
                let sent = send_all(&mut socket, text?, &mut unsent);
                timeout(PATIENCE, sent).await.ok()?.ok()?;
            }
            frame = socket.recv() => {
                heard_at = Instant::now();
                let incoming = match frame? {
                    Ok(Frame::Text(text)) => Incoming::parse(&text),
                    Ok(Frame::Binary(_)) => {
                        Incoming::refused(RefusalKind::Malformed.because("send JSON in a text frame"))
                    }
                    Ok(Frame::Ping(_) | Frame::Pong(_) | Frame::Close(_)) => continue,
                    Err(error) => {
                        let last_word = Message::Refused(refusal_of(error)?).to_json(None);
                        return timeout(PATIENCE, socket.send(last_word.into())).await.ok()?.ok();
                    }
                };
                let turn = Arc::clone(&turns).acquire_owned().await.ok()?;
                shared.events.send(Event::Message(client, incoming, turn)).ok()?;
            }
            _ = pings.tick() => {
                let patience = PATIENCE.checked_sub(heard_at.elapsed())?;
                timeout(patience, socket.send(Frame::Ping(Default::default()))).await.ok()?.ok()?;
            }
        }
    }
}

/// Writes all that waits in one go.
async fn send_all(
    socket: &mut WebSocket,
    first: String,
    unsent: &mut mpsc::Receiver<String>,
) -> Result<(), axum::Error> {
    socket.feed(first.into()).await?;
    while let Ok(text) = unsent.try_recv() {
        socket.feed(text.into()).await?;
    }
    socket.flush().await
}

/// What to tell a peer whose frame cannot be read, if it can still hear.
fn refusal_of(error: axum::Error) -> Option<Refusal> {
    match *error.into_inner().downcast().ok()? {
        tungstenite::Error::Capacity(_) => Some(Refusal::too_large()),
        tungstenite::Error::Utf8(_) => {
            Some(RefusalKind::Malformed.because("a message must be UTF-8"))
        }
        _ => None,
    }
}
