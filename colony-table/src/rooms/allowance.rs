//! A limit on how often something may be done.

/// A leaky bucket, kept as the time at which it will be empty.
pub struct Allowance {
    interval_us: u64,
    burst: u64,
    empty_at_us: u64,
}

const US_PER_MS: u64 = 1000;
const US_PER_SECOND: u64 = 1000 * US_PER_MS;

impl Allowance {
    pub fn per_second(rate: u64, burst: u64) -> Allowance {
        Allowance { interval_us: US_PER_SECOND / rate.max(1), burst, empty_at_us: 0 }
    }

    pub fn per_minute(rate: u64) -> Allowance {
        Allowance { interval_us: 60 * US_PER_SECOND / rate.max(1), burst: rate, empty_at_us: 0 }
    }

    pub fn is_spent(&self, now: u64) -> bool {
        let backlog = self.empty_at_us.saturating_sub(now * US_PER_MS);
        backlog + self.interval_us > self.burst.saturating_mul(self.interval_us)
    }

    pub fn is_untouched(&self, now: u64) -> bool {
        self.empty_at_us <= now * US_PER_MS
    }

    pub fn spend(&mut self, now: u64) {
        self.empty_at_us = self.empty_at_us.max(now * US_PER_MS) + self.interval_us;
    }

    pub fn refund(&mut self) {
        self.empty_at_us = self.empty_at_us.saturating_sub(self.interval_us);
    }
}
