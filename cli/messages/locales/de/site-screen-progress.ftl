### Model-made, from ../en/site-screen-progress.ftl.

site-progress-refused = Dein Fortschritt lässt sich nicht lesen
site-progress-games = Partien
site-progress-mistakes = Deine letzten Patzer
site-progress-practise = Üben
site-progress-drill = Mit { side } üben
site-progress-graph = Zwischen { $low } und { $high }, von { $first } bis { $last }.
