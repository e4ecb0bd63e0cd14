//! `--size` and `--connect`, which together name one size.

use clap::{ArgMatches, Args, Command, Error, FromArgMatches, error::ErrorKind};
use connect4_rules::{Size, SizeError};

#[derive(Clone, Debug, Args)]
struct Flags {
    /// Width and height of the board; 9x6c5 also gives --connect [default: 7x6]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<(Size, Option<usize>)>,
    /// The length of a winning line, from 3 to 8 [default: 4]
    #[arg(long, value_name = "N")]
    connect: Option<usize>,
}

/// The size, and the length of its line if the text states one.
fn parse_size(text: &str) -> Result<(Size, Option<usize>), SizeError> {
    let size: Size = text.parse()?;
    Ok((size, text.contains(['c', 'C']).then_some(size.connect())))
}

/// The two flags, checked against each other as they are parsed.
#[derive(Clone, Debug)]
pub struct SizeOption {
    pub size: Size,
    /// The size, if `--size` was given.
    pub given: Option<Size>,
    /// The length of a line, if either flag gave it.
    pub given_connect: Option<usize>,
}

impl SizeOption {
    fn from_flags(Flags { size, connect }: Flags) -> Result<SizeOption, String> {
        let (board, in_size) = size.unwrap_or_default();
        if let Some((own, other)) = in_size.zip(connect).filter(|(own, other)| own != other) {
            return Err(format!("--size gives lines of {own}, and --connect lines of {other}"));
        }
        let connect = connect.or(in_size);
        let length = connect.unwrap_or(board.connect());
        let whole = board.with_connect(length).map_err(|error| match error {
            SizeError::ConnectTooLong { .. } => {
                format!("{error}: lower --connect, or give a larger --size")
            }
            _ => format!("--connect {length}: {error}"),
        })?;
        Ok(SizeOption { size: whole, given: size.and(Some(whole)), given_connect: connect })
    }
}

impl FromArgMatches for SizeOption {
    fn from_arg_matches(matches: &ArgMatches) -> Result<SizeOption, Error> {
        SizeOption::from_flags(Flags::from_arg_matches(matches)?)
            .map_err(|cause| Error::raw(ErrorKind::ValueValidation, cause))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        SizeOption::from_arg_matches(matches).map(|updated| *self = updated)
    }
}

impl Args for SizeOption {
    fn augment_args(command: Command) -> Command {
        Flags::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Flags::augment_args_for_update(command)
    }
}
