//! The games on disk, in SQLite. One thread writes, and all that waits for it shares one sync.

use std::{
    fs::{self, File},
    iter,
    path::Path,
    sync::mpsc,
    thread,
    time::{Duration, UNIX_EPOCH},
};

use anyhow::{Context, bail};
use rusqlite::{Connection, OptionalExtension};
use tokio::sync::oneshot;

use super::referee::Record;
use crate::fault::Code;

/// It is the database's `user_version`.
const VERSION: u32 = 1;
/// `changed` is in seconds since 1970, and `record` is the JSON of a [`Record`].
const SCHEMA: &str = "
    BEGIN;
    CREATE TABLE games (id TEXT PRIMARY KEY, changed INTEGER NOT NULL, is_over INTEGER NOT NULL, record TEXT NOT NULL);
    CREATE INDEX unfinished_games ON games (is_over) WHERE is_over = 0;
    PRAGMA user_version = 1;
    COMMIT;";
const LARGEST_BATCH: usize = 1024;

/// Work on the database. What it returns is called once the work is on the disk.
type Job = Box<dyn FnOnce(&Connection) -> Box<dyn FnOnce()> + Send>;

pub struct Store {
    jobs: mpsc::Sender<Job>,
    _lock: File,
}

impl Store {
    pub fn open(folder: &Path) -> anyhow::Result<Store> {
        fs::create_dir_all(folder)?;
        // Two servers would each referee their own copy of a game.
        let lock = File::create(folder.join("lock"))?;
        lock.try_lock().context("another server is using this folder")?;

        let mut database = Connection::open(folder.join("games.sqlite"))?;
        match database.pragma_query_value(None, "user_version", |row| row.get(0))? {
            0 => database.execute_batch(SCHEMA)?,
            VERSION => {}
            newer => {
                bail!("games.sqlite has version {newer}, and this server reads version {VERSION}")
            }
        }
        database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")?;
        let (jobs, waiting) = mpsc::channel::<Job>();
        thread::Builder::new().spawn(move || {
            for first in &waiting {
                let batch =
                    iter::once(first).chain(waiting.try_iter()).take(LARGEST_BATCH).collect();
                if let Err(error) = transact(&mut database, batch) {
                    eprintln!("connect4-server: cannot store games: {error}");
                }
            }
        })?;
        Ok(Store { jobs, _lock: lock })
    }

    pub async fn load(&self, id: &str) -> Result<Record, Code> {
        let id = id.to_owned();
        let read = self.call(move |database| {
            let mut select = database.prepare_cached("SELECT record FROM games WHERE id = ?")?;
            let text: Option<String> = select.query_one([id], |row| row.get(0)).optional()?;
            Ok(text.map(|text| serde_json::from_str(&text)).transpose()?)
        });
        read.await?.ok_or(Code::NoSuchGame)
    }

    /// Adds a game, unless the `most` unfinished ones are there already.
    pub async fn add(&self, id: &str, record: &Record, most: u32) -> Result<(), Code> {
        let sql = format!(
            "INSERT INTO games SELECT ?1, ?2, ?3, ?4 WHERE (SELECT count(*) FROM games WHERE is_over = 0) < {most}"
        );
        self.write(sql, id, record).await?.then_some(()).ok_or(Code::Full)
    }

    pub async fn save(&self, id: &str, record: &Record) -> Result<(), Code> {
        let sql = "UPDATE games SET changed = ?2, is_over = ?3, record = ?4 WHERE id = ?1";
        self.write(sql.to_owned(), id, record).await?.then_some(()).ok_or(Code::NoSuchGame)
    }

    /// Deletes the games that have not changed for longer than `keep`.
    pub async fn expire(&self, keep: Duration) {
        let oldest = seconds_now().saturating_sub(keep.as_secs().try_into().unwrap_or(i64::MAX));
        let delete =
            self.call(move |it| Ok(it.execute("DELETE FROM games WHERE changed < ?", [oldest])?));
        // A failure has been logged, and the next sweep makes up for it.
        let _ = delete.await;
    }

    /// Returns whether a row was written.
    async fn write(&self, sql: String, id: &str, record: &Record) -> Result<bool, Code> {
        let text = serde_json::to_string(record).expect("a record is plain data");
        let row = (id.to_owned(), seconds_now(), record.is_over(), text);
        self.call(move |database| Ok(database.prepare_cached(&sql)?.execute(row)? > 0)).await
    }

    async fn call<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> anyhow::Result<T> + Send + 'static,
    ) -> Result<T, Code> {
        let (reply, result) = oneshot::channel();
        let job: Job = Box::new(move |database| {
            let done = work(database)
                .inspect_err(|error| eprintln!("connect4-server: games.sqlite: {error}"));
            Box::new(move || drop(reply.send(done)))
        });
        self.jobs.send(job).map_err(|_| Code::Failed)?;
        result.await.ok().and_then(Result::ok).ok_or(Code::Failed)
    }
}

fn transact(database: &mut Connection, batch: Vec<Job>) -> rusqlite::Result<()> {
    let transaction = database.transaction()?;
    // A full disk ends the transaction, and a later job must not then be stored on its own.
    let jobs = batch.into_iter().take_while(|_| !transaction.is_autocommit());
    let replies: Vec<_> = jobs.map(|job| job(&transaction)).collect();
    transaction.commit()?;
    replies.into_iter().for_each(|reply| reply());
    Ok(())
}

fn seconds_now() -> i64 {
    UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() as i64)
}
