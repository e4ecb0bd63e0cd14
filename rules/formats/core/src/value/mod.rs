//! Nested values: JSON, and arrays and objects as programming languages print them.
//!
//! [`frame`] finds where a value begins and ends in the input. `serde_json` parses JSON, and
//! [`printed`] parses the notations that are not JSON.

pub mod frame;
pub mod printed;

use std::fmt;

use itertools::Itertools;
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::{
    error::{Error, quote},
    plain::whole_number,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Null,
    Bool(bool),
    /// A whole number, however it was spelled.
    Number(i64),
    /// A string, a bare word, or any other number as it was written.
    Text(String),
    List(Vec<Value>),
    Object(Vec<(String, Value)>),
}

impl Value {
    /// Parses the text of one value, which [`frame`] has cut out.
    pub fn parse(text: &str) -> Result<Value, Error> {
        serde_json::from_str(text).or_else(|_| printed::parse(text))
    }

    fn object(fields: Vec<(String, Value)>) -> Result<Value, Error> {
        match fields.iter().map(|(key, _)| key).duplicates().next() {
            Some(key) => Err(Error::syntax(format!("the field {} is given twice", quote(key)))),
            None => Ok(Value::Object(fields)),
        }
    }

    /// The field of an object, in any letter case, unless it is null.
    pub fn get(&self, name: &str) -> Option<&Value> {
        let Value::Object(fields) = self else { return None };
        let field = fields.iter().find(|(key, _)| key.trim().eq_ignore_ascii_case(name));
        field.map(|(_, value)| value).filter(|value| **value != Value::Null)
    }

    /// The items of a list. Where lists are written in braces, `{}` is an empty one.
    pub fn list(&self) -> Option<&[Value]> {
        match self {
            Value::List(items) => Some(items),
            Value::Object(fields) if fields.is_empty() => Some(&[]),
            _ => None,
        }
    }

    pub const fn is_scalar(&self) -> bool {
        !matches!(self, Value::List(_) | Value::Object(_))
    }

    /// A number or a string as text. Null is the empty string, and true is `1`.
    pub fn scalar(&self) -> Option<String> {
        match self {
            Value::Null => Some(String::new()),
            Value::Bool(truth) => Some(u8::from(*truth).to_string()),
            Value::Number(number) => Some(number.to_string()),
            Value::Text(text) => Some(text.clone()),
            Value::List(_) | Value::Object(_) => None,
        }
    }

    /// A list of scalars.
    pub fn scalars(&self) -> Option<Vec<String>> {
        self.list()?.iter().map(Value::scalar).collect()
    }

    /// A list of lists of scalars.
    pub fn matrix(&self) -> Option<Vec<Vec<String>>> {
        self.list()?.iter().map(Value::scalars).collect()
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
        let text = number.to_string();
        Ok(whole_number(&text).map_or(Value::Text(text), Value::Number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).try_collect().map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Value, A::Error> {
        let fields = std::iter::from_fn(|| fields.next_entry().transpose()).try_collect()?;
        Value::object(fields).map_err(|error| de::Error::custom(error.cause))
    }
}
