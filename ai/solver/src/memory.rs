//! The size of a solver's table, as a user writes it.

/// The table of a front end that solves batches.
pub const DEFAULT_MEMORY: &str = "128M";

/// Reads a whole number and a binary unit, such as `64M`, as a number of bytes.
pub fn parse_memory(text: &str) -> Result<usize, String> {
    let malformed = || "write a whole number and a unit, such as 512K, 64M or 2G".to_owned();
    let (number, unit) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).ok_or_else(malformed)?);
    let shift = match unit.trim().to_ascii_uppercase().as_str() {
        "K" | "KB" | "KIB" => 10,
        "M" | "MB" | "MIB" => 20,
        "G" | "GB" | "GIB" => 30,
        "T" | "TB" | "TIB" => 40,
        _ => return Err(malformed()),
    };
    let number: u64 = number.parse().map_err(|_| malformed())?;
    match number.checked_mul(1 << shift).and_then(|bytes| usize::try_from(bytes).ok()) {
        Some(0) => Err("the table needs at least 1K".to_owned()),
        Some(bytes) => Ok(bytes),
        None => Err("that is more memory than this machine can address".to_owned()),
    }
}
