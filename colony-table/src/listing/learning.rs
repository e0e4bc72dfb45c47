//! A listed game that can be learned.

use colony_ai::learn::{Features, LearnError, Learned, Learner, Weights};
use colony_rules::{Match, PerfectInformation, Seed, SetupError};

use super::{Listable, Listing};

pub type Start<G> = Box<dyn Fn(Seed) -> Result<Match<G>, SetupError> + Send + Sync>;
pub type MakeLearner<G> = fn(Start<G>) -> Result<Learner<G>, LearnError>;
pub type MakeBot<G> = fn(&G, &Weights) -> Result<Learned<G>, LearnError>;

impl<G: Listable + Features> Listing<G> {
    /// Gives the command's `learn`, and the player `learned:weights=FILE`, for a game without secrets.
    ///
    /// ```
    /// # #[cfg(feature = "command")] {
    /// # use colony_ai::learn::Features;
    /// # use colony_table::{App, Listable, Listing};
    /// fn learn_for_a_minute<G>(listing: Listing<G>)
    /// where
    ///     G: Listable + Features + colony_rules::PerfectInformation,
    /// {
    ///     let app = App::new("duel").with(listing.with_learning());
    ///     let status = app.run_with(["duel", "learn", "--out", "duel.weights", "--minutes", "1"]);
    ///     assert_eq!(status, std::process::ExitCode::SUCCESS);
    /// }
    /// # }
    /// ```
    pub fn with_learning(self) -> Self
    where
        G: PerfectInformation,
    {
        self.learning_by(Learner::from_fn, Learned::new)
    }

    /// [`with_learning`](Listing::with_learning) for any game. Its bot searches what it imagines
    /// from its view.
    pub fn with_learning_from_views(self) -> Self {
        self.learning_by(Learner::from_views, Learned::from_views)
    }

    /// Both need files, which only the command reads and writes.
    #[cfg(not(all(feature = "command", not(target_arch = "wasm32"))))]
    #[inline(always)]
    fn learning_by(self, _: MakeLearner<G>, _: MakeBot<G>) -> Self {
        self
    }

    #[cfg(all(feature = "command", not(target_arch = "wasm32")))]
    fn learning_by(mut self, learner: MakeLearner<G>, bot: MakeBot<G>) -> Self {
        use crate::command::learn;

        self.learn = Some(Box::new(move |start, args| learn::with_learner(learner(start)?, args)));
        let info =
            super::BotInfo::searching("learned", "Plays with the `weights` that `learn` made");
        self.with_bot(info.with_options(&["weights"]).local(), move |game, spec| {
            learn::player(game, spec, bot).map_err(|error| SetupError::new(format!("{error:#}")))
        })
    }
}
