//! The choices of the options window.

use connect4_ai::{Level, StrategyName};
use connect4_messages::{Message, message};
use connect4_rules::{Color, Game, OpeningRule, Preset, Rules, Size};
use connect4_session::{Player, Players, Session, words};
use ratatui::crossterm::event::KeyCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Opponent,
    Level,
    Color,
    Rules,
    Preset,
    Columns,
    Rows,
    Connect,
    Opening,
    Animation,
}

/// The fields from the top, with their labels.
pub const FIELDS: [(Field, Message); 10] = [
    (Field::Opponent, message!("option-opponent")),
    (Field::Level, message!("option-level")),
    (Field::Color, message!("option-color")),
    (Field::Rules, message!("option-rules")),
    (Field::Preset, message!("option-preset")),
    (Field::Columns, message!("option-columns")),
    (Field::Rows, message!("option-rows")),
    (Field::Connect, message!("option-connect")),
    (Field::Opening, message!("option-opening")),
    (Field::Animation, message!("option-animation")),
];

#[derive(Debug)]
pub struct Options {
    pub field: Field,
    rules: Rules,
    pub size: Size,
    /// It holds until the size is changed by hand.
    preset: Option<Preset>,
    pub opening: Option<OpeningRule>,
    pub animates: bool,
    /// The opponents to choose from. `None` is the computer at `level`.
    opponents: Vec<Option<Player>>,
    opponent: Option<Player>,
    level: u8,
    /// The user's colour, or `None` to watch.
    you: Option<Color>,
    /// Who plays red while the user watches, if not the opponent itself.
    watched: Option<Player>,
}

impl Options {
    pub fn new(session: &Session, animates: bool) -> Options {
        let (players, game) = (&session.players, session.timeline.line());
        let you = Color::ALL.into_iter().find(|&color| players.is_human(color));
        let (opponent, level) = match players.get(you.unwrap_or(Color::Red).opponent()) {
            Player::BuiltIn(StrategyName::Level(level)) => (None, *level),
            player => (Some(player.clone()), Level::DEFAULT),
        };
        let strategies = [StrategyName::Perfect, StrategyName::Greedy, StrategyName::Random];
        let mut opponents = vec![None, Some(Player::Human)];
        opponents.extend(strategies.map(|name| Some(Player::BuiltIn(name))));
        opponents.extend(session.rating.map(|rating| Some(Player::rated(rating))));
        if !opponents.contains(&opponent) {
            opponents.push(opponent.clone());
        }
        let watched = you.is_none().then(|| players.red.clone());
        Options {
            field: Field::Opponent,
            rules: game.rules(),
            size: game.size(),
            preset: Preset::of(game),
            opening: session.timeline.opening(),
            animates,
            opponents,
            opponent,
            level,
            you,
            watched,
        }
    }

    /// The board before the first move.
    pub fn start(&self) -> Game {
        let preset = self.preset.filter(|_| self.rules == Rules::Standard);
        preset.map_or_else(|| Game::empty(self.rules, self.size), Preset::game)
    }

    pub fn players(&self) -> Players {
        let opponent = self.opponent.clone().unwrap_or(Player::level(self.level));
        let (red, yellow) = match self.you {
            _ if opponent == Player::Human => (Player::Human, Player::Human),
            Some(Color::Red) => (Player::Human, opponent),
            Some(Color::Yellow) => (opponent, Player::Human),
            None => (self.watched.clone().unwrap_or_else(|| opponent.clone()), opponent),
        };
        Players { red, yellow }
    }

    /// What `field` is set to, or `None` if it does not apply to this opponent or these rules.
    pub fn value(&self, field: Field) -> Option<Message> {
        Some(match (field, &self.opponent) {
            (Field::Opponent, None) => message!("option-computer"),
            (Field::Opponent, Some(Player::Human)) => message!("option-friend"),
            (Field::Opponent, Some(player)) => player.title(),
            (Field::Level, None) if self.level <= Level::LAST_CARELESS => {
                message!("option-careless", level = self.level)
            }
            (Field::Level, None) => message!("part-of", part = self.level, whole = Level::HIGHEST),
            (Field::Level, Some(_)) | (Field::Color, Some(Player::Human)) => return None,
            (Field::Color, _) => {
                self.you.map_or(message!("option-watch"), |side| message!("side", side))
            }
            (Field::Rules, _) => words::rules(self.rules),
            (Field::Preset | Field::Opening, _) if self.rules != Rules::Standard => return None,
            (Field::Preset, _) => match self.preset {
                Some(preset) => message!("preset", name = preset.name()),
                None => message!("option-custom"),
            },
            (Field::Opening, _) => {
                message!("opening-rule", rule = self.opening.map(OpeningRule::name))
            }
            (Field::Columns, _) => Message::verbatim(self.size.width().to_string()),
            (Field::Rows, _) => Message::verbatim(self.size.height().to_string()),
            (Field::Connect, _) => Message::verbatim(self.size.connect().to_string()),
            (Field::Animation, _) => {
                message!(if self.animates { "option-on" } else { "option-off" })
            }
        })
    }

    pub fn press(&mut self, key: KeyCode) {
        match key {
            KeyCode::Up | KeyCode::BackTab => self.select(-1),
            KeyCode::Down | KeyCode::Tab => self.select(1),
            KeyCode::Left => self.change(-1),
            KeyCode::Right | KeyCode::Char(' ') => self.change(1),
            _ => {}
        }
    }

    /// Moves the selection `step` fields down, and skips the fields that do not apply.
    fn select(&mut self, step: isize) {
        let fields: Vec<_> =
            FIELDS.into_iter().filter_map(|(field, _)| self.value(field).map(|_| field)).collect();
        self.field = cycle(&fields, &self.field, step);
    }

    /// Moves the selected field `step` values on.
    pub fn change(&mut self, step: isize) {
        let (size, stepped) = (self.size, |number: usize| number.saturating_add_signed(step));
        // A board that shrinks takes its line with it.
        let resized = |width: usize, height| {
            Size::new(width, height)?.with_connect(size.connect().min(width.max(height)))
        };
        match self.field {
            Field::Opponent => self.opponent = cycle(&self.opponents, &self.opponent, step),
            Field::Level => {
                self.level =
                    (stepped(self.level.into()) as u8).clamp(Level::LOWEST, Level::HIGHEST);
            }
            Field::Color => {
                self.you = cycle(&[Some(Color::Red), Some(Color::Yellow), None], &self.you, step);
            }
            Field::Rules => {
                self.rules = cycle(&Rules::ALL, &self.rules, step);
                self.opening = None;
            }
            Field::Columns => {
                self.size = resized(stepped(size.width()), size.height()).unwrap_or(size)
            }
            Field::Rows => {
                self.size = resized(size.width(), stepped(size.height())).unwrap_or(size)
            }
            Field::Connect => {
                self.size = size.with_connect(stepped(size.connect())).unwrap_or(size)
            }
            Field::Preset => {
                self.preset = cycle(&Preset::ALL.map(Some), &self.preset, step);
                return self.size = self.start().size();
            }
            Field::Opening => {
                let [pie, swap] = OpeningRule::ALL.map(Some);
                self.opening = cycle(&[None, pie, swap], &self.opening, step);
            }
            Field::Animation => self.animates = !self.animates,
        }
        let is_unfit = |it: &mut Player| matches!(it, Player::BuiltIn(name) if name.check_rules(self.rules).is_err());
        // A player that cannot play under the rules gives way to the next.
        if self.opponent.as_mut().is_some_and(is_unfit) {
            self.opponent = cycle(&self.opponents, &self.opponent, step);
        }
        self.watched.take_if(is_unfit);
        if self.size != size {
            self.preset = Preset::of(&Game::new(self.size));
        }
    }
}

fn cycle<T: Clone + PartialEq>(values: &[T], current: &T, step: isize) -> T {
    let index = values.iter().position(|value| value == current).unwrap_or(0);
    values[(index as isize + step).rem_euclid(values.len() as isize) as usize].clone()
}
