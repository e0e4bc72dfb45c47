//! A child process that is spoken to in lines, and never outlives its owner.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::quote;

// Together these bound the memory that a babbling engine can take.
const MAX_LINE_BYTES: u64 = 16 << 10;
const QUEUED_LINES: usize = 256;
/// How long a process has to end by itself.
const EXIT_PATIENCE: Duration = Duration::from_millis(200);

pub struct Process {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    /// Gives the last lines of standard error, once that is closed.
    complaint: Receiver<String>,
    _reaper: Option<Reaper>,
}

impl Process {
    pub fn spawn(
        program: &Path,
        arguments: &[String],
        folder: Option<&Path>,
    ) -> io::Result<Process> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = folder {
            command.current_dir(folder);
        }
        let reaper = Reaper::watch(&mut command);
        let mut child = command.spawn()?;
        let (Some(input), Some(output), Some(errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three streams are piped");
        };
        let (line_sender, lines) = mpsc::sync_channel(QUEUED_LINES);
        let (complaint_sender, complaint) = mpsc::channel();
        let process = Process { child, input, lines, complaint, _reaper: reaper };
        thread::Builder::new()
            .spawn(move || lines_of(output).try_for_each(|line| line_sender.send(line)))?;
        thread::Builder::new().spawn(move || complaint_sender.send(last_words(errors)))?;
        Ok(process)
    }

    /// A failure to write shows as the end of the process, or as its silence.
    pub fn send(&mut self, line: &str) {
        let _ = self.input.write_all(format!("{line}\n").as_bytes());
    }

    /// The next line, or `None` if none comes in time. The error says how the process ended.
    pub fn receive(&mut self, within: Duration) -> Result<Option<String>, String> {
        match self.lines.recv_timeout(within) {
            Ok(line) => Ok(Some(line)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => {
                let how = self.exit().map_or("it closed its output".into(), |how| how.to_string());
                let said = self.complaint.recv_timeout(EXIT_PATIENCE).unwrap_or_default();
                Err(if said.is_empty() { how } else { format!("{how}; it said: {said}") })
            }
        }
    }

    fn exit(&mut self) -> Option<ExitStatus> {
        const LOOK_EVERY: Duration = Duration::from_millis(2);
        let deadline = Instant::now() + EXIT_PATIENCE;
        loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => thread::sleep(LOOK_EVERY),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit");
        if self.exit().is_none() {
            let _ = self.child.kill().and_then(|()| self.child.wait());
        }
    }
}

fn lines_of(stream: impl Read) -> impl Iterator<Item = String> {
    let mut reader = BufReader::new(stream);
    std::iter::from_fn(move || {
        let mut bytes = Vec::new();
        let read = reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).ok()?;
        (read > 0).then(|| String::from_utf8_lossy(&bytes).into_owned())
    })
}

/// The last few lines of a stream, as one. A crash's cause is seldom on the very last.
fn last_words(stream: impl Read) -> String {
    const KEPT: usize = 3;
    let mut last = Vec::new();
    for line in lines_of(stream).filter(|line| !line.trim().is_empty()) {
        if last.len() == KEPT {
            last.remove(0);
        }
        last.push(quote(&line));
    }
    last.join(" ")
}

/// A shell that leads a new process group, and kills the group when its input closes.
///
/// That happens on drop, and also however this program dies. So it ends an engine that ignores the
/// end of its input, and whatever a wrapper script has started.
struct Reaper(Child);

impl Reaper {
    #[cfg(unix)]
    fn watch(engine: &mut Command) -> Option<Reaper> {
        use std::os::unix::process::CommandExt;

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "read line; kill -s KILL 0"]).process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let reaper = Reaper(shell.spawn().ok()?);
        engine.process_group(i32::try_from(reaper.0.id()).ok()?);
        Some(reaper)
    }

    #[cfg(not(unix))]
    fn watch(_engine: &mut Command) -> Option<Reaper> {
        None
    }
}

impl Drop for Reaper {
    fn drop(&mut self) {
        // `wait` closes the shell's input first.
        let _ = self.0.wait();
    }
}
