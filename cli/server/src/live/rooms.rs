//! The games that are in use: each change is stored, and only then is anybody told of it.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, Weak},
    time::Duration,
};

use axum::extract::ws::Utf8Bytes;
use tokio::{
    sync::{self, MappedMutexGuard, MutexGuard, watch},
    task::AbortHandle,
    time::sleep,
};

use super::{
    messages::{LiveGame, NewGame, Seat, Seated},
    referee::Record,
    secrets::{self, Digest},
    store::Store,
    uptime::{Moment, TICK, Uptime},
};
use crate::{
    Options,
    fault::{Code, Fault},
};

/// Old games are looked for this often, unless they are kept for less.
const SWEEP: Duration = Duration::from_secs(3600);

pub struct Rooms {
    store: Store,
    uptime: Uptime,
    max_games: u32,
    /// A room lasts while a request, a WebSocket or its running clock holds it.
    open: Mutex<HashMap<String, Weak<Room>>>,
}

pub struct Room {
    id: String,
    rooms: Arc<Rooms>,
    /// `None` until it is read from the store.
    state: sync::Mutex<Option<State>>,
    /// The game's JSON, as of its latest change.
    pub updates: watch::Sender<Utf8Bytes>,
}

struct State {
    record: Record,
    /// The WebSockets of each seat.
    sockets: [usize; 2],
    /// It wakes when the side to move is out of time.
    alarm: Option<AbortHandle>,
}

impl Rooms {
    pub async fn start(store: Store, options: &Options) -> Arc<Rooms> {
        let (uptime, max_games, keep) = (Uptime::start(), options.max_games, options.keep);
        let rooms = Arc::new(Rooms { store, uptime, max_games, open: Mutex::default() });
        rooms.store.expire(keep).await;
        let (ticking, sweeping) = (rooms.clone(), rooms.clone());
        tokio::spawn(async move {
            loop {
                sleep(TICK).await;
                ticking.uptime.now();
            }
        });
        tokio::spawn(async move {
            loop {
                sleep(keep.clamp(TICK, SWEEP)).await;
                sweeping.store.expire(keep).await;
            }
        });
        rooms
    }

    pub async fn create(&self, game: &NewGame) -> Result<Seated, Fault> {
        let ([id, token, invitation], now) =
            ([(); 3].map(|()| secrets::fresh()), self.uptime.now());
        let record = Record::new(game, Digest::of(&token), Digest::of(&invitation), now)?;
        self.store.add(&id, &record, self.max_games).await?;
        Ok(Seated { token, invitation: Some(invitation), game: record.view(&id, |_| false, now) })
    }

    /// The one room of this `id`. Whether it has a game shows when it is used.
    pub fn get(self: &Arc<Rooms>, id: &str) -> Arc<Room> {
        let mut open = self.open.lock().expect("the map does not panic");
        open.get(id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let (state, updates) = Default::default();
            let room = Arc::new(Room { id: id.to_owned(), rooms: self.clone(), state, updates });
            open.insert(id.to_owned(), Arc::downgrade(&room));
            room
        })
    }
}

impl Room {
    pub async fn look(&self) -> Result<LiveGame, Fault> {
        Ok(self.view(&*self.state().await?))
    }

    /// Applies `change`, unless it fails or cannot be stored. It is carried through even if the caller
    /// leaves, so that the store and the room never differ.
    pub async fn change(
        self: Arc<Room>,
        change: impl FnOnce(&mut Record, Moment) -> Result<(), Fault> + Send + 'static,
    ) -> Result<LiveGame, Fault> {
        let work = async move {
            let mut state = self.state().await?;
            let (mut record, now) = (state.record.clone(), self.rooms.uptime.now());
            record.check_clock(now);
            if record != state.record {
                self.commit(&mut state, record).await?;
                record = state.record.clone();
            }
            change(&mut record, now)?;
            if record == state.record {
                return Ok(self.view(&state));
            }
            self.commit(&mut state, record).await
        };
        tokio::spawn(work).await.map_err(|_| Code::Failed)?
    }

    /// Counts a WebSocket of the holder of `token`, until [`leave`](Room::leave).
    pub async fn enter(self: &Arc<Room>, token: &Digest) -> Result<Seat, Fault> {
        let mut state = self.state().await?;
        let mut record = state.record.clone();
        let now = self.rooms.uptime.now();
        record.check_clock(now);
        let (_, seat) = record.greet(token, now)?;
        state.sockets[seat as usize] += 1;
        // Only a clock depends on who has been heard from. If that cannot be stored, it stays stopped.
        if record != state.record && self.view(&state).clock.is_some() {
            let _ = self.commit(&mut state, record).await;
        } else {
            self.publish(&state);
        }
        Ok(seat)
    }

    pub async fn leave(&self, seat: Seat) {
        if let Ok(mut state) = self.state().await {
            state.sockets[seat as usize] -= 1;
            self.publish(&state);
        }
    }

    async fn state(&self) -> Result<MappedMutexGuard<'_, State>, Code> {
        let mut state = self.state.lock().await;
        if state.is_none() {
            let record = self.rooms.store.load(&self.id).await?;
            *state = Some(State { record, sockets: [0; 2], alarm: None });
        }
        MutexGuard::try_map(state, Option::as_mut).map_err(|_| Code::NoSuchGame)
    }

    async fn commit(
        self: &Arc<Room>,
        state: &mut State,
        mut record: Record,
    ) -> Result<LiveGame, Fault> {
        record.revision += 1;
        let stored = self.rooms.store.save(&self.id, &record).await;
        match stored {
            Ok(()) => state.record = record,
            Err(_) => state.record.excuse(),
        }
        self.set_alarm(state);
        let view = self.publish(state);
        Ok(stored.map(|()| view)?)
    }

    fn set_alarm(self: &Arc<Room>, state: &mut State) {
        let ring = |deadline: Duration| {
            let room = self.clone();
            let alarm = async move {
                while let Some(left) = deadline.checked_sub(room.rooms.uptime.now().time) {
                    sleep(left).await;
                }
                let _ = room.change(|_, _| Ok(())).await;
            };
            tokio::spawn(alarm).abort_handle()
        };
        let earlier = std::mem::replace(&mut state.alarm, state.record.deadline().map(ring));
        earlier.iter().for_each(AbortHandle::abort);
    }

    fn publish(&self, state: &State) -> LiveGame {
        let view = self.view(state);
        self.updates.send_replace(json(&view));
        view
    }

    fn view(&self, state: &State) -> LiveGame {
        state.record.view(
            &self.id,
            |seat| state.sockets[seat as usize] > 0,
            self.rooms.uptime.now(),
        )
    }
}

pub fn json(game: &LiveGame) -> Utf8Bytes {
    serde_json::to_string(game).expect("a game is plain data").into()
}

impl Drop for Room {
    fn drop(&mut self) {
        let mut open = self.rooms.open.lock().expect("the map does not panic");
        // A request may have opened the game anew already.
        if open.get(&self.id).is_some_and(|room| room.strong_count() == 0) {
            open.remove(&self.id);
        }
    }
}
