//! Reading positions as people paste them, with each remedy as the options that apply it.

use connect4_formats::{
    Options, Reader, Reading, Remedy,
    internal::{CELL_ORDERS, FORMATS, text_reader},
};
use connect4_rules::{Color, Game, Size};
use connect4_session::words::side;
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Result, game::GameSnapshot, json, message, named};

const SIDES: &[(&str, Color)] =
    &[(side(Color::Red), Color::Red), (side(Color::Yellow), Color::Yellow)];

/// What is known about an input. By default, everything is worked out from the input itself.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct InputOptions {
    /// The size of the board where the input does not show it, such as `9x7` or `9x6c5`. The default
    /// is `7x6`.
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<String>,
    /// The length of a winning line. The default is the one that the input states, or else 4.
    #[serde(skip_serializing_if = "Option::is_none")]
    connect: Option<usize>,
    /// The side to move. With moves, it chooses the colours.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(as = "Option<connect4_session::typescript::Side>"))]
    to_move: Option<&'static str>,
    /// The form of the input.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(
        test,
        ts(
            optional,
            type = r#""moves" | "scored" | "columns" | "grid" | "json" | "csv" | "pons""#
        )
    )]
    format: Option<&'static str>,
    /// Whether an array lists the cells row by row, or column by column.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = r#""rows" | "columns""#))]
    cell_order: Option<&'static str>,
    /// Whether the columns of moves count from 0. By default they do in an array, and not in text.
    #[serde(skip_serializing_if = "Option::is_none")]
    zero_based: Option<bool>,
    /// The lines, rows or items of the input are the moves of one game.
    #[serde(skip_serializing_if = "Option::is_none")]
    one_game: Option<bool>,
}

/// Something that was assumed about an input, or the reason why it was refused.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Note {
    /// What to tell the user.
    message: String,
    /// Options, each of which settles the matter one way.
    remedies: Vec<InputOptions>,
}

/// One position of an input.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct InputRecord {
    /// If there is no game, the one note says why.
    game: Option<GameSnapshot>,
    notes: Vec<Note>,
    line: u64,
}

impl Note {
    fn new(mut message: String, remedies: &[Remedy]) -> Note {
        if remedies.contains(&Remedy::Size(None)) {
            message += "; if the board has another size, give it as the option size";
        }
        Note { message, remedies: remedies.iter().copied().filter_map(options_for).collect() }
    }
}

fn options_for(remedy: Remedy) -> Option<InputOptions> {
    fn name<T: PartialEq>(value: T, names: &[(&'static str, T)]) -> Option<&'static str> {
        names.iter().find(|(_, other)| *other == value).map(|&(name, _)| name)
    }
    let mut options = InputOptions::default();
    match remedy {
        Remedy::Size(size) => options.size = Some(size?.to_string()),
        Remedy::Connect(length) => options.connect = Some(length),
        Remedy::ToMove(color) => options.to_move = Some(side(color)),
        Remedy::Format(format) => options.format = Some(name(format, &FORMATS)?),
        Remedy::CellOrder(order) => options.cell_order = name(order, &CELL_ORDERS),
        Remedy::ZeroBased => options.zero_based = Some(true),
        Remedy::OneGame => options.one_game = Some(true),
        _ => return None,
    }
    Some(options)
}

fn record(read: std::result::Result<Reading, connect4_formats::Error>) -> String {
    json(&match read {
        Ok(reading) => {
            let notes = reading.notes().iter();
            InputRecord {
                notes: notes.map(|note| Note::new(note.to_string(), note.remedies())).collect(),
                line: reading.line(),
                game: Some(GameSnapshot::new(reading.into_game())),
            }
        }
        Err(error) => InputRecord {
            game: None,
            notes: vec![Note::new(error.to_string(), error.remedies())],
            line: error.line(),
        },
    })
}

/// Reads text under one set of [`InputOptions`].
#[wasm_bindgen]
#[derive(Debug)]
pub struct InputReader {
    options: Options,
    /// The size, if the options say nothing else.
    plain_size: Option<Size>,
    records: Option<Reader<'static>>,
}

impl InputReader {
    /// The usual input, which takes less time to solve than the full reader takes to recognise it.
    fn plain_moves(&self, text: &str) -> Option<Game> {
        let size = self.plain_size.filter(|size| size.width() < 10)?;
        let is_plain = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        is_plain.then(|| Game::from_moves(size, text).ok())?
    }
}

#[wasm_bindgen]
impl InputReader {
    /// The arguments are the fields of [`InputOptions`].
    #[wasm_bindgen(constructor)]
    pub fn new(
        size_name: Option<String>,
        connect: Option<usize>,
        to_move: Option<String>,
        format: Option<String>,
        cell_order: Option<String>,
        zero_based: bool,
        one_game: bool,
    ) -> Result<InputReader> {
        let (mut options, mut size) = (Options::default(), Size::STANDARD);
        if let Some(text) = size_name {
            size = text.parse().map_err(message)?;
            if text.contains(['c', 'C']) && connect.is_some_and(|length| length != size.connect()) {
                return Err(format!(
                    "size and connect disagree: {size} has lines of another length"
                ));
            }
            options = options.with_size(size);
        }
        let only_size = options;
        if let Some(length) = connect {
            options = options.with_connect(length);
        }
        if let Some(name) = to_move {
            options = options.with_to_move(named("toMove", &name, SIDES)?);
        }
        if let Some(name) = format {
            options = options.with_format(named("format", &name, &FORMATS)?);
        }
        if let Some(name) = cell_order {
            options = options.with_cell_order(named("cellOrder", &name, &CELL_ORDERS)?);
        }
        if zero_based {
            options = options.zero_based();
        }
        if one_game {
            options = options.one_game();
        }
        Ok(InputReader {
            options,
            plain_size: (options == only_size).then_some(size),
            records: None,
        })
    }

    /// The [`InputRecord`] of the one position in `text`.
    pub fn read(&self, text: &str) -> String {
        if let Some(game) = self.plain_moves(text) {
            let game = Some(GameSnapshot::new(game));
            return json(&InputRecord { game, notes: Vec::new(), line: 1 });
        }
        record(connect4_formats::read(text, self.options))
    }

    /// Begins to read the positions in `text`.
    pub fn open(&mut self, text: String) {
        self.records = Some(text_reader(text, self.options));
    }

    /// The next [`InputRecord`] of the text that was opened.
    pub fn next_record(&mut self) -> Option<String> {
        self.records.as_mut()?.next().map(record)
    }
}
