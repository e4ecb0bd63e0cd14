### Model-made, from ../en/exercise.ftl.

exercise-decoy = Tentador, pero no
exercise-wrong = Hay una jugada mejor
exercise-right = Bien jugado
exercise-finishing = Correcto. Ahora remata
exercise-won = Has ganado
exercise-won-comment = Ni la mejor defensa podía impedirlo.
exercise-slipped = Se ha escapado la victoria
exercise-keep-going = Sigue
exercise-kept = Eso conserva la victoria. { $outlook }.
exercise-still-won = La victoria sigue ahí. Prueba otra columna.
exercise-play-on = Juega hasta el final
exercise-exploring = Juegas con { side }, y responde el motor. Observa qué pasa con las casillas marcadas.
