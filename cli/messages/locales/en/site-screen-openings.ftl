### The site's opening trainer.

site-openings-side = Repertoire
site-openings-first = First player
site-openings-second = Second player
site-openings-advice = Play the move of the repertoire. A position comes back sooner if you miss it, and later if you know it.
site-openings-refused = This cannot be shown
site-openings-explore = Explore
site-openings-next = Next line
site-openings-more = Go on
site-openings-drill = Drill
site-openings-explorer = Opening explorer
site-openings-column = Column
site-openings-result = For { side }
site-openings-wrong = Wrong replies
site-openings-role = Played
