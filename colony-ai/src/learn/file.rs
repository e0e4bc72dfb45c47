//! The frame that the learner's files share: a magic word, a version, the game, and a checksum.

use super::{LearnError, LearnErrorKind};
use crate::envelope::{sealed, take, unsealed};

const VERSION: u32 = 1;

#[derive(Clone, Copy)]
pub struct Format {
    magic: &'static [u8; 8],
    name: &'static str,
}

pub const WEIGHTS: Format = Format { magic: b"COLONYLW", name: "weights file" };
pub const CHECKPOINT: Format = Format { magic: b"COLONYLC", name: "checkpoint" };
pub const SHARD: Format = Format { magic: b"COLONYLS", name: "shard" };

/// The game that a file is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject {
    pub fingerprint: u64,
    /// Only for messages.
    pub name: String,
}

impl Format {
    pub fn write(self, subject: &Subject, body: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
        let mut bytes = self.magic.to_vec();
        bytes.extend(VERSION.to_le_bytes());
        bytes.extend(subject.fingerprint.to_le_bytes());
        put_bytes(&mut bytes, subject.name.as_bytes());
        body(&mut bytes);
        sealed(bytes)
    }

    /// `body` must take all that follows the frame, or give `None` if that is damaged.
    pub fn read<'a, T>(
        self,
        bytes: &'a [u8],
        body: impl FnOnce(&mut &'a [u8]) -> Option<T>,
    ) -> Result<(Subject, T), LearnError> {
        let name = self.name;
        let Some(mut header) = bytes.strip_prefix(self.magic) else {
            let cause = format_args!("this is not a {name} of `learn`");
            return Err(LearnErrorKind::WrongFile.because(cause));
        };
        let version = take_u32(&mut header);
        if let Some(found) = version.filter(|&found| found > VERSION) {
            return Err(LearnErrorKind::NewerFormat.because(format_args!(
                "the {name} has format {found}, and this release reads format {VERSION}"
            )));
        }
        let read = || {
            let mut rest = unsealed(bytes)?.get(self.magic.len() + size_of_val(&VERSION)..)?;
            let fingerprint = take_u64(&mut rest)?;
            let name = String::from_utf8(take_bytes(&mut rest)?.to_vec()).ok()?;
            let body = body(&mut rest)?;
            (rest.is_empty() && version == Some(VERSION))
                .then_some((Subject { fingerprint, name }, body))
        };
        read().ok_or_else(|| self.damaged())
    }

    pub fn damaged(self) -> LearnError {
        LearnErrorKind::Damaged.because(format_args!(
            "the {} is cut short or damaged: its checksum or length is wrong",
            self.name
        ))
    }

    pub fn check_subject(self, found: &Subject, wanted: &Subject) -> Result<(), LearnError> {
        if found.fingerprint == wanted.fingerprint {
            return Ok(());
        }
        let [own, other] = [found, wanted].map(|it| colony_rules::input::quoted(&it.name));
        let difference = match found.name == wanted.name {
            true => "with another board, other seats or other inputs".to_owned(),
            false => format!("and not for {other}"),
        };
        Err(LearnErrorKind::WrongGame.because(format_args!(
            "the {} is for {own} {difference}: its fingerprint is {:016x}, and this game's is {:016x}",
            self.name, found.fingerprint, wanted.fingerprint
        )))
    }
}

pub fn put_bytes(out: &mut Vec<u8>, bytes: &[u8]) {
    out.extend((bytes.len() as u32).to_le_bytes());
    out.extend(bytes);
}

pub fn take_bytes<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = take_u32(bytes)?;
    bytes.split_off(..length as usize)
}

pub fn take_u32(bytes: &mut &[u8]) -> Option<u32> {
    take(bytes).map(u32::from_le_bytes)
}

pub fn take_u64(bytes: &mut &[u8]) -> Option<u64> {
    take(bytes).map(u64::from_le_bytes)
}
