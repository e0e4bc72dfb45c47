//! Progress on standard error. It shows only on a terminal.

use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::output;

const TICK: Duration = Duration::from_millis(200);

/// A bar on standard error, which shows only on a terminal and clears itself when it is dropped.
///
/// ```
/// let progress = colony_table::command::Progress::new(10, "games");
/// progress.advance();
/// assert_eq!(progress.done(), 1);
/// ```
#[derive(Debug)]
pub struct Progress(ProgressBar);

impl Progress {
    /// A bar for `total` things of a `unit` such as "games".
    pub fn new(total: u64, unit: &str) -> Progress {
        Progress(bar(total, unit))
    }

    /// Counts one more thing as done.
    pub fn advance(&self) {
        self.0.inc(1);
    }

    /// How many things are done.
    pub fn done(&self) -> u64 {
        self.0.position()
    }

    /// Prints a line of the result with the bar out of its way, as [`output::line_if_read`] does.
    ///
    /// # Errors
    /// If standard output is open and cannot be written.
    pub fn print(&self, line: impl std::fmt::Display) -> anyhow::Result<()> {
        print_beside(&self.0, || output::line_if_read(line))
    }
}

pub fn bar(total: u64, unit: &str) -> ProgressBar {
    let template = format!("{{bar:30}} {{pos}}/{{len}} {unit}, {{eta}} left {{wide_msg}}");
    styled(ProgressBar::new(total), &template)
}

/// A spinner for a job of unknown length.
pub fn spinner(job: &str) -> ProgressBar {
    let template = format!("{{spinner}} {job}, {{elapsed}} {{wide_msg}}");
    let spinner = styled(ProgressBar::new_spinner(), &template);
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(TICK);
    }
    spinner
}

/// Runs `print`, with the bar out of the way if standard output shares its terminal.
pub fn print_beside<T>(bar: &ProgressBar, print: impl FnOnce() -> T) -> T {
    if io::stdout().is_terminal() { bar.suspend(print) } else { print() }
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates above are valid");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
