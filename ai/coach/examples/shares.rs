//! Counts, by kind, the reasons for the blunders after the eighth disc in the games of
//! `connect4 match level:5 level:6 --opening 0`, and draws each on the board.
//!
//! Usage: `shares GAMES SEED`

use std::{collections::BTreeMap, env, error::Error, time::Instant};

use connect4_arena::Match;
use connect4_coach::{Coach, Mark};
use connect4_strategies::{Cell, Color, Game, Level, Limits, Size, Solver};
use itertools::Itertools;

fn main() -> Result<(), Box<dyn Error>> {
    let (games, seed) = env::args().skip(1).collect_tuple().ok_or("usage: shares GAMES SEED")?;
    let (solver, limits) = (Solver::new(), Limits::none());
    let coach = Coach::new(solver.clone());
    let (mut counts, mut times) = (BTreeMap::new(), Vec::new());
    for pairing in
        Match::new(Size::STANDARD, games.parse()?, seed.parse()?).with_opening_plies(0).pairings()
    {
        let [a, b] = pairing.seeds();
        let (mut a, mut b) = (Level::new(5, solver.clone(), a)?, Level::new(6, solver.clone(), b)?);
        let mut game = pairing.play(&mut a, &mut b, &limits).game().clone();
        while game.moves().len() > 8
            && let Some(played) = game.undo()
        {
            let position = game.position().ok_or("the game goes on")?;
            let verdict = |position| solver.solve_verdict(&position, &limits).verdict();
            if position
                .after(played)
                .map_or(true, |next| verdict(next).map(|v| -v) == verdict(position))
            {
                continue;
            }
            let better = solver.best_move(&position, &limits).ok_or("there is a move")?.column();
            let (color, start) = (Color::ALL[position.move_count() % 2], Instant::now());
            let why = coach.explain_mistake(&position, color, played, better, &limits);
            times.push(start.elapsed());
            let kind = why.as_ref().map_or("none", |why| why.kind().name());
            *counts.entry(kind).or_insert(0) += 1;
            println!(
                "{kind}: {}, {color} played {played}, not {better}",
                game.moves().iter().join("")
            );
            match why {
                Ok(why) => println!("{}\n{}\n", why.text(), picture(&game, why.marks())),
                Err(none) => println!("{none}\n{}\n", picture(&game, &[])),
            }
        }
    }
    for (kind, count) in counts {
        println!("{kind:22} {count:4} {:5.1}%", 100.0 * f64::from(count) / times.len() as f64);
    }
    times.sort();
    if let Some(longest) = times.last() {
        println!(
            "{} blunders; median {:.1?}, longest {longest:.1?}",
            times.len(),
            times[times.len() / 2]
        );
    }
    Ok(())
}

/// The discs as R and Y, numbered moves as digits, and marked cells as a star.
fn picture(game: &Game, marks: &[Mark]) -> String {
    let symbol = |at: Cell| {
        let mark = marks.iter().rev().find_map(|mark| match *mark {
            Mark::Move { number, cell, .. } if cell == at => {
                char::from_digit(number as u32, 36).map(String::from)
            }
            Mark::Cell { cell, .. } if cell == at => Some("*".to_owned()),
            _ => None,
        });
        let disc = game.board().get(at).map(|color| color.to_string()[..1].to_owned());
        disc.or(mark).unwrap_or(".".to_owned())
    };
    let row = |row| game.size().columns().map(|column| symbol(Cell::new(column, row))).join(" ");
    game.size().rows().rev().map(row).join("\n")
}
