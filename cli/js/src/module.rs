//! The WebAssembly module, which exports the bindings of the library.

#![no_main]

use connect4_js as _;
