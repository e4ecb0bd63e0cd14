//! What a typed line asks for.

use connect4_messages::{Message, message};
use connect4_rules::{Move, Rules, Size};
use connect4_session::{MAIN_LINE, words};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Play(Move),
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
    pub fn parse(line: &str, rules: Rules, size: Size) -> Result<Request, Message> {
        if let Some(chosen) = rules.parse_move(size, line) {
            return Ok(Request::Play(chosen));
        }
        let width = size.width();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let argument = Some(rest.trim().to_owned()).filter(|text| !text.is_empty());
        let word = word.to_lowercase();
        let is_number = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
        let move_number = || {
            let number = argument.as_deref().map(str::parse).transpose();
            number.map_err(|_| message!("type-move-number", word = word.as_str()))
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
                    return Err(message!("type-variation-number"));
                }
            },
            _ if argument.is_some() => return Err(not_understood(line, width)),
            _ if is_number => {
                return Err(message!("no-such-column", column = excerpt(line), width));
            }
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

fn not_understood(line: &str, width: usize) -> Message {
    match line {
        "" => message!("type-column", width),
        _ => message!("not-a-move", text = excerpt(line), width),
    }
}

fn excerpt(line: &str) -> String {
    words::printable(&words::excerpt(line, 40))
}
