//! `connect4.Game`.

use connect4_render::Picture;
use connect4_rules::{Cell, Color, Column, Game, MoveError, Outcome};
use connect4_session::words::side;
use numpy::{IntoPyArray, PyArray2, ndarray::Array2};
use pyo3::{exceptions::PyIndexError, prelude::*, types::PyString};

use crate::{arguments, error::value_error};

/// A game of Connect Four.
#[pyclass(name = "Game", module = "connect4")]
#[derive(Debug)]
pub struct PyGame(pub Game);

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(signature = (moves=None, size=None, connect=None, *, starter=None))]
    fn new(
        moves: Option<&Bound<'_, PyAny>>,
        size: Option<&Bound<'_, PyAny>>,
        connect: Option<&Bound<'_, PyAny>>,
        starter: Option<&str>,
    ) -> PyResult<PyGame> {
        let starter = arguments::color("starter", starter.unwrap_or("red"))?;
        let mut game = PyGame(Game::with_starter(arguments::size(size, connect)?, starter));
        match moves {
            None => {}
            Some(text) if text.is_instance_of::<PyString>() => {
                game.0.play_moves(text.extract()?).map_err(value_error)?;
            }
            Some(moves) => moves.try_iter()?.try_for_each(|column| game.play(&column?))?,
        }
        Ok(game)
    }

    /// Drop a disc for the side to move. Columns count from 0.
    fn play(&mut self, column: &Bound<'_, PyAny>) -> PyResult<()> {
        let column = arguments::column(column, self.0.size())?;
        match self.0.play(column) {
            Ok(_) => Ok(()),
            Err(MoveError::Drop(_)) => {
                Err(value_error(format!("column {} is full", column.index())))
            }
            Err(error) => Err(value_error(error)),
        }
    }

    /// Take back the last move, and return its column.
    fn undo(&mut self) -> PyResult<usize> {
        self.0.undo().map(Column::index).ok_or_else(|| PyIndexError::new_err("no move to undo"))
    }

    /// An independent copy, with the same moves to undo.
    fn copy(&self) -> PyGame {
        PyGame(self.0.clone())
    }

    /// The columns that may be played now, counted from 0. There are none once the game is over.
    #[getter]
    fn legal_moves(&self) -> Vec<usize> {
        self.0.legal_moves().map(Column::index).collect()
    }

    /// The columns played so far, counted from 0.
    #[getter]
    fn moves(&self) -> Vec<usize> {
        self.0.moves().iter().map(|column| column.index()).collect()
    }

    /// "red" or "yellow": whose turn it is, or would be if the game had not ended.
    #[getter]
    fn to_move(&self) -> &'static str {
        side(self.0.to_move())
    }

    /// "red" or "yellow", or None for a draw and while the game goes on.
    #[getter]
    fn winner(&self) -> Option<&'static str> {
        match self.0.outcome()? {
            Outcome::Win(winner) => Some(side(winner)),
            Outcome::Draw => None,
        }
    }

    /// Whether the game is won or drawn.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// (width, height). An array of the board has the shape (height, width).
    #[getter]
    fn size(&self) -> (usize, usize) {
        (self.0.size().width(), self.0.size().height())
    }

    /// The number of discs in a line that wins.
    #[getter]
    fn connect(&self) -> usize {
        self.0.size().connect()
    }

    /// The game as the command line writes it, such as "44533", with columns counted from 1.
    #[getter]
    fn notation(&self) -> String {
        self.0.to_string()
    }

    /// The board as a (height, width) array of int8, top row first: 1 red, -1 yellow, 0 empty.
    fn to_numpy<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<i8>> {
        let size = self.0.size();
        let cell = |(row, column): (usize, usize)| {
            let row = connect4_rules::Row::new(size.height() - 1 - row);
            match self.0.board().get(Cell::new(Column::new(column), row)) {
                Some(Color::Red) => 1,
                Some(Color::Yellow) => -1,
                None => 0,
            }
        };
        Array2::from_shape_fn((size.height(), size.width()), cell).into_pyarray(py)
    }

    fn __str__(&self) -> String {
        Picture::new(self.0.board()).to_string()
    }
}
