//! Reading a book, or a proof that serves as one, from its file.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::Context;
use connect4_ai::{Book, BookError, Size, Solver};
use connect4_solver::{Proof, ProofError};

/// This many bytes are enough to tell a book from anything else.
const PREFIX_BYTES: u64 = 64;

/// What `--book` may name.
#[derive(Clone, Debug)]
pub enum Reference {
    /// Scores of openings.
    Book(Book),
    /// The way to one outcome.
    Proof(Proof),
}

impl Reference {
    /// Reads the file, and checks its structure and checksum.
    pub fn load(path: &Path) -> anyhow::Result<Reference> {
        let read = || Reference::from_bytes(read_bytes(File::open(path))?);
        read().with_context(|| format!("cannot use the book {}", path.display()))
    }

    /// As [`Reference::load`], for the bytes of a file.
    pub fn from_bytes(bytes: Vec<u8>) -> anyhow::Result<Reference> {
        match read_proof_text(&bytes) {
            Err(ProofError::NotAProof) => Ok(Reference::Book(Book::from_bytes(bytes)?)),
            proof => Ok(Reference::Proof(proof?)),
        }
    }

    /// The board that it is for.
    pub fn size(&self) -> Size {
        match self {
            Reference::Book(book) => book.size(),
            Reference::Proof(proof) => proof.position().size(),
        }
    }

    /// The bytes of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        match self {
            Reference::Book(book) => book.as_bytes().to_vec(),
            Reference::Proof(proof) => proof.to_string().into_bytes(),
        }
    }

    /// A solver that shares the table of `solver`, and consults this.
    pub fn given_to(self, solver: &Solver) -> Solver {
        match self {
            Reference::Book(book) => solver.with_book(book),
            Reference::Proof(proof) => solver.with_proof(proof),
        }
    }
}

/// Reads a book, and checks its structure and checksum.
pub fn load(path: &Path) -> anyhow::Result<Book> {
    read(File::open(path)).with_context(|| format!("cannot use the book {}", path.display()))
}

pub fn read(opened: io::Result<File>) -> anyhow::Result<Book> {
    Ok(Book::from_bytes(read_bytes(opened)?)?)
}

/// Reads a proof, and checks its tree and checksum.
pub fn read_proof(opened: io::Result<File>) -> anyhow::Result<Proof> {
    Ok(read_proof_text(&read_bytes(opened)?)?)
}

fn read_proof_text(bytes: &[u8]) -> Result<Proof, ProofError> {
    encoding_rs::UTF_8.decode(bytes).0.parse()
}

fn read_bytes(opened: io::Result<File>) -> io::Result<Vec<u8>> {
    let (mut file, mut bytes) = (opened?, Vec::new());
    (&mut file).take(PREFIX_BYTES).read_to_end(&mut bytes)?;
    // Any other file may be huge or endless, so the rest of it is not read.
    if !matches!(Book::from_bytes(bytes.clone()), Err(BookError::NotABook))
        || !matches!(read_proof_text(&bytes), Err(ProofError::NotAProof))
    {
        file.read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// The book at `path`, or else the built-in one.
pub fn load_or_standard(path: Option<&Path>) -> anyhow::Result<Book> {
    path.map_or_else(|| Ok(Book::standard()), load)
}
