//! The lines of a stream, with a look ahead.

use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::panic::AssertUnwindSafe;

/// The longest line that is read, in bytes.
const MAX_LINE: usize = 16 << 20;

#[derive(Debug)]
pub(super) struct Lines<R> {
    input: R,
    after_carriage_return: bool,
    /// Lines that were looked at and not yet taken. An error is the last. It is only handed on, so it
    /// need not cost the public reader its unwind safety.
    ahead: AssertUnwindSafe<VecDeque<io::Result<String>>>,
    /// The number of the last line taken, from 1.
    number: usize,
}

impl<R: BufRead> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        Lines { input, after_carriage_return: false, ahead: Default::default(), number: 0 }
    }

    pub(super) fn number(&self) -> usize {
        self.number
    }

    pub(super) fn take(&mut self) -> Option<io::Result<String>> {
        self.number += 1;
        self.ahead.pop_front().or_else(|| self.read().transpose())
    }

    /// The line that comes after `skipped` others, unless the stream ends or fails first.
    pub(super) fn peek(&mut self, skipped: usize) -> Option<&str> {
        while self.ahead.len() <= skipped && !self.ahead.back().is_some_and(Result::is_err) {
            let line = self.read().transpose()?;
            self.ahead.push_back(line);
        }
        self.ahead.get(skipped)?.as_deref().ok()
    }

    /// The next line, which may end in LF, CRLF or CR.
    fn read(&mut self) -> io::Result<Option<String>> {
        let mut bytes = Vec::new();
        loop {
            let buffer = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                buffer => buffer?,
            };
            if buffer.is_empty() {
                return Ok((!bytes.is_empty()).then(|| text_of(bytes)));
            }
            if std::mem::take(&mut self.after_carriage_return) && buffer[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = buffer.iter().position(|&byte| byte == b'\n' || byte == b'\r');
            let taken = end.unwrap_or(buffer.len());
            if bytes.len() + taken > MAX_LINE {
                return Err(io::Error::other(format!(
                    "a line is longer than {} MiB",
                    MAX_LINE >> 20
                )));
            }
            bytes.extend_from_slice(&buffer[..taken]);
            if buffer[..taken].contains(&0) {
                return Err(io::Error::other("this is not UTF-8 text: it holds a zero byte"));
            }
            self.after_carriage_return = buffer.get(taken) == Some(&b'\r');
            self.input.consume(taken + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(text_of(bytes)));
            }
        }
    }
}

fn text_of(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| {
        #[cfg(feature = "decode")]
        return crate::input::decode(error.as_bytes()).into_owned();
        // Latin-1 is the standard's own encoding.
        #[cfg(not(feature = "decode"))]
        return error.into_bytes().into_iter().map(char::from).collect();
    })
}
