//! Live games. A player acts by a request, and hears of each change on a WebSocket.

mod messages;
mod referee;
mod rooms;
mod secrets;
mod socket;
mod store;
mod uptime;

use std::sync::Arc;

use anyhow::Context;
use axum::{
    Json,
    extract::{Path, State},
    http::{HeaderMap, header::AUTHORIZATION},
    routing::{get, post},
};
use messages::{Action, Joining, LiveGame, NewGame, Seated};
use rooms::Rooms;
use store::Store;

use crate::{
    Options,
    api::Api,
    fault::{Body, Code, Fault},
    guards,
};

const ACTIONS: &str = "/api/games/{id}/actions";
const LIVE: &str =
    "A WebSocket on which the game comes at each change. To show as online, send your token";

pub async fn routes(api: Api, options: &Options) -> anyhow::Result<Api> {
    let folder =
        options.data.clone().or_else(|| Some(dirs::data_dir()?.join("connect4").join("server")));
    let folder = folder.context("name a folder for the games with --data")?;
    let store = Store::open(&folder)
        .with_context(|| format!("cannot keep games in {}", folder.display()))?;
    let rooms = Rooms::start(store, options).await;
    let create = guards::around_new_games(post(create).with_state(rooms.clone()), options);
    Ok(api
        .post::<NewGame, Seated>(
            ("createGame", "/api/games", "Begin a game, and take one of its seats"),
            create,
        )
        .get::<LiveGame>(
            ("getGame", "/api/games/{id}", "A game as it stands"),
            get(look).with_state(rooms.clone()),
        )
        .post::<Joining, Seated>(
            ("joinGame", "/api/games/{id}/seats", "Take the other seat"),
            post(join).with_state(rooms.clone()),
        )
        .post::<Action, LiveGame>(
            ("act", ACTIONS, "Move, resign, or make or answer an offer"),
            post(act).with_state(rooms.clone()),
        )
        .needs_seat(ACTIONS)
        .get::<LiveGame>(
            ("followGame", "/api/games/{id}/live", LIVE),
            get(socket::open).with_state(rooms),
        ))
}

async fn create(
    State(rooms): State<Arc<Rooms>>,
    Body(game): Body<NewGame>,
) -> Result<Json<Seated>, Fault> {
    rooms.create(&game).await.map(Json)
}

async fn look(
    State(rooms): State<Arc<Rooms>>,
    Path(id): Path<String>,
) -> Result<Json<LiveGame>, Fault> {
    rooms.get(&id).look().await.map(Json)
}

async fn join(
    State(rooms): State<Arc<Rooms>>,
    Path(id): Path<String>,
    Body(joining): Body<Joining>,
) -> Result<Json<Seated>, Fault> {
    let token = secrets::token_for(&joining.invitation, joining.retry_key.as_deref());
    let (guest, room) = (secrets::Digest::of(&token), rooms.get(&id));
    let game = room.change(move |record, _| record.join(&joining, guest)).await?;
    Ok(Json(Seated { token, invitation: None, game }))
}

async fn act(
    State(rooms): State<Arc<Rooms>>,
    Path(id): Path<String>,
    headers: HeaderMap,
    Body(action): Body<Action>,
) -> Result<Json<LiveGame>, Fault> {
    let header = headers.get(AUTHORIZATION).and_then(|it| it.to_str().ok()?.split_once(' '));
    let (_, token) =
        header.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).ok_or(Code::NoSeat)?;
    let token = secrets::Digest::of(token);
    rooms.get(&id).change(move |record, now| record.act(&token, action, now)).await.map(Json)
}

#[cfg(test)]
mod typescript {
    use ts_rs::TypeVisitor;

    #[test]
    fn the_typescript_types_are_those_of_the_structs() {
        let mut types = connect4_session::typescript::Declarations::default();
        types.visit::<super::NewGame>();
        types.visit::<super::Joining>();
        types.visit::<super::messages::Deed>();
        types.visit::<super::Seated>();
        types.visit::<super::Fault>();
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../web/src/screens/friend/api.ts");
        types.assert_written(path.as_ref());
    }
}
