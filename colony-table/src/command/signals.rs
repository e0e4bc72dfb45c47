//! Ctrl-C and `SIGTERM`. They end the process at once, unless some work must finish first.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::Duration;

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;

struct Signals {
    /// Whether a signal ends the process, which it does while there is no [`Hold`].
    is_fatal: Arc<AtomicBool>,
    holds: Mutex<usize>,
    /// The latest signal that came during a hold, or 0.
    caught: Arc<AtomicUsize>,
    /// Whether the command winds up by itself after a signal.
    is_watched: AtomicBool,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let signals = Signals {
        is_fatal: Arc::new(true.into()),
        holds: Mutex::new(0),
        caught: Arc::default(),
        is_watched: false.into(),
    };
    TERM_SIGNALS.iter().for_each(|&signal| signals.register(signal));
    // With a handler, a limit on the size of files fails the write, as a full disk does.
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
    signals
});

impl Signals {
    /// Where a handler is refused, the signal keeps its usual effect.
    fn register(&self, signal: i32) {
        let _ = flag::register_conditional_default(signal, Arc::clone(&self.is_fatal))
            .and_then(|_| flag::register_usize(signal, Arc::clone(&self.caught), signal as usize));
    }
}

/// Puts off the effect of a signal until it is dropped.
pub struct Hold(());

pub fn hold() -> Hold {
    let mut holds = SIGNALS.holds.lock().unwrap_or_else(PoisonError::into_inner);
    *holds += 1;
    SIGNALS.is_fatal.store(false, SeqCst);
    Hold(())
}

impl Drop for Hold {
    fn drop(&mut self) {
        let mut holds = SIGNALS.holds.lock().unwrap_or_else(PoisonError::into_inner);
        *holds -= 1;
        SIGNALS.is_fatal.store(*holds == 0, SeqCst);
        if *holds == 0 && is_interrupted() && !SIGNALS.is_watched.load(SeqCst) {
            let _ =
                signal_hook::low_level::emulate_default_handler(SIGNALS.caught.load(SeqCst) as i32);
        }
    }
}

/// From now on a signal only makes [`is_interrupted`] true, so that the command can wind up.
/// Another one, a second later, ends a command that has not.
pub fn watch() {
    const POLL: Duration = Duration::from_millis(100);
    // `timeout` sends its signal twice, which is no sign of impatience.
    const GRACE: Duration = Duration::from_secs(1);
    SIGNALS.is_watched.store(true, SeqCst);
    let hold = hold();
    let _ = std::thread::Builder::new().stack_size(64 << 10).spawn(move || {
        while !is_interrupted() {
            std::thread::sleep(POLL);
        }
        std::thread::sleep(GRACE);
        drop(hold);
    });
}

/// As [`watch`], and for a terminal that is closed too. That would undo `nohup` for a long job.
pub fn watch_terminal() {
    watch();
    #[cfg(unix)]
    SIGNALS.register(signal_hook::consts::SIGHUP);
}

/// The signal that has come, or 0, for a loop that cannot afford [`is_interrupted`].
pub fn caught() -> &'static AtomicUsize {
    &SIGNALS.caught
}

pub fn is_interrupted() -> bool {
    SIGNALS.caught.load(SeqCst) != 0
}
