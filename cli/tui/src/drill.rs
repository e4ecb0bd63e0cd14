//! The opening trainer as questions and answers. The session's `Drill` has the logic and the words.

use std::mem;

use connect4_messages::message;
use connect4_rules::parse_column;
use connect4_session::{
    Marks,
    openings::{Drill, Stage},
    progress::Entry,
    reports, words,
};

use crate::{Interrupt, dialogue::Console, marked_board};

/// Asks for moves until the user leaves, the input ends, or a signal arrives. `now` gives the seconds
/// since 1970, and `keep` is given each answer.
///
/// # Errors
/// If standard input, standard output or `keep` fails.
pub fn run(
    drill: &mut Drill,
    now: fn() -> u64,
    keep: impl Fn(&[Entry]) -> anyhow::Result<()>,
    interrupt: &Interrupt,
) -> anyhow::Result<()> {
    let mut console = Console::new(interrupt);
    console.say(message!("dialogue-openings", side = drill.side))?;
    console.say(drill.cards.counts(now()).message())?;
    loop {
        let remarks = mem::take(&mut drill.remarks);
        console.say_all(remarks.iter().flat_map(|text| words::wrap(text, 80, "", "")))?;
        let (size, width) = (drill.game.size(), drill.game.size().width());
        if matches!(drill.stage, Stage::Asking | Stage::LineDone) && !remarks.is_empty()
            || drill.game.moves().is_empty() && drill.stage == Stage::Asking
        {
            let headline = words::full_stop(drill.headline());
            console
                .say(format!("\n{}\n\n{headline}", marked_board(&drill.game, &Marks::default())))?;
        }
        let question = match drill.stage {
            Stage::Asking | Stage::Told(_) => message!("ask-move", side = drill.side, width),
            Stage::LineDone | Stage::Done => message!("ask-next-line"),
        };
        let Some(line) = console.ask(&question)? else { break };
        match (drill.stage, parse_column(size, &line), line.to_lowercase().as_str()) {
            (.., "quit" | "exit" | "q") => break,
            (.., "board") => console.say_all(reports::discs(&drill.game))?,
            (Stage::LineDone | Stage::Done, ..) => drill.next_line(now()),
            (_, Some(column), _) => console.say_all(drill.play(column, now()).err())?,
            (.., "hint") => drill.tell(now()),
            _ => console.say(message!("dialogue-openings", side = drill.side))?,
        }
        keep(&mem::take(&mut drill.entries))?;
    }
    Ok(console.say(drill.cards.counts(now()).message())?)
}
