//! The table of results, a row at a time.

use std::{
    io::{self, Write},
    time::Duration,
};

use connect4_output::Output;
use connect4_rules::text::printable;
use serde_json::json;

use super::scorecard::Scorecard;

const HEADINGS: [&str; 8] =
    ["file", "solver", "positions", "wrong", "seconds", "nodes", "nodes/s", "ratio"];

/// What is known of a solver's work, besides its time.
pub enum Effort {
    /// Our own solver searched so many nodes.
    Nodes(u64),
    /// A peer reports no nodes, and is compared with the time that we took.
    Against(Duration),
}

/// Writes rows as a table, or as one JSON object each.
#[derive(Debug)]
pub struct ResultsWriter {
    pub output: Output,
    json: bool,
    has_headings: bool,
    file_width: usize,
    solver_width: usize,
}

impl ResultsWriter {
    /// The names of the `files` and `solvers` to come set the widths of the columns.
    pub fn new<'a>(
        output: Output,
        json: bool,
        files: impl Iterator<Item = &'a str>,
        solvers: impl Iterator<Item = &'a str>,
    ) -> ResultsWriter {
        let width = |name: &str| name.chars().count();
        let file_width = files.map(width).fold(width(HEADINGS[0]), usize::max);
        let solver_width = solvers.map(width).fold(width(HEADINGS[1]), usize::max);
        ResultsWriter { output, json, has_headings: false, file_width, solver_width }
    }

    /// Writes and flushes the row of `scorecard`.
    pub fn add(&mut self, scorecard: Scorecard, time: Duration, effort: Effort) -> io::Result<()> {
        let Scorecard { ref file, ref solver, positions, wrong, bar } = scorecard;
        drop(bar);
        let (nodes, ratio) = match effort {
            Effort::Nodes(nodes) => (Some(nodes), None),
            Effort::Against(own_time) => (None, Some(time.div_duration_f64(own_time))),
        };
        let seconds = time.as_secs_f64();
        let speed = nodes.map(|nodes| (nodes as f64 / seconds).round() as u64);
        if self.json {
            let object = json!({
                "file": file, "solver": solver, "positions": positions, "wrong": wrong,
                "seconds": seconds, "nodes": nodes, "nodes_per_second": speed, "ratio": ratio,
            });
            writeln!(self.output, "{object}")?;
        } else {
            if !std::mem::replace(&mut self.has_headings, true) {
                self.write_cells(HEADINGS.map(str::to_owned))?;
            }
            let or_dash = |cell: Option<String>| cell.unwrap_or_else(|| "-".to_owned());
            self.write_cells([
                printable(file),
                printable(solver),
                positions.to_string(),
                wrong.to_string(),
                format!("{seconds:.4}"),
                or_dash(nodes.map(|nodes| nodes.to_string())),
                or_dash(speed.map(|speed| speed.to_string())),
                or_dash(ratio.map(|ratio| format!("{ratio:.2}"))),
            ])?;
        }
        self.output.flush()
    }

    fn write_cells(&mut self, cells: [String; 8]) -> io::Result<()> {
        let [file, solver, positions, wrong, seconds, nodes, speed, ratio] = cells;
        let ResultsWriter { file_width, solver_width, .. } = *self;
        write!(self.output, "{file:file_width$}  {solver:solver_width$} {positions:>10}")?;
        writeln!(self.output, " {wrong:>6} {seconds:>10} {nodes:>12} {speed:>10} {ratio:>7}")
    }
}
