//! The threads that play games side by side, and the signal that stops them.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;

use super::ArenaError;

/// As much as a main thread usually has, so that a deep search works on any number of threads.
const STACK_BYTES: usize = 8 << 20;

/// One thread's work. It calls its argument after each game, and ends if that gives `false`.
type Work<'w> = dyn Fn(&dyn Fn() -> bool) + Sync + 'w;

/// Runs `work` on each thread, and `collect` on this one after each game, until it breaks.
pub(super) fn spread(
    threads: usize,
    signal: &Signal<'_>,
    work: &Work<'_>,
    collect: &mut dyn FnMut() -> Result<ControlFlow<()>, ArenaError>,
) -> Result<(), ArenaError> {
    thread::scope(|scope| {
        let _on_any_exit = CallOff(&signal.called_off);
        let (sender, finished) = mpsc::sync_channel(threads);
        for _ in 0..threads {
            let sender = sender.clone();
            let work = move || {
                let on_panic = CallOff(&signal.called_off);
                work(&|| sender.send(()).is_ok());
                std::mem::forget(on_panic);
            };
            let spawned = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
            spawned.map_err(|error| ArenaError::Thread(error.to_string()))?;
        }
        drop(sender);
        for () in finished {
            if collect()?.is_break() {
                break;
            }
        }
        Ok(())
    })
}

/// Calls off the games in play, for the caller's reasons or our own.
pub(super) struct Signal<'s> {
    called_off: AtomicBool,
    stop: Option<&'s (dyn Fn() -> bool + Send + Sync + 's)>,
}

impl<'s> Signal<'s> {
    pub(super) fn new(stop: Option<&'s (dyn Fn() -> bool + Send + Sync + 's)>) -> Self {
        Signal { called_off: AtomicBool::new(false), stop }
    }

    /// The caller's `true` is remembered, so that no game that it cut short can be counted.
    #[inline]
    pub(super) fn must_stop(&self) -> bool {
        if self.stop.is_some_and(|stop| stop()) {
            self.called_off.store(true, Ordering::Relaxed);
        }
        self.was_raised()
    }

    #[inline]
    pub(super) fn was_raised(&self) -> bool {
        self.called_off.load(Ordering::Relaxed)
    }
}

/// Stops the games in play when it is dropped.
struct CallOff<'a>(&'a AtomicBool);

impl Drop for CallOff<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
