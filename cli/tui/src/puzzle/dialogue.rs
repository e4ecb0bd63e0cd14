//! Puzzles as questions and answers, one line at a time, for pipes and for screen readers.

use connect4_messages::message;
use connect4_output::progress;
use connect4_rules::parse_column;
use connect4_session::{
    puzzle::{Phase, STEP_NODES, Trainer, wording},
    reports,
};

use crate::{Interrupt, dialogue::Console, marked_board};

/// Plays puzzles until the user leaves, they run out, the input ends, or a signal arrives.
///
/// # Errors
/// If standard input or standard output fails.
pub fn run_line_by_line(trainer: &mut Trainer, interrupt: &Interrupt) -> anyhow::Result<()> {
    let mut console = Console::new(interrupt);
    console.say(message!("type-column-to-try"))?;
    while work(trainer, interrupt) {
        let (Some(puzzle), false) = (trainer.puzzle(), trainer.has_ended()) else { break };
        let (title, goal) = (wording::title(trainer), wording::goal(puzzle));
        let heading = message!(
            "dialogue-puzzle",
            title,
            difficulty = puzzle.difficulty().name(),
            rating = wording::rating(puzzle),
            goal
        );
        console.say(format!("\n{heading}"))?;
        show(trainer, &mut console)?;
        if !solve(trainer, &mut console, interrupt)? {
            break;
        }
        trainer.next_puzzle();
    }
    Ok(())
}

/// Asks for moves until the puzzle is solved or left. Returns whether to go on to the next.
fn solve(
    trainer: &mut Trainer,
    console: &mut Console,
    interrupt: &Interrupt,
) -> anyhow::Result<bool> {
    while let (Some(game), Some(Phase::ToMove)) = (trainer.game(), trainer.phase()) {
        let (size, width) = (game.size(), game.size().width());
        let Some(line) = console.ask(&message!("ask-move", side = game.to_move(), width))? else {
            return Ok(false);
        };
        match (parse_column(size, &line), line.to_lowercase().as_str()) {
            (Some(column), _) => match trainer.play(column) {
                Err(refusal) => console.say(refusal)?,
                Ok(()) if !work(trainer, interrupt) => return Ok(false),
                Ok(()) if trainer.phase() == Some(Phase::Refuted) => {
                    console.say_all(trainer.remarks())?;
                    trainer.retry();
                    console.say_all(trainer.remarks())?;
                }
                Ok(()) => show(trainer, console)?,
            },
            (_, "hint") => {
                trainer.hint();
                if !work(trainer, interrupt) {
                    return Ok(false);
                }
                console.say_all(trainer.remarks())?;
            }
            (_, "board") => console.say_all(reports::discs(game))?,
            (_, "next" | "skip") => break,
            (_, "quit" | "exit" | "q") => return Ok(false),
            (_, "help" | "?") => console.say(message!("dialogue-puzzle-help"))?,
            _ => console.say(message!("type-column", width))?,
        }
    }
    Ok(true)
}

/// Lets the trainer finish its work. Returns false if a signal has cut that short.
fn work(trainer: &mut Trainer, interrupt: &Interrupt) -> bool {
    let _spinner = progress::spinner(wording::headline(trainer).to_string());
    while trainer.is_busy() && !interrupt.stop.is_stopped() {
        trainer.step(STEP_NODES);
    }
    !interrupt.stop.is_stopped()
}

fn show(trainer: &Trainer, console: &mut Console) -> std::io::Result<()> {
    console.say_all(trainer.remarks())?;
    let board = trainer.game().map(|game| marked_board(game, &trainer.marks()));
    console.say(format!("\n{}\n", board.unwrap_or_default()))
}
