### Model-made, from ../en/site-screen-openings.ftl.

site-openings-side = Répertoire
site-openings-first = Premier joueur
site-openings-second = Second joueur
site-openings-advice = Jouez le coup du répertoire. Une position revient plus tôt si vous la manquez, et plus tard si vous la connaissez.
site-openings-refused = Affichage impossible
site-openings-explore = Explorer
site-openings-next = Ligne suivante
site-openings-more = Continuer
site-openings-drill = S’exercer
site-openings-explorer = Explorateur d’ouvertures
site-openings-column = Colonne
site-openings-result = Pour { side }
site-openings-wrong = Mauvaises réponses
site-openings-role = Joué
