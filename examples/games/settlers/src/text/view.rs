//! A view as a screen of text.

use colony_rules::Seats;

use super::seats_text;
use crate::{Card, Phase, PlayerView, Settlers, View};

impl Settlers {
    /// The island, the seats, the viewer's hand and what comes next, in lines of plain text.
    pub fn view_text(&self, view: &View) -> String {
        let mut lines = self.map_lines(view);
        lines.push(
            "12=S1: a settlement of seat 1 on corner 12. C: city. r: road. ore/2: harbour.".into(),
        );
        lines.push(String::new());
        lines.push("Seat  Points  Resources  Cards  Knights  Road".into());
        lines.extend(view.players.iter().map(|player| player_line(view, player)));
        lines.push(format!("Bank: {}; {} cards.", view.bank, view.deck_count));
        for player in &view.players {
            let Some(hand) = player.hand else { continue };
            let mut line = format!("Seat {} holds {}", player.seat, hand.resources);
            if !hand.cards.is_empty() {
                line += &format!("; cards: {}", hand.cards);
            }
            if !hand.new_cards.is_empty() {
                line += &format!(" (new: {})", hand.new_cards);
            }
            lines.push(line + ".");
        }
        lines.push(prompt(view));
        lines.join("\n") + "\n"
    }
}

fn player_line(view: &View, player: &PlayerView) -> String {
    let PlayerView { seat, points, resource_count, card_count, road_length, .. } = *player;
    let knights = player.played.get(Card::Knight);
    let mut line = format!(
        "{seat:>4}{points:>8}{resource_count:>11}{card_count:>7}{knights:>9}{road_length:>6}"
    );
    for (holder, award) in
        [(view.longest_road, "  longest road"), (view.largest_army, "  largest army")]
    {
        if holder == Some(seat) {
            line += award;
        }
    }
    line
}

fn prompt(view: &View) -> String {
    let turn = view.turn;
    match view.phase {
        Phase::PlaceSettlement => format!("Seat {turn} places a settlement."),
        Phase::PlaceRoad { corner } => {
            format!("Seat {turn} places a road from corner {}.", corner.index())
        }
        Phase::Roll | Phase::Dice => format!("Seat {turn} is to roll."),
        Phase::Build | Phase::Draw => format!("Seat {turn} may build, trade or end the turn."),
        Phase::Discard { .. } => {
            let owing = view.players.iter().filter(|player| player.must_discard > 0);
            let debts = owing.map(|player| {
                format!("Seat {} must discard {}.", player.seat, player.must_discard)
            });
            debts.collect::<Vec<_>>().join(" ")
        }
        Phase::Robber => format!("Seat {turn} moves the robber."),
        Phase::Theft { victim } => format!("Seat {turn} robs seat {victim}."),
        Phase::FreeRoads { left } => format!("Seat {turn} places a free road ({left} left)."),
        Phase::Offer { give, get, waiting: Seats::NONE, accepted } => {
            format!(
                "Seat {turn} confirms or cancels {give} for {get}, accepted by {}.",
                seats_text(accepted)
            )
        }
        Phase::Offer { give, get, waiting, .. } => {
            format!("Seat {turn} offers {give} for {get}, and waits for {}.", seats_text(waiting))
        }
        Phase::Over { outcome } => format!("The game is over: {outcome}."),
    }
}
