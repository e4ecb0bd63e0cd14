//! What a typed line asks for.

use connect4_rules::{Column, Size, parse_column};
use connect4_session::{MAIN_LINE, phrases, words};

pub const HELP: &str = "\
Type the number of a column to drop a disc there, or one of these:
  undo, redo      take your move back, put it back
  back, forward   step one move through the game
  go              let the computer play on after a step
  return          leave a branch for the line that it came from
  variations      list the main line and the variations
  variation N     go to a variation
  main            go to the main line
  promote         make this variation the main line
  hint            suggest a move; at a terminal, its idea first
  idea            say what to look for, without the column
  analyze         say what each column leads to
  review          judge the moves so far
  why N           show on the board why move N is a mistake
  next, previous  step through that mistake's line; last goes to its end
  retry N         play move N again, and hear whether the new move holds
  board           list the discs column by column
  new             start the next game
  again           play again from where this game began
  save FILE       save the game
  load FILE       load a saved game
  quit            leave";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Play(Column),
    Undo,
    Redo,
    Back,
    Forward,
    Go,
    Return,
    Variations,
    /// The main line or a variation, by its index.
    GoToLine(usize),
    Promote,
    Hint,
    Idea,
    Analyze,
    Review,
    /// The move of this number, or else the first lesson.
    Why(Option<usize>),
    /// So many moves forward or back in the line of a mistake.
    StepLine(isize),
    Retry(Option<usize>),
    Board,
    New,
    Again,
    Save(Option<String>),
    Load(Option<String>),
    Help,
    Quit,
}

impl Request {
    /// Reads a line typed at a board of `size`. The error says what to type instead.
    pub fn parse(line: &str, size: Size) -> Result<Request, String> {
        if let Some(column) = parse_column(size, line) {
            return Ok(Request::Play(column));
        }
        let width = size.width();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let argument = Some(rest.trim().to_owned()).filter(|text| !text.is_empty());
        let word = word.to_lowercase();
        let is_number = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
        let move_number = || {
            let number = argument.as_deref().map(str::parse).transpose();
            number.map_err(|_| format!("Type the number of a move, as in {word} 12."))
        };
        Ok(match word.as_str() {
            "why" => Request::Why(move_number()?),
            "retry" => Request::Retry(move_number()?),
            "save" => Request::Save(argument),
            "load" => Request::Load(argument),
            "variation" | "variations" => match argument.map(|number| number.parse()) {
                None => Request::Variations,
                Some(Ok(number)) => Request::GoToLine(number),
                Some(Err(_)) => {
                    return Err("Type the variation's number, as in variation 1.".into());
                }
            },
            _ if argument.is_some() => return Err(not_understood(line, width)),
            _ if is_number => return Err(phrases::no_such_column(excerpt(line), width)),
            "undo" | "u" => Request::Undo,
            "redo" => Request::Redo,
            "back" => Request::Back,
            "forward" => Request::Forward,
            "go" => Request::Go,
            "return" => Request::Return,
            "main" => Request::GoToLine(MAIN_LINE),
            "promote" => Request::Promote,
            "hint" => Request::Hint,
            "analyze" | "analyse" => Request::Analyze,
            "review" => Request::Review,
            "idea" => Request::Idea,
            "next" => Request::StepLine(1),
            "previous" => Request::StepLine(-1),
            "last" => Request::StepLine(isize::MAX),
            "again" => Request::Again,
            "board" => Request::Board,
            "new" => Request::New,
            "help" | "?" => Request::Help,
            "quit" | "exit" | "q" => Request::Quit,
            _ => return Err(not_understood(line, width)),
        })
    }
}

fn not_understood(line: &str, width: usize) -> String {
    let advice = format!("Type a column from 1 to {width}, or help.");
    if line.is_empty() { advice } else { format!("\"{}\" is not a move. {advice}", excerpt(line)) }
}

fn excerpt(line: &str) -> String {
    words::printable(&words::excerpt(line, 40))
}
