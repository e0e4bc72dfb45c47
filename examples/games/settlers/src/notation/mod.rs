//! Moves as one word each.

mod parse;

use colony_boards::{Cell, Edge};
use colony_rules::{Notation, ParseError};

use crate::{Move, Resources, Settlers, State};

/// How to type each move, for a help screen.
pub const NOTATION_HELP: &str = "\
roll  end  buy                      roll, end the turn, buy a card
settle:12  city:12  road:7-12       build on corner 12, or from 7 to 12
knight  roads                       play a knight, or road building
plenty:wood+ore  monopoly:ore       play plenty, or monopoly
robber:c3@2                         move the robber to c3 and rob seat 2
discard:3wool+ore                   discard after a 7
bank:wool=ore                       trade wool for one ore at your best rate
offer:2wool=ore                     offer two wool for one ore
accept  decline  confirm@2  cancel  answer an offer; close your own";

impl Notation for Settlers {
    fn move_text(&self, _state: &State, mv: &Move) -> String {
        match *mv {
            Move::Roll => "roll".into(),
            Move::EndTurn => "end".into(),
            Move::Road { edge } => format!("road:{}", self.edge_name(edge)),
            Move::Settlement { corner } => format!("settle:{}", corner.index()),
            Move::City { corner } => format!("city:{}", corner.index()),
            Move::BuyCard => "buy".into(),
            Move::Knight => "knight".into(),
            Move::RoadBuilding => "roads".into(),
            Move::Plenty { resources } => format!("plenty:{}", pile_text(resources)),
            Move::Monopoly { resource } => format!("monopoly:{resource}"),
            Move::Discard { seat, resources } => format!("discard:{}@{seat}", pile_text(resources)),
            Move::Robber { hex, victim } => {
                let victim = victim.map(|seat| format!("@{seat}")).unwrap_or_default();
                format!("robber:{}{victim}", self.hex_name(hex))
            }
            Move::BankTrade { give, get } => format!("bank:{give}={get}"),
            Move::Offer { give, get } => format!("offer:{}={}", pile_text(give), pile_text(get)),
            Move::Accept { seat } => format!("accept@{seat}"),
            Move::Decline { seat } => format!("decline@{seat}"),
            Move::Confirm { partner } => format!("confirm@{partner}"),
            Move::Cancel => "cancel".into(),
            Move::Dice { faces: [low, high] } => format!("dice:{low}+{high}"),
            Move::Theft { resource } => format!("theft:{resource}"),
            Move::Draw { card } => format!("draw:{}", card.to_string().replace(' ', "")),
        }
    }

    fn parse_move(&self, state: &State, text: &str) -> Result<Move, ParseError> {
        parse::read(self, state, text)
    }
}

impl Settlers {
    /// The numbers of the edge's ends, the lower first.
    pub(crate) fn edge_name(&self, edge: Edge) -> String {
        if !self.geometry.has_edge(edge) {
            return "nowhere".into();
        }
        let [first, second] = self.geometry.ends(edge);
        format!("{}-{}", first.min(second).index(), first.max(second).index())
    }

    pub(crate) fn hex_name(&self, hex: Cell) -> &str {
        if self.board().is_playable(hex) { self.board().cell_name(hex) } else { "nowhere" }
    }
}

fn pile_text(pile: Resources) -> String {
    let parts = pile.iter().map(|(resource, count)| match count {
        1 => resource.to_string(),
        _ => format!("{count}{resource}"),
    });
    parts.collect::<Vec<_>>().join("+")
}
