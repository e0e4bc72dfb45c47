//! What is refused.

use colony_ai::learn::LearnErrorKind::{Damaged, NewerFormat, TooLarge, WrongFile, WrongGame};
use colony_ai::learn::{Layout, Learner, Net, Weights};

use crate::kind;
use crate::nim::{Nim, nim};

/// Mends the checksum of an edited file.
fn resealed(mut file: Vec<u8>) -> Vec<u8> {
    file.truncate(file.len() - 8);
    let mix = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    file.extend(file.iter().fold(0xcbf2_9ce4_8422_2325, mix).to_le_bytes());
    file
}

#[test]
fn weights_come_back_whole_or_not_at_all() {
    let mut learner = Learner::new(nim()).unwrap().with_rounds(1);
    let weights = learner.run().unwrap();
    let file = weights.to_bytes();
    assert_eq!(Weights::from_bytes(&file).unwrap(), weights);
    assert_eq!(kind(Weights::from_bytes(&learner.checkpoint())), Some(WrongFile));

    for place in (12..file.len()).step_by(7) {
        assert_eq!(kind(Weights::from_bytes(&file[..place])), Some(Damaged));
        let mut flipped = file.clone();
        flipped[place] ^= 0x10;
        assert_eq!(kind(Weights::from_bytes(&flipped)), Some(Damaged));
    }
    let mut newer = file.clone();
    newer[8] = 2;
    assert_eq!(kind(Weights::from_bytes(&newer)), Some(NewerFormat));
}

#[test]
fn counts_that_do_not_fit_are_refused_even_with_a_good_checksum() {
    const COUNT: usize = 8 + 4 + 8 + 4 + "nim".len() + 8;
    let file = Learner::new(nim()).unwrap().weights().to_bytes();
    let blocks = u32::from_le_bytes(file[COUNT..][..4].try_into().unwrap());
    for count in [0, blocks - 1, blocks + 1, u32::MAX] {
        let mut edited = file.clone();
        edited[COUNT..][..4].copy_from_slice(&count.to_le_bytes());
        let net = Weights::from_bytes(&resealed(edited)).and_then(|it| Net::new(&nim(), &it));
        assert_eq!(kind(net), Some(Damaged), "{count}");
    }
}

#[test]
fn files_of_another_game_or_other_inputs_are_refused() {
    let mut learner = Learner::new(nim()).unwrap().with_rounds(1);
    let weights = learner.run().unwrap();
    let renamed = Layout::new("sticks").with_inputs(22).with_move_ids(4);
    for (layout, cause) in
        [(renamed, "and not for `sticks`"), (nim().layout.with_inputs(23), "other inputs")]
    {
        let other = Nim { layout, ..nim() };
        let refusal = Net::new(&other, &weights).unwrap_err();
        assert!(refusal.kind() == WrongGame && refusal.to_string().contains(cause), "{refusal}");
        let new = || Learner::new(other.clone()).unwrap();
        assert_eq!(kind(new().with_weights(weights.clone())), Some(WrongGame));
        assert_eq!(kind(new().resume(&learner.checkpoint())), Some(WrongGame));
    }
    let other_rules = Learner::new(Nim { most: 2, ..nim() }).unwrap();
    assert_eq!(kind(other_rules.resume(&learner.checkpoint())), Some(WrongGame));
}

#[test]
fn a_layout_beyond_the_limits_is_refused() {
    let layout = nim().layout;
    for layout in [
        layout.clone().with_inputs(65_536),
        layout.clone().with_move_ids(usize::MAX),
        layout.with_stake(0.0),
    ] {
        assert_eq!(kind(Learner::new(Nim { layout, ..nim() })), Some(TooLarge));
    }
}
