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

/// Every file, with its path.
pub fn all_files(games: &Games) -> Vec<(String, Vec<u8>)> {
    let mut files = vec![("app.json".to_owned(), manifest(games).to_string().into_bytes())];
    let own = games.iter().map(|game| game.traits());
    let folders = own.filter_map(|game| Some((format!("games/{}/", game.id), game.web?)));
    for (prefix, folder) in folders.chain([(String::new(), CLIENT)]) {
        let all = folder.all_files().into_iter();
        files.extend(all.map(|(path, bytes)| (format!("{prefix}{path}"), bytes.to_vec())));
    }
    files
}

fn manifest(games: &Games) -> Value {
    let folders = games.iter().map(|game| {
        let traits = game.traits();
        (traits.id.to_owned(), json!(traits.web.map(Folder::top_files).unwrap_or_default()))
    });
    json!({"name": games.name(), "title": games.title(), "games": Map::from_iter(folders)})
}
