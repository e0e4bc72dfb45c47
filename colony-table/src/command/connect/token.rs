//! A remote bot's token, kept so that the same command gets the same seat again.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use colony_rules::Seed;

/// A file with a token, which no other running bot has.
pub struct TokenFile {
    file: File,
    token: Option<String>,
}

impl TokenFile {
    /// Opens the first file for this `visit` that is not in use, so that two bots of one name in one
    /// room stay two players.
    pub fn open(folder: &Path, visit: &str) -> io::Result<TokenFile> {
        fs::create_dir_all(folder)?;
        let mut options = File::options();
        options.read(true).append(true).create(true);
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        for number in 0.. {
            let mut file =
                options.open(folder.join(Seed::default().derive(visit, number).to_string()))?;
            match file.try_lock() {
                Ok(()) => {
                    let mut text = String::new();
                    file.read_to_string(&mut text)?;
                    return Ok(TokenFile {
                        file,
                        token: Some(text).filter(|text| !text.is_empty()),
                    });
                }
                Err(fs::TryLockError::WouldBlock) => {}
                Err(fs::TryLockError::Error(error)) => return Err(error),
            }
        }
        unreachable!("there are more numbers than files")
    }

    pub fn token(&self) -> Option<&str> {
        self.token.as_deref()
    }

    pub fn keep(&mut self, token: &str) -> io::Result<()> {
        if self.token.is_none() { self.file.write_all(token.as_bytes()) } else { Ok(()) }
    }
}
