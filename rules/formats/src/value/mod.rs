//! Nested values: JSON, and arrays and objects as programming languages print them.
//!
//! [`frame`] finds where a value begins and ends in the input. `serde_json` parses JSON, and
//! [`printed`] parses the notations that are not JSON.

pub mod frame;
pub mod printed;

use std::fmt;

use connect4_rules::Game;
use itertools::Itertools;
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::{
    error::{Error, quote},
    plain::whole_number,
};

/// Data that a program holds, or that JSON spells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A missing value, or an empty cell.
    Null,
    /// It counts as 1 or 0.
    Bool(bool),
    /// A whole number, however it was spelled.
    Number(i64),
    /// A string, a bare word, or any other number as it was written.
    Text(String),
    /// Items in order.
    List(Vec<Value>),
    /// Fields with their keys.
    Object(Vec<(String, Value)>),
    /// The shape of an array, and its numbers in row-major order. It reads faster than lists do.
    Array(Vec<usize>, Vec<i8>),
    /// A game that needs no reading.
    Game(Box<Game>),
}

/// A value that is no list and no object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar<'a> {
    Number(i64),
    Text(&'a str),
}

impl<'a> Scalar<'a> {
    pub fn of(text: &'a str) -> Scalar<'a> {
        whole_number(text.trim()).map_or(Scalar::Text(text), Scalar::Number)
    }

    pub const fn number(self) -> Option<i64> {
        if let Scalar::Number(number) = self { Some(number) } else { None }
    }
}

impl fmt::Display for Scalar<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Scalar::Number(number) => number.fmt(f),
            Scalar::Text(text) => text.fmt(f),
        }
    }
}

impl Value {
    /// A float, which is missing if it is NaN.
    pub fn of_float(number: f64) -> Value {
        let text = if number.abs() < 1e15 { number.to_string() } else { format!("{number:.5E}") };
        match whole_number(&text) {
            _ if number.is_nan() => Value::Null,
            Some(whole) => Value::Number(whole),
            None => Value::Text(text),
        }
    }

    /// The items of the outermost list of an array of this `shape`.
    pub(crate) fn nested(shape: &[usize], mut items: Vec<Value>) -> Vec<Value> {
        for &length in shape.iter().skip(1).rev() {
            items = items.chunks(length.max(1)).map(|chunk| Value::List(chunk.to_vec())).collect();
        }
        items
    }

    /// Parses the text of one value, which [`frame`] has cut out.
    pub(crate) fn parse(text: &str) -> Result<Value, Error> {
        serde_json::from_str(text).or_else(|_| printed::parse(text))
    }

    fn object(fields: Vec<(String, Value)>) -> Result<Value, Error> {
        match fields.iter().map(|(key, _)| key).duplicates().next() {
            Some(key) => Err(Error::syntax(format!("the field {} is given twice", quote(key)))),
            None => Ok(Value::Object(fields)),
        }
    }

    pub(crate) fn get(&self, name: &str) -> Option<&Value> {
        let Value::Object(fields) = self else { return None };
        fields.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    /// The items of a list. Where lists are written in braces, `{}` is an empty one.
    pub(crate) fn list(&self) -> Option<&[Value]> {
        match self {
            Value::List(items) => Some(items),
            Value::Object(fields) if fields.is_empty() => Some(&[]),
            _ => None,
        }
    }

    pub(crate) fn text(&self) -> Option<&str> {
        if let Value::Text(text) = self { Some(text) } else { None }
    }

    /// Null is the empty string, and true is 1.
    pub(crate) fn as_scalar(&self) -> Option<Scalar<'_>> {
        match self {
            Value::Null => Some(Scalar::Text("")),
            Value::Bool(truth) => Some(Scalar::Number(i64::from(*truth))),
            Value::Number(number) => Some(Scalar::Number(*number)),
            Value::Text(text) => Some(Scalar::Text(text)),
            _ => None,
        }
    }

    pub(crate) fn is_scalar(&self) -> bool {
        self.as_scalar().is_some()
    }

    pub(crate) fn is_missing(&self) -> bool {
        matches!(self.as_scalar(), Some(Scalar::Text(text)) if text.trim().is_empty())
    }

    pub(crate) fn scalar(&self) -> Option<String> {
        self.as_scalar().map(|scalar| scalar.to_string())
    }

    /// The items of a flat list.
    pub(crate) fn scalars(&self) -> Option<Vec<Scalar<'_>>> {
        self.tensor().filter(|(shape, _)| shape.len() == 1).map(|(_, scalars)| scalars)
    }

    /// The shape and the items of lists that are nested evenly.
    pub(crate) fn tensor(&self) -> Option<(Vec<usize>, Vec<Scalar<'_>>)> {
        if let Value::Array(shape, numbers) = self {
            let numbers = numbers.iter().map(|&number| Scalar::Number(number.into()));
            return Some((shape.clone(), numbers.collect()));
        }
        let items = self.list()?;
        if items.first().is_none_or(Value::is_scalar) {
            let scalars = items.iter().map(Value::as_scalar).collect::<Option<_>>()?;
            return Some((vec![items.len()], scalars));
        }
        let (mut shape, mut all) = items[0].tensor()?;
        for item in &items[1..] {
            all.extend(item.tensor().filter(|(other, _)| *other == shape)?.1);
        }
        shape.insert(0, items.len());
        Some((shape, all))
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

/// Unlike `serde_json::Value`, this refuses a key that is given twice and never rounds a number.
struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Value, E> {
        Ok(Value::Bool(truth))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Number(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(number.try_into().map_or_else(|_| Value::Text(number.to_string()), Value::Number))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Value, E> {
        // A long move string may be written as a number, as Python would print it.
        if number.abs() >= 1e15 {
            return Err(E::custom("the number has too many digits for a float"));
        }
        Ok(Value::of_float(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).try_collect().map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Value, A::Error> {
        let fields = std::iter::from_fn(|| fields.next_entry().transpose()).try_collect()?;
        Value::object(fields).map_err(de::Error::custom)
    }
}
