#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod apart;
pub mod atomic;
pub mod disk;
pub mod exit;
mod lock;
pub mod paths;
pub mod picture;
pub mod progress;
mod whole_lines;
mod writer;

pub use apart::Files;
pub use lock::{Busy, Lock};
pub use whole_lines::survive_size_limit;
pub use writer::{Output, Reserved, already_exists, holds_data, is_stream, nothing_to_write};
