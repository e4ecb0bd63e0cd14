//! What goes into a batch, and what comes out.

use connect4_ai::Solver;
use connect4_rules::{Game, Outcome};
use connect4_session::{scores::GameAnswer, words};

use crate::{
    input::{InputOptions, Place, Record},
    options::SolverOptions,
    output::picture,
};

pub type Entries = Box<dyn Iterator<Item = anyhow::Result<Entry>> + Send>;

pub enum Entry {
    Ask(Question),
    /// A reply that takes no work: a refusal or a heading.
    Ready(Reply),
}

/// A position to answer.
pub struct Question {
    pub place: Place,
    pub game: Game,
    /// The first field of the answer.
    pub position: String,
    pub notice: Option<String>,
}

pub struct Reply {
    /// The line of input that it answers; 0 if none.
    pub line: u64,
    /// Whole lines for the output, or nothing.
    pub text: String,
    /// For standard error.
    pub messages: Vec<String>,
    /// Whether a position was refused or went unanswered.
    pub failed: bool,
}

impl Question {
    /// The fields with which every JSON answer begins.
    pub fn game_answer(&self) -> GameAnswer {
        GameAnswer::new(self.position.clone(), &self.game)
    }

    /// For a person: the board, how the game stands, the `sentences` and an empty line.
    pub fn to_words(&self, sentences: impl IntoIterator<Item = String>) -> String {
        let (picture, state) = (picture::for_terminal(&self.game), words::state(&self.game));
        let answer: String = sentences.into_iter().map(|sentence| sentence + "\n").collect();
        format!("{}\n{picture}\n{state}.\n{answer}\n", self.position)
    }

    pub fn reply(self, text: String) -> Reply {
        Reply {
            line: self.place.number(),
            text,
            messages: Vec::from_iter(self.notice),
            failed: false,
        }
    }

    /// A reply that falls short of an answer because of `cause`.
    pub fn fail(self, text: String, cause: &str) -> Reply {
        let message = format!("{}: {cause}", self.place);
        let mut reply = Reply { failed: true, ..self.reply(text) };
        reply.messages.push(message);
        reply
    }
}

/// What stands in the output for a position that gets no answer.
pub fn no_answer(input: &InputOptions) -> &'static str {
    if input.replies_to_every_line() { "\n" } else { "" }
}

/// The entries of `input`. They end with an error at a position that `--book` does not fit.
pub fn entries(
    input: &InputOptions,
    options: &SolverOptions,
    solver: &Solver,
) -> anyhow::Result<Entries> {
    let book_size = options.book_size(solver);
    let (is_pons, no_answer) = (input.replies_to_every_line(), no_answer(input));
    Ok(Box::new(input.open()?.map(move |record| {
        let Record { place, game, position, notice, .. } = record?;
        let refusal = match game {
            // Programs that drive Pons's solver learn that a game is won from its empty reply.
            Ok(game) if is_pons && matches!(game.outcome(), Some(Outcome::Win(_))) => {
                format!("{place}: the game is won, so --from pons gives it no score")
            }
            Ok(game) => {
                book_size.check(game.size())?;
                return Ok(Entry::Ask(Question { place, game, position, notice }));
            }
            Err(refusal) => refusal.to_string(),
        };
        let messages = notice.into_iter().chain([refusal]).collect();
        let (line, text) = (place.number(), no_answer.to_owned());
        Ok(Entry::Ready(Reply { line, text, messages, failed: true }))
    })))
}
