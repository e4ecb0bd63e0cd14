//! Move-order weights, written by `examples/tune` in 40000 steps from seed 1.

pub const FEATURES: usize = 32;

/// For an even and an odd number of empty cells when the mover needs a draw or less, then
/// the same when it needs a win.
pub type Weights = [[i16; FEATURES]; 4];

#[rustfmt::skip]
pub const TUNED: Weights = [
    [
          21,   71,   22,    8,   32,    7,   -7,  -25,  -32,    4,  202,  249,
          75,  338,   23,   45,  248,  113, -225,  -26,   -4,   12,   28,  -36,
          56,   -5,   -4,   -8,   17,  -17,    4,   27,
    ],
    [
          27,   48,    4,   14,   32,   42,  -25,  -11,  -20,   10,   81,  158,
          39,  256,  -64,   38,  254,  115, -312,  -45,  -13,  -11,   49,  -24,
          91,   36,  -10,  -19,   -9,  -30,    8,   67,
    ],
    [
          31,   48,    2,   28,    8,    8,    2,  -62,    7,   23,  101,  228,
          95,  266,  -87,  -11,  189,   42, -347,  -23,   26,   -4,   73,  -11,
         125,  -48,    4,  -10,    6,  -26,   17,   53,
    ],
    [
          23,   59,   14,   31,   28,   13,  -18,  -54,  -17,   29,  169,  215,
          95,  234,  -59,   59,  226,   23, -370,  -14,    7,   33,   63,  -28,
          58,  -29,   -9,    9,  -11,  -20,   18,   72,
    ],
];
