//! The `connect4` command: play, solve and study Connect Four.

fn main() {
    connect4_cli::main(&Vec::from_iter(std::env::args_os()))
}
