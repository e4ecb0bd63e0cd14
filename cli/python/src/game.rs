//! `connect4.Game`.

use std::hash::{DefaultHasher, Hash, Hasher};

use connect4_rules::{Board, Color, Column, DropError, Game, MoveError, Outcome, Size};
use connect4_session::{Marks, labels, words::side};
use numpy::{IntoPyArray, PyArray2, PyArray3};
use pyo3::{
    exceptions::PyIndexError,
    prelude::*,
    types::{PyBytes, PyMapping, PySet, PyString, PyType},
};

use crate::{
    answers, arguments, coach,
    error::{type_error, value_error},
    pickle::{self, Reduced},
    picture, planes,
    solver::PySolver,
};

/// A game of Connect Four, on a board of any size.
///
/// `moves` is a move string, whose columns count from 1, or a sequence of ints, which count
/// from 0: Game("44533") is Game([3, 3, 4, 2, 2]). A game's `notation` works too. For pictures,
/// arrays and observations, use `connect4.read`.
///
/// `size` is (width, height), by default (7, 6), and `connect` is the length of a winning line, by
/// default 4. `starter` drops the first disc, and is "red" by default.
///
/// Two games are equal if they have the same board, line length and side to move, whatever moves
/// led there. Playing changes the hash, so put a copy in a set or a dict.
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
        let starter = starter.map(|starter| arguments::color("starter", starter)).transpose()?;
        let text = moves.and_then(|moves| moves.cast::<PyString>().ok());
        let text = text.map(|text| text.to_str()).transpose()?;
        if let Some(grid) = text.filter(|text| is_one_line_grid(text)) {
            return from_grid(grid, size, connect, starter).map(PyGame);
        }
        let size = arguments::size(size, connect)?;
        let mut game = PyGame(Game::with_starter(size, starter.unwrap_or(Color::Red)));
        match (text, moves) {
            (Some(text), _) => game.0.play_moves(text).map_err(value_error)?,
            (None, Some(columns)) => game.play_all(columns)?,
            (None, None) => {}
        }
        Ok(game)
    }

    /// Drop a disc for the side to move. Columns count from 0.
    ///
    /// Raises ValueError, and changes nothing, if the column cannot be played.
    fn play(&mut self, column: &Bound<'_, PyAny>) -> PyResult<()> {
        let column = arguments::column(column, self.0.size())?;
        match self.0.play(column) {
            Ok(_) => Ok(()),
            // The library's message counts from 1, and the caller wrote a number from 0.
            Err(MoveError::Drop(DropError::ColumnFull(_))) => {
                Err(value_error(format!("column {} is full, counting from 0", column.index())))
            }
            Err(error) => Err(value_error(error)),
        }
    }

    /// Take back the last move, and return its column. Raises IndexError if there is none.
    fn undo(&mut self) -> PyResult<usize> {
        let column = self.0.undo();
        column.map(Column::index).ok_or_else(|| PyIndexError::new_err("there is no move to undo"))
    }

    /// A copy in which `column` has been played. This game stays as it is.
    fn after(&self, column: &Bound<'_, PyAny>) -> PyResult<PyGame> {
        let mut next = self.copy();
        next.play(column)?;
        Ok(next)
    }

    /// An independent copy, with the same moves to undo.
    pub fn copy(&self) -> PyGame {
        PyGame(self.0.clone())
    }

    /// A copy with left and right swapped, in the board and in the moves.
    fn mirrored(&self) -> PyResult<PyGame> {
        let (start, last) = (self.0.rewound(0), self.0.size().width() - 1);
        let start = Game::from_board(start.board().mirrored(), start.to_move());
        replay(start.map_err(value_error)?, self.moves().into_iter().map(|column| last - column))
    }

    /// The columns that may be played now, counted from 0. There are none once the game is over.
    #[getter]
    fn legal_moves(&self) -> Vec<usize> {
        self.0.legal_moves().map(Column::index).collect()
    }

    /// The columns played, counted from 0. Discs that were set up without an order are left out.
    #[getter]
    fn moves(&self) -> Vec<usize> {
        self.0.moves().iter().map(|column| column.index()).collect()
    }

    /// The number of discs on the board.
    #[getter]
    fn ply(&self) -> usize {
        self.0.board().disc_count()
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

    /// The game as the command line writes it: "44533", with columns counted from 1, or "start",
    /// or a one-line grid if it was set up. Moves do not tell the size or the starter.
    #[getter]
    fn notation(&self) -> String {
        self.0.to_string()
    }

    /// The board as a (height, width) array of int8, top row first: 1 red, -1 yellow, 0 empty.
    fn to_numpy<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<i8>> {
        planes::cells(&self.0).into_pyarray(py)
    }

    /// The board as a network takes it, and as `training_data` gives it.
    ///
    /// It is a (2, height, width) array of float32, top row first. The first plane has a 1 for each
    /// disc of the side to move, and the second for each of the opponent's.
    fn to_planes<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray3<f32>> {
        planes::planes(&self.0).into_pyarray(py)
    }

    /// The board as an SVG document: a str, which a notebook shows as a picture.
    ///
    /// `scores` writes its score over each column. It is True to solve the position however long
    /// that takes, or what `Solver.analyze` gave for it. `marks` draws the coach's reason for the
    /// move that `connect4.hint` suggests, and names the move. `numbers` writes on each disc the
    /// number of its move. `caption` takes the place of the words under the board.
    #[pyo3(signature = (*, scores=None, marks=false, numbers=false, caption=None))]
    fn to_svg<'py>(
        this: &Bound<'py, Self>,
        scores: Option<&Bound<'py, PyAny>>,
        marks: bool,
        numbers: bool,
        caption: Option<&str>,
    ) -> PyResult<Bound<'py, PyAny>> {
        // Another thread may play on while the position is solved.
        let (py, game) = (this.py(), this.try_borrow()?.copy());
        let hint = marks.then(|| coach::find_hint(py, &game.0, None, &PySolver::usual()?));
        let mut picture = match hint.transpose()?.flatten() {
            Some(hint) => {
                picture::diagram(&game.0, &hint.comment.marks()).with_caption(hint.suggestion())
            }
            None => picture::diagram(&game.0, &Marks::default()),
        };
        if let Some(scores) = scores {
            picture = picture.with_column_labels(answers::column_labels(scores, &game)?);
        }
        if numbers {
            picture = picture.with_cell_labels(labels::move_numbers(&game.0));
        }
        if let Some(caption) = caption {
            picture = picture.with_caption(caption);
        }
        answers::class(py, "Svg")?.call1((picture.to_string(),))
    }

    fn _repr_svg_(&self) -> String {
        picture::diagram(&self.0, &Marks::default()).to_string()
    }

    fn __str__(&self) -> String {
        picture::of_game(&self.0).to_string()
    }

    fn __repr__(&self) -> String {
        let (game, mut arguments) = (&self.0, Vec::new());
        if self.ply() > 0 {
            arguments.push(format!("'{game}'"));
        }
        // A grid tells the rest itself.
        if !game.is_set_up() {
            if self.size() != (Size::STANDARD.width(), Size::STANDARD.height()) {
                arguments.push(format!("size={:?}", self.size()));
            }
            if self.connect() != Size::STANDARD.connect() {
                arguments.push(format!("connect={}", self.connect()));
            }
            if game.starter() != Color::Red {
                arguments.push(format!("starter='{}'", side(game.starter())));
            }
        }
        format!("Game({})", arguments.join(", "))
    }

    fn __eq__(&self, other: &PyGame) -> bool {
        self.identity() == other.identity()
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.identity().hash(&mut hasher);
        hasher.finish()
    }

    fn __copy__(&self) -> PyGame {
        self.copy()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> PyGame {
        self.copy()
    }

    /// The fields are the one-line grid at which the moves begin, and a byte for each move.
    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Reduced<'py>> {
        let game = &this.try_borrow()?.0;
        let moves: Vec<u8> = game.moves().iter().map(|column| column.index() as u8).collect();
        pickle::reduce(this, (game.rewound(0).to_grid(), PyBytes::new(this.py(), &moves)))
    }

    #[classmethod]
    fn _unpickle(
        _class: &Bound<'_, PyType>,
        version: u32,
        fields: &Bound<'_, PyAny>,
    ) -> PyResult<PyGame> {
        pickle::check_pickle_version(version)?;
        let (start, moves): (String, Vec<u8>) = fields.extract()?;
        let start = Game::from_grid(&start, None).map_err(value_error)?;
        replay(start, moves.into_iter().map(usize::from))
    }
}

impl PyGame {
    /// What equal games share. The board has the size and the line length.
    pub fn identity(&self) -> (&Board, Color) {
        (self.0.board(), self.0.to_move())
    }

    fn play_all(&mut self, columns: &Bound<'_, PyAny>) -> PyResult<()> {
        let py = columns.py();
        let expected = "a str such as '44533', or a sequence of columns";
        // These can be looped over, but do not give columns in order.
        let is_no_sequence = columns.is_instance_of::<PyBytes>()
            || columns.is_instance_of::<PySet>()
            || columns.cast::<PyMapping>().is_ok();
        let items = columns.try_iter().ok().filter(|_| !is_no_sequence);
        let items = items.ok_or_else(|| type_error("moves", expected, columns))?;
        for (index, column) in items.enumerate() {
            let column = column?;
            if column.len().is_ok() && !column.is_instance_of::<PyString>() {
                return Err(value_error("moves must be columns: for a board, use connect4.read"));
            }
            self.play(&column).map_err(|error| {
                PyErr::from_type(error.get_type(py), format!("moves[{index}]: {}", error.value(py)))
            })?;
        }
        Ok(())
    }
}

fn replay(mut game: Game, columns: impl Iterator<Item = usize>) -> PyResult<PyGame> {
    for column in columns {
        game.play(Column::new(column)).map_err(value_error)?;
    }
    Ok(PyGame(game))
}

/// A grid has at least four rows. Moves have two slashes at most, in the result `1/2-1/2`.
fn is_one_line_grid(text: &str) -> bool {
    text.matches('/').count() >= 3
}

/// The game of a one-line grid, which the other arguments must not contradict.
fn from_grid(
    grid: &str,
    size: Option<&Bound<'_, PyAny>>,
    connect: Option<&Bound<'_, PyAny>>,
    starter: Option<Color>,
) -> PyResult<Game> {
    let size = size.map(|size| arguments::size(Some(size), connect)).transpose()?;
    let connect = connect.map(|connect| arguments::whole_number("connect", connect)).transpose()?;
    let in_size = size.map(Size::connect).filter(|&connect| connect != Size::STANDARD.connect());
    let game = match connect.or(in_size) {
        Some(connect) => Game::from_grid_with_connect(grid, None, connect),
        None => Game::from_grid(grid, None),
    };
    let game = game.map_err(value_error)?;
    let found = game.size();
    if let Some(size) = size.filter(|size| size.with_connect(found.connect()) != Ok(found)) {
        return Err(value_error(format!("the grid is {found}, not {size}")));
    }
    if starter.is_some_and(|starter| starter != game.starter()) {
        return Err(value_error(format!("the grid says that {} started", side(game.starter()))));
    }
    Ok(game)
}
