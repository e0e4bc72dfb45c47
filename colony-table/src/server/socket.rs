//! One WebSocket: text in to the hub, text out from it.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use hyper::StatusCode;
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::sync::Semaphore;
use tokio::time::{Instant, interval_at, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::frame::Frame as Fragment;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message as Frame};

use super::Shared;
use super::http::{Request, Response, plain};
use super::hub::Event;
use super::outbox::{self, Outgoing, Unsent};
use crate::protocol::upload::MAX_UPLOAD_BYTES;
use crate::protocol::{Incoming, Message, Refusal, RefusalKind};
use crate::rooms::{ClientId, LongText};

/// The library's default, 128 KiB, would be most of a connection's memory.
const READ_BUFFER_BYTES: usize = 1024;
/// Up to here a message that is too large is read, so that the connection outlives the refusal.
const READ_LIMIT_BYTES: usize = MAX_UPLOAD_BYTES;
const UNHANDLED_MESSAGES: usize = 4;
const PING_INTERVAL: Duration = Duration::from_secs(20);
/// A peer that neither answers nor reads for this long is gone.
const PATIENCE: Duration = Duration::from_secs(60);

type Socket = WebSocketStream<TokioIo<Upgraded>>;

pub(super) fn accept(request: Request, peer: SocketAddr, shared: Arc<Shared>) -> Response {
    let Ok(response) = create_response_with_body(&request, Default::default) else {
        return plain(StatusCode::BAD_REQUEST, "This address takes only WebSockets.");
    };
    let Ok(place) = Arc::clone(&shared.places).try_acquire_owned() else {
        let why = "This table has no room for another connection.";
        return plain(StatusCode::SERVICE_UNAVAILABLE, why);
    };
    tokio::spawn(async move {
        if let Ok(upgraded) = hyper::upgrade::on(request).await {
            attend(upgraded, peer, &shared).await;
        }
        drop(place);
    });
    response
}

async fn attend(upgraded: Upgraded, peer: SocketAddr, shared: &Shared) {
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_message_size(Some(READ_LIMIT_BYTES))
        .max_frame_size(Some(READ_LIMIT_BYTES));
    let socket = Socket::from_raw_socket(TokioIo::new(upgraded), Role::Server, Some(config)).await;
    let client = ClientId(shared.next_client.fetch_add(1, Ordering::Relaxed));
    let (outbox, unsent, closed) = outbox::open();
    let source = peer.ip().to_string();
    if shared.events.send(Event::Connected { client, source, outbox }).is_ok() {
        tokio::select! {
            _ = relay(socket, client, unsent, shared) => {}
            _ = closed => {}
        }
        // Fails only if the hub has stopped.
        let _ = shared.events.send(Event::Disconnected(client));
    }
}

/// Carries messages both ways until either side is gone.
async fn relay(
    mut socket: Socket,
    client: ClientId,
    mut unsent: Unsent,
    shared: &Shared,
) -> Option<()> {
    let turns = Arc::new(Semaphore::new(UNHANDLED_MESSAGES));
    let mut heard_at = Instant::now();
    let mut pings = interval_at(heard_at + PING_INTERVAL, PING_INTERVAL);
    loop {
        tokio::select! {
            biased;
            message = unsent.recv() => {
                let (message, _charge) = message?;
                match message {
                    Outgoing::Text(text) => patiently(socket.feed(text.into())).await?,
                    Outgoing::Long(text) => {
                        send_in_fragments(&mut socket, text).await?;
                        // It has been reading all the while.
                        heard_at = Instant::now();
                    }
                }
                // All that waits is written in one go.
                if unsent.is_empty() {
                    patiently(socket.flush()).await?;
                }
            }
            frame = socket.next() => {
                heard_at = Instant::now();
                let incoming = match frame? {
                    Ok(Frame::Text(text)) => Incoming::parse(&text),
                    Ok(Frame::Binary(_)) => {
                        Incoming::refused(RefusalKind::Malformed.because("send JSON in a text frame"))
                    }
                    Ok(_) => continue,
                    Err(error) => {
                        let last_word = Message::Refused(refusal_of(&error)?).to_json(None);
                        return patiently(socket.send(last_word.into())).await;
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

/// Sends one message, and makes each piece only when the peer has taken the last.
async fn send_in_fragments(socket: &mut Socket, mut text: LongText) -> Option<()> {
    let mut kind = Data::Text;
    loop {
        // This runs the game's code. If that panics, the connection ends and nothing else does.
        let (piece, rest) = tokio::task::spawn_blocking(|| (text.next(), text)).await.ok()?;
        let is_last = piece.is_none();
        let fragment = Fragment::message(piece.unwrap_or_default(), OpCode::Data(kind), is_last);
        patiently(socket.send(Frame::Frame(fragment))).await?;
        if is_last {
            return Some(());
        }
        kind = Data::Continue;
        text = rest;
    }
}

async fn patiently(sending: impl Future<Output = Result<(), Error>>) -> Option<()> {
    timeout(PATIENCE, sending).await.ok()?.ok()
}

/// What to tell a peer whose frame cannot be read, if it can still hear.
fn refusal_of(error: &Error) -> Option<Refusal> {
    match error {
        Error::Capacity(_) => Some(Refusal::too_large()),
        Error::Utf8(_) => Some(RefusalKind::Malformed.because("a message must be UTF-8")),
        _ => None,
    }
}
