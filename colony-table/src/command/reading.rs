//! Reading files however they were saved, and no more of them than their limits allow.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use colony_rules::input::{decode, decode_stream};

/// Reads a whole file of at most this many MiB.
///
/// ```
/// let manifest = colony_table::command::read_file("Cargo.toml".as_ref(), 1)?;
/// assert!(manifest.starts_with(b"[package]"));
/// # Ok::<(), anyhow::Error>(())
/// ```
///
/// # Errors
/// With the path and the cause, if it cannot be read or is longer.
pub fn read_file(path: &Path, most_mib: usize) -> Result<Vec<u8>> {
    let read = || read_bytes(File::open(path)?, most_mib);
    read().with_context(|| cannot_read(path))
}

/// The end of a file's name after the last dot, in lower case.
pub fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Opens text as a stream; `-` is standard input. UTF-16 becomes UTF-8, and a BOM is dropped.
pub fn open_text(path: &Path) -> Result<Box<dyn BufRead>> {
    let open = || -> io::Result<_> {
        let input: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        decode_stream(input)
    };
    Ok(Box::new(open().with_context(|| cannot_read(path))?))
}

/// Reads a whole text file, which [`open_text`] opens.
pub fn read_text(path: &Path, most_mib: usize) -> Result<String> {
    let text = read_bytes(open_text(path)?, most_mib).and_then(|bytes| as_text(&bytes));
    text.with_context(|| cannot_read(path))
}

/// A piece of a stream from [`open_text`].
pub fn as_text(bytes: &[u8]) -> Result<String> {
    ensure!(!bytes.contains(&0), "it is not text");
    Ok(decode(bytes).into_owned())
}

/// Reads a stream to its end, unless it is too long.
pub fn read_bytes(mut input: impl Read, most_mib: usize) -> Result<Vec<u8>> {
    // A vector that doubled would at last ask for twice the limit.
    const STEPS: (usize, usize) = (64 << 10, 16 << 20);
    let mut bytes = Vec::new();
    loop {
        let step = bytes.len().clamp(STEPS.0, STEPS.1);
        bytes.try_reserve_exact(step)?;
        let count = input.by_ref().take(step as u64).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= most_mib << 20, "it is over {most_mib} MiB");
        if count < step {
            return Ok(bytes);
        }
    }
}

/// The lines of a stream. A failed read or too long a line is an error, and the last item.
pub fn lines(input: impl BufRead, most_mib: usize) -> impl Iterator<Item = Result<Vec<u8>>> {
    let mut input = Some(input);
    let most = most_mib << 20;
    let read = move |input: &mut dyn BufRead| {
        let mut line = Vec::new();
        input.take(most as u64 + 1).read_until(b'\n', &mut line)?;
        ensure!(line.len() <= most, "a line is longer than {most_mib} MiB");
        Ok(line)
    };
    std::iter::from_fn(move || {
        let line = read(input.as_mut()?);
        input.take_if(|_| line.is_err());
        (!line.as_ref().is_ok_and(Vec::is_empty)).then_some(line)
    })
}

pub fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}
