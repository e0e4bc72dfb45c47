//! Taking over the terminal, and giving it back whatever happens.

use std::io::{self, Stdout};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
use ratatui::{Frame, Terminal};

/// The terminal in raw mode, until this is dropped.
pub struct Screen(Option<Terminal<CrosstermBackend<Stdout>>>);

impl Screen {
    pub fn enter() -> io::Result<Screen> {
        // A panic's message would vanish with the alternate screen, so that goes first.
        let (report, owner) = (std::panic::take_hook(), thread::current().id());
        std::panic::set_hook(Box::new(move |panic| {
            if thread::current().id() == owner {
                restore();
            }
            report(panic);
        }));
        let mut screen = Screen(None);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        screen.0 = Some(Terminal::new(CrosstermBackend::new(io::stdout()))?);
        Ok(screen)
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        self.0.as_mut().map_or(Ok(()), |terminal| terminal.draw(render).map(drop))
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // Its own drop panics if the terminal has hung up, and the game is yet to be saved.
        std::mem::forget(self.0.take());
        if !thread::panicking() {
            restore();
        }
    }
}

/// Each step is tried, as there is nobody to tell if one fails.
fn restore() {
    let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

/// Keys, clicks and changes of size. They have a thread of their own, because a read does not
/// return once the terminal has hung up.
pub fn events() -> Receiver<Event> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || while event::read().is_ok_and(|event| sender.send(event).is_ok()) {});
    receiver
}
