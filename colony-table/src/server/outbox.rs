//! What waits to be sent to one connection, bounded in messages and in bytes.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use tokio::sync::{mpsc, oneshot};

use crate::rooms::LongText;

const MESSAGES: usize = 1024;
const BYTES: usize = 8 << 20;
/// Once all connections together are this far behind, each may be only a little behind.
const BYTES_OF_ALL: usize = 64 << 20;
const BYTES_WHEN_CROWDED: usize = 64 << 10;
/// A long text waits as the game that it will be made from, which is counted as this much.
const LONG_TEXT_BYTES: usize = 1 << 20;

pub enum Outgoing {
    Text(String),
    Long(LongText),
}

/// Counts as waiting until it is dropped.
pub struct Charge {
    bytes: usize,
    totals: [Arc<AtomicUsize>; 2],
}

impl Drop for Charge {
    fn drop(&mut self) {
        for total in &self.totals {
            total.fetch_sub(self.bytes, Ordering::Relaxed);
        }
    }
}

/// The hub's end. Dropping it closes the connection at once, and frees what waits.
pub struct Outbox {
    sender: mpsc::Sender<(Outgoing, Charge)>,
    own: Arc<AtomicUsize>,
    _open: oneshot::Sender<()>,
}

pub type Unsent = mpsc::Receiver<(Outgoing, Charge)>;

/// An outbox, what comes out of it, and a future that ends when it is dropped.
pub fn open() -> (Outbox, Unsent, oneshot::Receiver<()>) {
    let (sender, unsent) = mpsc::channel(MESSAGES);
    let (open, closed) = oneshot::channel();
    (Outbox { sender, own: Arc::default(), _open: open }, unsent, closed)
}

impl Outbox {
    /// Queues a message, unless the connection is too far behind. `all` counts every connection's bytes.
    pub fn push(&self, message: Outgoing, all: &Arc<AtomicUsize>) -> bool {
        let is_crowded = all.load(Ordering::Relaxed) > BYTES_OF_ALL;
        if self.own.load(Ordering::Relaxed) > if is_crowded { BYTES_WHEN_CROWDED } else { BYTES } {
            return false;
        }
        let bytes = match &message {
            Outgoing::Text(text) => text.len(),
            Outgoing::Long(_) => LONG_TEXT_BYTES,
        };
        let totals = [Arc::clone(&self.own), Arc::clone(all)];
        for total in &totals {
            total.fetch_add(bytes, Ordering::Relaxed);
        }
        self.sender.try_send((message, Charge { bytes, totals })).is_ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn megabyte() -> Outgoing {
        Outgoing::Text(" ".repeat(1 << 20))
    }

    #[test]
    fn a_connection_that_does_not_read_is_bounded_in_bytes() {
        let all = Arc::default();
        let (outbox, mut unsent, _closed) = open();
        assert_eq!((0..100).filter(|_| outbox.push(megabyte(), &all)).count(), 9);
        drop(unsent.try_recv());
        assert!(outbox.push(megabyte(), &all));
        drop(unsent);
        assert_eq!(all.load(Ordering::Relaxed), 0);
    }

    #[test]
    fn many_such_connections_get_one_message_each() {
        let all = Arc::default();
        let outboxes = [(); 20].map(|()| open());
        let fill = |(outbox, ..): &(Outbox, _, _)| {
            (0..100).filter(|_| outbox.push(megabyte(), &all)).count()
        };
        assert_eq!(outboxes.each_ref().map(fill)[8..], [1; 12]);
    }
}
