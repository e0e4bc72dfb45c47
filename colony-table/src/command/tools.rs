//! What the command does at a game's own speed, or with its types. This alone is compiled once per
//! game, so all else belongs elsewhere.

use std::any::Any;
use std::marker::PhantomData;

use anyhow::{Context, Result};
use colony_ai::arena::{Arena, OpeningBook, Results};
use colony_rules::{IllegalMove, Match, MoveList, Seat, Viewer, input};

use super::arena::{Openings, Plan, Watch};
use super::{learn, signals};
use crate::json;
use crate::listing::Listable;
use crate::pictures::Canvas;
use crate::play::{Live, Play};

/// Each method takes a [`Play`] of the game that the tools are for.
pub trait Tools {
    /// Plays a list of moves as people type it.
    fn play_moves(&self, play: &dyn Play, text: &str) -> Result<Box<dyn Play>, IllegalMove>;
    /// The seats' moves as text, secret ones included.
    fn played_text(&self, play: &dyn Play) -> Vec<String>;
    /// Whether the setup is the one that the seed deals.
    fn follows_seed(&self, play: &dyn Play) -> bool;
    /// The game's own picture, if it draws one.
    fn picture(&self, play: &dyn Play, viewer: Option<Seat>) -> Option<Canvas>;
    /// Each first move, with the sequences of this many plies below it. `progress` is told how many
    /// moves are done, and of how many.
    fn perft(
        &self,
        play: &dyn Play,
        depth: u32,
        simd: Option<&str>,
        progress: &dyn Fn(usize, usize),
    ) -> Result<Vec<(String, u64)>>;
    fn run_match(&self, start: &dyn Play, plan: Plan<'_>, watch: &mut dyn Watch)
    -> Result<Results>;
    /// Learns from games that start as this one does, or from fresh deals of it.
    fn learn(&self, start: &dyn Play, deals: bool, args: &learn::Args) -> Result<()>;
    #[cfg(feature = "server")]
    fn follower(
        &self,
        start: &dyn Play,
        spec: &crate::PlayerSpec,
    ) -> Result<Box<dyn super::connect::Follower>>;
}

pub struct ToolsFor<G>(PhantomData<G>);

impl<G> ToolsFor<G> {
    pub fn new() -> ToolsFor<G> {
        ToolsFor(PhantomData)
    }
}

fn typed<G: Listable>(play: &dyn Play) -> &Live<G> {
    (play as &dyn Any).downcast_ref().expect("tools are used on their own game")
}

impl<G: Listable> Tools for ToolsFor<G> {
    fn play_moves(&self, play: &dyn Play, text: &str) -> Result<Box<dyn Play>, IllegalMove> {
        let live = typed::<G>(play);
        let mut played = live.played.clone();
        input::play_moves(&mut played, text)?;
        Ok(Live::boxed(&live.listing, played))
    }

    fn played_text(&self, play: &dyn Play) -> Vec<String> {
        typed::<G>(play).played.played_text()
    }

    fn follows_seed(&self, play: &dyn Play) -> bool {
        typed::<G>(play).played.is_dealt()
    }

    fn picture(&self, play: &dyn Play, viewer: Option<Seat>) -> Option<Canvas> {
        let Live { listing, played, .. } = typed::<G>(play);
        let view = played.view(viewer.map_or(Viewer::Spectator, Viewer::Seat));
        Some(listing.drawing.picture?(played.game(), &view, listing.traits.styles(play.seats())))
    }

    fn perft(
        &self,
        play: &dyn Play,
        depth: u32,
        simd: Option<&str>,
        progress: &dyn Fn(usize, usize),
    ) -> Result<Vec<(String, u64)>> {
        let Live { listing, played, .. } = typed::<G>(play);
        let game = match (listing.solving.simd, simd) {
            (Some(limit), Some(level)) => limit(played.game(), level)?,
            _ => played.game().clone(),
        };
        let root = played.state();
        let first_moves = if depth == 0 { MoveList::new() } else { game.legal_moves(root) };
        let mut counts = Vec::new();
        for mv in &first_moves {
            progress(counts.len(), first_moves.len());
            let count = (listing.loops.perft)(&game, &game.apply_unchecked(root, mv), depth - 1);
            counts.push((game.move_text(root, mv), count.context(super::perft::TOO_DEEP)?));
        }
        Ok(counts)
    }

    fn learn(&self, start: &dyn Play, deals: bool, args: &learn::Args) -> Result<()> {
        let Live { listing, played, .. } = typed::<G>(start);
        let title = listing.about().title;
        let cannot = || format!("{title} cannot be learned: its listing gives no features");
        let game = played.game().clone();
        let start = move |seed| match deals {
            true => Match::deal(game.setup(), seed),
            false => Ok(Match::new(game.clone(), seed)),
        };
        listing.learn.as_ref().with_context(cannot)?(Box::new(start), args)
    }

    fn run_match(
        &self,
        start: &dyn Play,
        plan: Plan<'_>,
        watch: &mut dyn Watch,
    ) -> Result<Results> {
        let Live { listing, played, .. } = typed::<G>(start);
        let game = played.game();
        let mut arena = match plan.openings {
            Openings::Start => Arena::new(game.clone()),
            Openings::Position => Arena::from_openings(vec![played.clone()]),
            Openings::Deals => Arena::from_fn(|seed| Match::deal(game.setup(), seed)),
            Openings::Book(path, text) => {
                let place = |game: &G, text: &str| listing.at_position(game, text);
                let book =
                    OpeningBook::read(text, played.clone(), place, |pgn| listing.start_of_pgn(pgn));
                Arena::from_book(book.with_context(|| path.display().to_string())?)
            }
        };
        if matches!(plan.openings, Openings::Deals | Openings::Book(..)) {
            arena = arena.with_board_key(|game| json::to_text(&game.setup()));
        }
        for player in plan.players {
            arena = arena.with_fallible_player(&player.name, || listing.bot(game, &player.spec));
        }
        let arena = plan.apply(arena);
        watch.start(arena.planned_games()?);
        Ok((listing.loops.run_arena)(arena, signals::caught(), &mut |result, played, so_far| {
            watch.game(result, &|| Live::boxed(listing, played.clone()), so_far)
        })?)
    }

    #[cfg(feature = "server")]
    fn follower(
        &self,
        start: &dyn Play,
        spec: &crate::PlayerSpec,
    ) -> Result<Box<dyn super::connect::Follower>> {
        Ok(Box::new(super::connect::Following::new(typed::<G>(start), spec)?))
    }
}
