//! Whether a move is legal, and why not.
//!
//! A reason may rest only on what is public and on the mover's own hand.

use colony_boards::Cell;
use colony_rules::{IllegalMove, Seat, Seats};

use super::is_throw;
use crate::numbers::PLENTY;
use crate::state::Player;
use crate::{Card, Move, Phase, Resource, Resources, Settlers, State};

pub(super) type Verdict = Result<(), IllegalMove>;

/// Refuses the move unless the condition holds. The reason is formatted only then.
macro_rules! require {
    ($condition:expr, $($reason:tt)+) => {
        if !$condition {
            return Err($crate::rules::check::refusal(format_args!($($reason)+)));
        }
    };
}
pub(super) use require;

#[cold]
pub(super) fn refusal(reason: std::fmt::Arguments<'_>) -> IllegalMove {
    IllegalMove::new(reason.to_string())
}

impl Settlers {
    pub(super) fn judge(&self, state: &State, mv: Move) -> Verdict {
        match (mv, state.phase) {
            (Move::Roll, Phase::Roll) | (Move::EndTurn, Phase::Build) => Ok(()),
            (
                Move::Road { edge },
                Phase::Build | Phase::FreeRoads { .. } | Phase::PlaceRoad { .. },
            ) => self.judge_road(state, edge),
            (Move::Settlement { corner }, Phase::Build | Phase::PlaceSettlement) => {
                self.judge_settlement(state, corner)
            }
            (Move::City { corner }, Phase::Build) => self.judge_city(state, corner),
            (Move::BuyCard, Phase::Build) => self.judge_purchase(state),
            (Move::BankTrade { give, get }, Phase::Build) => judge_bank_trade(state, give, get),
            (Move::Offer { give, get }, Phase::Build) => self.judge_offer(state, give, get),
            (Move::Knight, Phase::Roll | Phase::Build) => judge_card(state, Card::Knight),
            (Move::RoadBuilding, Phase::Roll | Phase::Build) => {
                judge_card(state, Card::RoadBuilding)
            }
            (Move::Monopoly { .. }, Phase::Roll | Phase::Build) => {
                judge_card(state, Card::Monopoly)
            }
            (Move::Plenty { resources }, Phase::Roll | Phase::Build) => {
                judge_plenty(state, resources)
            }
            (Move::Robber { hex, victim }, Phase::Robber) => self.judge_robber(state, hex, victim),
            (Move::Discard { seat, resources }, Phase::Discard { waiting }) => {
                require!(waiting.contains(seat), "seat {seat} has nothing to discard");
                judge_discard(state.player(seat), resources)
            }
            (Move::Accept { seat } | Move::Decline { seat }, Phase::Offer { get, waiting, .. }) => {
                require!(waiting.contains(seat), "the offer awaits no answer from seat {seat}");
                let declines = matches!(mv, Move::Decline { .. });
                if declines { Ok(()) } else { can_pay(state.player(seat), get, "this trade") }
            }
            (Move::Confirm { partner }, Phase::Offer { waiting: Seats::NONE, accepted, .. }) => {
                require!(accepted.contains(partner), "seat {partner} has not accepted the offer");
                Ok(())
            }
            (Move::Cancel, Phase::Offer { waiting: Seats::NONE, .. }) => Ok(()),
            (Move::Dice { faces }, Phase::Dice) if is_throw(faces) => Ok(()),
            (Move::Theft { resource }, Phase::Theft { victim })
                if state.player(victim).resources.get(resource) > 0 =>
            {
                Ok(())
            }
            (Move::Draw { card }, Phase::Draw) if state.deck.get(card) > 0 => Ok(()),
            _ => Err(out_of_phase(state.phase, mv)),
        }
    }

    fn judge_offer(&self, state: &State, give: Resources, get: Resources) -> Verdict {
        let most = self.options.offers;
        require!(most > 0, "offers are turned off in this game");
        require!(
            state.offers_made < most,
            "you have made this turn's last offer (the limit is {most})"
        );
        require!(
            !give.is_empty() && !get.is_empty(),
            "an offer must both give and ask for something"
        );
        require!(get.without(give) == get, "an offer cannot give and ask for the same resource");
        can_pay(state.mover(), give, "this offer")
    }

    fn judge_robber(&self, state: &State, hex: Cell, victim: Option<Seat>) -> Verdict {
        require!(self.board().is_playable(hex), "the island has no such hex");
        require!(hex != state.robber, "the robber must move to another hex");
        let victims = self.victims(state, hex);
        match victim {
            None => require!(victims.is_empty(), "choose a seat on that hex to rob"),
            Some(victim) if victims.contains(victim) => {}
            Some(victim) => {
                require!(victim != state.turn, "you cannot rob yourself");
                let there = state.seats_on(self.geometry.corners_of(hex), self.table());
                require!(there.contains(victim), "seat {victim} has no building on that hex");
                return Err(refusal(format_args!("seat {victim} has no resource to take")));
            }
        }
        Ok(())
    }
}

#[inline]
pub(super) fn can_pay(player: &Player, cost: Resources, what: &str) -> Verdict {
    let hand = player.resources;
    require!(hand.covers(cost), "{what} takes {cost}, and you lack {}", cost.without(hand));
    Ok(())
}

fn judge_bank_trade(state: &State, give: Resource, get: Resource) -> Verdict {
    require!(give != get, "trade one resource for another");
    require!(state.bank.get(get) > 0, "the bank has no {get} left");
    let player = state.mover();
    can_pay(player, Resources::of(give, player.estate.rates.get(give)), "this trade")
}

fn judge_card(state: &State, card: Card) -> Verdict {
    let player = state.mover();
    require!(player.cards.get(card) > 0, "you have no {card} card");
    require!(!state.card_played, "you may play only one card a turn");
    let is_old = player.playable_cards().get(card) > 0;
    require!(is_old, "a card cannot be played on the turn it was bought");
    Ok(())
}

fn judge_plenty(state: &State, resources: Resources) -> Verdict {
    judge_card(state, Card::Plenty)?;
    let due = PLENTY.min(state.bank.total());
    require!(due > 0, "the bank is empty");
    require!(resources.total() == due, "choose {due} from the bank, not {}", resources.total());
    require!(state.bank.covers(resources), "the bank lacks {}", resources.without(state.bank));
    Ok(())
}

fn judge_discard(player: &Player, resources: Resources) -> Verdict {
    let (due, chosen) = (player.discard_due(), resources.total());
    require!(chosen == due, "you must discard {due} resources, not {chosen}");
    can_pay(player, resources, "this discard")
}

#[cold]
fn out_of_phase(phase: Phase, mv: Move) -> IllegalMove {
    IllegalMove::new(match (phase, mv) {
        (Phase::Over { .. }, _) => return IllegalMove::GAME_OVER,
        (Phase::Dice | Phase::Theft { .. } | Phase::Draw, _) => "chance cannot do that now",
        (_, Move::Dice { .. } | Move::Theft { .. } | Move::Draw { .. }) => {
            "that is for chance to decide"
        }
        (Phase::PlaceSettlement, _) => "place a settlement first",
        (Phase::PlaceRoad { .. }, _) => "place a road beside your new settlement first",
        (Phase::Roll, _) => "roll the dice first",
        (Phase::Discard { .. }, _) => "every hand of more than 7 must be halved first",
        (Phase::Robber, _) => "move the robber first",
        (Phase::FreeRoads { .. }, _) => "place your free roads first",
        (Phase::Offer { waiting: Seats::NONE, .. }, _) => "confirm or cancel your offer first",
        (Phase::Offer { .. }, _) => "every seat must answer the offer first",
        (Phase::Build, Move::Roll) => "the dice have been rolled this turn",
        (Phase::Build, Move::Robber { .. }) => "the robber moves only after a 7 or a knight",
        (Phase::Build, Move::Discard { .. }) => "nobody has to discard now",
        (Phase::Build, _) => "no offer is open",
    })
}
