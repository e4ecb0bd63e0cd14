//! Samples as the arrays that `model.py` takes, so that the features are written only once.
//!
//! A batch is arrays of little-endian 32-bit integers, each after its length. Their order is that of
//! the fields of `Batch` in `model.py` or `guide.py`.

use std::{cmp::Reverse, io::Write};

use connect4_ai::{RandomPositions, Verdict};
use connect4_network::features::{Features, is_last_to_move};
use connect4_rules::Position;
use itertools::Itertools;

use crate::{
    costs::{Costs, Trial},
    roots,
    sample::{Sample, WIDTH, certain, is_quiet},
};

/// The chances are sent in so many parts.
const PARTS: f32 = 1e6;

/// The cells of `positions` as three arrays, with room for `width` columns in each.
fn boards(positions: impl Iterator<Item = Position>, width: usize) -> [Vec<i32>; 3] {
    let (mut cells, mut columns) = (Vec::new(), Vec::new());
    for (index, position) in positions.enumerate() {
        let features = Features::new(&position);
        for column in position.legal_moves() {
            let start = cells.len();
            cells.extend(features.cells(column.index()));
            columns.push((index * width + column.index(), start..cells.len()));
        }
    }
    // With the longest columns first, those that reach each height are a prefix.
    columns.sort_by_key(|(_, cells)| Reverse(cells.len()));
    let (mut features, mut counts) = (Vec::new(), Vec::new());
    for height in (1..=columns[0].1.len()).rev() {
        let reaching = columns.partition_point(|(_, cells)| cells.len() >= height);
        let own = columns[..reaching].iter().flat_map(|(_, own)| cells[own.end - height]);
        features.extend(own.map(i32::from));
        counts.push(reaching as i32);
    }
    [features, counts, columns.iter().map(|&(place, _)| place as i32).collect()]
}

fn write_arrays(
    arrays: impl IntoIterator<Item = Vec<i32>>,
    out: &mut impl Write,
) -> std::io::Result<()> {
    arrays.into_iter().try_for_each(|array| {
        let numbers = [array.len() as i32].into_iter().chain(array);
        out.write_all(&numbers.flat_map(i32::to_le_bytes).collect_vec())
    })
}

/// A batch for the evaluation.
pub fn write(mut samples: Vec<Sample>, out: &mut impl Write) -> std::io::Result<()> {
    samples.sort_by_key(|sample| is_last_to_move(&sample.position));
    let boards = boards(samples.iter().map(|it| it.position), WIDTH);
    let each = |numbers: fn(&Sample) -> Vec<i32>| samples.iter().flat_map(numbers).collect_vec();
    let sides = each(|it| vec![is_last_to_move(&it.position).into()]);
    let safe = each(|it| {
        let mut safe = vec![0; WIDTH];
        it.position.non_losing_moves().iter().for_each(|cell| safe[cell.column().index()] = 1);
        safe
    });
    let outcomes = each(|Sample { chances, .. }| {
        [chances.win, chances.draw, chances.loss].map(|it| (it * PARTS) as i32).into()
    });
    let policy = each(|it| it.policy.map(i32::from).into());
    write_arrays(boards.into_iter().chain([sides, safe, outcomes, policy]), out)
}

/// A batch for the guide.
pub fn write_costs(mut samples: Vec<&Costs>, out: &mut impl Write) -> std::io::Result<()> {
    samples.sort_by_key(|it| it.context().phase);
    let boards = boards(samples.iter().map(|it| it.position), roots::WIDTH);
    let contexts = samples.iter().map(|it| it.context());
    let contexts = contexts.flat_map(|it| [it.phase, it.horizon, it.slack]).map(|it| it as i32);
    let mut trials = vec![[0; 3]; samples.len() * roots::WIDTH];
    for (sample, row) in samples.iter().zip(trials.chunks_mut(roots::WIDTH)) {
        for &Trial { column, rank, nodes, reaches } in &sample.trials {
            row[column.index()] = [reaches.map_or(3, |it| 1 + i32::from(it)), nodes as i32, rank];
        }
    }
    write_arrays(boards.into_iter().chain([contexts.collect(), trials.concat()]), out)
}

/// Writes a batch without labels, and to standard error the grid of each position in it.
pub fn write_examples(out: &mut impl Write) -> std::io::Result<()> {
    let of_size = |size: &str| {
        let games = RandomPositions::new(size.parse().expect("the size is valid"), 2..=24, 1);
        games.filter_map(|game| game.position().filter(is_quiet)).take(8)
    };
    let positions = ["7x6", "8x8", "9x7", "10x9", "5x10"].into_iter().flat_map(of_size);
    let positions =
        positions.sorted_by_key(is_last_to_move).inspect(|position| eprintln!("{position}"));
    let sample =
        |position| Sample { position, chances: certain(Verdict::Draw), policy: [0; WIDTH] };
    write(positions.map(sample).collect(), out)
}
