//! A whole game for two people, built on `connect4-rules` and `connect4-render` alone.
//!
//! Run it with `cargo run -p connect4-cli --example two_players`.

use std::io;

use connect4_render::Picture;
use connect4_rules::{Game, Outcome, Size, parse_column};

fn main() -> io::Result<()> {
    let mut game = Game::new(Size::STANDARD);
    let mut lines = io::stdin().lines();
    while !game.is_over() {
        draw(&game);
        println!("Which column, {}?", game.to_move());
        let Some(line) = lines.next().transpose()? else { return Ok(()) };
        match parse_column(game.size(), line.trim()).map(|column| game.play(column)) {
            Some(Ok(_)) => {}
            Some(Err(refusal)) => println!("No: {refusal}."),
            None => println!("Type a number from 1 to {}.", game.size().width()),
        }
    }
    draw(&game);
    match game.outcome() {
        Some(Outcome::Win(winner)) => println!("The winner is {winner}."),
        _ => println!("A draw."),
    }
    Ok(())
}

fn draw(game: &Game) {
    let picture = Picture::new(game.board()).with_last_move(game.last_move());
    println!("{}", picture.with_winning_cells(game.winning_cells()));
}
