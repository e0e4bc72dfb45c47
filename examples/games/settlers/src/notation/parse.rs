//! Reading a move. Case and the choice of separators do not matter.

use colony_boards::{Corner, Edge};
use colony_rules::input::quoted;
use colony_rules::{Game, ParseError, Seat, Seats};

use crate::{Card, Kind, Move, Phase, Resource, Resources, Settlers, State};

const SEPARATORS: &str = ":+,-–_";

type Parsed<T> = Result<T, ParseError>;

/// Numbers, runs of letters, and the signs `=` and `@`.
struct Words<'a> {
    game: &'a Settlers,
    rest: &'a str,
}

pub(super) fn read(game: &Settlers, state: &State, text: &str) -> Parsed<Move> {
    let text = text.to_lowercase();
    let mut words = Words { game, rest: &text };
    let first_waiting = game.status(state).acting().first().unwrap_or(state.turn);
    let mv = match words.next() {
        "roll" => Move::Roll,
        "end" | "done" => Move::EndTurn,
        "buy" => Move::BuyCard,
        "knight" => Move::Knight,
        "roads" => Move::RoadBuilding,
        "cancel" => Move::Cancel,
        "road" | "r" => Move::Road { edge: words.edge()? },
        "settle" | "settlement" | "s" => Move::Settlement { corner: words.corner()? },
        "city" | "c" => Move::City { corner: words.corner()? },
        "plenty" => Move::Plenty { resources: words.pile()? },
        "monopoly" => Move::Monopoly { resource: words.resource()? },
        "discard" => {
            Move::Discard { resources: words.pile()?, seat: words.seat()?.unwrap_or(first_waiting) }
        }
        "accept" | "yes" => Move::Accept { seat: words.seat()?.unwrap_or(first_waiting) },
        "decline" | "no" => Move::Decline { seat: words.seat()?.unwrap_or(first_waiting) },
        "confirm" => {
            let partner = words.seat()?.or(match state.phase {
                Phase::Offer { accepted, .. } => only(accepted),
                _ => None,
            });
            let unnamed = || ParseError::new("name the seat to trade with, as in confirm@2");
            Move::Confirm { partner: partner.ok_or_else(unnamed)? }
        }
        "robber" => {
            let name = [words.next(), words.next()].concat();
            let hex =
                game.board().parse_cell(&name).ok().filter(|&hex| game.board().is_playable(hex));
            let hex = hex.ok_or_else(|| expected("a hex of the island, such as c3", &name))?;
            Move::Robber { hex, victim: words.seat()?.or_else(|| only(game.victims(state, hex))) }
        }
        "bank" => {
            let give = words.resource()?;
            words.skip(&["=", "for"]);
            Move::BankTrade { give, get: words.resource()? }
        }
        "offer" => {
            let give = words.pile()?;
            if !words.skip(&["=", "for"]) {
                return Err(expected(
                    "`=` and what you ask for, as in offer:2wool=ore",
                    words.next(),
                ));
            }
            Move::Offer { give, get: words.pile()? }
        }
        "dice" => Move::Dice { faces: [words.number("a die")?, words.number("a die")?] },
        "theft" => Move::Theft { resource: words.resource()? },
        "draw" => Move::Draw { card: named::<Card>(words.next(), "a card")? },
        other => {
            return Err(expected(
                "roll, end, buy, settle, city, road, knight, roads, plenty, monopoly, robber, \
                 discard, bank, offer, accept, decline, confirm or cancel",
                other,
            ));
        }
    };
    match words.next() {
        "" => Ok(mv),
        surplus => Err(expected("the end of the move", surplus)),
    }
}

impl<'a> Words<'a> {
    /// The next word; empty at the end.
    fn next(&mut self) -> &'a str {
        let text =
            self.rest.trim_start_matches(|c: char| c.is_whitespace() || SEPARATORS.contains(c));
        let run = |belongs: fn(char) -> bool| text.find(|c| !belongs(c)).unwrap_or(text.len());
        let length = match text.chars().next() {
            None => 0,
            Some(first) if first.is_ascii_digit() => run(|c| c.is_ascii_digit()),
            Some(first) if first.is_alphabetic() => run(char::is_alphabetic),
            Some(sign) => sign.len_utf8(),
        };
        self.rest = &text[length..];
        &text[..length]
    }

    fn peek(&self) -> &'a str {
        Words { ..*self }.next()
    }

    fn skip(&mut self, signs: &[&str]) -> bool {
        signs.contains(&self.peek()) && !self.next().is_empty()
    }

    fn number(&mut self, what: &str) -> Parsed<u8> {
        let word = self.next();
        word.parse().map_err(|_| expected(what, word))
    }

    fn corner(&mut self) -> Parsed<Corner> {
        let corners = self.game.geometry.mesh.corners().len();
        let word = self.next();
        let index = word.parse().ok().filter(|&index| index < corners);
        index
            .map(Corner::new)
            .ok_or_else(|| expected(&format!("a corner from 0 to {}", corners - 1), word))
    }

    fn edge(&mut self) -> Parsed<Edge> {
        let (from, to) = (self.corner()?, self.corner()?);
        self.game.geometry.mesh.edge_between(from, to).ok_or_else(|| {
            ParseError::new(format!(
                "corners {} and {} are not neighbours",
                from.index(),
                to.index()
            ))
        })
    }

    fn resource(&mut self) -> Parsed<Resource> {
        match self.next() {
            "lumber" => Ok(Resource::Wood),
            "clay" | "bricks" => Ok(Resource::Brick),
            "sheep" => Ok(Resource::Wool),
            "wheat" => Ok(Resource::Grain),
            word => named(word, "wood, brick, wool, grain or ore"),
        }
    }

    fn pile(&mut self) -> Parsed<Resources> {
        let mut pile = Resources::NONE;
        loop {
            let is_counted = self.peek().starts_with(|c: char| c.is_ascii_digit());
            let count = if is_counted { self.number("a smaller number")? } else { 1 };
            let resource = self.resource()?;
            if count > Resources::MAX - pile.get(resource) {
                return Err(ParseError::new(format!("no game has that much {resource}")));
            }
            pile += Resources::of(resource, count);
            if ["", "=", "for", "@"].contains(&self.peek()) {
                return Ok(pile);
            }
        }
    }

    fn seat(&mut self) -> Parsed<Option<Seat>> {
        if !self.skip(&["@"]) && self.peek().is_empty() {
            return Ok(None);
        }
        let word = self.next();
        let seat = word
            .parse()
            .ok()
            .and_then(Seat::from_number)
            .filter(|&seat| self.game.table().contains(seat));
        seat.map(Some)
            .ok_or_else(|| expected(&format!("a seat from 1 to {}", self.game.seats()), word))
    }
}

fn named<K: Kind>(word: &str, what: &str) -> Parsed<K> {
    let found = K::ALL.into_iter().find(|kind| kind.to_string().replace(' ', "") == word);
    found.ok_or_else(|| expected(what, word))
}

fn only(seats: Seats) -> Option<Seat> {
    seats.first().filter(|_| seats.len() == 1)
}

fn expected(what: &str, found: &str) -> ParseError {
    ParseError::new(match found {
        "" => format!("expected {what}, and found nothing"),
        _ => format!("expected {what}, and found {}", quoted(found)),
    })
}
