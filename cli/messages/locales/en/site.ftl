### What all screens of the site share, and the Play screen.

site-name = Connect4
site-title = { $title } · { site-name }
site-description = Play, analyse and learn Connect Four. No account, and it works offline.
site-screen = { $screen ->
    [play] Play
    [friend] Play a friend
    [analyse] Analyse
    [review] Review
    [puzzles] Puzzles
    [lessons] Lessons
    [openings] Openings
    [progress] Progress
   *[none] Not found
}
site-daily = Puzzle of the day
site-adaptive = Adaptive
site-adaptive-summary = It plays at your rating, and follows that from game to game.
site-screens = Screens
site-install = Install as an app
site-theme = { $theme ->
    [dark] Theme: dark
    [light] Theme: light
   *[system] Theme: system
}
site-notices = Notices
site-announcements = Announcements
site-coach = Coach
site-loading = Loading
site-in-a-row = { $connect } in a row

## Buttons.

site-analyse = Analyse
site-close = Close
site-delete = Delete
site-dismiss = Dismiss
site-done = Done
site-download = Download
site-hint = Hint
site-new-game = New game
site-past-games = Past games
site-play = Play
site-play-a-game = Play a game
site-play-a-friend = Play a friend
site-play-on = Play on
site-redo = Redo
site-reload = Reload
site-rematch = Rematch
site-review = Review
site-share = Share
site-show = Show
site-skip = Skip
site-swap = Swap
site-try-again = Try again
site-try-now = Try now
site-undo = Undo
site-update = Update
site-fewer = { $label }: fewer
site-more = { $label }: more

## Trouble. A `$cause` may be in the browser's own words.

site-no-page = There is no such page
site-no-page-advice = The address may have been cut short or mistyped.
site-crash = Something went wrong
site-crash-unknown = This screen could not be drawn.
site-screen-failed = This screen could not be downloaded
site-check-connection = Check your connection.
site-start-failed = The game could not be loaded
site-start-failed-advice = It will be tried again. Check your connection, and that your browser is up to date.
site-game-failed = The game has failed, and needs a reload.
site-part-not-downloaded = This part of the site could not be downloaded. Check your connection.
site-part-not-loaded = This part of the site could not be loaded. Check your connection.
site-book-failed = The opening book could not be downloaded, so the first moves take longer to work out. It will be tried again.
site-network-failed = The learned evaluation could not be downloaded, so there are no estimates and no puzzles. It will be tried again.
site-worker-failed = The computer cannot think just now, and will try again. { $cause }
site-worker-not-downloaded = A part of it could not be downloaded.
site-download-failed = The download of the game failed: { $cause }.
site-download-stalled = The download of the game took too long.
site-download-status = the server answered { $status }
site-download-page = the server sent a web page in its place
site-update-ready = A new version of { site-name } is ready.

## The board, for a screen reader.

site-board = Board, { $width } columns by { $height } rows
site-cells = Cells of the board
site-cell-content = { $side ->
    [none] empty
   *[other] { disc }
}
site-cell = Column { $column }, row { $row }: { site-cell-content }
site-column = { $count ->
    [0] Column { $column }: empty.
   *[other] { column-discs }
}
site-column-full = Full.
site-column-last-move = Last move.
site-column-winning = Winning disc in row { $row }.
site-column-hinted = Hinted.
site-play-move = Play { move-name }
site-pop = Pop column { $column }
site-take-draw = Take the draw
site-tap-again = Tap column { $column } again to play

## Keys: their names on a keyboard, and what they do.

site-key = { $key ->
    [Enter] Enter
    [Space] Space
    [Home] Home
    [End] End
    [Delete] Delete
    [Esc] Esc
   *[other] { $key }
}
site-key-digits = Drop a disc. On a wide board, type both digits, or one and Enter
site-key-try = Try a column
site-key-aim = Aim
site-key-pop = In PopOut, pop your disc from where you aim
site-key-drop = Drop where you aim
site-key-aim-and-drop = Aim, and drop
site-key-undo = Undo, redo
site-key-hint = Hint: first the idea, then the column
site-key-swap = Swap colours, after a pie or swap opening
site-key-review = Review the game
site-key-analyse = Analyse the position
site-key-list = List the keys

## Playing.

site-review-offer = Where did the game turn?
site-review-offer-text = The coach goes through every move, shows its reasons on the board, and lets you try again.
site-review-this-game = Review this game
site-works-offline = Works offline
site-score = Score
site-score-draws = Draws
# A screen reader hears this between a player's name and the number of wins.
site-score-wins = , { disc }, wins
site-friend = Friend
site-red-first = { -red }, first
site-your-colour = Your colour
site-keep-position = Keep the position
site-start-game = Start game
site-name-of = { side }'s name
site-name-to-move = { $name } to move
site-name-has-won = { $name } has won
site-clock = Clock: minutes + seconds a move
site-no-clock = None
site-time-left = { side }'s time

## Settings.

site-settings = Settings
site-your-name = Your name
site-language = Language
site-language-of-browser = That of the browser
site-translations = The translations from English are model-made.
site-first-discs = The first player's discs
site-second-discs = The second player's discs
# Each serves as the name of a side.
site-colour = { $colour ->
    [black] Black
    [green] Green
    [purple] Purple
    [yellow] Yellow
    [white] White
    [pink] Pink
    [grey] Grey
   *[red] Red
}
site-confirm = Tap twice to move
site-confirm-when = { $when ->
    [never] Never
    [always] Always
   *[narrow] Narrow columns
}
site-sounds = Sounds

## Sharing.

site-share-link = Link
site-share-position = Position
site-share-emoji = Emoji board
site-copy = Copy
site-copy-field = { $field ->
    [emoji] Copy the emoji board
    [link] Copy the link
   *[position] Copy the position
}
site-copied = { $field ->
    [emoji] Emoji board copied.
    [link] Link copied.
   *[position] Position copied.
}
site-copy-refused = This browser does not let the site copy. The text is selected for you to copy.
site-downloaded = Downloaded as { $name }.
site-png-failed = This browser could not make a PNG. Try the SVG.
# `$element` is a command.
site-saved-game-advice = A saved game opens here, and in the terminal with { $element }.
site-send-link = Send the link
site-picture = The picture of the position
site-number-moves = Number the moves
site-saved-game = Saved game
