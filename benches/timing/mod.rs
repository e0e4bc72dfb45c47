//! Comparing pieces of work in one run, by processor time.

use std::time::Duration;

use cpu_time::ThreadTime;

/// The entries take turns this many times, and each is rated by its median turn.
const ROUNDS: usize = 9;
/// Work is repeated until a turn takes about this long.
const TURN: Duration = Duration::from_millis(30);

/// Runs the work so many times. Returns the time, and the count that one run gives.
type Timer<'a> = Box<dyn FnMut(u64) -> (Duration, u64) + 'a>;

/// Rates beside that of the first entry.
pub struct Comparison<'a> {
    title: String,
    entries: Vec<(String, Timer<'a>)>,
}

pub fn time(runs: u64, mut work: impl FnMut() -> u64) -> (Duration, u64) {
    let started = ThreadTime::now();
    let count = (0..runs).map(|_| std::hint::black_box(work())).max().unwrap_or(0);
    (started.elapsed(), count)
}

/// Whether the command line names a part of this title, or names nothing.
pub fn is_wanted(title: &str) -> bool {
    let mut filters = std::env::args().skip(1).filter(|word| !word.starts_with('-')).peekable();
    filters.peek().is_none() || filters.any(|filter| title.contains(&filter))
}

impl<'a> Comparison<'a> {
    pub fn new(title: impl Into<String>) -> Self {
        Comparison { title: title.into(), entries: Vec::new() }
    }

    /// `work` returns how many things it counted.
    pub fn add(&mut self, name: impl Into<String>, mut work: impl FnMut() -> u64 + 'a) {
        self.add_timed(name, move |runs| time(runs, &mut work));
    }

    pub fn add_timed(
        &mut self,
        name: impl Into<String>,
        timer: impl FnMut(u64) -> (Duration, u64) + 'a,
    ) {
        self.entries.push((name.into(), Box::new(timer)));
    }

    /// Prints millions a second and the ratios, if the title is wanted.
    pub fn run(mut self) {
        if !is_wanted(&self.title) {
            return;
        }
        let mut runs = vec![1; self.entries.len()];
        let mut rates = vec![Vec::new(); self.entries.len()];
        for _ in 0..ROUNDS {
            for (index, (_, timer)) in self.entries.iter_mut().enumerate() {
                let (time, count) = timer(runs[index]);
                rates[index].push((runs[index] * count) as f64 / time.as_secs_f64() / 1e6);
                runs[index] = (runs[index] as f64 * TURN.div_duration_f64(time)).ceil() as u64;
            }
        }
        println!("{}", self.title);
        for ((name, _), own) in self.entries.iter().zip(&rates) {
            let ratios = own.iter().zip(&rates[0]).map(|(own, first)| own / first);
            println!(
                "  {name:<24}{:>10.3} M/s{:>8.2}×",
                median(own.clone()),
                median(ratios.collect())
            );
        }
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
