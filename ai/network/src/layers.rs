//! The layers, in integers. `trainer/model.py` has the same in floating point.
//!
//! 1. The features of each empty cell add up to a value and a gate for each channel.
//! 2. Each column is read from the top down, and a cell replaces what came before as far as its gate is
//!    open. So a low threat can hide those above it, as it does in the game.
//! 3. A dense layer looks at each open column beside its neighbours.
//! 4. The sum and the maximum over the columns give the outcome, and a query that ranks the columns.
//!
//! The inputs of a dense layer are in units of 1/8192, and its outputs in units of 1/2048. Closures
//! would not get the caller's instruction set, so the loops are written out.

use crate::{
    features::{Features, MAX_WIDTH},
    lanes::{Job, Lanes},
    weights::{Chunk, Dense, Table, Weights},
};

/// What the scan of one column leaves.
pub type ColumnState = [Chunk; 2];

/// The units in 1 of the logits of the outcomes, and of the moves.
pub const OUTCOME_UNITS: f32 = 2048.0;
pub const MOVE_UNITS: f32 = 512.0;
/// An activation is held just under 4.
pub const HIGHEST: i16 = 8191;

#[derive(Debug, PartialEq, Eq)]
pub struct Logits {
    /// A win, a draw and a loss for the side to move.
    pub outcomes: [i16; 3],
    pub moves: [i32; MAX_WIDTH],
}

/// One pass through the layers.
pub struct Forward<'a> {
    pub weights: &'a Weights,
    pub features: &'a Features,
    /// The state of each column, between two that stay 0.
    pub states: &'a mut [ColumnState],
    /// A bit for each column whose state is out of date.
    pub stale: u32,
    /// A bit for each column that is not full.
    pub open: u32,
    pub is_last_to_move: bool,
}

impl Job for Forward<'_> {
    type Output = Logits;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Logits {
        let Forward { weights, features, states, stale, open, is_last_to_move } = self;
        scan_columns::<L>(&weights.features, features, states, stale);
        let mut columns = [[L::splat(0); 4]; MAX_WIDTH];
        let layer = &weights.column[usize::from(is_last_to_move)];
        let pooled =
            look_at_columns(&layer.weights, load(&layer.biases), states, open, &mut columns);

        let board = activate(dense::<L, _, _>(&weights.board, &pooled));
        let hidden = activate(dense::<L, _, _>(&weights.hidden, &board));
        let [win, draw, loss, ..] = dense::<L, _, _>(&weights.outcome, &hidden)[0].store();
        let (query, mut moves) = (dense::<L, _, _>(&weights.query, &board), [0; MAX_WIDTH]);
        for column in bits(open) {
            let mut products = L::splat(0);
            for i in 0..4 {
                products = products.add(columns[column][i].mul(query[i]));
            }
            moves[column] = products.store().into_iter().map(i32::from).sum();
        }
        Logits { outcomes: [win, draw, loss], moves }
    }
}

/// Brings the `stale` ones of `states` up to date.
#[inline(always)]
pub fn scan_columns<L: Lanes>(
    table: &Table,
    features: &Features,
    states: &mut [ColumnState],
    stale: u32,
) {
    for column in bits(stale) {
        states[column + 1] = scan::<L>(table, features, column);
    }
}

/// Writes the activations of the `open` columns, and returns their sums and maxima.
#[inline(always)]
pub fn look_at_columns<L: Lanes>(
    weights: &[[Chunk; 4]; 64],
    biases: [L; 4],
    states: &[ColumnState],
    open: u32,
    columns: &mut [[L; 4]; MAX_WIDTH],
) -> [Chunk; 8] {
    let (mut sums, mut maxima) = ([L::splat(0); 4], [L::splat(0); 4]);
    for column in bits(open) {
        let [left, own, right] = [&states[column], &states[column + 1], &states[column + 2]];
        let mut inputs = [own[0], own[1], [0; 16], [0; 16]];
        for i in 0..2 {
            inputs[2 + i] = L::load(&left[i]).add(L::load(&right[i])).store();
        }
        let outputs = multiply(weights, biases, &inputs);
        for i in 0..4 {
            // Added in the smaller units, the activations give a quarter of their sum.
            let activation = outputs[i].clip(HIGHEST);
            sums[i] = sums[i].add(activation);
            columns[column][i] = activation.shl(2);
            maxima[i] = maxima[i].max(columns[column][i]);
        }
    }
    let mut pooled = [[0; 16]; 8];
    for i in 0..4 {
        (pooled[i], pooled[4 + i]) = (sums[i].store(), maxima[i].store());
    }
    pooled
}

#[inline(always)]
fn scan<L: Lanes>(table: &Table, features: &Features, column: usize) -> ColumnState {
    let mut state = [L::splat(0); 2];
    for cell in features.cells(column) {
        let mut sums = [L::splat(0); 4];
        for feature in cell {
            for i in 0..4 {
                sums[i] = sums[i].add(L::widen(&table[usize::from(feature)][i]));
            }
        }
        for i in 0..2 {
            let (value, gate) = (sums[i].clip(64).shl(7), sums[2 + i].clip(63).shl(9));
            state[i] = state[i].add(value.sub(state[i]).mul(gate));
        }
    }
    [state[0].store(), state[1].store()]
}

#[inline(always)]
pub fn load<L: Lanes, const CHUNKS: usize>(chunks: &[Chunk; CHUNKS]) -> [L; CHUNKS] {
    let mut lanes = [L::splat(0); CHUNKS];
    for i in 0..CHUNKS {
        lanes[i] = L::load(&chunks[i]);
    }
    lanes
}

#[inline(always)]
pub fn dense<L: Lanes, const INPUTS: usize, const CHUNKS: usize>(
    layer: &Dense<INPUTS, CHUNKS>,
    inputs: &[Chunk],
) -> [L; CHUNKS] {
    multiply(&layer.weights, load(&layer.biases), inputs)
}

/// Adds the product of `inputs` and `weights` to `outputs`.
#[inline(always)]
pub fn multiply<L: Lanes, const INPUTS: usize, const CHUNKS: usize>(
    weights: &[[Chunk; CHUNKS]; INPUTS],
    mut outputs: [L; CHUNKS],
    inputs: &[Chunk],
) -> [L; CHUNKS] {
    for (&input, weights) in inputs.as_flattened().iter().zip(weights) {
        let input = L::splat(input);
        for i in 0..CHUNKS {
            outputs[i] = outputs[i].add(input.mul(L::load(&weights[i])));
        }
    }
    outputs
}

#[inline(always)]
pub fn activate<L: Lanes, const CHUNKS: usize>(outputs: [L; CHUNKS]) -> [Chunk; CHUNKS] {
    let mut activations = [[0; 16]; CHUNKS];
    for i in 0..CHUNKS {
        activations[i] = outputs[i].clip(HIGHEST).shl(2).store();
    }
    activations
}

/// The indices of the bits that are set.
#[inline(always)]
pub fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
