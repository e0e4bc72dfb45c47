//! Views and events in words, for a terminal or a log.

use std::fmt;

use crate::{Event, Phase, Play, View};

fn joined(parts: impl Iterator<Item = String>) -> String {
    parts.collect::<Vec<_>>().join(", ")
}

fn trick_text(plays: &[Play]) -> String {
    joined(plays.iter().map(|play| format!("{} from seat {}", play.card, play.seat)))
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let points = (1..).zip(self.points).map(|(seat, points)| format!("seat {seat}: {points}"));
        writeln!(f, "Points      {}", joined(points))?;
        if !self.last_trick.is_empty() {
            writeln!(f, "Last trick  {}", trick_text(&self.last_trick))?;
        }
        if !self.trick.is_empty() {
            writeln!(f, "Trick       {}", trick_text(&self.trick))?;
        }
        if !self.hand.is_empty() {
            writeln!(f, "Your hand   {}", self.hand)?;
        }
        if !self.passing.is_empty() {
            writeln!(f, "You pass    {}", self.passing)?;
        }
        match self.phase {
            Phase::Deal => write!(f, "The cards are being dealt"),
            Phase::Pass { waiting } => {
                let seats = joined(waiting.iter().map(|seat| format!("seat {seat}")));
                write!(f, "To pass three cards to the left: {seats}")
            }
            Phase::Play { turn } if self.trick.is_empty() => write!(f, "Seat {turn} leads"),
            Phase::Play { turn } => write!(f, "Seat {turn} plays"),
            Phase::Over => write!(f, "The game is over"),
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Event::Deal { seat, card: Some(card) } => write!(f, "seat {seat} is dealt {card}"),
            Event::Deal { seat, card: None } => write!(f, "seat {seat} is dealt a card"),
            Event::Pass { seat, cards, received } => {
                match cards {
                    Some(cards) => write!(f, "seat {seat} passes {cards}")?,
                    None => write!(f, "seat {seat} passes three cards")?,
                }
                received.map_or(Ok(()), |cards| write!(f, "; you get {cards}"))
            }
            Event::Play { seat, card, taken } => {
                write!(f, "seat {seat} plays {card}")?;
                match taken {
                    None => Ok(()),
                    Some((taker, 0)) => write!(f, "; seat {taker} takes the trick"),
                    Some((taker, 1)) => write!(f, "; seat {taker} takes 1 point"),
                    Some((taker, points)) => write!(f, "; seat {taker} takes {points} points"),
                }
            }
        }
    }
}
