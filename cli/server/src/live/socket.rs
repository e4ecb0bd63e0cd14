//! The WebSocket on which a player or a spectator hears of each change to a game.

use std::{sync::Arc, time::Duration};

use axum::{
    Extension,
    extract::{
        Path, State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket, close_code, rejection::WebSocketUpgradeRejection},
    },
    response::Response,
};
use tokio::time::{interval, timeout};

use super::{
    messages::Seat,
    rooms::{Room, Rooms, json},
    secrets::Digest,
};
use crate::{
    connections::{Caller, PATIENCE},
    fault::{Code, Fault},
};

/// The game is sent at least this often, so that both ends notice a connection that has died.
const HEARTBEAT: Duration = Duration::from_secs(15);
/// A caller has only a token and pings to send.
const MAX_MESSAGE: usize = 256;
const MOST_PER_HEARTBEAT: usize = 32;

pub async fn open(
    State(rooms): State<Arc<Rooms>>,
    Path(id): Path<String>,
    Extension(caller): Extension<Caller>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Fault> {
    let room = rooms.get(&id);
    room.look().await?;
    let upgrade = upgrade.map_err(|_| Code::Invalid.because("this address is a WebSocket"))?;
    let upgrade = upgrade.max_message_size(MAX_MESSAGE).max_frame_size(MAX_MESSAGE);
    Ok(upgrade.read_buffer_size(MAX_MESSAGE).on_upgrade(async move |mut socket| {
        let mut seat = None;
        if let Some(reason) = follow(&mut socket, &room, &mut seat).await {
            let frame = CloseFrame { code: close_code::POLICY, reason: reason.into() };
            send(&mut socket, Message::Close(Some(frame))).await;
        }
        if let Some(seat) = seat {
            room.leave(seat).await;
        }
        drop(caller);
    }))
}

/// Returns when the caller has gone, or with the reason why they must.
async fn follow(
    socket: &mut WebSocket,
    room: &Arc<Room>,
    seat: &mut Option<Seat>,
) -> Option<&'static str> {
    let (mut updates, mut heartbeat) = (room.updates.subscribe(), interval(HEARTBEAT));
    heartbeat.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    let mut heard = 1;
    loop {
        tokio::select! {
            _ = updates.changed() => {
                let game = updates.borrow_and_update().clone();
                send(socket, Message::Text(game)).await?;
            }
            _ = heartbeat.tick() => {
                if std::mem::take(&mut heard) == 0 {
                    return Some("there was no answer to a ping");
                }
                updates.mark_unchanged();
                send(socket, Message::Text(json(&room.look().await.ok()?))).await?;
                send(socket, Message::Ping(Default::default())).await?;
            }
            message = socket.recv() => {
                heard += 1;
                match message? {
                    Ok(Message::Close(_)) => {}
                    Ok(Message::Ping(_) | Message::Pong(_)) if heard <= MOST_PER_HEARTBEAT => {}
                    Ok(Message::Text(token)) if seat.is_none() => {
                        *seat = room.enter(&Digest::of(&token)).await.ok();
                        if seat.is_none() {
                            return Some("that is not the token of a seat");
                        }
                    }
                    _ => return Some("send one token and no more; actions are POST requests"),
                }
            }
        }
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(PATIENCE, socket.send(message)).await.ok()?.ok()
}
