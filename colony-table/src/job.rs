//! Work that is too slow to do between two messages.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::batch::Asker;
use crate::history::Finished;
use crate::ids::{Code, PlayerId};
use crate::json;
use crate::listing::Games;
use crate::protocol::{Message, Refusal, RefusalKind};
use crate::queries::LongText;
use crate::search::Search;

pub enum Task {
    Plain(Box<dyn FnOnce() -> Result<Product, Refusal> + Send>),
    Search(Box<Search>, Games),
}

/// A bot's move, a hint, an analysis or the like. It needs nothing from the table while it runs.
pub struct Job {
    pub(crate) purpose: Purpose,
    /// The player whose share of the processor it uses.
    pub(crate) owner: PlayerId,
    pub(crate) cancelled: Flag,
    pub(crate) task: Task,
}

/// The result of a [`Job`], to be handed back as [`Input::Done`](crate::rooms::Input::Done).
pub struct Done {
    pub(crate) purpose: Purpose,
    pub(crate) cancelled: Flag,
    pub(crate) result: Result<Product, Refusal>,
}

#[derive(Clone, Copy)]
pub enum Purpose {
    BotMove(Code),
    Reply(Asker),
}

#[derive(Serialize, Deserialize)]
pub enum Product {
    Move(Value),
    /// A reply, already written as JSON.
    Text(String),
    #[serde(skip)]
    Long(LongText),
    #[serde(skip)]
    Imported(Vec<Finished>),
}

impl Product {
    pub fn reply(asker: Asker, message: &Message) -> Product {
        Product::Text(message.to_json(asker.id))
    }
}

impl Job {
    /// Whether a bot thinks in it, so that it may take seconds. Other jobs should not wait for these.
    pub fn is_search(&self) -> bool {
        matches!(self.task, Task::Search(..))
    }

    /// Whether anyone still waits for the result.
    pub fn is_wanted(&self) -> bool {
        !self.cancelled.is_raised()
    }

    // The next three are inline, so that only a shell that uses them pays for compiling them.

    /// A search as text, for a shell that has no threads: another instance of the same program gives
    /// it to [`Job::answer`]. It holds the game's seed, so it is not for players.
    #[inline]
    pub fn question(&self) -> Option<String> {
        match &self.task {
            Task::Search(search, _) => Some(json::to_text(search)),
            Task::Plain(_) => None,
        }
    }

    /// Does the search that a [`question`](Job::question) describes.
    #[inline]
    pub fn answer(question: &str, games: &Games, stop: &(dyn Fn() -> bool + Sync)) -> String {
        let search = serde_json::from_str::<Search>(question);
        let search = search.map_err(|error| RefusalKind::Internal.because(error.to_string()));
        json::to_text(&search.and_then(|search| search.run(games, stop)))
    }

    /// Finishes the job with its [`answer`](Job::answer). Any other text counts as a breakdown.
    #[inline]
    pub fn answered(self, answer: &str) -> Done {
        let result = serde_json::from_str(answer).unwrap_or_else(|_| Err(breakdown()));
        Done { purpose: self.purpose, cancelled: self.cancelled, result }
    }

    /// Does the work. A search answers with the best that it has once `stop` returns `true`, and
    /// gives up by itself once nobody wants the result.
    pub fn run(self, stop: &(dyn Fn() -> bool + Sync)) -> Done {
        match self.task {
            Task::Plain(work) => guarded(self.purpose, self.cancelled, work),
            Task::Search(..) => self.try_search(stop),
        }
    }

    /// Does a search and keeps the job, so that a scheduler can stop it and start it again later.
    pub(crate) fn try_search(&self, stop: &(dyn Fn() -> bool + Sync)) -> Done {
        guarded(self.purpose, self.cancelled.clone(), || match &self.task {
            Task::Search(search, games) => {
                let cancelled = &self.cancelled;
                search.run(games, &|| cancelled.is_raised() || stop())
            }
            Task::Plain(_) => Err(breakdown()),
        })
    }

    pub(crate) fn owner(&self) -> &PlayerId {
        &self.owner
    }
}

fn guarded(
    purpose: Purpose,
    cancelled: Flag,
    work: impl FnOnce() -> Result<Product, Refusal>,
) -> Done {
    let result = if cancelled.is_raised() {
        Err(RefusalKind::Internal.because("nobody waits for this"))
    } else {
        catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(breakdown()))
    };
    Done { purpose, cancelled, result }
}

fn breakdown() -> Refusal {
    RefusalKind::Internal.because("the work broke down")
}

/// Says that a job's result is no longer wanted.
#[derive(Clone, Default)]
pub struct Flag(Arc<AtomicBool>);

impl Flag {
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Keeps jobs wanted until it is dropped.
#[derive(Default)]
pub struct Interest(Flag);

impl Interest {
    pub fn flag(&self) -> Flag {
        self.0.clone()
    }

    pub fn is_in(&self, flag: &Flag) -> bool {
        Arc::ptr_eq(&self.0.0, &flag.0)
    }
}

impl Drop for Interest {
    fn drop(&mut self) {
        self.0.0.store(true, Ordering::Relaxed);
    }
}
