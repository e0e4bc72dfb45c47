//! Stored games depend on these numbers. They were computed by a separate implementation of ChaCha12
//! and of the routines in docs/records.md.

use colony_rules::{Chances, Entry, Recordable, Rng, Seat, Seed};

use crate::raid::{Move, played};

#[test]
fn words_are_chacha12() {
    assert_eq!(
        Seed::default().rng().next_u64().to_le_bytes(),
        0x9bf4_9a6a_0755_f953_u64.to_be_bytes()
    );
    let mut rng = Rng::new(&Seed::from(7), 5);
    assert_eq!(std::iter::repeat_with(|| rng.next_u64()).nth(40), Some(0xb237_e3be_b475_fa92));
}

#[test]
fn routines_are_pinned() {
    let mut rng = Seed::from(7).rng();
    assert_eq!([1, 2, 6, 100, 1_000_000].map(|bound| rng.below(bound)), [0, 0, 5, 17, 842839]);
    let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
    rng.shuffle(&mut items);
    assert_eq!(items, [5, 0, 1, 4, 2, 7, 3, 6]);
    assert_eq!(rng.fraction(), 0.6001899053722141);
    let mut chances = Chances::new();
    assert_eq!(chances.draw(&mut rng), None);
    [('a', 1), ('x', 0), ('b', 4), ('c', 2)]
        .into_iter()
        .for_each(|(c, weight)| chances.push(c, weight));
    assert_eq!((0..12).filter_map(|_| chances.draw(&mut rng)).collect::<String>(), "bbacbccacbcc");
}

#[test]
fn derivations_are_pinned() {
    let far = "4af0feccf0d300b48b3ab5ffd6bf40544ca1a74588f236d0b9eac2c43ac53c84";
    assert_eq!(Seed::from(7).derive("game", u64::MAX).to_string(), far);
    let game = played(1, 1, 7, usize::MAX);
    let bot = "3a72832b0eb47d00fadad8887c053de8dc6f72e062e7e77a02e0892b400a46f2";
    assert_eq!(game.bot_seed(Seat::FIRST).to_string(), bot);
    assert_eq!(
        serde_json::json!(game.game().setup())["loot"],
        serde_json::json!([6, 1, 3, 4, 5, 2])
    );
    let rolls = game.entries().iter().filter(|entry| matches!(entry, Entry::Chance { .. }));
    assert!(rolls.filter_map(Entry::applied).eq(&[3, 5, 4].map(Move::Roll)));
}

#[test]
fn a_seed_is_a_number_or_64_hexadecimal_digits() {
    assert_eq!(" 255\n".parse(), Ok(Seed::from(255)));
    assert_eq!(format!("{:064X}", 255).parse(), Ok(Seed::from(255)));
    for text in ["", "-1", "ff", "18446744073709551616", &"f".repeat(65), &"é".repeat(32)] {
        assert!(text.parse::<Seed>().unwrap_err().reason().contains("is not a seed"));
    }
}
