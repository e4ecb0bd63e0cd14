//! How competitive games begin: the boards that they are played on, and the rules that take away the
//! advantage of moving first.

use std::{fmt, str::FromStr};

use connect4_board::Size;

use crate::{Game, text::excerpt};

/// One player places the first discs, for both colours, and the other then chooses a colour. So the
/// first does best to make the position even.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OpeningRule {
    /// One disc.
    Pie,
    /// Three discs.
    Swap,
}

impl OpeningRule {
    /// All of them.
    pub const ALL: [OpeningRule; 2] = [OpeningRule::Pie, OpeningRule::Swap];

    /// `pie` or `swap`, as it displays and parses.
    pub const fn name(self) -> &'static str {
        match self {
            OpeningRule::Pie => "pie",
            OpeningRule::Swap => "swap",
        }
    }

    /// The discs that are placed before the choice. The number is odd, so the chooser is then to move.
    pub const fn discs(self) -> usize {
        match self {
            OpeningRule::Pie => 1,
            OpeningRule::Swap => 3,
        }
    }
}

impl fmt::Display for OpeningRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for OpeningRule {
    type Err = String;

    fn from_str(text: &str) -> Result<OpeningRule, String> {
        let rule = OpeningRule::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(text));
        rule.ok_or_else(|| format!("`{}` is no opening rule: name pie or swap", excerpt(text, 40)))
    }
}

/// A board that people compete on.
///
/// ```
/// # use connect4_rules::Preset;
/// let five = Preset::named("five-in-a-row").unwrap().game();
/// assert_eq!(five.to_string(), "9x6c5:199119911991");
/// assert_eq!(Preset::given_discs(&five), 12);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Preset {
    name: &'static str,
    size: &'static str,
    moves: &'static str,
}

impl Preset {
    /// All of them, the standard board first.
    pub const ALL: [Preset; 6] = [
        Preset::empty("7x6"),
        Preset::empty("8x8"),
        Preset::empty("9x7"),
        Preset::empty("9x8"),
        Preset::empty("9x9"),
        Preset { name: "five-in-a-row", size: "9x6c5", moves: "199119911991" },
    ];

    const fn empty(size: &'static str) -> Preset {
        Preset { name: size, size, moves: "start" }
    }

    /// The one of this name.
    pub fn named(name: &str) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| preset.name.eq_ignore_ascii_case(name))
    }

    /// The one that `game` began as, whichever colour began.
    pub fn of(game: &Game) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| {
            let start = preset.game();
            let begins_so = !game.is_set_up() && game.follows(&start);
            (start.size(), start.rules()) == (game.size(), game.rules()) && begins_so
        })
    }

    /// The number of moves of `game` that its preset made, and no player.
    pub fn given_discs(game: &Game) -> usize {
        Preset::of(game).map_or(0, |preset| preset.game().moves().len())
    }

    /// Its name, such as `9x8`.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// The game before the players' first move.
    pub fn game(self) -> Game {
        let size: Size = self.size.parse().expect("a preset has a size");
        Game::from_moves(size, self.moves).expect("a preset is a legal game")
    }
}
