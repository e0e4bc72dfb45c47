//! The files of the page: the client, each game's folder, and the list of those.

use std::borrow::Cow;

use serde_json::{Map, Value, json};

use crate::listing::{Folder, Games};

pub const CLIENT: Folder = crate::folder!("$CARGO_MANIFEST_DIR/client");

/// A file that depends on the application's games.
pub fn file_of_games(games: &Games, path: &str) -> Option<Cow<'static, [u8]>> {
    if path == "app.json" {
        return Some(manifest(games).to_string().into_bytes().into());
    }
    let (id, inner) = path.strip_prefix("games/")?.split_once('/')?;
    games.find(id).ok()?.traits().web?.file(inner).map(Cow::Borrowed)
}

fn manifest(games: &Games) -> Value {
    let folders = games.iter().map(|game| {
        let traits = game.traits();
        (traits.id.to_owned(), json!(traits.web.map(Folder::top_files).unwrap_or_default()))
    });
    json!({"name": games.name(), "title": games.title(), "games": Map::from_iter(folders)})
}
