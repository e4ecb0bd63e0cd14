#![doc = include_str!("../README.md")]

mod accumulator;
pub mod features;
mod guide;
mod lanes;
mod layers;
mod prediction;
mod weights;

pub use accumulator::Accumulator;
pub use features::Sight;
pub use guide::{Context, CostNetwork, Forecast, Forecaster};
pub use prediction::{Chances, Prediction};
pub use weights::{Network, NetworkError};
