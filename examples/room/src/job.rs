//! Work that is too slow to do between two messages.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::Value;

use crate::batch::Asker;
use crate::history::Finished;
use crate::ids::Code;
use crate::protocol::{Cause, Message, Refusal};

pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);
pub type Task = Box<dyn FnOnce(Stop) -> Result<Product, Refusal> + Send>;

/// A bot's move, a hint, an analysis or the like. It needs nothing from the table while it runs.
pub struct Job {
    pub(crate) purpose: Purpose,
    pub(crate) is_search: bool,
    pub(crate) cancelled: Flag,
    pub(crate) task: Task,
}

/// The result of a [`Job`], to be handed back as [`Input::Done`](crate::Input::Done).
pub struct Done {
    pub(crate) purpose: Purpose,
    pub(crate) cancelled: Flag,
    pub(crate) result: Result<Product, Refusal>,
}

pub enum Purpose {
    BotMove(Code),
    Reply(Asker),
}

pub enum Product {
    Move(Value),
    /// A reply, already written as JSON.
    Text(String),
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
        self.is_search
    }

    /// Does the work. A search answers with the best that it has once `stop` returns `true`, and
    /// gives up by itself once nobody wants the result.
    pub fn run(self, stop: &(dyn Fn() -> bool + Sync)) -> Done {
        let Job { purpose, cancelled, task, .. } = self;
        let result = if cancelled.is_raised() {
            Err(Cause::Internal.because("nobody waits for this"))
        } else {
            catch_unwind(AssertUnwindSafe(|| task(&|| cancelled.is_raised() || stop())))
                .unwrap_or_else(|_| Err(Cause::Internal.because("the work broke down")))
        };
        Done { purpose, cancelled, result }
    }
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
