//! Playing by the evaluation, one purchase ahead.

use std::cmp::Reverse;

use colony_rules::{Game, MoveList, Seat};

use super::net::{Net, TRAINED};
use crate::bots::situation::Situation;
use crate::numbers::{CARD_COST, CITY_COST, POINTS_TO_WIN, ROAD_COST, SETTLEMENT_COST};
use crate::sorting::sort_by_key;
use crate::{Move, Phase, Resources, Settlers, State};

const OPENING_SITES: usize = 14;
const ROBBER_MOVES: usize = 5;

#[derive(Clone, Copy)]
pub(super) struct Greedy<'a> {
    pub game: &'a Settlers,
    pub net: &'a Net,
}

impl<'a> Greedy<'a> {
    pub fn trained(game: &'a Settlers) -> Self {
        Greedy { game, net: &TRAINED }
    }

    pub fn odds(self, state: &State, seat: Seat) -> f32 {
        self.net.standings(self.game, state).odds(seat)
    }

    /// Drops offers, and the moves that a glance rules out.
    pub fn shortlist(self, state: &State, seat: Seat, moves: &mut MoveList<Move>) {
        let at = Situation { game: self.game, state, seat };
        match state.phase {
            Phase::PlaceSettlement => {
                let earnings = at.earnings();
                sort_by_key(moves, |&mv| match mv {
                    Move::Settlement { corner } => Reverse(at.site_worth(corner, &earnings)),
                    _ => Reverse(0),
                });
                moves.truncate(OPENING_SITES);
            }
            Phase::Robber => {
                sort_by_key(moves, |&mv| match mv {
                    Move::Robber { hex, victim } => Reverse(at.robber_merit(hex, victim)),
                    _ => Reverse(0),
                });
                moves.truncate(ROBBER_MOVES);
            }
            // Only a knight gains by coming before the roll: it frees a hex, or wins at once.
            Phase::Roll => {
                let wins = || {
                    self.game.apply_unchecked(state, &Move::Knight).points(seat) >= POINTS_TO_WIN
                };
                let plays_knight = moves.contains(&Move::Knight) && (at.is_robbed() || wins());
                moves.retain(|&mv| mv == if plays_knight { Move::Knight } else { Move::Roll });
            }
            _ => moves.retain(|mv| !matches!(mv, Move::Offer { .. })),
        }
    }

    /// The seat's move. In an offer, it declines and the offerer confirms.
    pub fn choose(self, state: &State, seat: Seat) -> Move {
        let moves = self.candidates(state, seat);
        match state.phase {
            Phase::Offer { waiting, .. } if !waiting.is_empty() => Move::Decline { seat },
            Phase::Offer { .. } => moves[moves.len() - 1],
            _ if moves.len() == 1 => moves[0],
            _ => self.best_of(state, seat, &moves).0,
        }
    }

    pub fn candidates(self, state: &State, seat: Seat) -> MoveList<Move> {
        let mut moves = MoveList::new();
        self.game.moves(state, seat, &mut moves);
        self.shortlist(state, seat, &mut moves);
        moves
    }

    /// The best move, and its rating.
    pub fn best(self, state: &State, seat: Seat) -> (Move, f32) {
        self.best_of(state, seat, &self.candidates(state, seat))
    }

    fn best_of(self, state: &State, seat: Seat, moves: &[Move]) -> (Move, f32) {
        let rated = moves.iter().map(|&mv| (mv, self.rate(state, seat, mv)));
        rated
            .reduce(|best, next| if next.1 > best.1 { next } else { best })
            .expect("a seat has a move")
    }

    /// The seat's odds once the move, and all that must follow it, is made.
    pub fn rate(self, state: &State, seat: Seat, mv: Move) -> f32 {
        if matches!(mv, Move::EndTurn | Move::Roll) {
            return self.odds(state, seat);
        }
        let mut after = self.game.apply_unchecked(state, &mv);
        match (mv, after.phase) {
            (Move::BankTrade { .. }, _) => self.rate_trade(state, &after),
            (Move::Road { .. }, _) if matches!(state.phase, Phase::PlaceRoad { .. }) => {
                after.phase = state.phase;
                self.odds(&after, seat)
            }
            (Move::Knight, Phase::Robber) => self.best(&after, seat).1,
            (Move::RoadBuilding, Phase::FreeRoads { .. }) => {
                let mut odds = f32::MIN;
                while let Phase::FreeRoads { .. } = after.phase {
                    let road;
                    (road, odds) = self.best(&after, seat);
                    self.game.advance_unchecked(&mut after, &road);
                }
                odds
            }
            (_, Phase::Draw) => {
                let draws = after.deck.iter().map(|(card, left)| (Move::Draw { card }, left));
                self.average(&after, seat, draws)
            }
            (_, Phase::Theft { victim }) => {
                let likeliest = after.player(victim).resources.iter().max_by_key(|&(_, held)| held);
                self.average(
                    &after,
                    seat,
                    likeliest.map(|(resource, _)| (Move::Theft { resource }, 1)),
                )
            }
            _ => self.odds(&after, seat),
        }
    }

    /// Averages chances to win, since one winning card would swamp an average of their logarithms.
    fn average(
        self,
        state: &State,
        seat: Seat,
        results: impl IntoIterator<Item = (Move, u8)>,
    ) -> f32 {
        let (mut wins, mut losses) = (0.0, 0.0);
        for (result, weight) in results {
            let odds = libm::expf(self.odds(&self.game.apply_unchecked(state, &result), seat));
            wins += f32::from(weight) * odds / (1.0 + odds);
            losses += f32::from(weight) / (1.0 + odds);
        }
        libm::logf(wins / losses)
    }

    /// A trade is as good as the best purchase that it, and more trades, make possible.
    fn rate_trade(self, before: &State, after: &State) -> f32 {
        let seat = after.turn;
        let missing =
            |state: &State, cost: Resources| cost.without(state.mover().resources).total();
        let mut best = self.odds(after, seat);
        for cost in [CITY_COST, SETTLEMENT_COST, CARD_COST, ROAD_COST] {
            if missing(after, cost) >= missing(before, cost) {
                continue;
            }
            let Some(funded) = self.fund(after, cost) else { continue };
            for &mv in self.candidates(&funded, seat).iter().filter(|&&mv| price(mv) == Some(cost))
            {
                best = best.max(self.rate(&funded, seat, mv));
            }
        }
        best
    }

    /// The state after the bank trades that make up `cost`, from the largest surpluses.
    fn fund(self, state: &State, cost: Resources) -> Option<State> {
        if (Situation { game: self.game, state, seat: state.turn }).shortfall(cost) > 0 {
            return None;
        }
        let mut state = state.clone();
        while let Some(get) = cost.without(state.mover().resources).kinds().next() {
            let (spare, rates) =
                (state.mover().resources.without(cost), state.mover().estate.rates);
            let give = spare
                .kinds_covering(rates)
                .max_by_key(|&kind| spare.get(kind) - rates.get(kind))?;
            let trade = Some(Move::BankTrade { give, get }).filter(|_| state.bank.get(get) > 0)?;
            self.game.advance_unchecked(&mut state, &trade);
        }
        Some(state)
    }
}

fn price(mv: Move) -> Option<Resources> {
    match mv {
        Move::City { .. } => Some(CITY_COST),
        Move::Settlement { .. } => Some(SETTLEMENT_COST),
        Move::BuyCard => Some(CARD_COST),
        Move::Road { .. } => Some(ROAD_COST),
        _ => None,
    }
}
