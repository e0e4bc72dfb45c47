//! What a neutral tile is worth to the seat to move, in 256ths of a tile.

/// A seat's claim on a neutral tile grows up to this head start in moves.
const MAX_HEAD_START: i32 = 5;
const HEAD_STARTS: usize = 2 * MAX_HEAD_START as usize + 1;
/// Tiles that are this far from both seats, or further, count alike.
const DISTANCES: usize = 6;
/// A tile's colour is free, the mover's or the rival's. A held colour cannot be picked at once.
const HOLDERS: usize = 3;

/// A row for each holder of the colour and each distance from the nearer seat, and in it a claim
/// for each head start from the lowest.
pub(super) type Claims = [[i16; HEAD_STARTS]; HOLDERS * DISTANCES];

/// By the head start alone.
pub(super) const HANDMADE: Claims =
    [[-235, -226, -214, -185, -90, 90, 185, 214, 226, 231, 235]; HOLDERS * DISTANCES];

/// From the test in `learning.rs`.
#[rustfmt::skip]
pub(super) const LEARNED: Claims = [
    [-230, -239, -219, -249, -188,  113,  241,  234,  265,  262,  282],
    [-251, -250, -255, -257, -237,  156,  232,  230,  250,  223,  215],
    [-218, -249, -237, -232, -182,  122,  219,  242,  243,  239,  218],
    [-220, -234, -248, -210, -134,   88,  199,  227,  240,  239,  219],
    [-223, -244, -239, -190, -136,   92,  197,  220,  252,  251,  214],
    [-234, -201, -170, -139,  -78,   51,  133,  171,  207,  233,  248],
    [-316, -293, -269, -302, -231,   90,  185,  214,  226,  231,  235],
    [-200, -250, -223, -226, -222,  161,  209,  227,  220,  213,  221],
    [-235, -228, -225, -222, -174,  129,  199,  233,  258,  280,  225],
    [-197, -221, -214, -237, -138,  120,  184,  199,  258,  289,  200],
    [-222, -232, -218, -177, -144,   57,  215,  226,  222,  266,  200],
    [-256, -185, -178, -129,  -63,   57,  138,  165,  192,  226,  239],
    [-235, -226, -214, -185,  -90,   90,  152,  127,  168,  161,  113],
    [-216, -230, -232, -222, -196,  209,  284,  320,  284,  290,  379],
    [-232, -275, -264, -248, -182,  133,  212,  244,  254,  231,  183],
    [-223, -257, -212, -237, -151,   91,  181,  238,  231,  255,  205],
    [-226, -206, -243, -192, -135,   76,  210,  240,  248,  227,  187],
    [-229, -190, -163, -134,  -82,   41,  129,  137,  206,  218,  204],
];

/// The place of a region's claim among all, from the two seats' distances to it.
#[inline]
pub(super) fn index(mover: i32, rival: i32, holder: usize) -> usize {
    let head_start = (rival - mover).clamp(-MAX_HEAD_START, MAX_HEAD_START) + MAX_HEAD_START;
    let distance = (mover.min(rival) as usize).clamp(1, DISTANCES) - 1;
    (holder * DISTANCES + distance) * HEAD_STARTS + head_start as usize
}
