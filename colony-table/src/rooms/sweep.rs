//! Clearing away the rooms that nobody comes back to.

use super::Rooms;
use crate::batch::Batch;
use crate::room::Header;
use crate::storage::{Storage, StorageError, keys};

const HOUR: u64 = 60 * 60 * 1000;
const DAY: u64 = 24 * HOUR;
/// How long a room is kept that has no game to lose.
const IDLE_LIFE: u64 = DAY;
const UNFINISHED_LIFE: u64 = 365 * DAY;

impl<S: Storage> Rooms<S> {
    pub(super) fn sweep(&mut self) {
        self.next_sweep = self.now + HOUR;
        let now = self.now;
        self.wrong_codes.retain(|_, tries| !tries.is_untouched(now));
        self.commit();
        // Nobody waits for this, and the next sweep tries again.
        let _ = self.erase_old_rooms();
    }

    fn erase_old_rooms(&mut self) -> Result<(), StorageError> {
        let rows = self.storage.scan(keys::ROOMS)?;
        self.stored_rooms = rows.len();
        let (mut batch, mut erased) = (Batch::default(), 0);
        for (key, value) in rows {
            let code = key[keys::ROOMS.len()..].parse().ok();
            let Some(code) = code.filter(|code| !self.rooms.contains_key(code)) else { continue };
            let Ok(header) = Header::decode(&key, &value) else { continue };
            let Ok((plies, date)) = header.progress(&self.storage, code) else { continue };
            let is_untouched = plies == 0 && header.game_number == 1;
            let is_wanted = !is_untouched && !header.listed_by().is_empty();
            if date + if is_wanted { UNFINISHED_LIFE } else { IDLE_LIFE } < self.now {
                header.erase(code, plies, &mut batch);
                erased += 1;
            }
        }
        if erased > 0 {
            self.storage.commit(&batch.writes)?;
            self.stored_rooms -= erased;
        }
        Ok(())
    }
}
