//! A message before it is worded.

use std::borrow::Cow;

use connect4_board::{Cell, Color, Column, Row, Size};

/// Makes a [`Message`] from an id and arguments. `side` is short for `side = side`.
///
/// The id is a literal, or an `if` or `match` between literals, so that a test can find it.
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($id)
            $(.with(stringify!($name), $crate::message!(@value $name $($value)?).into()))*
    };
}

pub(crate) type Name = Cow<'static, str>;

/// Something to say, in no language yet. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Message {
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub(crate) id: Name,
    #[cfg_attr(feature = "typescript", ts(type = "{ [name: string]: number | string | Message }"))]
    pub(crate) args: Arguments,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Arguments(pub(crate) Vec<(Name, Argument)>);

impl Message {
    /// The entry `id` of the catalogue. Use [`message!`], whose uses are checked.
    pub const fn new(id: &'static str) -> Message {
        Message { id: Cow::Borrowed(id), args: Arguments(Vec::new()) }
    }

    /// Adds an argument.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: Argument) -> Message {
        self.args.0.push((Cow::Borrowed(name), value));
        self
    }

    /// A text that is the same in every language, such as a name or the error of a library.
    pub fn verbatim(text: impl Into<String>) -> Message {
        message!("verbatim", text = text.into())
    }

    /// Its entry in the catalogue.
    pub fn id(&self) -> &str {
        &self.id
    }
}

/// The value of a variable in a [`Message`].
///
/// Columns and rows count from 1. A colour is `red` or `yellow`, a `bool` is `yes` or `no`, and
/// `None` is `none`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A number, which can select a plural.
    Number(i32),
    /// A text to show as it is, or the key of a variant.
    Text(String),
    /// Another message, which is worded first.
    Message(Message),
}

macro_rules! arguments_from {
    ($($value:ident: $type:ty => $argument:expr,)*) => {
        $(impl From<$type> for Argument {
            fn from($value: $type) -> Argument {
                $argument
            }
        })*
    };
}

arguments_from! {
    number: i32 => Argument::Number(number),
    number: u8 => Argument::Number(number.into()),
    // Fluent would round the largest numbers, which a user can type.
    number: usize => i32::try_from(number).map_or_else(|_| number.to_string().into(), Self::Number),
    text: String => Argument::Text(text),
    text: &str => Argument::Text(text.to_owned()),
    message: Message => Argument::Message(message),
    is_so: bool => if is_so { "yes" } else { "no" }.into(),
    color: Color => if color == Color::Red { "red" } else { "yellow" }.into(),
    column: Column => column.number().into(),
    row: Row => row.number().into(),
    cell: Cell => message!("cell", column = cell.column(), row = cell.row()).into(),
    size: Size => size.to_string().into(),
}

impl<T: Into<Argument>> From<Option<T>> for Argument {
    fn from(value: Option<T>) -> Argument {
        value.map_or_else(|| "none".into(), T::into)
    }
}
