//! Games of one net against itself, or against another.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use colony_rules::{Match, Rng, Seat, Seed};

use super::course::{self, Course, MOST_PLIES};
use super::episode::{Episode, Lesson, Ply, packed};
use super::schedule::Schedule;
use crate::learn::bot::Maker;
use crate::learn::net::Tables;
use crate::learn::{Features, LearnError, LearnErrorKind, Learned, Net, ONE};
use crate::{Limits, Request, Searcher};

const TABLE_BYTES: usize = 64 << 10;
/// As much as a main thread usually has.
const STACK_BYTES: usize = 8 << 20;
/// A game opens with up to this many exploring moves, and no more than half of a random game has.
const MOST_OPENING_PLIES: usize = 12;
/// Later, self-play explores about this often in a game, and at most at one move in twenty.
const LATER_EXPLORATIONS: usize = 2;
const LEAST_PLIES_PER_EXPLORATION: usize = 20;
/// Among more moves than this, self-play searches only those within so many logits of the likeliest.
const MOST_MOVES_SEARCHED: usize = 40;
const WIDEST_GAP: i32 = 7;
/// A simulation costs several nodes.
const NODES_PER_SIMULATION: u64 = 6;

/// A series of games. Each follows from the seed and its number alone.
pub struct Series<'a, G: Features> {
    pub course: &'a Course<G>,
    pub maker: Maker<G>,
    pub schedule: Schedule,
    pub seed: Seed,
    /// The best net, and in a match the candidate after it.
    pub nets: Vec<Arc<Tables>>,
}

impl<G: Features> Series<'_, G> {
    /// How many games share an opening. In a match the candidate takes each side in turn; in a game
    /// with one side, it and the best net each play the opening alone.
    pub fn rotations(&self) -> u64 {
        if self.nets.len() == 1 { 1 } else { self.course.shape.sides.len().max(2) as u64 }
    }

    /// Plays these games, and gives them in order. With one thread it starts none.
    pub fn play_all(&self, numbers: Range<u64>, threads: usize) -> Result<Vec<Lesson>, LearnError> {
        let next = AtomicU64::new(numbers.start);
        let work = || {
            let bot = |tables| (self.maker)(Net::of(Arc::clone(tables)), TABLE_BYTES);
            let mut bots = Vec::from_iter(self.nets.iter().map(bot));
            let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let taken = taken.take_while(|number| numbers.contains(number));
            Vec::from_iter(taken.map(|number| (number, self.play(number, &mut bots))))
        };
        on_threads(threads, &work)
    }

    fn play(&self, number: u64, bots: &mut [Learned<G>]) -> Result<Lesson, LearnError> {
        let course = self.course;
        let candidate = course.shape.sides.get((number % self.rotations()) as usize);
        let candidate = candidate.filter(|_| bots.len() > 1).copied();
        let mut rng = self.seed.derive("game", number / self.rotations()).rng();
        let mut episode = Episode {
            seed: rng.next_u64(),
            horizon: packed(self.schedule.horizon),
            plies: Vec::new(),
            estimates: Vec::new(),
        };
        let opening = rng.below(1 + MOST_OPENING_PLIES.min(course.survey.plies / 2));
        let rarity = LEAST_PLIES_PER_EXPLORATION.max(course.survey.plies / LATER_EXPLORATIONS);
        let mut played = course.start(episode.seed)?;
        bots.iter_mut().for_each(Searcher::reset);
        while let Some(seat) = played.turn().filter(|_| episode.plies.len() < MOST_PLIES) {
            let request = Request::new(&played, seat);
            let bot = &mut bots[usize::from(candidate.is_some_and(|side| side.contains(seat)))];
            let chosen = self.search(bot, &played, &request, &mut episode.estimates)?;
            let explores =
                episode.plies.len() < opening || candidate.is_none() && rng.below(rarity) == 0;
            let index = if explores { explore(bots[0].net(), &request, &mut rng) } else { chosen };
            episode.plies.push(Ply { chosen: chosen as u32, played: index as u32 });
            let mv = request.moves()[index].clone();
            course::play(&mut played, seat, &mv)?;
        }
        course.replay(episode)
    }

    /// Gives the place of the best move, and adds an estimate for each viewer.
    fn search(
        &self,
        bot: &mut Learned<G>,
        played: &Match<G>,
        request: &Request<'_, G>,
        estimates: &mut Vec<u16>,
    ) -> Result<usize, LearnError> {
        let moves = request.moves();
        let nodes = self.schedule.nodes;
        // With more sides alpha-beta gives no score to learn from, so more games beat deeper ones.
        let deeper = if self.course.shape.sides.len() > 2 { 0 } else { nodes };
        let first_look = moves.len().min(MOST_MOVES_SEARCHED) as u64;
        let limits =
            [deeper, nodes / NODES_PER_SIMULATION].map(|it| Limits::nodes(it + first_look));
        let narrowed = narrowed(bot.net(), request);
        let (report, searched) = bot
            .think(&narrowed, limits)
            .map_err(|error| LearnErrorKind::SelfPlay.because(error))?;
        let estimate = |seat: Seat| {
            let searched = searched.filter(|_| seat == request.seat());
            packed(
                searched
                    .unwrap_or_else(|| bot.net().prospects(played.game(), played.state(), seat)),
            )
        };
        estimates.extend(self.course.viewers(request.seat()).iter().map(estimate));
        Ok(moves.iter().position(|mv| mv == report.best()).expect("a search chooses a listed move"))
    }
}

type Numbered = (u64, Result<Lesson, LearnError>);

/// Gives what all the threads played, in order.
fn on_threads(
    threads: usize,
    work: &(dyn Fn() -> Vec<Numbered> + Sync),
) -> Result<Vec<Lesson>, LearnError> {
    let mut games = thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        // The games of a thread that cannot be started go to the others.
        let helpers = Vec::from_iter((1..threads).flat_map(spawn));
        let mut games = work();
        for helper in helpers {
            games.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        games
    });
    games.sort_unstable_by_key(|&(number, _)| number);
    games.into_iter().map(|(_, lesson)| lesson).collect()
}

/// The request without its unlikely moves. Only the root may lose any: a search that left out a
/// defence would take the attack for a proven win.
fn narrowed<'a, G: Features>(net: &mut Net, request: &Request<'a, G>) -> Request<'a, G> {
    let moves = request.moves();
    if moves.len() <= MOST_MOVES_SEARCHED {
        return request.clone();
    }
    let logits = net.move_logits(request.game(), request.view(), request.seat(), moves);
    let least = logits.iter().copied().max().unwrap_or(0) - WIDEST_GAP * ONE;
    let likely = moves.iter().zip(logits).filter(|&(_, &logit)| logit >= least);
    let likely = Vec::from_iter(likely.map(|(mv, _)| mv));
    request.clone().with_only(|mv| likely.contains(&mv))
}

/// Any move, so that odd positions are learned too, or else a plausible one.
fn explore<G: Features>(net: &mut Net, request: &Request<'_, G>, rng: &mut Rng) -> usize {
    const TEMPERATURE: f32 = 1.5;
    const FEW_MOVES: usize = 12;
    let moves = request.moves();
    // Among many moves, a random one mostly throws the game away.
    let any_in_five = if moves.len() <= FEW_MOVES { 4 } else { 2 };
    if rng.below(5) < any_in_five {
        return rng.below(moves.len());
    }
    let logits = net.move_logits(request.game(), request.view(), request.seat(), moves);
    let best = logits.iter().copied().max().unwrap_or(0);
    let odds =
        logits.iter().map(|logit| libm::expf((logit - best) as f32 / ONE as f32 / TEMPERATURE));
    let mut left = rng.fraction() as f32 * odds.clone().sum::<f32>();
    let drawn = odds.into_iter().position(|odds| {
        left -= odds;
        left <= 0.0
    });
    drawn.unwrap_or(0)
}
