//! The games behind `connect4.Env` and `connect4.VectorEnv`, which `envs.py` dresses for Gymnasium.

use std::thread;

use connect4_ai::{Column, Limits, StrategyName};
use connect4_environment::{BLOCK, Environment, Settings, Step};
use numpy::{IntoPyArray, PyArray1, PyArray2, PyArray4, PyArrayMethods, PyReadonlyArray1};
use pyo3::{prelude::*, types::PyDict};

use crate::{
    arguments::{self, Argument, optional, whole_number},
    error::value_error,
    game::PyGame,
    interrupt, memory, player,
    solver::PySolver,
};

/// A level up to this one moves in well under a millisecond on any board.
const LAST_QUICK_LEVEL: u8 = 8;
/// Against such a level, a thread is worth starting for so many games.
const GAMES_PER_THREAD: usize = 128;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct EnvironmentArguments<'py> {
    opponent: Option<Argument<'py>>,
    color: Option<Argument<'py>>,
    size: Option<Argument<'py>>,
    connect: Option<Argument<'py>>,
    regret: Argument<'py>,
    time: Option<Argument<'py>>,
}

/// The observations, and a dict of arrays for `info`.
type View<'py> = (Bound<'py, PyArray4<i8>>, Bound<'py, PyDict>);
type Stepped<'py> = (View<'py>, Bound<'py, PyArray1<f32>>, Bound<'py, PyArray1<bool>>);

/// A batch of environments with the same settings.
#[pyclass(module = "connect4._native")]
#[derive(Clone, Debug)]
pub struct Environments {
    settings: Settings,
    limits: Limits,
    all: Vec<Environment>,
}

#[pymethods]
impl Environments {
    #[new]
    fn new(
        count: &Argument<'_>,
        arguments: EnvironmentArguments<'_>,
        solver: &PySolver,
    ) -> PyResult<Environments> {
        let EnvironmentArguments { opponent, color, size, connect, regret, time } = arguments;
        let opponent = opponent.map(|name| player::built_in(&player::strategy_name(&name)?));
        let settings = Settings {
            size: arguments::size(size.as_ref(), connect.as_ref())?,
            opponent: opponent.transpose()?,
            color: optional("color", &color, arguments::color)?,
            regret: arguments::truth("regret", &regret)?,
            solver: solver.solver.clone(),
        };
        solver.check_size(settings.size)?;
        let count = whole_number("num_envs", count)?;
        if count == 0 {
            return Err(value_error("num_envs must be at least 1"));
        } else if settings.color.is_some() && settings.opponent.is_none() {
            return Err(value_error(
                "color is for a game against an opponent, and not for self-play",
            ));
        }
        let mut all = memory::with_capacity(count)?;
        all.resize(count, Environment::new(&settings, 0).map_err(value_error)?);
        Ok(Environments { settings, limits: player::limits(time.as_ref())?, all })
    }

    /// Begins a game in each that is `chosen`, from its seed if it has one.
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seeds: Vec<Option<Argument<'py>>>,
        chosen: Vec<bool>,
    ) -> PyResult<View<'py>> {
        for ((environment, seed), _) in
            self.all.iter_mut().zip(&seeds).zip(&chosen).filter(|(_, is_chosen)| **is_chosen)
        {
            optional("seed", seed, whole_number)?.inspect(|&seed| environment.seed(seed));
        }
        let batch = self.run(py, |index, environment, settings, limits| {
            if chosen[index] {
                environment.reset(settings, limits);
            }
            Step::default()
        })?;
        Ok(batch.into_python(py, &self.settings)?.0)
    }

    /// Plays a column in each. One whose game is over ignores it, and begins the next.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<Stepped<'py>> {
        let (actions, width) = (actions.as_array().to_vec(), self.settings.size.width());
        if actions.len() != self.all.len() {
            return Err(value_error(format!(
                "there are {} actions for {} games",
                actions.len(),
                self.all.len()
            )));
        } else if let Some(action) = actions.iter().find(|&&action| action as u64 >= width as u64) {
            return Err(value_error(format!(
                "there is no column {action}: the actions are 0 to {}",
                width - 1
            )));
        }
        let batch = self.run(py, |index, environment, settings, limits| {
            if environment.is_over() {
                environment.reset(settings, limits);
                return Step::default();
            }
            environment.step(Column::new(actions[index] as usize), settings, limits)
        })?;
        batch.into_python(py, &self.settings)
    }

    /// The width and the height of the board.
    fn size(&self) -> (usize, usize) {
        (self.settings.size.width(), self.settings.size.height())
    }

    /// The game in each.
    fn games(&self) -> Vec<PyGame> {
        self.all.iter().map(|environment| PyGame(environment.game())).collect()
    }

    fn __deepcopy__(&self, _memo: &Argument<'_>) -> Environments {
        self.clone()
    }
}

/// What a call does to the environment at an index.
trait Job: Fn(usize, &mut Environment, &Settings, &Limits) -> Step + Sync {}

impl<F: Fn(usize, &mut Environment, &Settings, &Limits) -> Step + Sync> Job for F {}

impl Environments {
    /// Does `job` in each, with the GIL released. The answer does not depend on the threads.
    fn run(
        &mut self,
        py: Python<'_>,
        job: impl Fn(usize, &mut Environment, &Settings, &Limits) -> Step + Sync,
    ) -> PyResult<Batch> {
        let Environments { settings, limits, all } = self;
        let (games_per_thread, is_slow) = match settings.opponent {
            _ if settings.regret => (1, true),
            None | Some(StrategyName::Random | StrategyName::Greedy) => (usize::MAX, false),
            Some(StrategyName::Level(..=LAST_QUICK_LEVEL)) => (GAMES_PER_THREAD, false),
            Some(_) => (1, true),
        };
        let threads = (all.len() / games_per_thread).clamp(1, settings.solver.threads());
        let mut work = |limits: &Limits| spread(all, threads, settings, limits, &job);
        if is_slow {
            interrupt::stoppable(py, |stop| work(&limits.clone().with_stop(stop)))?
        } else {
            py.detach(|| work(limits))
        }
    }
}

fn spread(
    all: &mut [Environment],
    threads: usize,
    settings: &Settings,
    limits: &Limits,
    job: &impl Job,
) -> PyResult<Batch> {
    // Threads that shared one search would race, and a seed would not repeat its move.
    let settings = &Settings { solver: settings.solver.with_threads(1), ..settings.clone() };
    if threads == 1 {
        return Batch::of(all, 0, settings, limits, job);
    }
    let each = all.len().div_ceil(threads);
    thread::scope(|scope| {
        let mut workers = Vec::new();
        for (number, part) in all.chunks_mut(each).enumerate() {
            let work = move || Batch::of(part, number * each, settings, limits, job);
            workers.push(thread::Builder::new().spawn_scoped(scope, work)?);
        }
        let mut parts = workers.into_iter().map(|worker| worker.join().expect("no step panics"));
        parts.try_fold(Batch::default(), |whole, part| Ok(whole.and(part?)))
    })
}

/// How some environments stand after a call.
#[derive(Default)]
struct Batch {
    planes: Vec<i8>,
    masks: Vec<i8>,
    steps: Vec<(Step, bool)>,
}

impl Batch {
    fn of(
        all: &mut [Environment],
        first: usize,
        settings: &Settings,
        limits: &Limits,
        job: &impl Job,
    ) -> PyResult<Batch> {
        let (cells, width) = (2 * settings.size.area(), settings.size.width());
        let room = |each: usize| memory::with_capacity(each * all.len() + BLOCK);
        let (mut planes, mut masks) = (room(cells)?, room(width)?);
        let mut steps = memory::with_capacity(all.len())?;
        for (index, environment) in (first..).zip(all) {
            steps.push((job(index, environment, settings, limits), environment.is_over()));
            environment.observe(&mut planes);
            environment.mask(&mut masks);
        }
        Ok(Batch { planes, masks, steps })
    }

    fn and(mut self, other: Batch) -> Batch {
        self.planes.extend(other.planes);
        self.masks.extend(other.masks);
        self.steps.extend(other.steps);
        self
    }

    fn into_python<'py>(self, py: Python<'py>, settings: &Settings) -> PyResult<Stepped<'py>> {
        let Batch { planes, masks, steps } = self;
        let (count, size, info) = (steps.len(), settings.size, PyDict::new(py));
        let masks: Bound<'_, PyArray2<i8>> =
            masks.into_pyarray(py).reshape([count, size.width()])?;
        info.set_item("action_mask", masks)?;
        info.set_item(
            "illegal",
            PyArray1::from_iter(py, steps.iter().map(|(it, _)| it.is_illegal)),
        )?;
        if settings.regret {
            let regrets = steps.iter().map(|(it, _)| it.regret.unwrap_or_default());
            info.set_item(
                "regret",
                PyArray1::from_iter(py, regrets.clone().map(|it| f32::from(it.reward))),
            )?;
            info.set_item(
                "score_regret",
                PyArray1::from_iter(py, regrets.map(|it| f32::from(it.score))),
            )?;
        }
        let planes = planes.into_pyarray(py).reshape([count, 2, size.height(), size.width()])?;
        let rewards = PyArray1::from_iter(py, steps.iter().map(|(it, _)| f32::from(it.reward)));
        Ok((
            (planes, info),
            rewards,
            PyArray1::from_iter(py, steps.iter().map(|&(_, is_over)| is_over)),
        ))
    }
}
