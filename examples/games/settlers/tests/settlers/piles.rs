//! Packed counts against plain arrays.

use colony_rules::Seed;
use colony_settlers::Resources;

#[test]
fn a_pile_counts_as_an_array_does() {
    let mut rng = Seed::from(1).rng();
    for _ in 0..5000 {
        let [a, b] =
            [(); 2].map(|()| [(); 5].map(|()| [0, 1, 31, rng.below(32) as u8][rng.below(4)]));
        let (left, right) = (Resources::new(a), Resources::new(b));
        assert_eq!((left.to_array(), left.total()), (a, a.iter().sum()));
        assert!(left.iter().map(|(_, count)| count).eq(a.into_iter().filter(|&count| count > 0)));
        assert_eq!(left.covers(right), (0..5).all(|kind| a[kind] >= b[kind]));
        if left.covers(right) {
            assert_eq!((left - right).to_array(), std::array::from_fn(|kind| a[kind] - b[kind]));
            assert_eq!(left - right + right, left);
        }
    }
}
