//! Progress on standard error. It shows only on a terminal.

use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const TICK: Duration = Duration::from_millis(200);

/// A bar for `total` things of a `unit` such as "games". It clears itself when it is dropped.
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
