//! What is said about a player's progress.

use connect4_messages::{Message, message};

use super::{Practice, Rating};

/// "Your rating is now 1032 (+32)."
pub fn change(before: Rating, after: Rating) -> Message {
    let change = format!("{:+}", i32::from(after.value()) - i32::from(before.value()));
    message!("rating-change", rating = number(after), change)
}

/// "1032", or "1032?" if it is provisional.
pub fn number(rating: Rating) -> Message {
    message!("rating", rating = rating.value().to_string(), provisional = rating.is_provisional())
}

/// "After 12 rated games, about as strong as level 5.", for the ratings after each of them.
pub fn games(ratings: &[(u64, Rating)]) -> Message {
    let level = ratings.last().map(|(_, rating)| rating.level());
    message!("progress-games", count = ratings.len(), level)
}

/// "After 12 puzzles."
pub fn puzzles(ratings: &[(u64, Rating)]) -> Message {
    message!("progress-puzzles", count = ratings.len())
}

/// "Missing a win in one: 4 times".
pub fn weakness(practice: Practice, count: usize) -> Message {
    let theme = match practice {
        Practice::Openings => "openings",
        Practice::Puzzles(theme) => theme.name(),
    };
    message!("progress-weakness", theme, count)
}
