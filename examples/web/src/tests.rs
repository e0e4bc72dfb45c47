//! The module as a page uses it, on the native target.

use colony_room::MemoryStorage;
use colony_rules::Seed;
use serde_json::{Value, json};

use crate::Module;

fn call(module: &mut Module, call: Value) -> Value {
    let mut reply: Value = module.call(call.to_string().as_bytes()).parse().unwrap();
    assert_eq!(reply["error"], Value::Null);
    reply["ok"].take()
}

struct Page {
    table: Module,
    stored: MemoryStorage,
    messages: Vec<Value>,
}

impl Page {
    fn load(stored: MemoryStorage) -> Page {
        let mut table = Module::new(|| 0);
        call(&mut table, json!({"open": {"stored": stored, "entropy": Seed::from(1)}}));
        let mut page = Page { table, stored, messages: Vec::new() };
        page.send(json!({"type": "hello", "protocol": 1, "token": Seed::default()}));
        page
    }

    fn tell(&mut self, event: Value) -> Value {
        let orders = call(&mut self.table, json!({"table": event}));
        let writes: Vec<(String, _)> = serde_json::from_value(orders["writes"].clone()).unwrap();
        for (key, value) in writes {
            match value {
                Some(value) => self.stored.insert(key, value),
                None => self.stored.remove(&key),
            };
        }
        let texts = orders["messages"].as_array().unwrap().iter();
        self.messages.extend(texts.map(|text| text.as_str().unwrap().parse::<Value>().unwrap()));
        orders
    }

    fn send(&mut self, message: Value) -> Value {
        self.tell(json!({"message": message.to_string()}))
    }

    /// Has another instance do the search that these orders begin.
    fn think(&mut self, orders: &Value) -> Value {
        let text = call(&mut Module::new(|| 0), json!({"search": orders["question"]}));
        self.tell(json!({"answer": {"search": orders["search"], "text": text}}))
    }

    fn last(&self, kind: &str) -> &Value {
        self.messages.iter().rfind(|message| message["type"] == kind).expect(kind)
    }
}

#[test]
fn every_game_goes_on_after_a_reload_with_its_bots_in_another_instance() {
    for game in ["colony", "lines", "expansion", "settlers"] {
        let mut page = Page::load(MemoryStorage::new());
        let mut orders =
            page.send(json!({"type": "create", "game": game, "seats": ["level1", "random"]}));
        for _ in 0..4 {
            orders = page.think(&orders);
        }
        assert_eq!(page.last("view")["frame"]["ply"], 4);

        let mut again = Page::load(page.stored.clone());
        let orders = again.send(json!({"type": "join", "code": page.last("room")["code"]}));
        assert_eq!(again.last("view")["frame"]["scene"], page.last("view")["frame"]["scene"]);
        again.think(&orders);
        assert_eq!(again.last("view")["frame"]["ply"], 5);
        let mut all = page.messages.iter().chain(&again.messages);
        assert_eq!(all.find(|message| message["type"] == "refused"), None);
    }
}

#[test]
fn a_search_that_nobody_wants_is_ended_and_its_late_answer_ignored() {
    let mut page = Page::load(MemoryStorage::new());
    page.send(json!({"type": "create", "game": "lines", "seats": ["me", "level1"]}));
    let first = page.send(json!({"type": "move", "at": 1, "move": "4"}));
    let meanwhile = page.send(json!({"type": "history"}));
    assert_eq!((&meanwhile["search"], &meanwhile["question"]), (&first["search"], &Value::Null));
    assert_eq!(page.send(json!({"type": "undo"}))["search"], Value::Null);

    let at = page.last("view")["revision"].clone();
    let second = page.send(json!({"type": "move", "at": at, "move": "1"}));
    assert_eq!(page.think(&first)["search"], second["search"]);
    assert_eq!(page.last("view")["frame"]["ply"], 1);
    page.think(&second);
    assert_eq!(page.last("view")["frame"]["ply"], 2);
}

#[test]
fn a_broken_search_is_reported_and_stalls_no_game() {
    let mut page = Page::load(MemoryStorage::new());
    let orders = page.send(json!({"type": "create", "game": "lines", "seats": ["level1", "me"]}));
    page.tell(json!({"answer": {"search": orders["search"], "text": ""}}));
    assert_eq!(page.last("refused")["code"], "internal");
    assert_eq!(page.last("view")["frame"]["ply"], 1);
}

#[test]
fn a_call_that_makes_no_sense_gets_an_error() {
    let mut module = Module::new(|| 0);
    assert_eq!(module.call(br#"{"table": "wake"}"#), r#"{"error":"no table is open"}"#);
    assert!(module.call(br#""dance""#).contains("unknown variant `dance`"));
}
