//! A game on the whole screen, with keyboard and mouse.

mod app;
mod board;
mod colours;
mod input;
mod panel;
mod pointer;
mod screen;
mod terminal;
#[cfg(test)]
mod tests;
mod thinker;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use anyhow::Result;
use colony_room::catalog::Playable;

use super::Parting;
use super::table::Table;
use crate::draw::text;
use crate::output;
use app::App;
use terminal::Screen;

/// How often the loop looks for a bot's answer or a signal.
const POLL: Duration = Duration::from_millis(40);

pub fn run<G: Playable>(table: &mut Table<G>, interrupted: &AtomicBool) -> Result<Parting> {
    let parting = interact(App::new(table), interrupted)?;
    // The alternate screen is gone, and the last position should not go with it.
    let last = text::view(table.played(), table.viewer(), table.players());
    output::text_if_read(format_args!("{last}\n"))?;
    Ok(parting)
}

fn interact<G: Playable>(mut app: App<'_, G>, interrupted: &AtomicBool) -> Result<Parting> {
    let mut terminal = Screen::enter()?;
    let events = terminal::events();
    let mut targets = screen::Targets::default();
    let mut is_stale = true;
    while !interrupted.load(Ordering::Relaxed) {
        is_stale |= app.advance()?;
        if is_stale {
            terminal.draw(|frame| targets = screen::draw(frame, &app, targets.scroll))?;
        }
        is_stale = match events.recv_timeout(POLL) {
            Ok(event) => {
                input::handle(&mut app, &targets, &event);
                true
            }
            Err(RecvTimeoutError::Timeout) => false,
            Err(RecvTimeoutError::Disconnected) => break,
        };
        if let Some(parting) = app.parting {
            return Ok(parting);
        }
    }
    Ok(Parting::Sudden)
}
