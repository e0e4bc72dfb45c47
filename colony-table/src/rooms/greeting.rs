//! Tokens and names.

use colony_rules::Seed;

use super::Rooms;
use crate::ids::{ClientId, PlayerId};
use crate::protocol::{Message, Refusal, RefusalKind, VERSION};
use crate::room::Person;
use crate::storage::Storage;

const TOKEN_DIGITS: usize = 64;
const UNNAMED: &str = "Guest";

impl<S: Storage> Rooms<S> {
    pub(super) fn greet(
        &mut self,
        client: ClientId,
        name: Option<String>,
        token: Option<String>,
    ) -> Result<Message, Refusal> {
        let name = one_line("a name", &name.unwrap_or_default(), self.limits.name_length)?;
        let name = if name.is_empty() { UNNAMED.to_owned() } else { name };
        let token = match token {
            Some(text) => text.parse::<Seed>().ok().filter(|_| text.len() == TOKEN_DIGITS),
            None => Some((self.entropy)()),
        };
        let token =
            token.ok_or_else(|| RefusalKind::Invalid.because("that is no token of a table"))?;
        let person = Person { id: PlayerId::of(token), name: name.clone() };

        if self.person(client).is_ok_and(|earlier| earlier.id != person.id) {
            self.leave_room(client);
        }
        if let Some(code) = self.client(client).room {
            self.in_room(code, |room, context| {
                room.rename(client, &person, context);
                Ok(())
            })?;
        }
        self.client(client).person = Some(person);
        Ok(Message::Welcome { protocol: VERSION, name, token: token.to_string() })
    }

    pub(super) fn person(&mut self, client: ClientId) -> Result<Person, Refusal> {
        self.client(client)
            .person
            .clone()
            .ok_or_else(|| RefusalKind::NoHello.because("say hello first"))
    }
}

/// Someone's text, without what could break a line or steer a terminal.
pub fn one_line(kind: &str, text: &str, longest: usize) -> Result<String, Refusal> {
    let text = text.replace(char::is_control, " ").trim().to_owned();
    if text.chars().count() > longest {
        return Err(
            RefusalKind::Limit.because(format!("{kind} may have {longest} characters at most"))
        );
    }
    Ok(text)
}
