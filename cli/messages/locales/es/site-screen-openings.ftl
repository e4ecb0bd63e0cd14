### Model-made, from ../en/site-screen-openings.ftl.

site-openings-side = Repertorio
site-openings-first = Primer jugador
site-openings-second = Segundo jugador
site-openings-advice = Haz la jugada del repertorio. Una posición vuelve antes si la fallas, y más tarde si la sabes.
site-openings-refused = No se puede mostrar
site-openings-explore = Explorar
site-openings-next = Siguiente línea
site-openings-more = Seguir
site-openings-drill = Practicar
site-openings-explorer = Explorador de aperturas
site-openings-column = Columna
site-openings-result = Para { side }
site-openings-wrong = Respuestas erróneas
site-openings-role = Se juega
