//! Messages as data: plain values in JSON, and tagged ones in a binary format, which needs the tags.

use std::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{MapAccess, Visitor},
};

use crate::message::{Argument, Arguments, Message};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Argument", untagged)]
enum Plain {
    Number(i32),
    Text(String),
    Message(Message),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Argument")]
enum Tagged {
    Number(i32),
    Text(String),
    Message(Message),
}

impl Serialize for Argument {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if to.is_human_readable() {
            Plain::serialize(self, to)
        } else {
            Tagged::serialize(self, to)
        }
    }
}

impl<'de> Deserialize<'de> for Argument {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Argument, D::Error> {
        if from.is_human_readable() { Plain::deserialize(from) } else { Tagged::deserialize(from) }
    }
}

impl Serialize for Arguments {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl<'de> Deserialize<'de> for Arguments {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Arguments, D::Error> {
        from.deserialize_map(Arguments(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Arguments {
    type Value = Arguments;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("arguments by name")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Arguments, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}
