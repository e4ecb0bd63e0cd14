//! The kinds of reason, and their names.

use std::fmt;

macro_rules! kinds {
    (mistakes { $($(#[$a:meta])* $mistake:ident = $x:literal,)* }
     themes { $($(#[$b:meta])* $theme:ident = $y:literal,)* }) => {
        /// What an [`Explanation`](crate::Explanation) is about.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Kind {
            $($(#[$a])* $mistake,)*
            $($(#[$b])* $theme,)*
            /// One of the first eight discs, whose right move is learned and not worked out.
            Theory,
        }

        impl Kind {
            /// The kinds that explain a mistake.
            pub const MISTAKES: &[Kind] = &[$(Kind::$mistake,)* Kind::Theory];

            /// The kinds that explain a good move.
            pub const THEMES: &[Kind] = &[$(Kind::$theme,)* Kind::Theory];

            /// Its name in JSON and on the command line, such as `missed_win`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Kind::$mistake => $x,)*
                    $(Kind::$theme => $y,)*
                    Kind::Theory => "theory",
                }
            }
        }
    };
}

kinds! {
    mistakes {
        /// Another column would have won at once.
        MissedWin = "missed_win",
        /// The opponent threatened to win, and still does.
        UnblockedThreat = "unblocked_threat",
        /// The opponent wins on top of the move.
        PlayedUnderThreat = "played_under_threat",
        /// The opponent's next disc makes two threats, and only one can be blocked.
        AllowedDoubleThreat = "allowed_double_threat",
    }
    themes {
        /// The move wins at once.
        Win = "win",
        /// The move blocks a threat to win at once.
        Block = "block",
    }
}

/// Writes its [name](Kind::name).
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
