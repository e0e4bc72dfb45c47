//! Games over WebSockets.

use std::net::TcpStream;

use colony_room::protocol::MAX_MESSAGE_BYTES;
use colony_server::{Connection, ConnectionError};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message};

use crate::{Running, ask};

fn next_view(connection: &mut Connection) -> Value {
    loop {
        let news = connection.news().unwrap();
        if news["type"] == "view" {
            return news;
        }
    }
}

#[test]
fn frames_that_are_no_message_are_refused_while_a_game_goes_on() {
    let running = Running::start(|_| {});
    let mut ada = running.guest("Ada");
    ask(&mut ada, json!({"type": "create", "game": "lines", "seats": ["me", "me"]})).unwrap();

    let stream = TcpStream::connect(running.address()).unwrap();
    let url = format!("ws://{}/ws", running.address());
    let (mut socket, _) = tungstenite::client(url, stream).unwrap();
    let frames = [
        (Message::binary(vec![0xff]), "malformed"),
        (Message::text("{"), "malformed"),
        (Message::text(" ".repeat(MAX_MESSAGE_BYTES + 1)), "too_large"),
    ];
    for (at, (frame, code)) in (1..).zip(frames) {
        socket.send(frame).unwrap();
        let reply: Value = socket.read().unwrap().to_text().unwrap().parse().unwrap();
        assert_eq!(reply["code"], code);
        ask(&mut ada, json!({"type": "move", "at": at, "move": "4"})).unwrap();
    }

    // Only the header of a text frame of a gigabyte: it is refused without being awaited.
    let header = [&[0x81, 0xff][..], &(1_u64 << 30).to_be_bytes(), &[0; 4]].concat();
    std::io::Write::write_all(socket.get_mut(), &header).unwrap();
    assert!(socket.read().unwrap().to_text().unwrap().contains("too_large"));
    assert!(socket.read().is_err());
    ask(&mut ada, json!({"type": "move", "at": 4, "move": "4"})).unwrap();
}

#[test]
fn the_server_keeps_the_timer() {
    let running = Running::start(|_| {});
    let mut ada = running.guest("Ada");
    let wish =
        json!({"type": "create", "game": "lines", "seats": ["me", "me"], "timer_seconds": 1});
    ask(&mut ada, wish).unwrap();
    assert_eq!([(); 2].map(|()| next_view(&mut ada)["frame"]["ply"].clone()), [0, 1]);
}

/// Builds whenever it can, and gives the last view.
fn play_seat(address: &str, mut connection: Connection, code: &Value, mut drops: bool) -> Value {
    loop {
        let view = next_view(&mut connection);
        let (frame, at) = (&view["frame"], &view["revision"]);
        if !frame["outcome"].is_null() {
            return view;
        }
        if drops && frame["ply"].as_u64() > Some(60) {
            let token = connection.token().to_owned();
            drop(connection);
            connection = Connection::open(address, "Back", Some(&token)).unwrap();
            ask(&mut connection, json!({"type": "join", "code": code})).unwrap();
            drops = false;
            continue;
        }
        let moves = frame["moves"].as_array().unwrap();
        let wanted = ["city", "settlement", "road", "end_turn", "decline"];
        let keen =
            wanted.iter().find_map(|kind| moves.iter().find(|mv| mv["data"]["type"] == *kind));
        let Some(mv) = keen.or(moves.first()) else { continue };
        match ask(&mut connection, json!({"type": "move", "at": at, "move": mv["data"]})) {
            Err(ConnectionError::Refused(refusal)) => assert_eq!(json!(refusal.code), "stale"),
            other => drop(other.unwrap()),
        }
    }
}

#[test]
fn six_seats_finish_a_game_of_settlers_with_a_reconnection() {
    let running = Running::start(|config| config.limits.request_burst = 10_000);
    let (address, mut people) =
        (running.address(), ["Ada", "Ben", "Cy"].map(|it| running.guest(it)));
    let seats = ["me", "level2", "open", "level1", "open", "level2"];
    let choice = json!({"rules": [["offers", "1"]]});
    let wish = json!({"type": "create", "game": "settlers", "choice": choice, "seats": seats});
    let code = ask(&mut people[0], wish).unwrap()["code"].clone();
    for person in &mut people[1..] {
        ask(person, json!({"type": "join", "code": code})).unwrap();
    }
    let ends: Vec<Value> = std::thread::scope(|scope| {
        let (address, code) = (&address, &code);
        let play = |(person, drops)| scope.spawn(move || play_seat(address, person, code, drops));
        let threads = Vec::from_iter(people.into_iter().zip([false, true, false]).map(play));
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    assert_eq!(Vec::from_iter(ends.iter().map(|end| &end["viewer"])), [1, 3, 5]);
    assert_eq!(ends[1]["frame"]["outcome"]["reason"], "rules");

    // An export is verified on its way out.
    let export =
        json!({"type": "export", "source": {"record": ends[1]["record"]}, "format": "pgn"});
    let file = ask(&mut running.guest("Di"), export).unwrap();
    let result = ends[0]["frame"]["outcome"]["result"].as_str().unwrap();
    assert!(file["text"].as_str().unwrap().contains(&format!("[Result \"{result}\"]")));
}

#[test]
fn a_long_replay_arrives_as_one_message() {
    let running = Running::start(|_| {});
    let mut ada = running.guest("Ada");
    let choice = json!({"board": {"preset": "hex127"}, "rules": [["cap", "200"]]});
    let wish = json!({"type": "create", "game": "colony", "choice": choice, "seats": ["random", "random"]});
    ask(&mut ada, wish).unwrap();
    let end = std::iter::repeat_with(|| next_view(&mut ada))
        .find(|view| view["record"].is_string())
        .unwrap();
    let reply =
        ask(&mut ada, json!({"type": "replay", "source": {"record": end["record"]}})).unwrap();
    assert_eq!(
        reply["frames"][reply["total"].as_u64().unwrap() as usize - 1]["ply"],
        end["frame"]["ply"]
    );
    assert!(reply.to_string().len() > 1 << 17, "it takes several fragments");
}
