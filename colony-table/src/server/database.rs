//! The table's storage in SQLite.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::rooms::{Storage, StorageError, Write};
use rusqlite::{Connection, ErrorCode, OpenFlags, OptionalExtension, Row, TransactionBehavior};

const FILE: &str = "table.sqlite";
/// Locked by the table that has the database. The database itself is not, so that it can be copied.
const LOCK_FILE: &str = "table.lock";

/// Step `n` takes the schema from version `n` to the next. Never change one: add another.
const MIGRATIONS: [&str; 1] =
    ["CREATE TABLE store (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID"];

/// Long enough for a server that was just killed to let go of the file.
const LOCK_WAIT: Duration = Duration::from_secs(1);

const IN_USE: &str = "another table has it open";

/// Keys are ASCII, so this sorts after every character of one.
const AFTER_ASCII: char = '\u{80}';

/// The file in the data folder, held by one process at a time.
pub struct Database {
    connection: Connection,
    _lock: fs::File,
}

impl Database {
    /// Opens the database in a folder, making both if need be, and brings its schema up to date.
    ///
    /// # Errors
    /// If it cannot be written, is in use, or comes from a newer release.
    pub fn open(folder: &Path) -> Result<Database, StorageError> {
        let path = folder.join(FILE);
        let refuse = |why: String| StorageError(format!("cannot use {}: {why}", path.display()));
        fs::create_dir_all(folder).map_err(|error| refuse(error.to_string()))?;
        let lock = lock(&folder.join(LOCK_FILE)).map_err(refuse)?;
        let (connection, version) =
            prepare(&path).map_err(|error| match error.sqlite_error_code() {
                Some(ErrorCode::DatabaseBusy) => refuse(IN_USE.into()),
                // SQLite may say no more than "disk I/O error", where the system names the cause.
                _ => match fs::File::options().append(true).open(&path) {
                    Err(cause) if path.exists() => refuse(cause.to_string()),
                    _ => refuse(error.to_string()),
                },
            })?;
        if version > MIGRATIONS.len() {
            return Err(refuse(format!("its schema has version {version}, from a newer release")));
        }
        Ok(Database { connection, _lock: lock })
    }

    /// Copies the database in a folder as it is at one moment, even while a table runs on it. `copy`
    /// must be new or empty; as `table.sqlite` in any folder it is a table's data again.
    ///
    /// # Errors
    /// If there is no database, or the copy cannot be written.
    pub fn back_up(folder: &Path, copy: &Path) -> Result<(), StorageError> {
        let path = folder.join(FILE);
        let refuse = |why: String| StorageError(format!("cannot copy {}: {why}", path.display()));
        let name = copy.to_str().ok_or_else(|| refuse("the copy's name is not Unicode".into()))?;
        let connection = Connection::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_WRITE);
        let copied = connection.and_then(|connection| connection.execute("VACUUM INTO ?1", [name]));
        copied.map(drop).map_err(|error| refuse(error.to_string()))
    }

    fn select(&self, sql: &str, prefix: &str) -> Result<Vec<(String, String)>, StorageError> {
        let pair = |row: &Row| Ok((row.get(0)?, row.get(1)?));
        let mut statement = self.connection.prepare_cached(sql).map_err(failure)?;
        let rows = statement.query_map((prefix, format!("{prefix}{AFTER_ASCII}")), pair);
        rows.and_then(Iterator::collect).map_err(failure)
    }

    fn write(&mut self, writes: &[Write]) -> rusqlite::Result<()> {
        let transaction = self.connection.transaction()?;
        {
            let mut put = transaction.prepare_cached("REPLACE INTO store VALUES (?1, ?2)")?;
            let mut delete = transaction.prepare_cached("DELETE FROM store WHERE key = ?1")?;
            for Write { key, value } in writes {
                match value {
                    Some(value) => put.execute((key, value))?,
                    None => delete.execute([key])?,
                };
            }
        }
        transaction.commit()
    }
}

fn lock(path: &Path) -> Result<fs::File, String> {
    let file = fs::File::options().append(true).create(true).open(path);
    let file = file.map_err(|error| error.to_string())?;
    let deadline = Instant::now() + LOCK_WAIT;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(fs::TryLockError::Error(error)) => return Err(error.to_string()),
            Err(_) if Instant::now() >= deadline => return Err(IN_USE.into()),
            Err(_) => std::thread::sleep(LOCK_WAIT / 20),
        }
    }
}

/// Gives the connection, and the version of the schema that it found.
fn prepare(path: &Path) -> rusqlite::Result<(Connection, usize)> {
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(LOCK_WAIT)?;
    // FULL syncs the log at each commit, so an acknowledged move outlasts a power cut too. On
    // macOS only `fullfsync` makes a sync reach the disk.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA cache_size = -16384;",
    )?;
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Exclusive)?;
    let version: usize = transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if let Some(steps) = MIGRATIONS.get(version..) {
        steps.iter().try_for_each(|step| transaction.execute_batch(step))?;
        // Written even if it is unchanged, so that a read-only file is refused at the start.
        transaction.pragma_update(None, "user_version", MIGRATIONS.len())?;
    }
    transaction.commit()?;
    Ok((connection, version))
}

impl Storage for Database {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        let statement = self.connection.prepare_cached("SELECT value FROM store WHERE key = ?1");
        let value = statement.and_then(|mut select| select.query_row([key], |row| row.get(0)));
        value.optional().map_err(failure)
    }

    fn scan(&self, prefix: &str) -> Result<Vec<(String, String)>, StorageError> {
        self.select("SELECT * FROM store WHERE key >= ?1 AND key < ?2 ORDER BY key", prefix)
    }

    fn last(&self, prefix: &str) -> Result<Option<(String, String)>, StorageError> {
        let sql = "SELECT * FROM store WHERE key >= ?1 AND key < ?2 ORDER BY key DESC LIMIT 1";
        Ok(self.select(sql, prefix)?.pop())
    }

    fn commit(&mut self, writes: &[Write]) -> Result<(), StorageError> {
        self.write(writes).map_err(failure)
    }
}

fn failure(error: rusqlite::Error) -> StorageError {
    StorageError(error.to_string())
}
