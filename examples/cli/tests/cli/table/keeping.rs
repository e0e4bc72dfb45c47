//! Copies of the table's data.

use std::fs;

use serde_json::json;

use super::{Served, ask, latest_view};
use crate::run::Folder;

/// A room with one move in it, and its player's token.
fn start_game(served: &Served) -> (serde_json::Value, String) {
    let mut ada = served.guest(None);
    let wish = json!({"type": "create", "game": "lines", "seats": ["me", "me"]});
    let code = ask(&mut ada, wish).unwrap()["code"].clone();
    ask(&mut ada, json!({"type": "move", "at": 1, "move": "4"})).unwrap();
    (code, ada.token().to_owned())
}

fn plies_in_copy(file: &std::path::Path, (code, token): &(serde_json::Value, String)) -> u64 {
    let elsewhere = Folder::new();
    fs::create_dir(elsewhere.path("data")).unwrap();
    fs::copy(file, elsewhere.path("data/table.sqlite")).unwrap();
    let served = Served::start(&elsewhere);
    let mut ada = served.guest(Some(token));
    ask(&mut ada, json!({"type": "join", "code": code})).unwrap();
    latest_view(&mut ada).unwrap()["frame"]["ply"].as_u64().unwrap()
}

#[test]
fn a_running_table_is_backed_up() {
    let folder = Folder::new();
    folder.run("serve --data data --backup copy.sqlite").fails(1, &["cannot copy"]);
    let served = Served::start(&folder);
    let game = start_game(&served);
    folder.run("serve --data data --backup copy.sqlite").ok();
    assert_eq!(plies_in_copy(&folder.path("copy.sqlite"), &game), 1);
    folder.run("serve --data data --backup data/table.sqlite").fails(1, &["outside"]);
}

#[cfg(unix)]
#[test]
fn after_sigterm_the_one_file_holds_everything() {
    let folder = Folder::new();
    let mut served = Served::start(&folder);
    let game = start_game(&served);
    let kill = format!("kill -TERM {}", served.child.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert!(served.child.wait().unwrap().success());
    assert_eq!(plies_in_copy(&folder.path("data/table.sqlite"), &game), 1);
}
