//! The strategies that come with the crate.
