//! The browser client's files.

use std::borrow::Cow;
use std::path::Path;

use hyper::StatusCode;
use hyper::body::Bytes;

use super::Shared;
use super::http::{self, Response};
use crate::page;

pub(super) async fn serve(path: &str, shared: &Shared) -> Response {
    let name = match path.trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let own = match &shared.config.client {
        Some(folder) => from_disk(folder, name).await.map(Cow::Owned),
        None => page::CLIENT.file(name).map(Cow::Borrowed),
    };
    match own.or_else(|| page::file_of_games(&shared.games, name)) {
        Some(Cow::Borrowed(bytes)) => http::file(media_type(name), Bytes::from_static(bytes)),
        Some(Cow::Owned(bytes)) => http::file(media_type(name), bytes.into()),
        None => http::plain(StatusCode::NOT_FOUND, "There is no such page."),
    }
}

async fn from_disk(folder: &Path, name: &str) -> Option<Vec<u8>> {
    let is_plain = |part: &str| {
        let is_word = part.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c));
        is_word && !part.starts_with('.')
    };
    let path = name.split('/').all(is_plain).then(|| folder.join(name))?;
    tokio::task::spawn_blocking(|| std::fs::read(path)).await.ok()?.ok()
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js" | "mjs") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("json") => "application/json",
        Some("webmanifest") => "application/manifest+json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("jpg" | "jpeg") => "image/jpeg",
        Some("webp") => "image/webp",
        Some("wasm") => "application/wasm",
        _ => "text/plain; charset=utf-8",
    }
}
