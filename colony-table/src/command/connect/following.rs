//! What a bot at a remote table knows of the game, from the table's messages alone.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use colony_ai::{Bot, Request};
use colony_rules::{Entry, MoveList, Seat, Seed, Viewer};
use serde::Deserialize;
use serde_json::Value;

use super::guest::LogEntry;
use crate::listing::{Listable, Listing, PlayerSpec};
use crate::play::Live;
use crate::protocol::EntryKind;

/// [`Following`], of any game.
pub trait Follower {
    /// Changes to another board or deal.
    fn set_up(&mut self, setup: &Value) -> Result<()>;
    /// Goes back to the start, from where the log is told anew.
    fn restart(&mut self);
    fn follow(&mut self, entry: &LogEntry, viewer: Viewer) -> Result<()>;
    /// The bot's move, as a record writes it. `detail` is the view as the table sent it.
    fn decide(&mut self, seat: Seat, detail: Option<&Value>, seed: Seed) -> Result<Value>;
    /// Makes the bot forget the last game.
    fn reset(&mut self);
}

pub struct Following<G: Listable> {
    listing: Arc<Listing<G>>,
    game: G,
    bot: Bot<G>,
    /// Kept up only in a game without secrets.
    state: G::State,
    history: Vec<Entry<G::Event>>,
}

impl<G: Listable> Following<G> {
    pub fn new(start: &Live<G>, spec: &PlayerSpec) -> Result<Following<G>> {
        let (listing, game) = (Arc::clone(&start.listing), start.played.game().clone());
        let is_readable = G::HIDES_NOTHING || listing.drawing.data.is_some();
        ensure!(
            is_readable,
            "a remote bot needs a game with secrets to be listed `with_view_data`"
        );
        let bot = listing.bot(&game, spec)?;
        Ok(Following { state: game.start(), history: Vec::new(), listing, game, bot })
    }
}

impl<G: Listable> Follower for Following<G> {
    fn set_up(&mut self, setup: &Value) -> Result<()> {
        self.game = G::from_setup(G::Setup::deserialize(setup)?)?;
        Ok(())
    }

    fn restart(&mut self) {
        self.state = self.game.start();
        self.history.clear();
    }

    fn follow(&mut self, entry: &LogEntry, viewer: Viewer) -> Result<()> {
        let mv = match (&entry.mv, entry.data.as_ref().zip(self.listing.drawing.data.as_ref())) {
            (Some(text), _) => {
                let mv = self.game.parse_move(&self.state, text)?;
                let event = self.game.event(&self.state, &mv, viewer);
                self.state = self.game.apply(&self.state, &mv)?;
                event
            }
            (None, Some((event, data))) => {
                (data.read_event)(event).context("an event is unreadable")?
            }
            (None, None) => {
                let out = entry.seat.filter(|_| entry.kind == EntryKind::Eliminated);
                self.history.extend(out.map(|seat| Entry::Eliminated { seat }));
                return Ok(());
            }
        };
        self.history.push(match (entry.kind, entry.seat) {
            (EntryKind::Pass, Some(seat)) => Entry::Pass { seat, mv },
            (EntryKind::Move, Some(seat)) => Entry::Move { seat, mv },
            _ => Entry::Chance { mv },
        });
        Ok(())
    }

    fn decide(&mut self, seat: Seat, detail: Option<&Value>, seed: Seed) -> Result<Value> {
        let view = match detail.zip(self.listing.drawing.data.as_ref()) {
            Some((view, data)) => {
                (data.read_view)(view).context("the table's view is unreadable")?
            }
            None => self.game.view(&self.state, seat.into()),
        };
        // A view settles its seat's moves, whatever the secrets are.
        let mut moves = MoveList::new();
        self.game.moves(&self.game.imagine(&view, &mut seed.rng()), seat, &mut moves);
        let request = Request::from_view(&self.game, view, seat, moves);
        let report =
            self.bot.search(&request.with_history(self.history.clone()).with_seed(seed))?;
        Ok(self.game.write_move(report.best(), serde_json::value::Serializer)?)
    }

    fn reset(&mut self) {
        self.bot.reset();
    }
}
