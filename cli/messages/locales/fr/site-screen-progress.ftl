### Model-made, from ../en/site-screen-progress.ftl.

site-progress-refused = Vos progrès ne peuvent pas être lus
site-progress-games = Parties
site-progress-mistakes = Vos gaffes récentes
site-progress-practise = S’exercer
site-progress-drill = S’exercer avec { side }
site-progress-graph = Entre { $low } et { $high }, de { $first } à { $last }.
