//! The weights, and their file.
//!
//! The file is [`MAGIC`], a version of four bytes, and then the fields of [`Weights`] in order. Numbers
//! are little-endian.

use std::{
    fmt,
    ops::Deref,
    sync::{Arc, LazyLock},
};

use bytemuck::{Pod, Zeroable};
use connect4_rules::Size;

use crate::features::FEATURES;

const MAGIC: &[u8; 12] = b"\x89C4NETWORK\r\n";
const VERSION: u32 = 1;

/// Sixteen numbers, which fill one vector.
pub type Chunk = [i16; 16];

/// For each feature, two chunks of values and two of gates, in units of 1/64.
pub type Table = [[[i8; 16]; 4]; FEATURES];

/// A layer with so many inputs, and so many chunks of outputs.
#[derive(Clone, Copy, Zeroable)]
#[repr(C)]
pub struct Dense<const INPUTS: usize, const CHUNKS: usize> {
    /// In units of 1/8192.
    pub weights: [[Chunk; CHUNKS]; INPUTS],
    /// In units of 1/2048.
    pub biases: [Chunk; CHUNKS],
}

#[expect(unsafe_code, reason = "the derive does not take generic types")]
// SAFETY: all fields are arrays of `i16`, so there is no padding and every bit pattern is valid.
unsafe impl<const INPUTS: usize, const CHUNKS: usize> Pod for Dense<INPUTS, CHUNKS> {}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct Weights {
    pub features: Table,
    /// One for when the other side is to move, and one for the last side.
    pub column: [Dense<64, 4>; 2],
    pub board: Dense<128, 4>,
    pub query: Dense<64, 4>,
    pub hidden: Dense<64, 2>,
    /// Its first three outputs are a win, a draw and a loss.
    pub outcome: Dense<32, 1>,
}

/// The weights of the learned evaluation. Clones share them.
#[derive(Clone)]
pub struct Network(Source<Weights>);

pub(crate) enum Source<W: 'static> {
    /// It is read when it is first used, so that a program that does without it does not wait for it.
    Standard(&'static LazyLock<Box<W>>),
    Read(Arc<W>),
}

impl<W> Clone for Source<W> {
    fn clone(&self) -> Source<W> {
        match self {
            Source::Standard(weights) => Source::Standard(weights),
            Source::Read(weights) => Source::Read(weights.clone()),
        }
    }
}

impl<W> Deref for Source<W> {
    type Target = W;

    fn deref(&self) -> &W {
        match self {
            Source::Standard(weights) => weights,
            Source::Read(weights) => weights,
        }
    }
}

/// Why bytes are not a network.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetworkError {
    /// They do not begin as a network does.
    #[error("it is not a connect4 network")]
    NotANetwork,
    /// They are for another arrangement of layers.
    #[error("the network has version {0}, and this connect4 reads version {VERSION}")]
    Version(u32),
    /// There are too few or too many.
    #[error("the network is cut short or damaged")]
    Length,
}

impl Network {
    /// The network that comes with the crate.
    pub fn standard() -> Network {
        static WEIGHTS: LazyLock<Box<Weights>> = LazyLock::new(|| {
            read(MAGIC, include_bytes!("../standard.network")).expect("it is whole")
        });
        Network(Source::Standard(&WEIGHTS))
    }

    /// The network in the bytes of a file that the trainer wrote.
    ///
    /// # Errors
    /// If they are not a whole network of this version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, NetworkError> {
        Ok(Network(Source::Read(read::<Weights>(MAGIC, bytes)?.into())))
    }

    /// Whether it knows the game on a board of `size`, which it does for lines of four.
    pub const fn plays(&self, size: Size) -> bool {
        size.connect() == Size::STANDARD.connect()
    }

    pub(crate) fn weights(&self) -> &Weights {
        &self.0
    }
}

/// The weights in a file. They are a [`Table`], and then numbers of 16 bits.
pub(crate) fn read<W: Pod>(magic: &[u8], bytes: &[u8]) -> Result<Box<W>, NetworkError> {
    let rest = bytes.strip_prefix(magic).ok_or(NetworkError::NotANetwork)?;
    let (version, rest) = rest.split_first_chunk().ok_or(NetworkError::Length)?;
    match u32::from_le_bytes(*version) {
        VERSION if rest.len() == size_of::<W>() => {}
        VERSION => return Err(NetworkError::Length),
        other => return Err(NetworkError::Version(other)),
    }
    let mut weights: Box<W> = bytemuck::zeroed_box();
    let own = bytemuck::bytes_of_mut(&mut *weights);
    own.copy_from_slice(rest);
    let dense: &mut [i16] = bytemuck::cast_slice_mut(&mut own[size_of::<Table>()..]);
    dense.iter_mut().for_each(|weight| *weight = i16::from_le(*weight));
    Ok(weights)
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").finish_non_exhaustive()
    }
}
