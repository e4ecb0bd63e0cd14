### The site's screen for a game with a friend who is somewhere else.

site-friend-advice = { $mode ->
    [live] Send a link, and play live. Nobody needs an account.
    [unreachable] The server cannot be reached just now. You can still play by links: each move gives one to send.
   *[links] Each move gives a link. Send it to your friend, who moves and sends one back.
}
site-qr-code = A QR code of the link
site-link-is-local = This link works only on this computer. For other devices, start the server for your network, or put the site on a host.
site-you-play = You play { side }, against { $name }.
site-resign = Resign
site-resign-question = Give this game up? It counts as a loss.
site-resign-yes = Yes, resign

## By links.

site-link-send = Now send the link
site-link-for-friend = The link for your friend
site-link-advice = The whole game is in the link. Each move gives a new one to send.

## Live.

site-live-get-link = Get the link
site-live-waiting = Waiting for your friend
site-live-invite-advice = Send this link to one friend, or let them scan the code. You can leave, and come back under “Play a friend”.
site-live-invitation = Invitation
site-live-invited = { $name } invites you to play { side }.
site-live-clock = The clock is { $clock }: minutes, and seconds for each move.
site-join = Join
site-live-not-begun = The game has not begun
site-live-watching = You are watching.
site-live-away = { $name } is not connected.
site-live-reconnecting = The connection is lost. Trying again…
site-live-spectators = Link for spectators
site-live-games = Your live games
site-live-row = { $state ->
    [waiting] Waiting for your friend
    [yours] Your move against { $name }
    [theirs] { $name } to move
   *[over] Finished against { $name }
}

## Offers.

site-take-back = Take back
site-offer-draw = Offer draw
site-offer = { $kind ->
    [draw] { $name } offers a draw.
    [takeback] { $name } asks to take back a move.
   *[rematch] { $name } offers a rematch.
}
site-offer-made = { $kind ->
    [draw] You have offered a draw.
    [takeback] You have asked to take back your move.
   *[rematch] You have offered a rematch.
}
site-accept = Accept
site-decline = Decline
site-withdraw = Withdraw

## Trouble. The server's own `$error` is English.

site-live-no-game = This game cannot be opened
site-live-no-answer = The server did not answer. Check your connection.
site-live-refused = { $code ->
    [no_such_game] There is no such game. The link may be cut short, or the game may have expired.
    [wrong_invitation] This invitation is not valid. The link may be cut short.
    [seat_taken] Somebody else has taken the seat. You can watch.
    [not_your_turn] It is not your turn.
    [not_now] That is not possible now.
    [too_many_games] You have begun many games. Wait a minute.
    [too_many_requests] The server is busy. Wait a moment.
    [too_many_connections] The server is busy. Wait a moment.
    [full] The server has no room for another game.
    [failed] The server could not store that. Try again.
   *[other] The server refused: { $error }.
}
