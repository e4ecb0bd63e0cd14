### The site's Progress screen.

site-progress-refused = Your progress cannot be read
site-progress-games = Games
site-progress-mistakes = Your recent blunders
site-progress-practise = Practise
site-progress-drill = Drill as { side }
site-progress-graph = Between { $low } and { $high }, from { $first } to { $last }.
