//! The SQLite file.

use std::fs;

use colony_room::{MemoryStorage, Storage, Write};
use colony_rules::Seed;
use colony_server::Database;
use tempfile::TempDir;

fn refusal(folder: &TempDir) -> String {
    Database::open(folder.path()).err().expect("it must be refused").to_string()
}

#[test]
fn it_behaves_as_the_map_in_memory() {
    let folder = TempDir::new().unwrap();
    let (mut database, mut plain) = (Database::open(folder.path()).unwrap(), MemoryStorage::new());
    let mut rng = Seed::from(1).rng();
    let mut word =
        || String::from_iter((0..rng.below(4)).map(|_| ['a', '/', '%', '~'][rng.below(4)]));
    for _ in 0..30 {
        let writes = [(); 6]
            .map(|()| Write { key: word(), value: Some(word()).filter(|it| !it.is_empty()) });
        database.commit(&writes).unwrap();
        plain.commit(&writes).unwrap();
        let key = word();
        assert_eq!(database.get(&key), Storage::get(&plain, &key));
        assert_eq!(database.scan(&key), plain.scan(&key));
        assert_eq!(database.last(&key), plain.last(&key));
    }
    drop(database);
    assert_eq!(Database::open(folder.path()).unwrap().scan(""), plain.scan(""));
}

#[test]
fn a_file_that_is_in_use_is_refused() {
    let folder = TempDir::new().unwrap();
    let _first = Database::open(folder.path()).unwrap();
    assert!(refusal(&folder).contains("another table has it open"));
}

#[test]
fn a_newer_read_only_or_foreign_file_is_refused_and_left_alone() {
    // Places in SQLite's header. A write version above 2 makes a file read-only, even for root.
    const WRITE_VERSION: usize = 18;
    const USER_VERSION: usize = 63;
    for (place, cause) in
        [(USER_VERSION, "newer release"), (WRITE_VERSION, "readonly"), (0, "not a database")]
    {
        let folder = TempDir::new().unwrap();
        drop(Database::open(folder.path()).unwrap());
        let path = folder.path().join("table.sqlite");
        let mut bytes = fs::read(&path).unwrap();
        bytes[place] = 9;
        fs::write(&path, &bytes).unwrap();
        assert!(refusal(&folder).contains(cause), "{}", refusal(&folder));
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}
