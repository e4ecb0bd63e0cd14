//! Wording a message.

use std::{fmt, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::{Argument, Message};

/// The name of each folder of `locales`, and the text of its files.
const LOCALES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// It is apart from `LOCALES`, so that a program that speaks only English links no other language.
static ENGLISH: LazyLock<Language> = LazyLock::new(|| {
    let source = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));
    Language::new("en", source).expect("the tests parse the catalogue")
});

/// The catalogue in one language.
pub struct Language(FluentBundle<FluentResource>);

/// Why a [`Language`] could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LanguageError {
    /// The tag is malformed, or has no catalogue.
    #[error("{0:?} is no known language")]
    Unknown(String),
    /// The text is not Fluent, or defines an id twice.
    #[error("the catalogue is not valid: {0}")]
    Invalid(String),
}

impl Language {
    /// The language of the folder `tag` in `locales`, such as `en`.
    pub fn embedded(tag: &str) -> Result<Language, LanguageError> {
        let locale = LOCALES.iter().find(|(folder, _)| *folder == tag);
        Language::new(tag, locale.ok_or_else(|| LanguageError::Unknown(tag.to_owned()))?.1)
    }

    /// The language whose plural rules are those of `tag`, and whose Fluent text is `source`.
    pub fn new(tag: &str, source: &str) -> Result<Language, LanguageError> {
        let locale: unic_langid::LanguageIdentifier =
            tag.parse().map_err(|_| LanguageError::Unknown(tag.to_owned()))?;
        let resource = FluentResource::try_new(source.to_owned())
            .map_err(|(_, errors)| LanguageError::Invalid(errors[0].to_string()))?;
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        bundle.set_use_isolating(false);
        bundle
            .add_resource(resource)
            .map_err(|errors| LanguageError::Invalid(errors[0].to_string()))?;
        Ok(Language(bundle))
    }

    /// `message` in this language, or else in English. If neither can word it, this is its id.
    pub fn word(&self, message: &Message) -> String {
        let args = message.args.0.iter().map(|(name, argument)| {
            let value: FluentValue = match argument {
                Argument::Number(number) => number.into(),
                Argument::Text(text) => text.as_str().into(),
                Argument::Message(inner) => self.word(inner).into(),
            };
            (name.as_ref(), value)
        });
        let (id, args) = (message.id(), args.collect());
        self.format(id, &args).or_else(|| ENGLISH.format(id, &args)).unwrap_or_else(|| id.into())
    }

    fn format(&self, id: &str, args: &FluentArgs) -> Option<String> {
        let (pattern, mut errors) = (self.0.get_message(id)?.value()?, Vec::new());
        let text = self.0.format_pattern(pattern, Some(args), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Language").field(&self.0.locales[0].to_string()).finish()
    }
}

/// Words it in English.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&ENGLISH.word(self))
    }
}
