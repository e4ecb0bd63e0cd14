### Model-made, from ../en/site-screen-friend.ftl.

site-friend-advice = { $mode ->
    [live] Envoyez un lien, et jouez en direct. Personne n’a besoin de compte.
    [unreachable] Le serveur est injoignable pour l’instant. Vous pouvez quand même jouer par liens : chaque coup en donne un à envoyer.
   *[links] Chaque coup donne un lien. Envoyez-le à votre ami, qui joue et vous en renvoie un.
}
site-qr-code = Un code QR du lien
site-link-is-local = Ce lien ne fonctionne que sur cet ordinateur. Pour d’autres appareils, lancez le serveur pour votre réseau, ou hébergez le site.
site-you-play = Vous jouez { side }, contre { $name }.
site-resign = Abandonner
site-resign-question = Abandonner cette partie ? Elle compte comme une défaite.
site-resign-yes = Oui, abandonner
site-link-send = Envoyez le lien
site-link-for-friend = Le lien pour votre ami
site-link-advice = Toute la partie est dans le lien. Chaque coup en donne un nouveau à envoyer.
site-live-get-link = Obtenir le lien
site-live-waiting = En attente de votre ami
site-live-invite-advice = Envoyez ce lien à un ami, ou faites-lui scanner le code. Vous pouvez partir, et revenir par « Jouer avec un ami ».
site-live-invitation = Invitation
site-live-invited = { $name } vous invite à jouer { side }.
site-live-clock = La cadence est { $clock } : minutes, et secondes par coup.
site-join = Rejoindre
site-live-not-begun = La partie n’a pas commencé
site-live-watching = Vous regardez.
site-live-away = { $name } est hors ligne.
site-live-reconnecting = La connexion est perdue. Nouvel essai…
site-live-spectators = Lien pour les spectateurs
site-live-games = Vos parties en direct
site-live-row = { $state ->
    [waiting] En attente de votre ami
    [yours] À vous de jouer contre { $name }
    [theirs] À { $name } de jouer
   *[over] Terminée contre { $name }
}
site-take-back = Reprendre
site-offer-draw = Nulle
site-offer = { $kind ->
    [draw] { $name } propose la nulle.
    [takeback] { $name } demande à reprendre un coup.
   *[rematch] { $name } propose une revanche.
}
site-offer-made = { $kind ->
    [draw] Vous avez proposé la nulle.
    [takeback] Vous avez demandé à reprendre votre coup.
   *[rematch] Vous avez proposé une revanche.
}
site-accept = Accepter
site-decline = Refuser
site-withdraw = Retirer
site-live-no-game = Cette partie ne peut pas être ouverte
site-live-no-answer = Le serveur n’a pas répondu. Vérifiez votre connexion.
site-live-refused = { $code ->
    [no_such_game] Cette partie n’existe pas. Le lien est peut-être tronqué, ou la partie a expiré.
    [wrong_invitation] Cette invitation n’est pas valide. Le lien est peut-être tronqué.
    [seat_taken] Quelqu’un d’autre a pris la place. Vous pouvez regarder.
    [not_your_turn] Ce n’est pas à vous de jouer.
    [not_now] Ce n’est pas possible maintenant.
    [too_many_games] Vous avez commencé beaucoup de parties. Attendez une minute.
    [too_many_requests] Le serveur est occupé. Attendez un instant.
    [too_many_connections] Le serveur est occupé. Attendez un instant.
    [full] Le serveur n’a plus de place pour une autre partie.
    [failed] Le serveur n’a pas pu enregistrer cela. Réessayez.
   *[other] Le serveur a refusé : { $error }.
}
