//! A game on the whole screen, with keyboard and mouse.

mod board;
mod buttons;
mod cards;
mod colours;
mod input;
mod look;
mod panel;
mod picker;
mod pointer;
mod raw_mode;
mod screen;
#[cfg(test)]
mod tests;
mod thinker;
#[cfg(test)]
mod toy;
mod ui;

use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use anyhow::Result;

use crate::command::play::{Parting, Session};
use crate::command::{output, signals};
use raw_mode::Screen;
use ui::Ui;

/// How often the loop looks for a bot's answer or a signal.
const POLL: Duration = Duration::from_millis(40);

pub fn run(session: &mut Session) -> Result<Parting> {
    let parting = interact(Ui::new(session))?;
    // The alternate screen is gone, and the last position should not go with it.
    output::line_if_read(session.diagram(session.viewer()).text())?;
    Ok(parting)
}

fn interact(mut ui: Ui<'_>) -> Result<Parting> {
    let mut terminal = Screen::enter()?;
    let events = raw_mode::events();
    let mut targets = screen::Targets::default();
    let mut is_stale = true;
    while !signals::is_interrupted() {
        is_stale |= ui.advance()?;
        if is_stale {
            terminal.draw(|frame| targets = screen::draw(frame, &ui, targets.scroll))?;
        }
        is_stale = match events.recv_timeout(POLL) {
            Ok(event) => {
                input::handle(&mut ui, &targets, &event);
                true
            }
            Err(RecvTimeoutError::Timeout) => false,
            Err(RecvTimeoutError::Disconnected) => break,
        };
        if let Some(parting) = ui.parting {
            return Ok(parting);
        }
    }
    Ok(Parting::Sudden)
}
