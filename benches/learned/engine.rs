//! An outside program that answers lines with lines.

use std::io::{self, BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

pub struct Engine {
    process: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    pub fn start(command: &mut Command) -> io::Result<Engine> {
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let input = process.stdin.take().expect("the input is piped");
        let output = BufReader::new(process.stdout.take().expect("the output is piped")).lines();
        Ok(Engine { process, input, output })
    }

    /// Sends text, and gives the first line that `read` takes for the answer.
    pub fn ask<T>(&mut self, text: &str, read: impl Fn(&str) -> Option<T>) -> io::Result<T> {
        self.input.write_all(format!("{text}\n").as_bytes())?;
        for line in &mut self.output {
            if let Some(answer) = read(line?.trim()) {
                return Ok(answer);
            }
        }
        Err(io::ErrorKind::UnexpectedEof.into())
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // It may have ended by itself.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
