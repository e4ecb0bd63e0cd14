### Model-made, from ../en/site-screen-progress.ftl.

site-progress-refused = No se puede leer tu progreso
site-progress-games = Partidas
site-progress-mistakes = Tus errores graves recientes
site-progress-practise = Practicar
site-progress-drill = Practicar con { side }
site-progress-graph = Entre { $low } y { $high }, de { $first } a { $last }.
