//! What a roll pays.

use colony_rules::Seat;

use crate::{Resource, Resources, Settlers, State};

impl Settlers {
    #[inline]
    pub(super) fn produce(&self, state: &mut State, number: u8) {
        let claimed = self.all_claims(state, number);
        let short = claimed.without(state.bank);
        for seat in self.table().iter() {
            let mut paid = self.claim(state, seat, number);
            for resource in short.kinds() {
                let claim = paid.get(resource);
                let is_only_claimant = claim == claimed.get(resource);
                let unpaid = if is_only_claimant { short.get(resource) } else { claim };
                paid -= Resources::of(resource, unpaid);
            }
            state.receive(seat, paid);
        }
    }

    /// The resources on which the bank cannot pay all claims.
    pub(crate) fn shortages(&self, state: &State, number: u8) -> Vec<Resource> {
        self.all_claims(state, number).without(state.bank).kinds().collect()
    }

    #[inline]
    fn all_claims(&self, state: &State, number: u8) -> Resources {
        let claims = self.table().iter().map(|seat| self.claim(state, seat, number));
        claims.fold(Resources::NONE, |sum, claim| sum + claim)
    }

    #[inline]
    fn claim(&self, state: &State, seat: Seat, number: u8) -> Resources {
        let player = state.player(seat);
        let income = player.estate.income[usize::from(number)];
        match self.crop(state.robber) {
            Some(robbed) if robbed.number == number => {
                let lost = player.share_of(self.geometry.corners_of(state.robber));
                income - Resources::of(robbed.resource, lost)
            }
            _ => income,
        }
    }
}
