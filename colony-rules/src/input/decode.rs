//! Bytes as text, for every program that reads people's files.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The text of a file: UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1252.
///
/// ```
/// use colony_rules::input::decode;
///
/// assert_eq!([&b"\x8aimon"[..], "Šimon".as_bytes()].map(decode), ["Šimon"; 2]);
/// assert_eq!(decode(b"\xff\xfeb\x006\x00"), "b6");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let narrow = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    unmarked_utf16(bytes).unwrap_or(narrow).decode(bytes).0
}

/// The first half of [`decode`], for a file too long to hold: UTF-16 becomes UTF-8, and a byte
/// order mark is dropped. Pass each line to [`decode`], as [`PgnReader`](crate::pgn::PgnReader) does.
///
/// ```
/// let stream = colony_rules::input::decode_stream(&b"b\x006\x00"[..])?;
/// assert_eq!(std::io::read_to_string(stream)?, "b6");
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
/// If the first bytes cannot be read.
pub fn decode_stream<R: Read>(mut input: R) -> io::Result<impl BufRead + use<R>> {
    let mut head = Vec::new();
    input.by_ref().take(4).read_to_end(&mut head)?;
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(unmarked_utf16(&head)).utf8_passthru(true).strip_bom(true);
    Ok(BufReader::new(decoder.build(Cursor::new(head).chain(input))))
}

/// Without a byte order mark, UTF-16 shows in the zero half of each ASCII character.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    }
}
