//! The catalogue against each `message!` in the workspace.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use connect4_messages::Language;
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

type Names = BTreeSet<String>;

/// An entry of the catalogue, with what it refers to.
#[derive(Default)]
struct Definition {
    is_for_site: bool,
    is_for_terminal: bool,
    variables: Names,
    messages: Names,
    /// The keys by which it selects, apart from the plurals, which differ between languages.
    keys: Names,
}

impl Definition {
    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) =
                expression;
            self.read_inline(inline);
            if let Expression::Select { variants, .. } = expression {
                for variant in variants {
                    self.read(&variant.value);
                    if let VariantKey::Identifier { name } = variant.key
                        && !["one", "other"].contains(&name)
                    {
                        self.keys.insert(name.into());
                    }
                }
            }
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => {
                _ = self.messages.insert(id.name.into())
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|inline| self.read_inline(inline));
            }
            _ => {}
        }
    }
}

fn files(folder: &str, extension: &str) -> impl Iterator<Item = (PathBuf, String)> {
    let entries = WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).into_iter();
    let entries = entries.filter_entry(|entry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "target" || name == "node_modules")
    });
    entries
        .map(|entry| entry.unwrap().into_path())
        .filter(move |path| path.extension().is_some_and(|found| found == extension))
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

fn catalogue(tag: &str) -> BTreeMap<String, Definition> {
    let mut catalogue = BTreeMap::new();
    for (path, text) in files(&format!("locales/{tag}"), "ftl") {
        let name = path.file_name().unwrap().to_string_lossy();
        let [is_for_site, is_for_terminal] = ["site", "terminal"].map(|it| name.starts_with(it));
        let resource = fluent_syntax::parser::parse(text.as_str());
        for entry in resource.unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}")).body {
            let Entry::Message(message) = entry else { continue };
            let (id, mut definition) = (
                message.id.name,
                Definition { is_for_site, is_for_terminal, ..Definition::default() },
            );
            message.value.iter().for_each(|pattern| definition.read(pattern));
            assert!(catalogue.insert(id.to_owned(), definition).is_none(), "{id} is there twice");
        }
    }
    catalogue
}

/// The entry `id` and all that it refers to.
fn reached(catalogue: &BTreeMap<String, Definition>, id: &str) -> Names {
    let definition = catalogue.get(id).unwrap_or_else(|| panic!("{id} is not in the catalogue"));
    let others = definition.messages.iter().flat_map(|other| reached(catalogue, other));
    others.chain([id.to_owned()]).collect()
}

/// Adds the ids and the names of the arguments of each `message!` in `code`.
fn find_calls(code: TokenStream, calls: &mut Vec<(Names, Names)>) {
    let tokens = Vec::from_iter(code);
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        find_calls(group.stream(), calls);
        if let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..index]
            && name == "message"
            && bang.as_char() == '!'
            && !group.stream().to_string().starts_with('@')
        {
            let inside = Vec::from_iter(group.stream());
            let mut parts = inside.split(|token| token.to_string() == ",");
            let id = TokenStream::from_iter(parts.next().unwrap().to_vec()).to_string();
            let ids = id.split('"').skip(1).step_by(2).map(String::from).collect();
            calls.push((ids, parts.filter_map(|part| Some(part.first()?.to_string())).collect()));
        }
    }
}

#[test]
fn every_message_is_in_the_catalogue_with_its_arguments_and_every_entry_is_used() {
    let (catalogue, mut used) = (catalogue("en"), Names::new());
    for (path, text) in files("../..", "rs").filter(|(_, text)| text.contains("message!")) {
        let is_site = path.components().any(|part| part.as_os_str() == "web");
        let mut calls = Vec::new();
        find_calls(text.parse().unwrap(), &mut calls);
        for (ids, arguments) in calls {
            assert!(!ids.is_empty(), "{path:?} has a message whose id is no literal");
            let entries: Names = ids.iter().flat_map(|id| reached(&catalogue, id)).collect();
            let variables = entries.iter().flat_map(|id| catalogue[id].variables.clone());
            assert_eq!(arguments, variables.collect(), "the arguments of {ids:?} in {path:?}");
            let is_embedded = entries.iter().all(|id| !catalogue[id].is_for_site);
            assert!(is_embedded || is_site, "only the site can word {ids:?} of {path:?}");
            used.extend(entries);
        }
    }
    let unused = catalogue.iter().filter(|(id, entry)| !entry.is_for_site && !used.contains(*id));
    assert_eq!(Vec::from_iter(unused.map(|(id, _)| id)), [""; 0], "unused entries");
}

#[test]
fn every_language_has_all_that_the_site_says_with_the_arguments_and_cases_of_english() {
    let parts = |catalogue: &BTreeMap<String, Definition>, id: &str| -> Names {
        let entries = reached(catalogue, id).into_iter().map(|id| &catalogue[&id]);
        entries
            .flat_map(|it| {
                it.variables.iter().map(|name| format!("${name}")).chain(it.keys.clone())
            })
            .collect()
    };
    let english = catalogue("en");
    for folder in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("locales")).unwrap() {
        let tag = folder.unwrap().file_name().into_string().unwrap();
        Language::embedded(&tag).unwrap();
        let translated = catalogue(&tag);
        for (id, _) in english.iter().filter(|(_, entry)| !entry.is_for_terminal) {
            assert_eq!(parts(&translated, id), parts(&english, id), "{tag}: {id}");
        }
    }
}
