//! The bots of a listed game, and the moves that the table makes for people.

use colony_ai::{
    Bot, Dials, Evaluator, Expectimax, Levels, Limited, Limits, Mcts, Random, Report, Request,
    SearchError, Searcher,
};
use colony_rules::{Match, PerfectInformation, Seat, SetupError, Viewer, Views};

use super::{BotInfo, Listable, Listing, OfSeat, OfView, PlayerSpec, Traits, unknown};

/// The simulations a move of the levels that know only the rules.
const SIMULATIONS: [u64; 3] = [25, 500, 10_000];
/// The nodes a move of the levels that have an evaluator, in a game with chance.
const EXPECTIMAX_NODES: [u64; 3] = [100, 5_000, 300_000];
/// What expectimax takes a won game to be worth: more than any usual estimate.
const WIN: u32 = 100_000;
const LEVEL1_DIALS: Dials = Dials::new(0.5, 0, 0.02);

type MakeBot<G> = Box<dyn Fn(&G, &PlayerSpec) -> Result<Bot<G>, SetupError> + Send + Sync>;

pub struct Hooks<G: Listable> {
    /// By [`BotInfo::name`]. Of several for one name, the last counts.
    makers: Vec<(&'static str, MakeBot<G>)>,
    harmless_move: Option<OfSeat<G, Option<G::Move>>>,
    offerer: Option<OfView<G, Option<Seat>>>,
}

impl<G: Listable> Default for Hooks<G> {
    fn default() -> Self {
        Hooks { makers: Vec::new(), harmless_move: None, offerer: None }
    }
}

impl<G: Listable> Listing<G> {
    /// Makes the three levels search with this evaluator: by alpha-beta, or by expectimax wherever
    /// chance acts.
    ///
    /// ```
    /// # use colony_ai::Searcher;
    /// # use colony_rules::Seat;
    /// # use colony_table::{Choice, Listing};
    #[doc = include_str!("../nim.md")]
    /// let is_lost = |left: u8| left % 4 == 0;
    /// let nim = Listing::<Nim>::new("Nim").with_evaluator(move |_: &Nim, &(left, turn): &(u8, Seat), seat: Seat| {
    ///     if is_lost(left) == (turn == seat) { -1 } else { 1 }
    /// });
    /// let played = nim.start(&Choice::default(), 7)?;
    /// assert_eq!(nim.bot(played.game(), &"level2".parse()?)?.choose(&played)?, 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_evaluator<E>(self, evaluator: E) -> Self
    where
        G: PerfectInformation,
        E: Evaluator<G> + Clone + Send + Sync + 'static,
    {
        let [easy, middling, hard] = BotInfo::levels();
        let infos = [easy.with_options(&PlayerSpec::DIALS), middling, hard];
        infos.into_iter().enumerate().fold(self, |listing, (level, info)| {
            let evaluator = evaluator.clone();
            listing.with_bot(info, move |_, spec| {
                let levels =
                    Levels::new(evaluator.clone()).with_dials(spec.dials(LEVEL1_DIALS, 1)?);
                let alpha_beta: Bot<G> = match level {
                    0 => Box::new(levels.level1()),
                    1 => Box::new(levels.level2()),
                    _ => Box::new(levels.level3()),
                };
                let limits = Limits::nodes(EXPECTIMAX_NODES[level]);
                let expectimax = Expectimax::new(evaluator.clone(), WIN).with_limits(limits);
                Ok(FirstThatCan([alpha_beta, Box::new(expectimax)]))
            })
        })
    }

    /// Adds a bot, or replaces the one of that name. A new one counts as the strongest, which
    /// gives the hints, unless it is [`weaker_than`](BotInfo::weaker_than) another. Before `make` is
    /// called, the names of the options have been checked.
    ///
    /// ```
    /// # use colony_ai::Mcts;
    /// # use colony_table::{BotInfo, Listing};
    #[doc = include_str!("../nim.md")]
    /// let thinker = BotInfo::searching("thinker", "Plays many games out");
    /// let nim = Listing::<Nim>::new("Nim").with_bot(thinker, |_, _| Ok(Mcts::new()));
    /// assert_eq!(nim.about().bots.last().unwrap().name, "thinker");
    /// ```
    pub fn with_bot<S: Searcher<G> + Send + 'static>(
        mut self,
        info: BotInfo,
        make: impl Fn(&G, &PlayerSpec) -> Result<S, SetupError> + Send + Sync + 'static,
    ) -> Self {
        self.bots
            .makers
            .push((info.name, Box::new(move |game, spec| Ok(Box::new(make(game, spec)?)))));
        self.traits.add_bot(info);
        self
    }

    /// Chooses the move that is made for a seat that is out of time, from its view. It should commit
    /// the seat to little. By default it is the first listed move.
    pub fn with_harmless_move(mut self, choose: fn(&G, &G::View, Seat) -> Option<G::Move>) -> Self {
        self.bots.harmless_move = Some(choose);
        self
    }

    /// Tells from a spectator's view whose offer is open. A move timer waits while it is a person's.
    pub fn with_offerer(mut self, offerer: fn(&G, &G::View) -> Option<Seat>) -> Self {
        self.bots.offerer = Some(offerer);
        self
    }

    /// Makes the bot that a player's text names, with its limits.
    ///
    /// # Errors
    /// If the game has no such bot, or the bot no such option. The message lists those there are.
    pub fn bot(&self, game: &G, spec: &PlayerSpec) -> Result<Bot<G>, SetupError> {
        let info = self.traits.find_bot(spec)?;
        let (_, make) =
            self.bots.makers.iter().rfind(|(name, _)| *name == info.name).expect("listed");
        let bot = make(game, spec)?;
        let limits = spec.limits()?;
        Ok(if limits == Limits::UNSET { bot } else { Box::new(Limited::new(bot, limits)) })
    }

    pub(crate) fn harmless_move(&self, played: &Match<G>, seat: Seat) -> Option<G::Move> {
        let first = played.moves(seat).first().cloned()?;
        let own = self
            .bots
            .harmless_move
            .and_then(|choose| choose(played.game(), &played.view(seat), seat));
        Some(own.unwrap_or(first))
    }

    pub(crate) fn offerer(&self, played: &Match<G>) -> Option<Seat> {
        self.bots.offerer?(played.game(), &played.view(Viewer::Spectator))
    }

    pub(super) fn with_usual_bots(self) -> Self {
        let listing =
            self.with_bot(BotInfo::new("random", "Plays any legal move"), |_, _| Ok(Random));
        BotInfo::levels().into_iter().zip(SIMULATIONS).fold(listing, |listing, (info, nodes)| {
            listing.with_bot(info, move |_, _| Ok(Mcts::new().with_limits(Limits::nodes(nodes))))
        })
    }
}

impl Traits {
    fn add_bot(&mut self, info: BotInfo) {
        let bots = if info.is_local { &mut self.local_bots } else { &mut self.about.bots };
        match bots.iter_mut().find(|bot| bot.name == info.name) {
            Some(earlier) => *earlier = info,
            None => {
                let stronger = bots.iter().position(|bot| Some(bot.name) == info.weaker_than);
                bots.insert(stronger.unwrap_or(bots.len()), info);
            }
        }
    }

    /// The bot that a player's text names, if it has those options.
    fn find_bot(&self, spec: &PlayerSpec) -> Result<&BotInfo, SetupError> {
        if let Some(local) = self.local_bots.iter().find(|bot| bot.answers_to(spec.name())) {
            return Ok(local);
        }
        let info = self.menu_bot(spec)?;
        spec.allow_only(&info.options).map(|()| info)
    }

    /// The bot of the menu that a player's text names.
    pub fn menu_bot(&self, spec: &PlayerSpec) -> Result<&BotInfo, SetupError> {
        self.about.bot(spec.name()).ok_or_else(|| {
            let kind = format!("{} bot", self.about.title);
            unknown(&kind, spec.name(), self.about.bots.iter().flat_map(BotInfo::names))
        })
    }
}

/// Asks the second searcher where the first cannot play the game.
struct FirstThatCan<G: Views>([Bot<G>; 2]);

impl<G: Views> Searcher<G> for FirstThatCan<G> {
    fn search(&mut self, request: &Request<'_, G>) -> Result<Report<G::Move>, SearchError> {
        let [first, second] = &mut self.0;
        match first.search(request) {
            Err(SearchError::Unsupported(_)) => second.search(request),
            answer => answer,
        }
    }

    fn reset(&mut self) {
        self.0.iter_mut().for_each(Searcher::reset);
    }
}
