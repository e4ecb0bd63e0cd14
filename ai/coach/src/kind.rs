//! The kinds of reason, and their names.

/// What an [`Explanation`](crate::Explanation) is about. Many kinds serve for what a mistake allows,
/// for what it misses, and for what a good move does.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::IntoStaticStr,
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    /// Another column would have won at once.
    MissedWin,
    /// The opponent threatened to win, and still does.
    UnblockedThreat,
    /// The opponent wins on top of the move.
    PlayedUnderThreat,
    /// The opponent's next disc makes two threats, and only one can be blocked.
    AllowedDoubleThreat,
    /// The move wins at once.
    Win,
    /// The move blocks a threat to win at once.
    Block,
    /// One move makes threats in two columns.
    DoubleThreat,
    /// Forcing moves end in two threats, one on top of the other.
    StackedThreats,
    /// Forcing moves end in threats in two columns.
    ForcingSequence,
    /// A short win in which each move threatens to win, or to start a forcing sequence.
    Attack,
    /// The opponent carries out a plan that had to be blocked now.
    LateBlock,
    /// The move stops a forcing sequence.
    Defence,
    /// The move breaks a line that would decide the game later.
    EarlyBlock,
    /// The move fills the cell under a threat that its side needed.
    SpoiledThreat,
    /// The opponent's only win is to take the cell on top of the move, for its deciding line.
    ForbiddenColumn,
    /// A needed threat lies below one of the other side's, in the same column.
    Undercut,
    /// The first player wins by zugzwang, with a new threat on an odd row.
    OddThreat,
    /// The second player wins by zugzwang, with a new threat on an even row.
    EvenThreat,
    /// A side wins by zugzwang, with a new threat on a row that is not its own by parity.
    Zugzwang,
    /// The deciding threat already stands, and the move settles who runs out of spare moves.
    SpareMoves,
    /// A needed threat wins together with a second one, later in the game.
    Combination,
    /// A win needs a threat that keeps the loser out of a column, though it ends elsewhere.
    LastingThreat,
    /// A draw needs a threat of the defender's own.
    CounterThreat,
    /// One of the first eight discs. The outcome is proved, and the rest is a rule of thumb.
    Theory,
    /// The threat that wins with best play, where none is proved to be needed.
    WinningLine,
    /// In a lost position, how the opponent wins.
    Danger,
    /// What the network expects. Nothing is proved.
    Estimate,
}

impl Kind {
    /// The kinds that explain a mistake.
    pub const MISTAKES: &[Kind] = &[
        Kind::MissedWin,
        Kind::UnblockedThreat,
        Kind::PlayedUnderThreat,
        Kind::AllowedDoubleThreat,
        Kind::DoubleThreat,
        Kind::StackedThreats,
        Kind::ForcingSequence,
        Kind::Attack,
        Kind::LateBlock,
        Kind::SpoiledThreat,
        Kind::ForbiddenColumn,
        Kind::Undercut,
        Kind::OddThreat,
        Kind::EvenThreat,
        Kind::Zugzwang,
        Kind::SpareMoves,
        Kind::Combination,
        Kind::LastingThreat,
        Kind::CounterThreat,
        Kind::Theory,
        Kind::WinningLine,
    ];

    /// The kinds that prove a move good, and so can be the theme of a puzzle or an opening.
    pub const THEMES: &[Kind] = &[
        Kind::Win,
        Kind::Block,
        Kind::DoubleThreat,
        Kind::StackedThreats,
        Kind::ForcingSequence,
        Kind::Attack,
        Kind::Defence,
        Kind::EarlyBlock,
        Kind::Undercut,
        Kind::OddThreat,
        Kind::EvenThreat,
        Kind::Zugzwang,
        Kind::SpareMoves,
        Kind::Combination,
        Kind::LastingThreat,
        Kind::CounterThreat,
        Kind::Theory,
    ];

    /// Its name in JSON and on the command line, such as `missed_win`. It displays as that.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
