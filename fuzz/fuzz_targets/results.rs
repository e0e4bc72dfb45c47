//! A match's shard or state that is accepted is written and read back the same, and can be reported.

#![no_main]

use colony_ai::arena::Results;

#[derive(serde::Deserialize)]
struct Stored {
    results: Results,
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(Stored { results }) = serde_json::from_str(text) else { return };
    let read: Results = serde_json::from_str(&serde_json::to_string(&results).unwrap()).unwrap();
    assert_eq!(read.to_string(), results.to_string());
    assert!(results.svg().contains("</svg>"));
    if let Ok(merged) = Results::merge([read]) {
        assert!(merged.games().len() <= results.games().len());
    }
});
