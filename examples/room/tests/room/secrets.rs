//! Every byte that a seat and a spectator are sent through whole games of Settlers.

use std::collections::BTreeSet;

use colony_rules::{Match, Seat, Seed, Viewer};
use colony_settlers::Settlers;
use serde_json::{Value, json};

use crate::harness::{Bench, Client};

const RESOURCES: [&str; 5] = ["wood", "brick", "wool", "grain", "ore"];

/// One listener's connections, one after another.
struct Listener {
    name: &'static str,
    viewer: Viewer,
    connections: Vec<Client>,
}

impl Listener {
    fn client(&self) -> Client {
        *self.connections.last().unwrap()
    }

    /// Asks for all that might give something away.
    fn pry(&mut self, bench: &mut Bench, other_seat: usize) {
        self.connections.push(bench.rejoin(self.client(), self.name));
        let (client, code) = (self.client(), bench.room(self.client())["code"].clone());
        let at = bench.view(client)["revision"].clone();
        let mut refusal = |request| {
            let id = bench.send(client, request);
            let reply = bench.reply(client, id);
            assert_eq!(reply["type"], "refused");
            reply["message"].to_string()
        };
        // A refusal must not depend on what the other seat could pay.
        let discards =
            RESOURCES.iter().flat_map(|&resource| [1, 4, 19].map(|n| json!({resource: n})));
        let refusals = BTreeSet::from_iter(discards.map(|resources| {
            let discard = json!({"type": "discard", "seat": other_seat, "resources": resources});
            refusal(json!({"type": "move", "at": at, "move": discard}))
        }));
        assert_eq!(refusals.len(), 1, "{refusals:?}");
        for request in [
            json!({"type": "move", "at": 0, "move": "roll"}),
            json!({"type": "move", "at": at, "move": {"type": "accept", "seat": other_seat}}),
            json!({"type": "move", "at": at, "move": "roll", "seat": other_seat}),
            json!({"type": "move", "at": at, "move": {"type": "draw", "card": "knight"}}),
            json!({"type": "uncover", "seat": other_seat}),
            json!({"type": "hint"}),
            json!({"type": "undo"}),
            json!({"type": "export", "source": {"record": code}, "format": "json"}),
            json!({"type": "export", "source": {"record": ""}, "format": "pgn"}),
            json!({"type": "analyse", "source": {"record": code}}),
            json!({"type": "replay", "source": {"record": format!("../room/{}", code.as_str().unwrap())}}),
            json!({"type": "seat", "seat": other_seat, "player": "me"}),
        ] {
            refusal(request);
        }
        assert_eq!(bench.ok(client, json!({"type": "history"}))["total"], 0);
    }

    /// What was sent before the game was over.
    fn heard(&self, bench: &Bench) -> Vec<String> {
        let texts = self.connections.iter().flat_map(|&client| &bench.clients[client].texts);
        let is_end = |text: &&String| text.contains(r#""phase":"over""#);
        texts.take_while(|text| !is_end(text)).cloned().collect()
    }
}

/// Calls `visit` with each object in a message.
fn objects(json: &Value, visit: &mut impl FnMut(&serde_json::Map<String, Value>)) {
    match json {
        Value::Array(items) => items.iter().for_each(|item| objects(item, visit)),
        Value::Object(fields) => {
            visit(fields);
            fields.values().for_each(|field| objects(field, visit));
        }
        _ => {}
    }
}

/// Holds what a listener heard against the true game, and gives the kinds of secret that it missed.
fn audit(texts: &[String], viewer: Viewer, truth: &Match<Settlers>) -> BTreeSet<String> {
    let own = match viewer {
        Viewer::Seat(seat) => json!(seat),
        Viewer::Spectator => Value::Null,
    };
    let seed = truth.seed();
    let seeds = [seed, seed.derive("chance", 0), seed.derive("deal", 0)].map(|it| it.to_string());
    let (game, events) = (truth.game(), truth.events(viewer));
    let moves: Vec<_> = truth.entries().iter().filter_map(|entry| entry.played()).collect();
    let mut replay = Match::new(game.clone(), seed);
    let mut withheld = BTreeSet::new();
    for text in texts {
        assert!(seeds.iter().all(|seed| !text.contains(&seed[..16])), "a seed in {text}");
        let message: Value = text.parse().unwrap();
        objects(&message, &mut |fields| {
            assert!(["seed", "deck", "entries"].iter().all(|key| !fields.contains_key(*key)));
            assert!(!fields.contains_key("hand") || fields["seat"] == own, "a hand in {text}");
        });
        if message["type"] != "view" {
            // Of the rest, only the island's layout has cause to name a resource or a card.
            let mut rest = message.clone();
            rest["stage"].take();
            let rest = rest.to_string();
            let mut words = rest.split(|c: char| !c.is_alphabetic());
            assert!(!words.any(|word| RESOURCES.contains(&word) || word == "knight"), "{text}");
            continue;
        }
        let frame = &message["frame"];
        for &(seat, mv) in &moves[replay.plies()..frame["ply"].as_u64().unwrap() as usize] {
            replay.play_as(seat, *mv).unwrap();
        }
        assert_eq!(frame["detail"], json!(replay.view(viewer)));
        let players = frame["detail"]["players"].as_array().unwrap();
        for (player, panel) in players.iter().zip(frame["scene"]["panels"].as_array().unwrap()) {
            if player["seat"] != own {
                assert_eq!(panel["score"], player["points"]);
                assert_eq!(panel["notes"][0], format!("resources: {}", player["resource_count"]));
                assert_eq!(panel["notes"][1], format!("cards: {}", player["card_count"]));
            }
        }
        let listed = frame["moves"].as_array().unwrap().iter().map(|mv| mv["data"].clone());
        let own_moves = serde_json::from_value(own.clone()).map(|seat| replay.moves(seat).to_vec());
        assert_eq!(Value::from_iter(listed), json!(own_moves.unwrap_or_default()));

        let first = message["log_from"].as_u64().unwrap() as usize;
        for (line, entry) in message["log"].as_array().unwrap().iter().zip(&events[first..]) {
            let event = entry.applied().unwrap();
            assert_eq!(
                (&line["data"], &line["text"]),
                (&json!(event), &json!(game.event_text(event)))
            );
            assert!(line.get("move").is_none());
            let (action, actor) = (&line["data"]["action"], &line["data"]["seat"]);
            let kind = action["type"].as_str().unwrap();
            let takes_part = !own.is_null() && (*actor == own || action["victim"] == own);
            if ["theft", "draw"].contains(&kind) && !takes_part {
                assert!(action.get("resource").or(action.get("card")).is_none(), "{line}");
                assert!(line["data"].get("changes").is_none(), "{line}");
                withheld.insert(kind.to_owned());
            }
        }
    }
    withheld
}

#[test]
fn a_seat_and_a_spectator_learn_no_other_hand_deck_or_seed_before_the_end() {
    let mut withheld = [BTreeSet::new(), BTreeSet::new()];
    for (seed, seats) in [(1, 3), (2, 5)] {
        let mut bench = Bench::new(seed);
        let mut words = vec!["me", "open"];
        words.resize(seats, "level2");
        let choice = json!({"rules": [["offers", "1"]]});
        let host = bench.host(json!({"game": "settlers", "choice": choice, "seats": words}));
        let mut listeners =
            [("Ben", Seat::SECOND.into()), ("Cy", Viewer::Spectator)].map(|(name, viewer)| {
                Listener { name, viewer, connections: vec![bench.joiner(name, host)] }
            });
        let mut rng = Seed::from(seed).rng();
        for step in 1.. {
            bench.step(&[host, listeners[0].client()], &mut rng);
            if bench.is_over(host) {
                break;
            }
            if step % 37 == 1 {
                listeners.iter_mut().for_each(|listener| listener.pry(&mut bench, 1));
            }
        }
        let truth = bench.record(listeners[1].client()).verify::<Settlers>().unwrap();
        for (listener, withheld) in listeners.iter().zip(&mut withheld) {
            withheld.extend(audit(&listener.heard(&bench), listener.viewer, &truth));
        }
        let hosts = Listener { name: "Ada", viewer: Seat::FIRST.into(), connections: vec![host] };
        let (heard, other) = (hosts.heard(&bench), Seat::SECOND.into());
        let mistaken = std::panic::AssertUnwindSafe(|| audit(&heard, other, &truth));
        assert!(std::panic::catch_unwind(mistaken).is_err(), "the audit finds another seat's hand");
    }
    assert_eq!(withheld.map(Vec::from_iter), [["draw", "theft"]; 2], "the games had both to hide");
}
