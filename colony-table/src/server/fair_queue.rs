//! A queue that shares its service between owners: start-time fair queueing.

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

/// Each item books its owner for a nominal time, and items are served in the order in which their
/// bookings start. So many items of one owner take turns with the single items of others.
pub struct FairQueue<T> {
    nominal: Duration,
    items: BTreeMap<(Instant, u64), T>,
    booked_until: HashMap<String, Instant>,
    arrivals: u64,
}

impl<T> FairQueue<T> {
    /// `nominal` is the longest that an item is expected to take.
    pub fn new(nominal: Duration) -> FairQueue<T> {
        FairQueue { nominal, items: BTreeMap::new(), booked_until: HashMap::new(), arrivals: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub fn push(&mut self, owner: &str, item: T, now: Instant) {
        let booked = self.booked_until.entry(owner.to_owned()).or_insert(now);
        let start = now.max(*booked);
        *booked = start + self.nominal;
        self.arrivals += 1;
        self.items.insert((start, self.arrivals), item);
    }

    pub fn pop(&mut self) -> Option<T> {
        self.items.pop_first().map(|(_, item)| item)
    }

    /// Gives back what an item did not use of its booking.
    pub fn settle(&mut self, owner: &str, used: Duration, now: Instant) {
        let Some(booked) = self.booked_until.get_mut(owner) else { return };
        match booked.checked_sub(self.nominal.saturating_sub(used)) {
            Some(until) if until > now => *booked = until,
            _ => drop(self.booked_until.remove(owner)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn one_owners_many_items_do_not_hold_up_another() {
        let mut queue = FairQueue::new(SECOND);
        let now = Instant::now();
        (1..=16).for_each(|hint| queue.push("ada", hint, now));
        queue.push("ben", 100, now + SECOND / 2);
        assert_eq!([(); 3].map(|()| queue.pop().unwrap()), [1, 100, 2]);
    }

    #[test]
    fn short_items_cost_their_owner_little() {
        let mut queue = FairQueue::new(SECOND);
        let now = Instant::now();
        for _ in 0..5 {
            queue.push("ada", "short", now);
            queue.pop();
            queue.settle("ada", SECOND / 100, now);
        }
        queue.push("ben", "first", now);
        queue.push("ben", "second", now);
        queue.push("ada", "short", now);
        assert_eq!([(); 3].map(|()| queue.pop().unwrap()), ["first", "short", "second"]);
    }
}
