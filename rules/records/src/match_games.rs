//! The games of a match: a header, and then a comment and the moves of each game.
//!
//! ```
//! # use connect4_records::match_games;
//! # use connect4_rules::{Game, Size};
//! let game = Game::from_moves(Size::STANDARD, "4455")?;
//! let text = match_games::header(game.size()) + &match_games::entry("Game 1", &game);
//! assert_eq!(text, "# connect4 match games 2 7x6\n# Game 1\n4455\n");
//! # Ok::<(), connect4_rules::ParseMovesError>(())
//! ```

use connect4_rules::{Game, Size, text::printable};

/// The header is a comment, so that other readers of move strings skip it.
const MAGIC: &str = "# connect4 match games ";
/// Version 1 differs only in that its size has no length of line.
const VERSION: u32 = 2;

/// The first line of the file, with its line feed.
pub fn header(size: Size) -> String {
    format!("{MAGIC}{VERSION} {size}\n")
}

/// The two lines of one game, each with its line feed.
pub fn entry(comment: &str, game: &Game) -> String {
    let rules = game.rules().variant().map(|rules| format!("{rules}:")).unwrap_or_default();
    format!("# {}\n{rules}{}\n", printable(&comment.replace('\n', " ")), game.short_notation())
}

/// The size of the games that follow `line`, or `None` if it is not a header.
pub fn read_header(line: &str) -> Option<Result<Size, String>> {
    let mut fields = line.strip_prefix(MAGIC)?.split_whitespace();
    let version: u32 = fields.next()?.parse().ok()?;
    let size = fields.next().unwrap_or_default().parse::<Size>();
    if !(1..=VERSION).contains(&version) {
        let cause = format!("it has version {version}, and this connect4 reads 1 to {VERSION}");
        return Some(Err(cause));
    }
    Some(size.map_err(|cause| format!("its header has no board size: {cause}")))
}
