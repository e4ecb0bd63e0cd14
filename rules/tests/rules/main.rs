//! Tests of the rules and the notation, in one program so that they link once.

mod against_naive;
mod examples;
mod games;
mod grids;
mod move_order;
mod moves;
mod naive;
