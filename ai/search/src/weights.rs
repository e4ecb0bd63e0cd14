//! Move-ordering weights, as `examples/tune` writes them.

#[rustfmt::skip]
pub const TUNED: crate::order::Weights = crate::order::by_phase([
    [  18,   30,   28,   29], // own_lines_joined
    [  80,   72,   52,   64], // own_started_lines_joined
    [  18,   28,   43,  -16], // own_lines_made_threats
    [  28,   -3,   11,    6], // own_likely_lines_joined
    [  42,   38,   17,    8], // rival_started_lines_cut
    [  25,   39,   10,   20], // rival_lines_two_short_cut
    [  -9,  -33,    4,   -4], // rival_likely_lines
    [ -51,  -39,  -70,  -83], // rival_has_claimed_line
    [   8,   -2,   19,  -16], // own_favoured_threats
    [ -17,   28,   42,   14], // own_other_threats
    [ 169,  109,   83,  217], // own_threat_not_undercut
    [ 304,  276,  309,  300], // own_threats_one_up
    [ 128,   44,  102,  111], // own_threats_two_up
    [ 190,  270,  231,  145], // own_stacked_threats
    [  35,   61,  -16,    4], // rival_favoured_threats
    [   1,   20,  107,   24], // rival_other_threats
    [ 236,  199,  146,  194], // keeps_turn
    [  81,  163,   40,   84], // forces_replies
    [-275, -219, -394, -300], // is_under_own_threat
    [ -34,   -7,   -9,   -8], // choices_left
    [  -7,    6,   44,  -11], // is_on_last_move
    [  19,  -32,    7,   17], // is_on_favoured_cell
    [  51,   63,  100,  104], // fills_column
    [ -36,  -33,   -4,  -28], // empty_cells_in_column
    [  38,   92,    9,   62], // column_has_own_threat
    [ -48,   14,   16,  -47], // column_has_rival_threat
    [   3,    5,   10,   20], // own_live_discs
    [  19,    1,    5,    7], // rival_live_discs
    [  -7,    5,   14,    1], // live_empty_cells
    [  -6,  -39,  -49,  -29], // playable_even_cells
    [   6,    7,   14,   17], // history
    [  35,   41,   76,  112], // countermove
]);
