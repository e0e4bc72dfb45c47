//! Sets of cells against `BTreeSet`.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};

use colony_boards::{Cell, CellSet};
use proptest::{collection::btree_set, prelude::*, sample::select};

use crate::seeded;

fn cells() -> impl Strategy<Value = BTreeSet<Cell>> {
    let bounds = select(vec![3, 64, 65, 128, 129, 256, 257, 330, 4096]);
    bounds.prop_flat_map(|bound| btree_set((0..bound as usize).prop_map(Cell::new), 0..40))
}

/// Also checks that the set has the one form in which it equals, and hashes like, a new one.
fn assert_same(set: &CellSet, plain: &BTreeSet<Cell>) {
    assert!(set.iter().eq(plain.iter().copied()));
    assert!(set.clone().into_iter().eq(plain.iter().copied()));
    let sum = |cells: &mut dyn Iterator<Item = Cell>| cells.map(Cell::index).sum::<usize>();
    let folded = set.iter().skip(1).fold(0, |sum, cell| sum + cell.index());
    assert_eq!(folded, sum(&mut plain.iter().copied().skip(1)));
    assert_eq!((set.len(), set.is_empty()), (plain.len(), plain.is_empty()));
    let fresh = CellSet::from_iter(plain);
    let hasher = RandomState::new();
    assert_eq!((set, hasher.hash_one(set)), (&fresh, hasher.hash_one(&fresh)));
    assert_eq!(set.key(7), fresh.key(7));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn operators_agree(plain_a in cells(), plain_b in cells()) {
        let a = CellSet::from_iter(&plain_a);
        let b = CellSet::from_iter(&plain_b);
        macro_rules! check {
            ($($operator:tt $assign:tt),*) => {$(
                let expected = &plain_a $operator &plain_b;
                assert_same(&(&a $operator &b), &expected);
                assert_same(&(a.clone() $operator b.clone()), &expected);
                let mut changed = a.clone();
                changed $assign &b;
                assert_same(&changed, &expected);
            )*};
        }
        check!(& &=, | |=, ^ ^=, - -=);
        assert_same(&(&a ^ &b ^ &b), &plain_a);
        assert_eq!(a.is_disjoint(&b), plain_a.is_disjoint(&plain_b));
        assert_eq!(a.is_subset(&b), plain_a.is_subset(&plain_b));
        assert!((&a & &b).is_subset(&a));
        assert_eq!(a.key(b.key(0)) == b.key(a.key(0)), a == b);
    }

    #[test]
    fn single_cells_agree(mut plain in cells(), others in cells()) {
        let mut set = CellSet::from_iter(&plain);
        for &cell in &others {
            assert_eq!(set.contains(cell), plain.contains(&cell));
            assert_eq!(set.insert(cell), plain.insert(cell));
            assert_same(&cell.into(), &BTreeSet::from([cell]));
        }
        let json = serde_json::to_string(&set).unwrap();
        assert_eq!(json, serde_json::to_string(&plain).unwrap());
        assert_same(&serde_json::from_str(&json).unwrap(), &plain);
        for cell in plain.clone().into_iter().rev().chain(others) {
            assert_eq!(set.remove(cell), plain.remove(&cell));
            assert_same(&set, &plain);
        }
    }
}
