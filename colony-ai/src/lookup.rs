//! Finding moves in a list that is in much the same order as they are.

/// A test of whether `list` holds a move. Each look goes on from the last find, so moves that come in
/// the list's own order take linear time in all, however long it is.
pub(crate) fn member_of<M: Eq>(list: &[M]) -> impl FnMut(&M) -> bool {
    let mut start = 0;
    move |mv| {
        let found = (start..list.len()).chain(0..start).find(|&index| list[index] == *mv);
        start = found.map_or(start, |index| index + 1);
        found.is_some()
    }
}
