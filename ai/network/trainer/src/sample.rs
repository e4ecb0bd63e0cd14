//! A labelled position, and the files of them. They are scratch data, and no stored format.

use std::{fs, path::Path};

use anyhow::Context;
use connect4_ai::Verdict;
use connect4_network::Chances;
use connect4_rules::Position;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// No board of the training is wider.
pub const WIDTH: usize = 10;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Sample {
    pub position: Position,
    /// For the side to move.
    #[serde(with = "points_and_draw")]
    pub chances: Chances,
    /// Each column's share of the choice, in 255ths. They are all 0 if the choice does not matter.
    pub policy: [u8; WIDTH],
}

/// Whether a search would ask the network about `position`: the rules leave it a choice of moves.
pub fn is_quiet(position: &Position) -> bool {
    !position.can_win_next() && position.non_losing_moves().len() > 1
}

/// The chances of a proved outcome.
pub fn certain(verdict: Verdict) -> Chances {
    let [win, draw, loss] =
        [Verdict::Win, Verdict::Draw, Verdict::Loss].map(|it| (it == verdict).into());
    Chances { win, draw, loss }
}

/// The mean of `chances`, each with its weight.
pub fn mean(chances: impl IntoIterator<Item = (Chances, f32)>) -> Chances {
    let [win, draw, loss] =
        chances.into_iter().fold([0.0; 3], |[win, draw, loss], (it, weight)| {
            [win + weight * it.win, draw + weight * it.draw, loss + weight * it.loss]
        });
    let total = win + draw + loss;
    Chances { win: win / total, draw: draw / total, loss: loss / total }
}

/// `weights` in 255ths of their sum.
pub fn shares(weights: [f32; WIDTH]) -> [u8; WIDTH] {
    let total = weights.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    weights.map(|weight| (255.0 * weight / total).round() as u8)
}

/// The file appears whole or not at all.
pub fn write(path: &Path, samples: &[impl Serialize]) -> anyhow::Result<()> {
    let draft = path.with_extension("draft");
    fs::write(&draft, postcard::to_allocvec(samples)?)
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}

pub fn read<T: DeserializeOwned>(path: &Path) -> anyhow::Result<Vec<T>> {
    let samples = || anyhow::Ok(postcard::from_bytes(&fs::read(path)?)?);
    samples().with_context(|| format!("cannot read {}", path.display()))
}

mod points_and_draw {
    use super::*;

    pub fn serialize<S: serde::Serializer>(chances: &Chances, to: S) -> Result<S::Ok, S::Error> {
        (chances.points(), chances.draw).serialize(to)
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Chances, D::Error> {
        let (points, draw) = <(f32, f32)>::deserialize(from)?;
        Ok(Chances::from_points(points, draw))
    }
}
