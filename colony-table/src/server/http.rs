//! Accepting connections, and answering their HTTP requests.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, StatusCode, header};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use super::{Shared, assets, guard, socket};

/// After this long a connection takes no further request, and it has as long again to read the last reply.
const LIFETIME: Duration = Duration::from_secs(60);
/// The most of a request's head that is read.
const HEAD_BYTES: usize = 64 << 10;
const ACCEPT_RETRY: Duration = Duration::from_millis(100);

pub type Request = hyper::Request<Incoming>;
pub type Response = hyper::Response<Full<Bytes>>;

pub(super) async fn listen(listener: TcpListener, shared: Arc<Shared>) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => drop(tokio::spawn(serve(stream, peer, Arc::clone(&shared)))),
            // The process may be out of files until some connection ends.
            Err(_) => sleep(ACCEPT_RETRY).await,
        }
    }
}

/// Ends when the connection does, or when it has become a WebSocket.
async fn serve(stream: TcpStream, peer: SocketAddr, shared: Arc<Shared>) {
    // A reply is small and must not wait for more. Without the option it is merely slower.
    let _ = stream.set_nodelay(true);
    let service = service_fn(|request| {
        let shared = Arc::clone(&shared);
        async move { Ok::<_, Infallible>(guard::with_headers(answer(request, peer, shared).await)) }
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(shared.config.request_patience)
        .max_buf_size(HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = std::pin::pin!(connection);
    if timeout(LIFETIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        // However it ends, there is nobody to tell.
        let _ = timeout(LIFETIME, connection).await;
    }
}

async fn answer(request: Request, peer: SocketAddr, shared: Arc<Shared>) -> Response {
    if let Err(why) = guard::check(request.headers(), &shared.config) {
        return plain(StatusCode::FORBIDDEN, why);
    }
    if ![Method::GET, Method::HEAD].contains(request.method()) {
        return plain(StatusCode::METHOD_NOT_ALLOWED, "This table answers only GET.");
    }
    match request.uri().path() {
        "/ws" => socket::accept(request, peer, shared),
        path => assets::serve(path, &shared).await,
    }
}

pub fn plain(status: StatusCode, text: &'static str) -> Response {
    let mut response = file("text/plain; charset=utf-8", text.into());
    *response.status_mut() = status;
    response
}

pub fn file(media_type: &'static str, contents: Bytes) -> Response {
    let mut response = Response::new(contents.into());
    let value = header::HeaderValue::from_static(media_type);
    response.headers_mut().insert(header::CONTENT_TYPE, value);
    response
}
