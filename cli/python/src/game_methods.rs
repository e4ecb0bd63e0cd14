//! The methods of `connect4.Game`.

use std::{
    borrow::Cow,
    hash::{DefaultHasher, Hash, Hasher},
};

use connect4_formats::Options;
use connect4_rules::{
    Color, Column, Game, Outcome, Rules, Size, split_notation, split_rules, text::side,
};
use connect4_session::{Marks, labels};
use itertools::Itertools;
use pyo3::{
    exceptions::PyIndexError,
    prelude::*,
    types::{PyBytes, PyMapping, PySet, PyString, PyType},
};

use crate::{
    answers, arguments, coach,
    error::{type_error, value_error},
    game::PyGame,
    memory,
    pickle::{self, Reduced},
    picture, planes, read,
    solver::PySolver,
};

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(signature = (moves=None, size=None, connect=None, *, starter=None, rules=None))]
    fn new(
        moves: Option<&Bound<'_, PyAny>>,
        size: Option<&Bound<'_, PyAny>>,
        connect: Option<&Bound<'_, PyAny>>,
        starter: Option<&Bound<'_, PyAny>>,
        rules: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<PyGame> {
        let rules = rules.map(|rules| arguments::rules("rules", rules)).transpose()?;
        let starter = starter.map(|starter| arguments::color("starter", starter)).transpose()?;
        if let Some(text) = moves.and_then(|moves| moves.cast::<PyString>().ok()) {
            return from_text(text, size, connect, starter, rules).map(PyGame);
        }
        let size = arguments::size(size, connect)?;
        let mut game = PyGame(
            Game::empty(rules.unwrap_or_default(), size).begun_by(starter.unwrap_or(Color::Red)),
        );
        moves.map_or(Ok(()), |columns| game.play_all(columns))?;
        Ok(game)
    }

    /// Drop a disc for the side to move. Columns count from 0.
    ///
    /// In PopOut it takes the number of any move, or its text, such as "p4" or "draw".
    ///
    /// Raises ValueError, and changes nothing, if the column cannot be played.
    fn play(&mut self, column: &Bound<'_, PyAny>) -> PyResult<()> {
        let chosen = arguments::chosen(column, &self.0)?;
        arguments::make(&mut self.0, chosen)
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
    fn mirrored(&self) -> PyGame {
        PyGame(self.0.mirrored())
    }

    /// The columns that may be played now, counted from 0. There are none once the game is over.
    #[getter]
    fn legal_moves(&self) -> Vec<usize> {
        let game = &self.0;
        match game.rules() {
            Rules::PopOut => {
                game.options().map(|chosen| chosen.index(game.size())).sorted().collect()
            }
            _ => game.legal_moves().map(Column::index).collect(),
        }
    }

    /// The columns played, counted from 0. Discs that were set up without an order are left out.
    #[getter]
    fn moves(&self) -> Vec<usize> {
        self.0.moves().iter().map(|column| column.index()).collect()
    }

    /// The number of discs on the board, or in PopOut of moves.
    #[getter]
    fn ply(&self) -> usize {
        self.0.ply()
    }

    /// "standard", "popout" or "cylinder".
    #[getter]
    fn rules(&self) -> &'static str {
        self.0.rules().name()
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
    /// or a one-line grid if it was set up. Another size comes first, and if yellow began the side
    /// to move comes last, as in "9x8:556454:y". `Game` and `connect4.read` read it back.
    #[getter]
    fn notation(&self) -> String {
        self.0.to_string()
    }

    /// The board as a (height, width) array of int8, top row first: 1 red, -1 yellow, 0 empty.
    fn to_numpy<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let (width, height) = self.size();
        memory::array(py, [height, width], planes::cells(&self.0))
    }

    /// The board as a network takes it, and as `training_data` gives it.
    ///
    /// It is a (2, height, width) array of float32, top row first. The first plane has a 1 for each
    /// disc of the side to move, and the second for each of the opponent's.
    fn to_planes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        planes::batch(py, self.0.size(), [&self.0].into_iter())?.get_item(0)
    }

    /// The board as text, which `connect4.read` reads back in any style but "bits".
    ///
    /// `style` is "plain", "emoji" for a chat, "boxed", "numbered", "bits" or "color".
    #[pyo3(signature = (style="plain"))]
    fn to_text(&self, style: &str) -> PyResult<String> {
        Ok(picture::of_game(&self.0).with_style(style.parse().map_err(value_error)?).to_string())
    }

    /// The board as an SVG document: a str, which a notebook shows as a picture.
    ///
    /// `scores` writes its score over each column. It is what `Solver.analyze` gave for the
    /// position, or True to solve it: for up to a minute on 7x6 and ten seconds on other boards,
    /// after which a column gets its estimate. `marks` draws the coach's reason for the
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
            picture = picture.with_column_labels(column_labels(scores, &game)?);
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
            arguments.push(format!("'{}'", game.short_notation()));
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
        arguments.extend(game.rules().variant().map(|rules| format!("rules='{rules}'")));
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

    /// The fields are the one-line grid at which the moves begin, after the name of any variant, and a byte for each move.
    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Reduced<'py>> {
        let game = &this.try_borrow()?.0;
        let moves: Vec<u8> = game.moves().iter().map(|column| column.index() as u8).collect();
        let rules = game.rules().variant().map(|rules| format!("{rules}:")).unwrap_or_default();
        pickle::reduce(this, (rules + &game.rewound(0).to_grid(), PyBytes::new(this.py(), &moves)))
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
        game.make(game.rules().move_at(game.size(), column)).map_err(value_error)?;
    }
    Ok(PyGame(game))
}

/// The game of moves or of a one-line grid, which the other arguments must not contradict.
fn from_text(
    text: &Bound<'_, PyString>,
    size: Option<&Bound<'_, PyAny>>,
    connect: Option<&Bound<'_, PyAny>>,
    starter: Option<Color>,
    rules: Option<Rules>,
) -> PyResult<Game> {
    let (py, given) = (text.py(), arguments::size(size, connect));
    let size = size.map(|size| arguments::size(Some(size), connect)).transpose()?;
    let in_size = size.map(Size::connect).filter(|&connect| connect != Size::STANDARD.connect());
    let connect = connect.map(|connect| arguments::whole_number("connect", connect)).transpose()?;
    let (text, connect) = (read::bracketed(text.to_str()?.trim()), connect.or(in_size));
    let (own_rules, bare) = split_rules(&text);
    if let Some((own, _)) = own_rules.zip(rules).filter(|(own, asked)| own != asked) {
        return Err(value_error(format!("the text says that the rules are {own}")));
    }
    let ((own_size, moves, to_move), rules) = (split_notation(bare), rules.or(own_rules));
    let text = rules.map_or(Cow::Borrowed(bare), |rules| format!("{rules}:{bare}").into());
    // A grid has at least four rows. Moves have two slashes at most, in the result `1/2-1/2`.
    let game = if text.matches('/').count() >= 3 {
        Game::from_grid(&text, connect).map_err(value_error)?
    } else if moves.starts_with(['[', '(']) {
        let options = Options { size, connect, starter, rules, ..Options::default() };
        read::accept(py, connect4_formats::read(bare, options))?
    } else {
        let game = Game::from_moves(own_size.map_or(given, Ok)?, &text).map_err(value_error)?;
        match starter.filter(|_| to_move.is_none()) {
            Some(starter) => game.begun_by(starter),
            None => game,
        }
    };
    let found = game.size();
    if let Some(size) = size.filter(|size| size.with_connect(found.connect()) != Ok(found)) {
        Err(value_error(format!("the game is {found}, not {size}")))
    } else if let Some(connect) = connect.filter(|&connect| connect != found.connect()) {
        Err(value_error(format!("the size {found} contradicts connect={connect}")))
    } else if starter.is_some_and(|starter| starter != game.starter()) {
        Err(value_error(format!("the text says that {} started", side(game.starter()))))
    } else {
        Ok(game)
    }
}

/// What to write over the columns of `game`. `scores` is a bool, or its `connect4.Analysis`.
fn column_labels(scores: &Bound<'_, PyAny>, game: &PyGame) -> PyResult<Vec<(Column, String)>> {
    let py = scores.py();
    let analysis = match scores.extract() {
        Ok(false) => return Ok(Vec::new()),
        Ok(true) => return coach::column_labels(py, &game.0),
        Err(_) if scores.is_instance(&answers::class(py, "Analysis")?)? => scores.clone(),
        Err(_) => return Err(type_error("scores", "a bool or an Analysis", scores)),
    };
    if analysis.getattr("_game")?.cast::<PyGame>()?.try_borrow()?.identity() != game.identity() {
        return Err(value_error("these scores are for another position"));
    }
    let labels: Vec<(usize, String)> = analysis.getattr("_labels")?.extract()?;
    Ok(labels.into_iter().map(|(column, label)| (Column::new(column), label)).collect())
}
