//! Dealing unseen cards without bias, when some hands are known to lack some of them.

use crate::Rng;

/// With no more cards than this, the chance of a fitting deal is never too small for an `f64`.
const MAX_CARDS: usize = 512;
/// The hands and the stock are the bits of one word.
const MAX_HANDS: usize = 63;
/// The most entries in the table of chances: 32 MiB.
const MAX_TABLE: usize = 1 << 22;

/// Deals cards among hands of known sizes, so that no hand gets a card that it cannot hold and
/// every such deal is as likely as any other. It is the usual body of
/// [`imagine_with_history`](crate::Views::imagine_with_history).
///
/// Giving each card to any hand that may hold it would favour some deals and run into dead ends,
/// and shuffling until a deal fits can take for ever. A dealer counts the deals once, and then
/// needs one random number a card.
///
/// ```
/// use colony_rules::{Dealer, Seed};
///
/// // Two rivals hold two of these cards each, and the first has shown that it has no spade.
/// let dealer = Dealer::new(["AS", "KS", "2H", "3H"], &[2, 2], |hand, card| {
///     hand != 0 || !card.ends_with('S')
/// })?;
/// let mut hands = [vec![], vec![]];
/// for (hand, &card) in dealer.deal(&mut Seed::from(1).rng()) {
///     hands[hand].push(card);
/// }
/// assert_eq!(hands, [["2H", "3H"], ["AS", "KS"]]);
/// # Ok::<(), colony_rules::DealError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dealer<C> {
    /// Each card, with a bit for each hand that may hold it.
    cards: Vec<(C, u64)>,
    /// The hands, and last the stock.
    hands: Vec<Hand>,
    /// For each way to leave places open, the chance that the cards still to come would fit if
    /// they were shuffled into them. Hands that may hold the same cards count as one group, and an
    /// index has a digit for each group's open places.
    chances: Vec<f64>,
}

#[derive(Clone, Copy, Debug)]
struct Hand {
    size: usize,
    /// What one of its places adds to an index into the table.
    stride: usize,
}

/// Hands that may hold the same cards.
struct Group {
    first_hand: usize,
    size: usize,
    stride: usize,
}

impl<C> Dealer<C> {
    /// Prepares to deal `cards` into hands of these `sizes`. `may_hold` gets an index into `sizes`
    /// and a card. Cards that are left over stay in the stock, which may hold any.
    ///
    /// # Errors
    /// If no deal fits, or the deal is past the limits: 512 cards, 63 hands, and 2^22 for the
    /// product of one more than each size, in which hands that may hold the same cards count as one.
    pub fn new(
        cards: impl IntoIterator<Item = C>,
        sizes: &[usize],
        may_hold: impl Fn(usize, &C) -> bool,
    ) -> Result<Dealer<C>, DealError> {
        let stock = sizes.len();
        if stock > MAX_HANDS {
            return Err(DealError::too_large("a dealer takes at most 63 hands"));
        }
        let with_holders = |card| {
            let holders = (0..stock).filter(|&hand| may_hold(hand, &card));
            let holders = holders.fold(1 << stock, |bits, hand| bits | 1 << hand);
            (card, holders)
        };
        let cards: Vec<(C, u64)> =
            cards.into_iter().take(MAX_CARDS + 1).map(with_holders).collect();
        if cards.len() > MAX_CARDS {
            return Err(DealError::too_large("a dealer takes at most 512 cards"));
        }
        let left_over = sizes.iter().try_fold(cards.len(), |left, &size| left.checked_sub(size));
        let left_over = left_over.ok_or(DealError::impossible("there are too few cards"))?;
        let hands =
            sizes.iter().chain([&left_over]).map(|&size| Hand { size, stride: 0 }).collect();

        let mut dealer = Dealer { cards, hands, chances: Vec::new() };
        let groups = dealer.group_hands()?;
        dealer.count_deals(&groups);
        if dealer.chances.last() == Some(&0.0) {
            return Err(DealError::impossible("no deal gives each hand cards that it may hold"));
        }
        Ok(dealer)
    }

    /// One deal: each card that goes to a hand, in the order given, with the index of that hand.
    pub fn deal(&self, rng: &mut Rng) -> impl Iterator<Item = (usize, &C)> {
        let mut open = [0_u16; MAX_HANDS + 1];
        for (open, hand) in open.iter_mut().zip(&self.hands) {
            *open = hand.size as u16;
        }
        let mut index = self.chances.len() - 1;
        let places = (1..=self.cards.len()).rev();
        self.cards.iter().zip(places).filter_map(move |((card, holders), places)| {
            let mut ticket = rng.fraction() * self.chances[index] * places as f64;
            let mut chosen = 0;
            for (number, hand) in self.hands.iter().enumerate() {
                if holders >> number & 1 == 0 || open[number] == 0 {
                    continue;
                }
                let weight = f64::from(open[number]) * self.chances[index - hand.stride];
                // Rounding can leave a little of the ticket, which then goes to the last fit hand.
                if weight > 0.0 && ticket >= 0.0 {
                    chosen = number;
                }
                ticket -= weight;
            }
            open[chosen] -= 1;
            index -= self.hands[chosen].stride;
            (chosen + 1 < self.hands.len()).then_some((chosen, card))
        })
    }

    /// Finds the groups, and gives each hand its group's stride.
    fn group_hands(&mut self) -> Result<Vec<Group>, DealError> {
        let mut groups = Vec::new();
        let mut stride = 1;
        for first_hand in 0..self.hands.len() {
            if self.hands[first_hand].stride != 0 {
                continue;
            }
            let mut size = 0;
            for (number, hand) in self.hands.iter_mut().enumerate() {
                if self.cards.iter().all(|(_, bits)| (bits >> number ^ bits >> first_hand) & 1 == 0)
                {
                    hand.stride = stride;
                    size += hand.size;
                }
            }
            groups.push(Group { first_hand, size, stride });
            stride *= size + 1;
            if stride > MAX_TABLE {
                return Err(DealError::too_large(
                    "the hands differ too much in what they may hold: counting their deals would take more than 2^22 entries",
                ));
            }
        }
        Ok(groups)
    }

    fn count_deals(&mut self, groups: &[Group]) {
        let entries = groups.iter().map(|group| group.size + 1).product();
        self.chances.reserve_exact(entries);
        self.chances.push(1.0);
        let mut open = vec![0; groups.len()];
        for index in 1..entries {
            // `open` counts up as the digits of `index` do.
            for (open, group) in open.iter_mut().zip(groups) {
                *open = if *open == group.size { 0 } else { *open + 1 };
                if *open > 0 {
                    break;
                }
            }
            let places: usize = open.iter().sum();
            let (_, holders) = self.cards[self.cards.len() - places];
            let mut fitting = 0.0;
            for (&open, group) in open.iter().zip(groups) {
                if open > 0 && holders >> group.first_hand & 1 == 1 {
                    fitting += open as f64 * self.chances[index - group.stride];
                }
            }
            self.chances.push(fitting / places as f64);
        }
    }
}

/// Why there is no [`Dealer`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct DealError {
    kind: DealErrorKind,
    reason: &'static str,
}

/// The kinds of [`DealError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DealErrorKind {
    /// No deal fits the sizes and the exclusions.
    Impossible,
    /// The deal is past a limit.
    TooLarge,
}

impl DealError {
    fn impossible(reason: &'static str) -> DealError {
        DealError { kind: DealErrorKind::Impossible, reason }
    }

    fn too_large(reason: &'static str) -> DealError {
        DealError { kind: DealErrorKind::TooLarge, reason }
    }

    /// What went wrong.
    pub fn kind(&self) -> DealErrorKind {
        self.kind
    }
}
