//! Who plays which colour, and what they are called.

use connect4_rules::Color;

use crate::spec::Spec;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players {
    pub red: Spec,
    pub yellow: Spec,
}

impl Players {
    /// Fills the seats that were left open. Red is human; yellow is the computer at `level`,
    /// unless that would leave no human.
    pub fn seat(red: Option<Spec>, yellow: Option<Spec>, level: Option<u8>) -> Players {
        let red = red.unwrap_or(Spec::Human);
        let computer = level.map_or(Spec::DEFAULT_OPPONENT, Spec::Level);
        let rival = if red == Spec::Human { computer } else { Spec::Human };
        Players { red, yellow: yellow.unwrap_or(rival) }
    }

    pub fn get(&self, color: Color) -> &Spec {
        match color {
            Color::Red => &self.red,
            Color::Yellow => &self.yellow,
        }
    }

    pub fn is_human(&self, color: Color) -> bool {
        *self.get(color) == Spec::Human
    }

    pub fn has_human(&self) -> bool {
        Color::ALL.into_iter().any(|color| self.is_human(color))
    }

    /// The colour of the human, if there is just one.
    pub fn you(&self) -> Option<Color> {
        let alone = |&color: &Color| self.is_human(color) && !self.is_human(color.opponent());
        Color::ALL.into_iter().find(alone)
    }

    /// "You", "Human" or "Level 3".
    pub fn name(&self, color: Color) -> String {
        if self.you() == Some(color) { "You".to_owned() } else { title(self.get(color)) }
    }
}

/// A short name for people, on one line.
pub fn title(spec: &Spec) -> String {
    match spec {
        Spec::Level(level) => format!("Level {level}"),
        Spec::Command(_) => "Program".to_owned(),
        spec => {
            let mut title = spec.to_string();
            title[..1].make_ascii_uppercase();
            title
        }
    }
}
