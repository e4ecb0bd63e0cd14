//! What goes into a batch, and what comes out.

use std::borrow::Cow;

use connect4_ai::Solver;
use connect4_output::picture;
use connect4_rules::{Game, Outcome};
use connect4_session::{scores::GameAnswer, words};

use crate::{
    input::{InputOptions, Place, Record},
    options::SolverOptions,
};

pub type Items = Box<dyn Iterator<Item = anyhow::Result<Item>> + Send>;

/// One record of the input.
pub enum Item {
    Ask(Question),
    /// A reply that needs no search, such as a refusal or a table's header.
    Ready(Reply),
}

/// A position to answer.
#[derive(Clone)]
pub struct Question {
    pub place: Place,
    pub game: Game,
    /// The first field of the answer.
    pub position: String,
    pub notice: Option<String>,
}

pub struct Reply {
    /// The number of the input line that it answers, or 0 for a header.
    pub line: u64,
    /// Whole lines for the output, or nothing.
    pub text: String,
    /// The messages for standard error.
    pub messages: Vec<String>,
    /// Whether a position was refused or went unanswered.
    pub failed: bool,
}

impl Question {
    /// The position as the first field of a line, where colons stand for the spaces of a list with pops.
    pub fn first_field(&self) -> Cow<'_, str> {
        if self.position.contains(' ') {
            self.position.replace(' ', ":").into()
        } else {
            self.position.as_str().into()
        }
    }

    /// The fields with which every JSON answer begins.
    pub fn game_answer(&self) -> GameAnswer {
        GameAnswer::new(self.position.clone(), &self.game)
    }

    /// The answer for a person: the board, the state of the game, `sentences` and an empty line.
    pub fn to_words(&self, sentences: impl IntoIterator<Item = String>) -> String {
        let (picture, state) = (picture::for_terminal(&self.game), words::state(&self.game));
        let answer: String = sentences.into_iter().map(|sentence| sentence + "\n").collect();
        format!("{}\n{picture}\n{state}.\n{answer}\n", self.position)
    }

    pub fn reply(self, text: String) -> Reply {
        let (line, messages) = (self.place.number(), Vec::from_iter(self.notice));
        Reply { line, text, messages, failed: false }
    }

    /// A reply that is not a full answer, with a message that gives the `cause`.
    pub fn fail(self, text: String, cause: &str) -> Reply {
        let message = format!("{}: {cause}", self.place);
        let mut reply = Reply { failed: true, ..self.reply(text) };
        reply.messages.push(message);
        reply
    }
}

/// The text that is written for a position that gets no answer.
pub fn no_answer(input: &InputOptions) -> &'static str {
    if input.replies_to_every_line() { "\n" } else { "" }
}

/// The items of `input`. A position of another size than that of `--book` is an error.
pub fn items(
    input: &InputOptions,
    options: &SolverOptions,
    solver: &Solver,
) -> anyhow::Result<Items> {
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
                book_size.check_game(&game)?;
                return Ok(Item::Ask(Question { place, game, position, notice }));
            }
            Err(refusal) => refusal,
        };
        let messages = notice.into_iter().chain([refusal]).collect();
        let (line, text) = (place.number(), no_answer.to_owned());
        Ok(Item::Ready(Reply { line, text, messages, failed: true }))
    })))
}
