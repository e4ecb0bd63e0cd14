//! From the lines of an input to its records.
//!
//! [`recognize`] names the form of the input once, and [`records`] hands each line to the code for
//! that form.

mod captions;
mod long_list;
mod move_lines;
mod parts;
mod pictures;
mod preamble;
mod recognize;
pub mod records;
mod short_lines;
mod value_text;
mod values;
