//! A WebAssembly module, which exports the bindings that the features have chosen.

#![no_main]

use connect4_web as _;
