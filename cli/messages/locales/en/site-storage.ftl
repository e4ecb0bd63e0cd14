### What the site keeps between visits.

site-storage-refused = { $refusal ->
    [full] This browser's storage is full, so your latest moves last only until this tab is closed. Export a backup, or delete some old games.
   *[blocked] This browser blocks storage, so your games and settings last only until this tab is closed. Export a backup to keep them.
}
site-analysis-kept = Your earlier analysis is kept under Past games.
site-other-tab-ahead = This game has gone on in another tab.
site-catch-up = Catch up
site-other-tab-forked = This game was also played in another tab. Both versions are kept.

## Entries that cannot be read. A `$refusal` is a sentence.

site-unread = { $entry ->
    [settings] Your settings could not be read
    [lessons] Your lesson progress could not be read
    [puzzles] Your puzzle progress could not be read
    [progress] Your ratings and progress could not be read
    [seats] Your seats in live games could not be read
    [analysis] Your last analysis could not be read
    [playing] The note of which game was in play could not be read
    [game-in-play] The game in play could not be read
   *[game] This game could not be read
}
site-unread-fault = { $fault ->
    [newer] { site-unread }: a newer version of this site stored the entry.
   *[damaged] { site-unread }: the stored entry is damaged.
}
site-unread-refusal = { site-unread }. { $refusal }
site-unread-value = { $fault ->
    [newer] { site-unread-fault } It is left as it is, and changes are not kept.
   *[damaged] { site-unread-fault } It is set aside, and a new one begins.
}
site-unread-game-kept = It is kept as it is under Past games.

## Past games.

site-games-none = No games yet. Each one that you play will be here.
site-show-more = Show more
site-games-in-play = In play
site-games-stays = That game is in play in another tab, so it stays.
site-games-deleted = Deleted: { $count }.
site-games-not-stored = Some of these last only until this tab is closed. Export a backup.
site-games-advice = A browser may delete what it keeps. Export a backup of your games and progress.

## Backups. `$name` is the file's.

site-export = Export
site-import = Import
site-exported = Exported to { $name }.
site-imported = Imported the backup. Games added: { $count }.
site-import-refused = { $fault ->
    [large] { $name } is larger than { $detail } MB, which no backup is.
    [unread] { $name } could not be read.
    [empty] { $name } is empty.
    [json] { $name } is damaged or cut short: it is not valid JSON.
    [game] { $name } is one saved game, which the analysis board opens.
    [newer] { $name } was made by a newer version of this site. Update the site, and try again.
    [version] { $name } is damaged: it has no valid version.
    [entries] { $name } is damaged: it has no entries.
    [damaged] { $name } is damaged: its entry “{ $detail }” cannot be read.
    [full] { $name } does not fit in this browser's storage. Delete some games, and try again.
    [blocked] { $name } cannot be kept, because this browser blocks storage.
   *[foreign] { $name } is not a backup of this site.
} Nothing was imported.
