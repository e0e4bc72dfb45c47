//! Measures a server under load on loopback: rooms of Colony, each with a move a second.
//!
//! `load COLONY_BINARY ROOMS [CONNECTIONS_PER_ROOM] [SECONDS]`

mod player;

use std::error::Error;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryFutureExt, TryStreamExt, stream};
use player::Room;
use tokio::sync::watch;
use tokio::time::Instant;

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

const USAGE: &str = "usage: load COLONY_BINARY ROOMS [CONNECTIONS_PER_ROOM, 1 or 2] [SECONDS]";
const ROOMS_OPENED_AT_ONCE: usize = 64;
/// `/proc` counts processor time in hundredths of a second.
const TICKS_PER_SECOND: f64 = 100.0;

/// The server's process, which ends with the benchmark.
struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl Server {
    fn peak_megabytes(&self) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).ok()?;
        let line = status.lines().find(|line| line.starts_with("VmHWM"))?;
        Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? * 1024.0 / 1e6)
    }

    fn processor_seconds(&self) -> Option<f64> {
        const FIELDS_BEFORE_USER_TIME: usize = 11;
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.0.id())).ok()?;
        let times =
            stat.rsplit(')').next()?.split_whitespace().skip(FIELDS_BEFORE_USER_TIME).take(2);
        Some(times.filter_map(|ticks| ticks.parse::<f64>().ok()).sum::<f64>() / TICKS_PER_SECOND)
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Outcome<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let number = |place: usize, usual: u32| arguments.get(place).map_or(Ok(usual), |it| it.parse());
    let (count, connections, seconds) = (number(1, 0)?, number(2, 2)?, number(3, 15)?);
    if count == 0 || seconds == 0 || !(1..=2).contains(&connections) {
        return Err(USAGE.into());
    }
    let data = tempfile::tempdir()?;
    let mut command = Command::new(&arguments[0]);
    command.args(["serve", "--port", "0", "--data"]).arg(data.path()).stdout(Stdio::piped());
    let mut server = Server(command.spawn()?);
    rlimit::increase_nofile_limit(u64::MAX)?;
    let mut greeting = String::new();
    BufReader::new(server.0.stdout.take().ok_or("no output")?).read_line(&mut greeting)?;
    let address = greeting.split('/').nth(2).ok_or("the server gave no address")?;

    let (go, signal) = watch::channel(None);
    let opening = stream::iter(0..count).map(|index| {
        // A task for each: within one task, tokio's budget makes a backlog cost its length squared.
        let signal = signal.clone();
        let run = move |mut room: Room| async move {
            let delay = Duration::from_secs(1) * index / count;
            let waits = async {
                let start = room.idle(signal).await?;
                room.play(start + delay, seconds).await
            };
            (waits.await, room)
        };
        Room::open(address, connections, index).map_ok(move |room| tokio::spawn(run(room)))
    });
    let playing: Vec<_> = opening.buffer_unordered(ROOMS_OPENED_AT_ONCE).try_collect().await?;

    let spent = server.processor_seconds();
    let start = Instant::now();
    go.send(Some(start))?;
    let played = try_join_all(playing).await?;
    let elapsed = start.elapsed().as_secs_f64();

    // The rooms stay open until the server has been measured.
    let (waits, _rooms): (Vec<_>, Vec<_>) = played.into_iter().unzip();
    let mut waits = waits.into_iter().collect::<Outcome<Vec<_>>>()?.concat();
    waits.sort_unstable();
    let ms = |percent: usize| waits[(waits.len() - 1) * percent / 100].as_secs_f64() * 1e3;
    println!(
        "{count} rooms, {} connections, {:.0} moves a second: median {:.1} ms, p99 {:.1} ms, most {:.1} ms",
        count * connections,
        waits.len() as f64 / elapsed,
        ms(50),
        ms(99),
        ms(100)
    );
    if let (Some(peak), Some(before), Some(after)) =
        (server.peak_megabytes(), spent, server.processor_seconds())
    {
        println!("server: {peak:.0} MB at the peak, {:.2} cores", (after - before) / elapsed);
    }
    Ok(())
}
