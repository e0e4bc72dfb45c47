//! From a request to its reply.

use super::greeting::one_line;
use super::{Client, Rooms};
use crate::batch::{Asker, Effect, OnFailure};
use crate::ids::ClientId;
use crate::job::{Done, Job, Product, Purpose, Task};
use crate::listing::Games;
use crate::protocol::upload::text_of;
use crate::protocol::{Incoming, Message, Refusal, RefusalKind, Request};
use crate::queries::records::Verified;
use crate::queries::{self, LongText, records};
use crate::room::{Context, Room};
use crate::search::Search;
use crate::storage::Storage;

/// The most positions that one request may have analysed.
const ANALYSIS_PAGE: usize = 16;

pub enum Answer {
    Now(Message),
    Written(String),
    Long(LongText),
    Later(Task),
}

impl Answer {
    pub fn later(
        asker: Asker,
        work: impl FnOnce() -> Result<Message, Refusal> + Send + 'static,
    ) -> Answer {
        Answer::Later(Task::Plain(Box::new(move || Ok(Product::reply(asker, &work()?)))))
    }

    fn search(search: Search, games: Games) -> Answer {
        Answer::Later(Task::Search(Box::new(search), games))
    }
}

impl<S: Storage> Rooms<S> {
    pub(super) fn client(&mut self, client: ClientId) -> &mut Client {
        self.clients.get_mut(&client).expect("only a connected client's request is answered")
    }

    pub(super) fn receive(&mut self, client: ClientId, Incoming { id, request }: Incoming) {
        let Some(Client { requests, .. }) = self.clients.get_mut(&client) else { return };
        let request = if requests.is_spent(self.now) {
            let rate = self.limits.requests_per_second;
            Err(RefusalKind::TooFast.because(format!("slow down to {rate} requests a second")))
        } else {
            requests.spend(self.now);
            request
        };
        let asker = Asker { client, id };
        self.reply(asker, |table| table.answer(asker, request?));
    }

    pub(super) fn finish(&mut self, Done { purpose, cancelled, result }: Done) {
        if cancelled.is_raised() {
            return;
        }
        match (purpose, result) {
            (Purpose::BotMove(code), result) => {
                let mv = result.map(|product| match product {
                    Product::Move(mv) => mv,
                    _ => unreachable!("a bot's job gives a move"),
                });
                let _ = self.in_room(code, |room, _| {
                    room.hear_bot(&cancelled, mv);
                    Ok(())
                });
            }
            (Purpose::Reply(asker), result) => {
                self.client(asker.client).pending_jobs -= 1;
                self.reply(asker, |table| match result? {
                    Product::Text(text) => Ok(Answer::Written(text)),
                    Product::Long(text) => Ok(Answer::Long(text)),
                    Product::Imported(games) => table.keep_imported(asker.client, games),
                    Product::Move(_) => unreachable!("a request's job gives a reply"),
                });
            }
        }
    }

    fn reply(&mut self, asker: Asker, work: impl FnOnce(&mut Self) -> Result<Answer, Refusal>) {
        let earlier_writes = self.batch.writes.len();
        let effect = match work(self) {
            Ok(Answer::Now(message)) => asker.reply(&message),
            Ok(Answer::Written(text)) => Effect::Send(asker.client, text),
            Ok(Answer::Long(text)) => Effect::SendLong(asker.client, text),
            Ok(Answer::Later(task)) => {
                let client = self.client(asker.client);
                client.pending_jobs += 1;
                let cancelled = client.interest.flag();
                let owner = client.person.as_ref().expect("a job follows `hello`").id.clone();
                Effect::Work(Job { purpose: Purpose::Reply(asker), owner, cancelled, task })
            }
            Err(refusal) => asker.reply(&Message::Refused(refusal)),
        };
        let wrote = self.batch.writes.len() > earlier_writes;
        let on_failure = if wrote { OnFailure::Refuse(asker) } else { OnFailure::Keep };
        self.batch.effects.push((effect, on_failure));
    }

    fn answer(&mut self, asker: Asker, request: Request) -> Result<Answer, Refusal> {
        let client = asker.client;
        match request {
            Request::Hello { name, token, .. } => {
                return self.greet(client, name, token).map(Answer::Now);
            }
            Request::Ping {} => return Ok(Answer::Now(Message::Ok { code: None })),
            _ => {}
        }
        let person = self.person(client)?;
        match request {
            Request::Create(wish) => self.create(client, person, *wish),
            Request::Join { code, watch } => self.join(client, person, &code, watch == Some(true)),
            Request::Discard { code } => self.discard(client, &person.id, &code),
            Request::Forget { record } => self.forget(&person.id, &record),
            Request::Leave {} => {
                self.leave_room(client);
                Ok(Answer::Now(Message::Ok { code: None }))
            }
            Request::Move { at, mv, seat } => {
                let ok = self
                    .act(client, |room, context| room.propose(client, (at, seat), &mv, context))?;
                // The rules bound how many moves there are, and a remote bot makes them fast.
                self.client(client).requests.refund();
                Ok(ok)
            }
            Request::Seat { seat, player } => {
                self.act(client, |room, context| room.give_seat(client, seat, &player, context))
            }
            Request::Uncover { seat } => {
                self.act(client, |room, _| room.uncover(client, Some(seat)))
            }
            Request::Cover {} => self.act(client, |room, _| room.uncover(client, None)),
            Request::Undo {} => self.act(client, |room, context| room.undo(client, context)),
            Request::Restart {} => self.act(client, |room, context| room.restart(client, context)),
            Request::Resign { seat } => {
                self.act(client, |room, context| room.resign(client, seat, context))
            }
            Request::Chat { text } => {
                let text = one_line("a line of chat", &text, self.limits.chat_length)?;
                self.act(client, |room, context| room.chat(client, text, context))
            }
            slow => self.defer(asker, slow),
        }
    }

    /// The requests that are answered by a job.
    fn defer(&mut self, asker: Asker, request: Request) -> Result<Answer, Refusal> {
        let limits = self.limits.clone();
        let games = self.games.clone();
        if self.client(asker.client).pending_jobs >= limits.pending_requests {
            let most = limits.pending_requests;
            return Err(RefusalKind::TooFast.because(format!("{most} of your requests still wait")));
        }
        Ok(match request {
            Request::Menu {} => Answer::later(asker, move || Ok(queries::menu(&games, &limits))),
            Request::Walk { game, choice, moves } => Answer::later(asker, move || {
                let game = queries::find(&games, &game)?;
                queries::walk(
                    game,
                    &choice.unwrap_or_default(),
                    &moves.unwrap_or_default(),
                    &limits,
                )
            }),
            Request::Board { text, file, spec } => {
                Answer::later(asker, || queries::board(text_of(text, file)?, spec))
            }
            Request::History { offset } => self.history(asker, offset.unwrap_or(0))?,
            Request::Import { text, file } => {
                let task = move || {
                    let missing = || RefusalKind::Malformed.because("missing field `text`");
                    let text = text_of(text, file)?.ok_or_else(missing)?;
                    records::import(&text, &games, &limits).map(Product::Imported)
                };
                Answer::Later(Task::Plain(Box::new(task)))
            }
            Request::Replay { source, from, count } => {
                let record = self.record_text(source)?;
                let from = from.unwrap_or(0);
                let frames = from..from.saturating_add(count.unwrap_or(usize::MAX));
                Answer::Later(Task::Plain(Box::new(move || {
                    let Verified { play, meta } = Verified::read(&record, &games, &limits)?;
                    Ok(Product::Long(LongText::replay(play, meta, frames, asker.id)))
                })))
            }
            Request::Export { source, format } => {
                let record = self.record_text(source)?;
                Answer::later(asker, move || {
                    Verified::read(&record, &games, &limits)?.export(format)
                })
            }
            Request::Analyse { source, from, count } => {
                let (record, from) = (self.record_text(source)?, from.unwrap_or(0));
                let count = count.unwrap_or(ANALYSIS_PAGE).min(ANALYSIS_PAGE);
                let plies = from..from.saturating_add(count);
                Answer::search(Search::Analysis { record, plies, limits, id: asker.id }, games)
            }
            Request::Review { source, so_far } => {
                let record = self.record_text(source)?;
                Answer::search(Search::Review { record, so_far, limits, id: asker.id }, games)
            }
            Request::Hint {} => {
                let code = self.room_of(asker.client)?;
                Answer::search(
                    self.in_room(code, |room, context| room.hint(asker, context))?,
                    games,
                )
            }
            _ => unreachable!("every other request is answered at once"),
        })
    }

    fn act(
        &mut self,
        client: ClientId,
        action: impl FnOnce(&mut Room, &mut Context) -> Result<(), Refusal>,
    ) -> Result<Answer, Refusal> {
        let code = self.room_of(client)?;
        self.in_room(code, action)?;
        Ok(Answer::ok(code))
    }
}
