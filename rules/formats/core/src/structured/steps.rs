//! The items of a list as the moves of a game.

use itertools::Itertools;

use crate::{
    context::Context,
    move_list::{
        MoveList, Step, WIDEST,
        fields::{Roles, Unnamed},
        sentences::{self, Sentence},
    },
    moves,
    options::Options,
    plain::is_digits,
    statement::{Statement, keys},
    value::Value,
};

/// Whether the items of a list are moves.
#[derive(Debug)]
pub enum Found {
    /// They are, and this is the context that their other fields add to.
    Game(Vec<Step>, Context),
    /// They are legal both as the moves of one game and as a position each.
    Doubt,
    No,
}

/// Decides about a list that may also be a list of positions.
pub fn find(items: &[Value], context: &Context) -> Found {
    if let Some((steps, context)) =
        of_objects(items, context).or_else(|| of_sentences(items, context))
    {
        return Found::Game(steps, context);
    }
    let Some((tuples, unnamed)) = of_tuples(items, context) else { return Found::No };
    let are_positions =
        || tuples.iter().all(|tuple| moves::read(&tuple.join(","), context).is_ok());
    let is_legal =
        || tuples.len() >= 4 && MoveList::read_one(unnamed.steps.clone(), context).is_ok();
    match (unnamed.is_certain(context), is_legal()) {
        (false, false) => Found::No,
        (false, true) if are_positions() => Found::Doubt,
        _ => Found::Game(unnamed.steps, context.clone()),
    }
}

/// The steps of a list that is known to be one position.
pub fn of_one_game(items: &[Value], context: &Context) -> Option<(Vec<Step>, Context)> {
    let tuples = || Some((of_tuples(items, context)?.1.steps, context.clone()));
    of_objects(items, context).or_else(|| of_sentences(items, context)).or_else(tuples)
}

/// The move that `object` describes, if it describes one.
pub fn of_record(object: &Value, context: &Context) -> Option<Step> {
    of_object(object, false, context)
}

fn of_object(object: &Value, is_in_list: bool, context: &Context) -> Option<Step> {
    let Value::Object(fields) = object else { return None };
    let is_long = |position: &Value| position.scalar().is_none_or(|text| text.len() > 2);
    if ["position", "moves", "board"].iter().filter_map(|key| object.get(key)).any(is_long) {
        return None;
    }
    // An event of a log may keep its details in an object of their own.
    let nested = fields.iter().flat_map(|(key, value)| match value {
        Value::Object(inner) => {
            inner.iter().map(|(name, value)| (format!("{key} {name}"), value)).collect()
        }
        _ => Vec::new(),
    });
    let own = fields.iter().map(|(key, value)| (key.clone(), value));
    let (keys, values): (Vec<_>, Vec<_>) =
        own.chain(nested).map(|(key, value)| (key, value.scalar().unwrap_or_default())).unzip();
    // A column that is off the board must make the game illegal, and not pass for another event.
    let widest = Context::new(Options { size: Some(WIDEST), ..context.options });
    let step =
        |is_in_list, context| Some(Roles::find(&keys, &values, is_in_list, context)?.step(&values));
    step(is_in_list, context)
        .or_else(|| step(false, &widest).filter(|step| is_digits(&step.column)))
}

/// What the fields of a step's object say about the rules. Its player is not the side to move.
pub fn rules_in(object: &Value) -> Vec<Statement> {
    let Value::Object(fields) = object else { return Vec::new() };
    keys::in_object(fields).into_iter().filter(Statement::is_about_the_rules).collect()
}

fn of_objects(items: &[Value], context: &Context) -> Option<(Vec<Step>, Context)> {
    // A few other events may come first, but a long list of positions is not searched to its end.
    let head =
        items.iter().take(4).take_while(|item| matches!(item, Value::Object(_))).collect_vec();
    let context = context.with(head.iter().flat_map(|item| rules_in(item)).dedup());
    head.iter().find_map(|item| of_object(item, true, &context))?;
    let steps =
        |is_in_list| items.iter().map(|item| of_object(item, is_in_list, &context)).collect_vec();
    let is_whole = |steps: &Vec<Option<Step>>| steps.iter().flatten().count() == items.len().max(4);
    let steps = Some(steps(true)).filter(is_whole).unwrap_or_else(|| steps(false));
    let (first, model) =
        steps.iter().find_position(|step| step.is_some()).map(|(at, _)| (at, &items[at]))?;
    let is_mostly_moves = steps.iter().flatten().count() * 2 >= items.len();
    // Events before the first move are no gap, unless they have the fields of a move.
    let lost = items[..first].iter().any(|item| have_same_keys(item, model));
    let lost = lost.then(|| Step { is_player_named: true, ..Step::default() });
    let steps =
        lost.into_iter().chain(steps.into_iter().skip(first).map(Option::unwrap_or_default));
    is_mostly_moves.then(|| (steps.collect(), context))
}

fn have_same_keys(one: &Value, other: &Value) -> bool {
    let (Value::Object(one), Value::Object(other)) = (one, other) else { return false };
    one.iter().map(|(key, _)| key).eq(other.iter().map(|(key, _)| key))
}

fn of_sentences(items: &[Value], context: &Context) -> Option<(Vec<Step>, Context)> {
    let size = context.size();
    let sentence = |item: &Value| match item {
        Value::Text(text) if moves::read(text, context).is_err() => Some(Sentence::new(text, size)),
        _ => None,
    };
    let sentences = items.iter().map(sentence).collect::<Option<Vec<_>>>()?;
    let is_log = sentences::is_log(&sentences) && !sentences.iter().any(Sentence::is_irregular);
    is_log.then(|| {
        (sentences.into_iter().flat_map(|sentence| sentence.steps).collect(), context.clone())
    })
}

fn of_tuples(items: &[Value], context: &Context) -> Option<(Vec<Vec<String>>, Unnamed)> {
    let tuples = items.iter().map(Value::scalars).collect::<Option<Vec<_>>>()?;
    // So few symbols in as many lists as there are columns are stacks of discs, or a small board.
    let symbols = tuples.iter().flatten().unique().count();
    let may_be_board = symbols <= 2 && tuples.len() == context.size().width()
        || symbols <= 3 && tuples.iter().any(|tuple| tuple.len() >= 4);
    let unnamed =
        Unnamed::find(&tuples, context).filter(|_| !may_be_board || context.options.is_one_game)?;
    Some((tuples, unnamed))
}
