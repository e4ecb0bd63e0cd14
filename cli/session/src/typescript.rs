//! The fixed words of the answers, as TypeScript unions. In Rust those fields are strings, and name
//! their union with `ts(as = "...")`.

use ts_rs::TS;

/// One of the two players.
#[derive(Debug, TS)]
#[ts(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Side {
    Red,
    Yellow,
}

/// How a game ended: its winner, or a draw.
#[derive(Debug, TS)]
#[ts(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum GameResult {
    Red,
    Yellow,
    Draw,
}

/// What perfect play leads to, for one side.
#[derive(Debug, TS)]
#[ts(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}

/// How a move compares with the best one.
#[derive(Debug, TS)]
#[ts(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Judgement {
    Best,
    Slower,
    Blunder,
    Unknown,
}

/// How hard a puzzle is.
#[derive(Debug, TS)]
#[ts(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}
