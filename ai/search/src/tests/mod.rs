//! Every rule of the search, and the search as a whole, against plain minimax.

mod oracle;
mod rules;
mod solving;
mod table;
