//! Writing data that is known to be expressible as JSON.

use serde::Serialize;
use serde_json::Value;

const EXPRESSIBLE: &str = "a game's and a table's data must be expressible as JSON";

pub fn to_text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect(EXPRESSIBLE)
}

pub fn to_value(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect(EXPRESSIBLE)
}
