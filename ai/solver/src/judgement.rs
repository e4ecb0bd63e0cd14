use std::fmt;

/// How a move compares with perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Judgement {
    /// No move scores higher.
    Best,
    /// It keeps the verdict, but wins later or loses sooner than the best move.
    Slower,
    /// It turns a win into a draw or a loss, or a draw into a loss.
    Blunder,
    /// Too little is proved to tell. The move may still have a reason and a better column.
    Unknown,
}

/// Writes `best`, `slower`, `blunder` or `unknown`.
impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Judgement::Best => "best",
            Judgement::Slower => "slower",
            Judgement::Blunder => "blunder",
            Judgement::Unknown => "unknown",
        })
    }
}
