//! Bots at a remote table.

use std::process::Stdio;

use serde_json::{Value, json};

use super::{Served, ask, latest_view};
use crate::run::Folder;

#[test]
fn a_remote_bot_plays_a_match_of_any_game_with_the_roles_swapped() {
    let folder = Folder::new();
    let served = Served::start(&folder);
    for (game, rule) in [
        ("colony", ["cap", "30"]),
        ("lines", ["k", "4"]),
        ("expansion", ["size", "6"]),
        ("settlers", ["cap", "20"]),
    ] {
        let mut host = served.guest(None);
        let wish = json!({"type": "create", "game": game, "choice": {"rules": [rule]},
                          "seats": ["open", "random"], "games": 2});
        let code = ask(&mut host, wish).unwrap()["code"].clone();
        let link = format!("http://{}/#/room/{}", served.address, code.as_str().unwrap());
        folder.run(&format!("connect {link} --player wizard")).fails(1, &["no", "wizard"]);
        let report = folder.run(&format!("connect {link} --player level1 --json")).ok().json();
        let games = report["games"].as_array().unwrap();
        assert_eq!(Vec::from_iter(games.iter().map(|game| &game["seat"])), [1, 2]);
        assert_eq!(games[1]["players"], json!(["random", "level1"]));
        let points = games[1]["points"].as_array().unwrap().iter().filter_map(Value::as_f64);
        assert_eq!(points.sum::<f64>(), 2.0);
        folder.run(&format!("connect {link}")).fails(1, &["no open seat"]);
    }
    folder.run(&format!("connect {} AAAA", served.address)).fails(1, &["no room AAAA"]);
    folder.run("serve --port 0 --data data").fails(1, &["another table has it open"]);
}

#[test]
fn a_remote_bot_comes_back_after_a_restart_of_the_server() {
    let folder = Folder::new();
    let served = Served::start(&folder);
    let mut ada = served.guest(None);
    let wish = json!({"type": "create", "game": "lines", "seats": ["open", "me"]});
    let code = ask(&mut ada, wish).unwrap()["code"].clone();
    let words = format!("connect {} {} --player random", served.address, code.as_str().unwrap());
    let bot = folder.command(&words, &[]).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    while latest_view(&mut ada).unwrap()["frame"]["ply"] != 1 {}

    let port = served.address.rsplit(':').next().unwrap().to_owned();
    drop(served);
    let served = Served::of(folder.command("serve --data data --port", &[&port]));
    let mut ada = served.guest(Some(ada.token()));
    ask(&mut ada, json!({"type": "join", "code": code})).unwrap();
    ask(&mut ada, json!({"type": "move", "at": 2, "move": "4"})).unwrap();
    while latest_view(&mut ada).unwrap()["frame"]["ply"] != 3 {}
    ask(&mut ada, json!({"type": "resign"})).unwrap();
    let said = bot.unwrap().wait_with_output().unwrap().stdout;
    assert_eq!(String::from_utf8(said).unwrap(), "Game 1: 1-0. Score: random 1, Ada 0\n");
}

#[test]
fn the_same_command_gets_its_seat_back_after_a_kill_and_after_playing_again() {
    let folder = Folder::new();
    let served = Served::start(&folder);
    let mut ada = served.guest(None);
    let wish = json!({"type": "create", "game": "lines", "seats": ["open", "me"]});
    let code = ask(&mut ada, wish).unwrap()["code"].clone();
    let words = format!("connect {} {} --player random", served.address, code.as_str().unwrap());
    let start = || folder.command(&words, &[]).spawn().unwrap();

    let mut bot = start();
    while latest_view(&mut ada).unwrap()["frame"]["ply"] != 1 {}
    bot.kill().and_then(|()| bot.wait()).unwrap();
    ask(&mut ada, json!({"type": "move", "at": 2, "move": "4"})).unwrap();
    for plies in [3, 1] {
        let bot = start();
        while latest_view(&mut ada).unwrap()["frame"]["ply"] != plies {}
        ask(&mut ada, json!({"type": "resign"})).unwrap();
        assert!(bot.wait_with_output().unwrap().status.success());
        ask(&mut ada, json!({"type": "restart"})).unwrap();
    }
}
