//! One game between two distant people: who may do what. The rules and the clock are the session's.

use std::{mem, time::Duration};

use connect4_formats::{Ending, SavedGame};
use connect4_rules::{Color, Column, Game, Move, Preset, Rules, text::printable};
use connect4_session::{
    Clock, Controller, Pace, Player, Players, Session, Sides, Tally, Timeline, words,
};
use serde::{Deserialize, Serialize};

use super::{
    messages::{Action, Deed, Joining, LiveGame, LivePlayer, NewGame, Offer, OfferKind, Seat},
    secrets::Digest,
    uptime::Moment,
};
use crate::fault::{Code, Fault, invalid};

const LONGEST_NAME: usize = 24;

/// All that is stored of a game. Its JSON is part of the database's format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub revision: u32,
    turn: u32,
    #[serde(with = "as_text")]
    saved: SavedGame,
    clock: Option<Clock>,
    tally: Tally,
    players: Sides<Option<Person>>,
    invitation: Digest,
    offer: Option<Offer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Person {
    seat: Seat,
    name: String,
    token: Digest,
    /// The run of the server that last heard from them. Until this one has, their time does not run.
    last_run: u32,
}

impl Record {
    pub fn new(
        game: &NewGame,
        token: Digest,
        invitation: Digest,
        now: Moment,
    ) -> Result<Record, Fault> {
        let rules = game
            .rules
            .as_deref()
            .map_or(Ok(Rules::Standard), str::parse)
            .map_err(invalid("rules"))?;
        let board = game.board.as_deref().unwrap_or(Preset::ALL[0].name());
        let start = match Preset::named(board).filter(|_| rules == Rules::Standard) {
            Some(preset) => Ok(preset.game()),
            None => board.parse().map(|size| Game::empty(rules, size)),
        };
        let opening =
            game.opening.as_deref().map(str::parse).transpose().map_err(invalid("opening"))?;
        if opening.is_some() {
            rules.require_standard("an opening rule").map_err(invalid("opening"))?;
        }
        let control =
            game.clock.as_deref().map(str::parse).transpose().map_err(invalid("clock"))?;
        let color = match game.color.as_deref().unwrap_or("red") {
            "random" => Color::ALL[fastrand::usize(..2)],
            color => color.parse().map_err(invalid("color"))?,
        };
        let mut players = Sides::default();
        players[color] =
            Some(Person { seat: Seat::Host, name: name(&game.name)?, token, last_run: now.run });
        Ok(Record {
            revision: 0,
            turn: 0,
            saved: SavedGame::new(start.map_err(invalid("board"))?).with_opening(opening, false),
            clock: control.map(Clock::new),
            tally: Tally::default(),
            players,
            invitation,
            offer: None,
        })
    }

    pub fn is_over(&self) -> bool {
        self.saved.outcome().is_some()
    }

    /// When the side whose time runs will have none left.
    pub fn deadline(&self) -> Option<Duration> {
        Some(self.clock?.deadline()?.1)
    }

    /// Gives the free seat to the holder of `token`, unless they have it already.
    pub fn join(&mut self, joining: &Joining, token: Digest) -> Result<(), Fault> {
        if Digest::of(&joining.invitation) != self.invitation {
            return Err(Code::WrongInvitation.into());
        }
        if self.find(&token).is_err() {
            let free = Color::ALL.into_iter().find(|&color| self.players[color].is_none());
            let guest =
                Person { seat: Seat::Guest, name: name(&joining.name)?, token, last_run: 0 };
            self.players[free.ok_or(Code::SeatTaken)?] = Some(guest);
        }
        Ok(())
    }

    /// The colour and the seat of the holder of `token`.
    pub fn find(&self, token: &Digest) -> Result<(Color, Seat), Code> {
        let holder = |color| {
            Some((color, self.players[color].as_ref().filter(|it| it.token == *token)?.seat))
        };
        Color::ALL.into_iter().find_map(holder).ok_or(Code::NoSeat)
    }

    /// Notes that the holder of `token` is here, so that their time may run.
    pub fn greet(&mut self, token: &Digest, now: Moment) -> Result<(Color, Seat), Code> {
        let (color, seat) = self.find(token)?;
        self.players[color].iter_mut().for_each(|person| person.last_run = now.run);
        self.clock = self.controller(now).session().clock;
        Ok((color, seat))
    }

    /// Stops the clock, and gives back this turn's time, after the server has failed the players.
    pub fn excuse(&mut self) {
        self.clock.iter_mut().for_each(Clock::cancel_turn);
        for color in Color::ALL {
            self.players[color].iter_mut().for_each(|person| person.last_run = 0);
        }
    }

    /// Ends the game if a side is out of time.
    pub fn check_clock(&mut self, now: Moment) {
        if self.deadline().is_some_and(|deadline| deadline <= now.time) {
            self.adopt(&self.controller(now));
        }
    }

    pub fn act(&mut self, token: &Digest, action: Action, now: Moment) -> Result<(), Fault> {
        let (color, seat) = self.greet(token, now)?;
        if self.players[color.opponent()].is_none() {
            return Err(Code::NotBegun.into());
        } else if action.turn != self.turn {
            return Err(Code::Stale.into());
        }
        let mut game = self.controller(now);
        let theirs = self.offer.filter(|offer| offer.by != seat).map(|offer| offer.kind);
        let done = match action.deed {
            Deed::Play { .. } | Deed::Pop { .. } | Deed::TakeDraw | Deed::Swap
                if !self.is_over() && game.session().seat() != color =>
            {
                return Err(Code::NotYourTurn.into());
            }
            Deed::Play { column } => game.play(self.column(column)?).map(drop),
            Deed::Pop { column } => game.play(Move::Pop(self.column(column)?)).map(drop),
            Deed::TakeDraw => game.play(Move::Draw).map(drop),
            Deed::Swap => game.swap(),
            Deed::Resign => game.end(Ending::Resigned(color)),
            Deed::Accept { kind } if theirs == Some(kind) => {
                return self.agree(kind, color, game, now);
            }
            Deed::Accept { .. } => return Err(Code::NotNow.because("there is no such offer")),
            // Two offers that cross agree, but two takebacks are of different moves.
            Deed::Offer { kind } if theirs == Some(kind) && kind != OfferKind::Takeback => {
                return self.agree(kind, color, game, now);
            }
            Deed::Offer { kind } => {
                let is_possible = self.allows(kind, color, game.session());
                self.offer =
                    Some(is_possible.then_some(Offer { kind, by: seat }).ok_or(Code::NotNow)?);
                return Ok(());
            }
            Deed::Decline => {
                self.offer = None;
                return Ok(());
            }
        };
        done.map_err(|refusal| Code::NotNow.because(refusal))?;
        // As over a board, a player offers a draw and then moves, and the reply turns it down.
        let standing =
            self.offer.filter(|&offer| offer == Offer { kind: OfferKind::Draw, by: seat });
        self.adopt(&game);
        self.offer = standing.filter(|_| !self.is_over());
        Ok(())
    }

    fn column(&self, number: usize) -> Result<Column, Fault> {
        let width = self.saved.game().size().width();
        let index = number.checked_sub(1).filter(|&index| index < width);
        index
            .map(Column::new)
            .ok_or_else(|| invalid("column")(format!("this board has 1 to {width}")))
    }

    fn allows(&self, kind: OfferKind, asker: Color, session: &Session) -> bool {
        match kind {
            OfferKind::Draw => !self.is_over(),
            OfferKind::Takeback => !self.is_over() && session.before_move_of(asker).is_some(),
            OfferKind::Rematch => self.is_over(),
        }
    }

    /// Carries out the offer that `color` has accepted.
    fn agree(
        &mut self,
        kind: OfferKind,
        color: Color,
        mut game: Controller,
        now: Moment,
    ) -> Result<(), Fault> {
        match kind {
            OfferKind::Draw => game.end(Ending::AgreedDraw).map_err(|_| Code::NotNow)?,
            OfferKind::Rematch => game.rematch(),
            OfferKind::Takeback => {
                self.saved = game.session().before_move_of(color.opponent()).ok_or(Code::NotNow)?;
                game = self.controller(now);
            }
        }
        self.adopt(&game);
        Ok(())
    }

    /// The game as of `now`. If a side is out of time, it has ended.
    fn controller(&self, now: Moment) -> Controller {
        let mut session = self.session();
        (session.tally, session.clock) = (self.tally, self.clock);
        let mut game = Controller::new(session, Pace::Instant);
        game.now = now.time;
        let is_away = |color| self.players[color].as_ref().is_none_or(|it| it.last_run != now.run);
        game.set_excused(Sides::from_fn(is_away));
        game
    }

    fn session(&self) -> Session {
        Session::new(Players::new(None, Some(Player::Human)), Timeline::from(&self.saved))
    }

    /// Takes over the position of `game`, in which a new turn begins.
    fn adopt(&mut self, game: &Controller) {
        let session = game.session();
        let before = mem::replace(&mut self.saved, session.to_saved());
        if before.is_swapped() != self.saved.is_swapped() {
            mem::swap(&mut self.players.red, &mut self.players.yellow);
        }
        (self.tally, self.clock, self.offer) = (session.tally, session.clock, None);
        self.turn += 1;
    }

    pub fn view(&self, id: &str, is_online: impl Fn(Seat) -> bool, now: Moment) -> LiveGame {
        let session = self.session();
        let player = |color| {
            self.players[color].as_ref().map(|Person { seat, name, .. }| LivePlayer {
                seat: *seat,
                name: name.clone(),
                wins: self.tally.wins(color),
                online: is_online(*seat),
                can_take_back: self.allows(OfferKind::Takeback, color, &session),
            })
        };
        let is_on = self.players.red.is_some() && self.players.yellow.is_some() && !self.is_over();
        LiveGame {
            id: id.to_owned(),
            revision: self.revision,
            turn: self.turn,
            position: self.saved.game().to_string(),
            saved: self.saved.to_string(),
            players: Sides::from_fn(player),
            draws: self.tally.draws,
            to_act: is_on.then(|| words::side(session.seat())),
            result: self.saved.outcome().map(words::result),
            clock: self.clock.map(|clock| clock.answer(now.time)),
            offer: self.offer,
        }
    }
}

fn name(given: &Option<String>) -> Result<String, Fault> {
    let name = given.as_deref().unwrap_or_default().trim();
    if name.chars().count() > LONGEST_NAME || name.contains('\n') || printable(name) != name {
        let rule = format!("write at most {LONGEST_NAME} characters, with no control character");
        return Err(invalid("name")(rule));
    }
    Ok(name.to_owned())
}

mod as_text {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use super::SavedGame;

    pub fn serialize<S: Serializer>(saved: &SavedGame, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(saved)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<SavedGame, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}
