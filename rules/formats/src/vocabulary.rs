//! Every key, heading, caption and symbol that means something. `docs/input.md` lists the keys.
//!
//! Each matches whole, apart from case and separators. Anything else is the user's own data.

use std::{collections::HashMap, sync::LazyLock};

use connect4_rules::Rules;

/// What a key, a heading, a tag or the label of a line says. Of two that hold a position, the
/// earlier one is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    Position,
    Observation,
    Board,
    Fen,
    Moves,
    /// Moves as OpenSpiel writes them, from 0.
    InformationState,
    /// A position, the side to move, or a caption.
    State,
    /// A position, the name of the rules, or in a log the id of a game.
    Game,
    Text,
    /// A list of positions.
    Positions,
    /// The steps of a Kaggle episode.
    Steps,
    /// More keys about the same game.
    Settings,
    Size,
    /// The rows, and then the columns.
    Shape,
    /// A number, or the columns themselves.
    Width,
    /// A number, or the rows themselves.
    Height,
    Connect,
    /// Its value is read as a caption.
    Status,
    /// The side to move, by our own names for the symbols.
    ToMove,
    /// The side to move, or the number of the turn.
    Turn,
    Next,
    /// Whether the side with this name is to move.
    IsNext(&'static str),
    Starter,
    LastMover,
    /// In a log, the side that moves. Beside a board, a side whose part is not known.
    Player,
    Score,
    /// PettingZoo's legal moves, of which the side that waits has none.
    ActionMask,
    /// Only a Kaggle observation has it.
    Kaggle,
    /// Only OpenSpiel's JSON has it.
    OpenSpiel,
    Column,
    /// A column, or beside one the number of the move.
    Move,
    /// A column as a program names it.
    Action,
    Row,
    MoveNumber,
    /// Something that grows from each move to the next.
    Time,
    GameId,
    /// The row numbers of a data frame.
    Index,
    /// The user's own words, whatever they resemble.
    Caption,
    /// `a1` or `1a`: a cell by its column and its row, from 0.
    Cell(u8, u8),
    /// `r0c0`: a cell by its row and its column.
    RowCell(u8, u8),
    /// `pos_01` or `1`: a place in a list.
    Nth(u8),
    /// `row 1`.
    NthRow(u8),
    /// `col 1`.
    NthColumn(u8),
    /// `move_1`.
    NthMove(u8),
    Unknown,
}

pub const KEYS: &[(Key, &str)] = &[
    (Key::Position, "position pos"),
    (Key::Observation, "observation obs observation_tensor"),
    (Key::Board, "board grid cells board_state game_board"),
    (Key::Fen, "fen"),
    (Key::Moves, "moves sequence move_string move_sequence move_list move_history"),
    (Key::Moves, "history actions pgn log"),
    (Key::InformationState, "information_state_string information_state"),
    (Key::State, "state game_state"),
    (Key::Game, "game"),
    (Key::Text, "text notation opening line"),
    (Key::Positions, "positions games boards data items records results"),
    (Key::Steps, "steps"),
    (Key::Settings, "config configuration settings rules options meta metadata"),
    (Key::Size, "size board_size grid_size dimensions"),
    (Key::Shape, "shape"),
    (Key::Width, "width columns cols board_width n_cols n_columns num_cols num_columns"),
    (Key::Height, "height rows board_height n_rows num_rows"),
    (Key::Connect, "connect connect_n in_a_row n_in_row n_in_a_row x_in_row"),
    (Key::Connect, "win_length line_length count_to_win num_to_connect"),
    (Key::Status, "status variant"),
    (Key::ToMove, "to_move"),
    (Key::Turn, "turn"),
    (Key::Next, "current_player next_player active_player player_to_move side_to_move"),
    (Key::Next, "to_play whose_turn current_turn next_turn player_turn next stm"),
    (Key::IsNext("x"), "x_is_next is_x_next x_turn"),
    (Key::IsNext("o"), "o_is_next is_o_next o_turn"),
    (Key::IsNext("red"), "red_is_next is_red_next red_turn is_red_turn"),
    (Key::IsNext("yellow"), "yellow_is_next is_yellow_next yellow_turn is_yellow_turn"),
    (Key::Starter, "starter first_player starting_player"),
    (Key::LastMover, "last_player last_mover"),
    (Key::Player, "player player_id user who by side color colour"),
    (Key::Score, "score"),
    (Key::ActionMask, "action_mask"),
    (Key::Kaggle, "mark remaining_overage_time"),
    (Key::OpenSpiel, "is_terminal"),
    (Key::Column, "col column slot"),
    (Key::Move, "move"),
    (Key::Action, "action column_index col_index"),
    (Key::Row, "row"),
    (Key::MoveNumber, "ply step move_number move_no move_num turn_number"),
    (Key::Time, "time timestamp move_id"),
    (Key::GameId, "game_id match_id episode"),
    (Key::Index, "index unnamed_0"),
    (Key::Caption, "caption"),
];

/// What a caption says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phrase {
    ToMove,
    Starter,
    LastMover,
    Size,
    Width,
    Height,
    Connect,
    /// A game begins.
    Start,
    /// A game ends.
    End,
    NewestFirst,
    Rules(Rules),
    /// Nothing, but it may stand beside another phrase.
    Nothing,
}

/// `@` stands for the name of a side, and `#` for a number.
pub const PHRASES: &[(Phrase, &str)] = &[
    (Phrase::ToMove, "@ to move|@ to play|@ is to move|@ plays|@ moves next|@ is next"),
    (Phrase::ToMove, "it's @'s turn|it is @'s turn|@'s turn|@ turn|@'s move|it is the turn of @"),
    (Phrase::ToMove, "@, your turn|@, your move|@, pick a column|@, pick a column (#-#)"),
    (Phrase::ToMove, "@, choose a column|@, choose a column (#-#)|@, select a column"),
    (Phrase::ToMove, "now it is @'s turn|now it is the turn of @"),
    (Phrase::Starter, "@ starts|@ started|@ begins|@ began|@ goes first|@ went first"),
    (Phrase::LastMover, "@ just played|@ just moved|@ moved last|@ played #"),
    (Phrase::LastMover, "last move by @|last move: @ in column #"),
    (Phrase::Size, "#x#|#x#c#|# by #|#x# board|board #x#|on #x#|games on #x#"),
    (Phrase::Width, "# columns"),
    (Phrase::Height, "# rows"),
    (Phrase::Connect, "connect #|# in a row|# in a row wins"),
    (Phrase::Start, "game #|new game|start game|game start|game started"),
    (Phrase::End, "game over|@ wins|@ has won|@ resigns|resign|draw|the game is a draw"),
    (Phrase::NewestFirst, "newest first|latest first|most recent first"),
    (Phrase::Rules(Rules::Standard), "standard|standard rules"),
    (
        Phrase::Rules(Rules::PopOut),
        "popout|pop out|popout rules|connect 4 popout|connect four popout",
    ),
    (Phrase::Rules(Rules::Cylinder), "cylinder|cylindrical|cylinder rules"),
    (Phrase::Nothing, "move #|turn #"),
];

/// The keys of a player's own symbol.
pub const DISC_KEYS: &str = "color colour symbol disc piece mark";
/// The verbs of a sentence that tells a move.
pub const MOVE_VERBS: &str = "plays played drops dropped puts put places placed chooses chose \
    choose picks picked pick selects selected select inserts inserted moves moved";
/// The words that may stand between such a verb and its column.
pub const MOVE_FILLERS: &str = "a an the his her their its disc disk token piece chip coin counter \
    checker stone red yellow x o in into at on to number and wins";
pub const COLUMN_WORDS: &str = "column col slot";
/// In a log, these tell of a move that did not stand.
pub const RETRACTIONS: &str =
    "undo undoes undone undid takeback back illegal invalid full pop pops";

const NUMBER_WORDS: [&str; 9] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

impl Key {
    pub fn of(name: &str) -> Key {
        static BY_NAME: LazyLock<HashMap<String, Key>> = LazyLock::new(|| {
            let names = |&(key, names): &(Key, &'static str)| {
                names.split(' ').map(move |name| (squeezed(name), key))
            };
            KEYS.iter().flat_map(names).collect()
        });
        if name.trim().is_empty() {
            return Key::Index;
        }
        let name = squeezed(name);
        BY_NAME.get(&name).copied().or_else(|| Key::numbered(&name)).unwrap_or(Key::Unknown)
    }

    fn numbered(name: &str) -> Option<Key> {
        let letter = |text: &str| match text.as_bytes() {
            &[letter @ b'a'..=b'z'] => Some(letter - b'a'),
            _ => None,
        };
        let (word, rest) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
        let (digits, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        let number: u8 = digits.parse().ok()?;
        Some(match (word, rest) {
            ("" | "pos" | "cell", "") => Key::Nth(number),
            ("row", "") => Key::NthRow(number),
            ("col" | "column", "") => Key::NthColumn(number),
            ("move", "") => Key::NthMove(number),
            (_, "") => Key::Cell(letter(word)?, number.checked_sub(1)?),
            ("", _) => Key::Cell(number.checked_sub(1)?, letter(rest)?),
            ("r", _) => Key::RowCell(number, rest.strip_prefix('c')?.parse().ok()?),
            _ => return None,
        })
    }

    /// Whether its value may be a whole position.
    pub fn holds_position(self) -> bool {
        self <= Key::Text
    }

    /// Whether its value may be the column of one move.
    pub const fn holds_column(self) -> bool {
        matches!(self, Key::Column | Key::Move | Key::Action)
    }
}

/// What the symbol of a cell usually stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    /// An empty cell, and never a disc.
    Blank,
    /// An empty cell, unless gravity and the counts show that it is a disc.
    Empty,
    Red,
    Unknown,
    Yellow,
}

impl Meaning {
    /// `symbol` is in lower case.
    pub fn of(symbol: &str) -> Meaning {
        match name_of(symbol) {
            "" | "." | "_" | "-" | "·" | "empty" | "none" | "null" | "nan" => Meaning::Blank,
            "0" | "white" | "black" => Meaning::Empty,
            "r" | "x" | "1" | "*" | "a" | "●" | "red" => Meaning::Red,
            "y" | "o" | "2" | "-1" | "b" | "○" | "yellow" | "blue" => Meaning::Yellow,
            _ => Meaning::Unknown,
        }
    }
}

/// The one name for all the ways to write a side, in a cell or in a caption.
pub fn name_of(symbol: &str) -> &str {
    match symbol {
        "🔴" | "🟥" | "red_circle" | "red_square" => "red",
        "🟡" | "🟨" | "yellow_circle" | "yellow_square" => "yellow",
        "🔵" | "🟦" | "blue_circle" | "large_blue_circle" | "blue_square" => "blue",
        "🟢" | "🟩" | "green_circle" | "green_square" => "green",
        "⚪" | "⬜" | "white_circle" | "white_large_square" => "white",
        "⚫" | "⬛" | "black_circle" | "black_large_square" => "black",
        "❌" | "crosses" => "x",
        "⭕" | "noughts" => "o",
        "one" | "p1" | "player1" | "player_1" => "1",
        "two" | "p2" | "player2" | "player_2" => "2",
        _ => symbol,
    }
}

/// `name` in lower case, and without its separators.
fn squeezed(name: &str) -> String {
    let is_separator = |c: char| c.is_whitespace() || "_-.:*\"'`".contains(c);
    name.chars().filter(|&c| !is_separator(c)).map(|c| c.to_ascii_lowercase()).collect()
}

/// The words, numbers and symbols of `text`, in lower case.
pub fn words(text: &str) -> Vec<String> {
    let (mut words, mut last) = (Vec::<String>::new(), ' ');
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        let is_sign = c == '-' && last == ' ' && chars.peek() == Some(&'1');
        let goes_on = c.is_alphabetic() && last.is_alphabetic()
            || c.is_ascii_digit() && words.last().is_some_and(|word| word == "-")
            || c.is_ascii_digit() && last.is_ascii_digit();
        match words.last_mut().filter(|_| goes_on) {
            Some(word) => word.extend(c.to_lowercase()),
            None if c == '×' => words.push("x".to_owned()),
            None if c.is_alphanumeric() || "@#".contains(c) || is_sign || is_pictograph(c) => {
                words.push(c.to_lowercase().collect());
            }
            None => {}
        }
        last = c;
    }
    words
}

/// Whether `c` is an emoji or a shape, which is a symbol by itself wherever it stands.
pub const fn is_pictograph(c: char) -> bool {
    matches!(c, '\u{25a0}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
}

/// The value of a number in digits or as a word.
pub fn number(word: &str) -> Option<usize> {
    word.parse().ok().or_else(|| Some(NUMBER_WORDS.iter().position(|name| *name == word)? + 1))
}

pub fn is_one_of(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_lists_every_key_that_can_change_a_position() {
        let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/input.md");
        let page = std::fs::read_to_string(page).unwrap();
        let is_listed = |key: &Key| {
            !matches!(key, Key::IsNext(_) | Key::Index | Key::Caption)
                && !(Key::Score..=Key::OpenSpiel).contains(key)
        };
        for (_, names) in KEYS.iter().filter(|(key, _)| is_listed(key)) {
            names
                .split(' ')
                .for_each(|name| assert!(page.contains(&format!("`{name}`")), "{name}"));
        }
    }
}
