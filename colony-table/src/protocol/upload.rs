//! A file that a client sends as it is, so that the page reads what the command reads.

use base64::prelude::{BASE64_STANDARD, Engine};
use colony_rules::input::decode;
use serde::Deserialize;

use super::{MAX_MESSAGE_BYTES, Refusal, RefusalKind};

/// The longest message with a `file`: room for the longest text, saved as UTF-16 and sent in base64.
pub const MAX_UPLOAD_BYTES: usize = 3 * MAX_MESSAGE_BYTES;

/// Whether a message keeps to the limits. A `file` counts only towards the wider one.
pub fn fits(message: &str) -> bool {
    #[derive(Deserialize)]
    struct Upload<'a> {
        file: &'a str,
    }
    let rest = |Upload { file }| message.len() - file.len();
    message.len() <= MAX_MESSAGE_BYTES
        || message.len() <= MAX_UPLOAD_BYTES
            && serde_json::from_str(message).map(rest).is_ok_and(|rest| rest <= MAX_MESSAGE_BYTES)
}

/// The text of a request that gives `text`, or `file` in its place.
pub fn text_of(text: Option<String>, file: Option<String>) -> Result<Option<String>, Refusal> {
    let Some(file) = file else { return Ok(text) };
    if text.is_some() {
        return Err(RefusalKind::Malformed.because("give either `text` or `file`"));
    }
    let not_base64 =
        |error| RefusalKind::Malformed.because(format!("`file` is not base64: {error}"));
    let text = decode(&BASE64_STANDARD.decode(file).map_err(not_base64)?).into_owned();
    if text.len() > MAX_MESSAGE_BYTES {
        return Err(Refusal::too_large());
    }
    Ok(Some(text))
}
