//! Statements in named fields: the keys of an object, the columns of a table, and tags.

use itertools::Itertools;

use super::{Axes, Claim, Role, Statement, Weight, captions};
use crate::{
    error::quote,
    plain::{is_digits, whole_number},
    value::Value,
    words::{has_one_of, is_one_of, number, squeezed, words},
};

/// What a key is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Side(Role, Weight),
    /// The last move, which may be an object that names its player.
    LastMove,
    Size,
    Width,
    Height,
    LineLength,
    /// The name of a game or a variant, such as `Connect 5`.
    Variant,
    /// The players, whose names may stand for their symbols elsewhere.
    Players,
    /// More fields about the same game.
    Settings,
    /// Something that is known to say nothing of the position, such as the winner.
    Irrelevant,
    Unknown,
}

/// Words that qualify a key without changing what it is about.
const FILLERS: &str = "n nb num number no of count total board grid the is game has max";

impl Topic {
    pub fn of(key: &str) -> Topic {
        // Bulk input repeats our own keys in every record, so they skip the work below.
        match key {
            "to_move" => return Topic::Side(Role::ToMove, Weight::Binding),
            "size" => return Topic::Size,
            "finished" | "score" | "scores" | "outcome" | "bounds" | "best" | "nodes" | "id" => {
                return Topic::Irrelevant;
            }
            _ => {}
        }
        let words = words(key);
        let has = |list| has_one_of(&words, list);
        let joined = words.concat();
        let core = words.iter().filter(|word| !is_one_of(word, FILLERS)).join("");
        let contains = |list: &str| list.split(' ').any(|part| joined.contains(part));
        let counts_moves = has("moves plies ply turns distance depth");

        if joined == "tomove" {
            Topic::Side(Role::ToMove, Weight::Binding)
        } else if is_one_of(
            &core,
            "width w cols columns ncols numcols numcolumns sizex xsize boardwidth",
        ) {
            Topic::Width
        } else if is_one_of(&core, "height h rows nrows numrows sizey ysize boardheight") {
            Topic::Height
        } else if is_one_of(
            &core,
            "size boardsize gridsize shape dim dims dimension dimensions geometry",
        ) {
            Topic::Size
        } else if contains("inarow inrow inaline towin forwin toconnect") && !counts_moves
            || contains("win line run streak chain connect align match goal target")
                && has("length len size condition number count needed required n")
                && !has("line lines run match")
            || is_one_of(
                &core,
                "connect connectn connectx connectk k linelength linelen runlength matchlength winlength align",
            )
        {
            Topic::LineLength
        } else if has(
            "winner won wins result outcome class label target value score loser reward time date",
        ) {
            Topic::Irrelevant
        } else if has("last previous prev just") {
            let is_side = has("player mover side color colour turn piece disc by moved played");
            if is_side { Topic::Side(Role::LastMover, Weight::Field) } else { Topic::LastMove }
        } else if has("starter starts started starting began begins opener beginner")
            && !has("position pos fen board grid at")
            || contains(
                "firstplayer startplayer firstturn firstmover firstto goesfirst movesfirst playsfirst",
            )
            || is_one_of(&joined, "first firstcolor firstcolour startcolor startcolour")
        {
            Topic::Side(Role::Starter, Weight::Field)
        } else if has("turn stm mover whose trait")
            || contains("tomove toplay toact onmove isnext whoseturn")
            || has("current cur curr active next now")
                && !has("move column col action board state position step")
            || is_one_of(&joined, "currentplayer activeplayer nextplayer player side who")
        {
            let is_counter = has("number count no num counter") && !has("player");
            let weight =
                if is_one_of(&joined, "player side who") { Weight::Hint } else { Weight::Field };
            if is_counter { Topic::Irrelevant } else { Topic::Side(Role::ToMove, weight) }
        } else if has(
            "players red yellow blue black white player p human ai bot computer you me my opponent",
        ) {
            Topic::Players
        } else if is_one_of(
            &joined,
            "variant game gametype gamename type mode rules rule ruleset env environment",
        ) {
            Topic::Variant
        } else if has(
            "config configuration conf cfg settings options params parameters meta metadata info header headers tags setup board grid state status gamestate",
        ) {
            Topic::Settings
        } else {
            Topic::Unknown
        }
    }
}

/// The statements of an object's fields, and of the settings nested in them.
pub fn in_object(fields: &[(String, Value)]) -> Vec<Statement> {
    fields.iter().flat_map(|(key, value)| in_field(Topic::of(key), key, value)).collect()
}

/// Whether `key` names a label or a result, whose digits or letters only happen to spell moves.
pub fn is_label(key: &str) -> bool {
    has_one_of(
        &words(key),
        "id uid name seed date time timestamp year rating elo nodes legal valid best pv line scores policy",
    )
}

/// The statements of a line of text, which may be a sentence or fields such as `rows=6 cols=7`.
pub fn in_line(line: &str) -> Vec<Statement> {
    let sentences = captions::statements(line);
    if sentences.is_empty() {
        return sentences;
    }
    let line = line.trim().trim_end_matches([';', ',']);
    let joined = line.replace(": ", ":").replace(" = ", "=");
    let pairs = match line.matches([':', '=']).count() {
        0 => line
            .split([',', ';'])
            .filter_map(|part| part.trim().rsplit_once(' '))
            .filter(|(_, value)| number(value).is_some())
            .collect(),
        1 => Vec::from_iter(line.split_once([':', '='])),
        _ => joined
            .split([' ', ',', ';', '|'])
            .filter_map(|part| part.split_once([':', '=']))
            .collect(),
    };
    let has_sign = line.contains([':', '=']);
    let stated = |&(key, value): &(&str, &str)| {
        let key = key.trim_matches(|c: char| !c.is_alphanumeric());
        let key = ["let ", "var ", "const ", "int "]
            .iter()
            .fold(key, |key, word| key.strip_prefix(word).unwrap_or(key));
        let is_name = !key.contains(['\'', ',', '(']) && key.split_whitespace().count() <= 4;
        match Topic::of(key) {
            // `Connect 4` is a title, which the sentences have.
            Topic::LineLength if !has_sign && key.eq_ignore_ascii_case("connect") => Vec::new(),
            topic @ (Topic::Size | Topic::Width | Topic::Height | Topic::LineLength) if is_name => {
                in_field(topic, key, &Value::Text(value.trim().to_owned()))
            }
            topic @ Topic::Side(..) if is_name && has_sign && !key.contains(' ') => {
                in_field(topic, key, &Value::Text(value.trim().to_owned()))
            }
            _ => Vec::new(),
        }
    };
    let fields = pairs
        .iter()
        .flat_map(stated)
        .map(|field| Statement { weight: field.weight.min(Weight::Caption), ..field })
        .collect_vec();
    let names_a_side = fields.iter().any(|field| matches!(field.claim, Claim::Side(..)));
    let is_new = |sentence: &Statement| {
        !(names_a_side && matches!(sentence.claim, Claim::Side(..))
            || fields.iter().any(|field| field.replaces(sentence)))
    };
    let sentences = sentences.into_iter().filter(is_new).collect_vec();
    [fields, sentences].concat()
}

/// The statements of one field, whose `key` is about `topic`.
pub fn in_field(topic: Topic, key: &str, value: &Value) -> Vec<Statement> {
    let text = value.scalar().unwrap_or_default();
    let is_empty = value.is_scalar() && text.trim().is_empty();
    if is_empty || topic == Topic::Irrelevant {
        return Vec::new();
    }
    let stated = |claim, weight| {
        let shown = value.scalars().map_or_else(|| text.clone(), |items| items.join(", "));
        vec![Statement { claim, weight, source: quote(&format!("{key}: {shown}")) }]
    };
    let length = whole_number(text.trim()).and_then(|length| usize::try_from(length).ok());
    // A `w` may as well count wins.
    let length_weight = if key.len() > 1 { Weight::Field } else { Weight::Hint };
    match (topic, value, length) {
        (Topic::Width, _, Some(width)) => stated(Claim::Width(width), length_weight),
        (Topic::Height, _, Some(height)) => stated(Claim::Height(height), length_weight),
        (Topic::LineLength, Value::Bool(_) | Value::List(_) | Value::Object(_), _) => Vec::new(),
        (Topic::LineLength, ..) => {
            let length = length.or_else(|| words(&text).iter().find_map(|word| number(word)));
            // A `k` may be anything, and only some numbers are likely to be a line's length.
            let length = length.filter(|length| key.len() > 1 || (3..=9).contains(length));
            // A `win_count` or a `streak_size` may as well count games.
            let key = squeezed(key);
            let is_clear = "row line connect towin forwin len condition align"
                .split(' ')
                .any(|part| key.contains(part));
            let weight = if is_clear { Weight::Field } else { Weight::Hint };
            length.map_or_else(Vec::new, |length| stated(Claim::LineLength(length), weight))
        }
        (Topic::Size | Topic::Variant | Topic::Settings, Value::Object(fields), _) => {
            let rename = |(name, value): &(String, Value)| match (topic, name.as_str()) {
                (Topic::Size, "x" | "w") => ("width".to_owned(), value.clone()),
                (Topic::Size, "y" | "h") => ("height".to_owned(), value.clone()),
                _ => (name.clone(), value.clone()),
            };
            in_object(&fields.iter().map(rename).collect_vec())
        }
        (Topic::Size, ..) => {
            size(key, value).into_iter().flat_map(|claim| stated(claim, Weight::Field)).collect()
        }
        (Topic::Side(role, weight), ..) => {
            side(role, key, value).map_or_else(Vec::new, |claim| stated(claim, weight))
        }
        (Topic::LastMove, ..) => {
            let player =
                ["player", "color", "colour", "side"].iter().find_map(|name| value.get(name));
            player.map_or_else(Vec::new, |player| {
                in_field(Topic::Side(Role::LastMover, Weight::Field), key, player)
            })
        }
        (Topic::Players, ..) => aliases(key, value)
            .into_iter()
            .flat_map(|names| stated(Claim::Alias(names), Weight::Field))
            .collect(),
        (_, Value::Text(_), None) if text.len() <= 80 => {
            // A title may name the rules, and any field may hold the symbol of the side to move.
            let is_sure = matches!(topic, Topic::Variant | Topic::Settings);
            let is_title =
                is_one_of(&squeezed(key), "title event description comment note notes caption");
            let mut statements = captions::statements(&text);
            statements.retain(|statement| match statement.claim {
                Claim::Side(..) => {
                    statement.weight > Weight::Hint || !text.trim().contains(' ') && !is_label(key)
                }
                Claim::Alias(_) => false,
                _ => is_sure || is_title,
            });
            for statement in &mut statements {
                statement.source = quote(&format!("{key}: {text}"));
                if !is_sure && statement.is_about_the_rules() {
                    statement.weight = Weight::Hint;
                }
            }
            statements
        }
        _ => Vec::new(),
    }
}

/// What a field that is named as a size says: `7x6`, `9x6c5`, `[7, 6]`, or something vague.
fn size(key: &str, value: &Value) -> Vec<Claim> {
    let text = value.scalars().map(|items| items.join(" ")).or(value.scalar()).unwrap_or_default();
    let mut claims = captions::statements(&text)
        .into_iter()
        .filter(Statement::is_about_the_rules)
        .map(|statement| statement.claim)
        .collect_vec();
    if key.eq_ignore_ascii_case("size")
        && let Some(Claim::Size(_, axes)) = claims.first_mut()
    {
        // This is our own field, in which `6x7` is six wide.
        *axes = Axes::WidthFirst;
    }
    if !claims.is_empty() {
        return claims;
    }
    let words = words(&text);
    let numbers = words.iter().filter_map(|word| word.parse().ok()).collect_vec();
    vec![match numbers[..] {
        [first, second] if has_one_of(&words, "x ×") => {
            Claim::Size([first, second], Axes::WidthFirst)
        }
        [first, second] => Claim::Size([first, second], Axes::Listed),
        [only] => Claim::VagueSize(Some(only)),
        _ => Claim::VagueSize(None),
    }]
}

/// The side that a field names by its value, or by its key as in `xIsNext: false`.
fn side(role: Role, key: &str, value: &Value) -> Option<Claim> {
    let text = value.scalar().unwrap_or_default().to_lowercase();
    let key_words = words(key);
    let names_a_side =
        has_one_of(&key_words, "red yellow blue black white x o 1 2 one two my your human ai");
    let is_true = is_one_of(&text, "1 true yes");
    if names_a_side && (is_true || is_one_of(&text, "0 false no")) {
        // The side that is not to move is the one that moved last.
        return match (role, is_true) {
            (_, true) => Some(Claim::Side(role, key_words)),
            (Role::ToMove, false) => Some(Claim::Side(Role::LastMover, key_words)),
            (Role::LastMover, false) => Some(Claim::Side(Role::ToMove, key_words)),
            (Role::Starter, false) => Some(Claim::Side(role, vec![text])),
        };
    }
    let is_counter =
        whole_number(&text).is_some_and(|count| count > 2) && !has_one_of(&key_words, "player");
    let names = match value {
        Value::Bool(_) => vec![key.to_owned()],
        _ => leaves(value),
    };
    (!is_counter && !matches!(value, Value::List(_))).then_some(Claim::Side(role, names))
}

/// The words of each player that a field describes.
fn aliases(key: &str, value: &Value) -> Vec<Vec<String>> {
    let with_key = |key: &str, value| words(key).into_iter().chain(leaves(value)).collect();
    match value {
        Value::List(players) => players.iter().map(leaves).collect(),
        Value::Object(players) if key.ends_with('s') => {
            players.iter().map(|(key, player)| with_key(key, player)).collect()
        }
        _ => vec![with_key(key, value)],
    }
}

/// The words of every number and string in `value`.
fn leaves(value: &Value) -> Vec<String> {
    match value {
        Value::List(items) => items.iter().flat_map(leaves).collect(),
        Value::Object(fields) => fields.iter().flat_map(|(_, value)| leaves(value)).collect(),
        scalar => {
            let text = scalar.scalar().unwrap_or_default();
            whole_number(&text).map_or_else(|| words(&text), |number| vec![number.to_string()])
        }
    }
}

/// The statements of a field whose value is text, such as a tag.
pub fn in_text_field(key: &str, text: &str) -> Vec<Statement> {
    in_field(Topic::of(key), key, &Value::Text(text.to_owned()))
}

/// Whether `line` clearly states something about a position, and holds no moves of its own.
pub fn is_statement(line: &str) -> bool {
    let statements = in_line(line);
    let numbers_used = |statement: &Statement| match statement.claim {
        Claim::Size(..) => 2,
        Claim::Side(..) | Claim::Alias(_) => 0,
        _ => 1,
    };
    let numbers = words(line)
        .into_iter()
        .filter(|word| is_digits(word) && !is_one_of(word, "0 1 2"))
        .collect_vec();
    statements
        .iter()
        .any(|statement| statement.is_about_the_rules() || statement.weight > Weight::Hint)
        && numbers.len() <= statements.iter().map(numbers_used).sum()
        && numbers.iter().all(|number| number.len() <= 2)
}
