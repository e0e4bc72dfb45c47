use std::collections::BTreeMap;

use colony_rules::{DealErrorKind, Dealer, Rng, Seed};

/// The hand of each card; `sizes.len()` is the stock.
type Deal = Vec<usize>;

fn every_deal(sizes: &[usize], allowed: &[Vec<bool>]) -> Vec<Deal> {
    let mut deals = vec![Deal::new()];
    for card in allowed {
        let hands = (0..=sizes.len()).filter(|&hand| hand == sizes.len() || card[hand]);
        let grown = |deal: Deal| hands.clone().map(move |hand| [&deal[..], &[hand]].concat());
        deals = deals.into_iter().flat_map(grown).collect();
    }
    let size = |deal: &Deal, hand| deal.iter().filter(|&&holder| holder == hand).count();
    deals.retain(|deal| (0..sizes.len()).all(|hand| size(deal, hand) == sizes[hand]));
    deals
}

fn deal(dealer: &Dealer<usize>, cards: usize, stock: usize, rng: &mut Rng) -> Deal {
    let mut deal = vec![stock; cards];
    dealer.deal(rng).for_each(|(hand, &card)| deal[card] = hand);
    deal
}

#[test]
fn every_fitting_deal_is_as_likely_and_no_other_is_made() {
    const EACH: usize = 100;
    let mut rng = Seed::from(1).rng();
    let (mut impossible, mut chi_squared, mut freedom) = (0, 0.0, 0.0);
    for _ in 0..150 {
        let sizes: Vec<usize> = (0..1 + rng.below(3)).map(|_| rng.below(3)).collect();
        let cards = (sizes.iter().sum::<usize>() + rng.below(2)).min(6);
        let allowed: Vec<Vec<bool>> =
            (0..cards).map(|_| sizes.iter().map(|_| rng.below(3) > 0).collect()).collect();
        let deals = every_deal(&sizes, &allowed);
        let dealer = match Dealer::new(0..cards, &sizes, |hand, &card| allowed[card][hand]) {
            Ok(dealer) => dealer,
            Err(error) => {
                assert_eq!((error.kind(), deals.len()), (DealErrorKind::Impossible, 0));
                impossible += 1;
                continue;
            }
        };
        let mut counts = BTreeMap::<Deal, f64>::new();
        for _ in 0..EACH * deals.len() {
            *counts.entry(deal(&dealer, cards, sizes.len(), &mut rng)).or_default() += 1.0;
        }
        assert!(!deals.is_empty() && counts.keys().eq(&deals), "{sizes:?} {allowed:?}");
        chi_squared +=
            counts.values().map(|n| (n - EACH as f64).powi(2) / EACH as f64).sum::<f64>();
        freedom += deals.len() as f64 - 1.0;
    }
    assert!(impossible > 10 && freedom > 200.0, "{impossible} {freedom}");
    assert!(
        (chi_squared - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(),
        "{chi_squared} {freedom}"
    );
}

#[test]
fn the_one_fitting_deal_among_countless_others_is_found() {
    let dealer = Dealer::new(0..512, &[256, 256], |hand, card| card % 2 == hand).unwrap();
    assert!(
        dealer
            .deal(&mut Seed::from(2).rng())
            .eq([0, 1].into_iter().cycle().zip(&Vec::from_iter(0..512)))
    );
}

#[test]
fn each_limit_is_an_error() {
    let kind = |cards, sizes: &[usize], differ: bool| {
        Dealer::new(0..cards, sizes, |hand, &card| !differ || card != hand).err().map(|e| e.kind())
    };
    assert_eq!(kind(512, &[8; 63], false), None);
    assert_eq!(kind(usize::MAX, &[1], false), Some(DealErrorKind::TooLarge));
    assert_eq!(kind(64, &[1; 64], false), Some(DealErrorKind::TooLarge));
    assert_eq!(kind(100, &[10; 10], true), Some(DealErrorKind::TooLarge));
    assert_eq!(kind(3, &[2, usize::MAX], false), Some(DealErrorKind::Impossible));
}
