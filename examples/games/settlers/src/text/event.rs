//! An event as a line of a log.

use crate::{Action, Award, Event, Move, Resources, Settlers};

impl Settlers {
    /// The event as one line, such as `Seat 2 rolls 8 (3 + 5). Seat 1 gets 2 ore.`
    pub fn event_text(&self, event: &Event) -> String {
        let seat = event.seat;
        let deed = match event.action {
            Action::Theft { victim, resource: Some(resource) } => {
                format!("takes 1 {resource} from seat {victim}")
            }
            Action::Theft { victim, resource: None } => {
                format!("takes a resource from seat {victim}")
            }
            Action::Draw { card: Some(card) } => format!("draws a {card} card"),
            Action::Draw { card: None } => "draws a card".into(),
            Action::Open(mv) => self.deed_text(mv, event),
        };
        let mut sentences = vec![format!("Seat {seat} {deed}.")];
        if let Action::Open(Move::Dice { .. } | Move::Settlement { .. }) = event.action {
            let paid = event.changes.iter().filter(|change| !change.gained.is_empty());
            sentences
                .extend(paid.map(|change| format!("Seat {} gets {}.", change.seat, change.gained)));
        }
        sentences.extend(
            event.shortages.iter().map(|resource| format!("The bank is short of {resource}.")),
        );
        sentences.extend(event.award.map(|award| match award {
            Award::LongestRoad { holder: Some(seat) } => {
                format!("Seat {seat} has the longest road.")
            }
            Award::LongestRoad { holder: None } => "Nobody has the longest road.".into(),
            Award::LargestArmy { holder } => format!("Seat {holder} has the largest army."),
        }));
        sentences.join(" ")
    }

    fn deed_text(&self, mv: Move, event: &Event) -> String {
        let own = event.changes.iter().find(|change| change.seat == event.seat);
        let (gained, lost) =
            own.map_or((Resources::NONE, Resources::NONE), |own| (own.gained, own.lost));
        match mv {
            Move::Roll => "takes the dice".into(),
            Move::Dice { faces: [low, high] } => {
                format!("rolls {} ({low} + {high})", low.saturating_add(high))
            }
            Move::EndTurn => "ends the turn".into(),
            Move::Road { edge } => format!("builds a road on {}", self.edge_name(edge)),
            Move::Settlement { corner } => format!("builds a settlement on {}", corner.index()),
            Move::City { corner } => format!("builds a city on {}", corner.index()),
            Move::BuyCard => "buys a card".into(),
            Move::Knight => "plays a knight".into(),
            Move::RoadBuilding => "plays road building".into(),
            Move::Plenty { resources } => format!("plays plenty and takes {resources}"),
            Move::Monopoly { resource } => {
                format!("plays monopoly on {resource} and takes {gained}")
            }
            Move::Discard { resources, .. } => format!("discards {resources}"),
            Move::Robber { hex, .. } => format!("moves the robber to {}", self.hex_name(hex)),
            Move::BankTrade { .. } => format!("gives the bank {lost} for {gained}"),
            Move::Offer { give, get } => format!("offers {give} for {get}"),
            Move::Accept { .. } => "accepts".into(),
            Move::Decline { .. } => "declines".into(),
            Move::Confirm { partner } => format!("gives seat {partner} {lost} for {gained}"),
            Move::Cancel => "withdraws the offer".into(),
            Move::Theft { resource } => format!("takes 1 {resource}"),
            Move::Draw { card } => format!("draws a {card} card"),
        }
    }
}
