### Model-made, from ../en/site-storage.ftl.

site-storage-refused = { $refusal ->
    [full] Le stockage de ce navigateur est plein : vos derniers coups ne durent que jusqu’à la fermeture de cet onglet. Exportez une sauvegarde, ou supprimez d’anciennes parties.
   *[blocked] Ce navigateur bloque le stockage : vos parties et réglages ne durent que jusqu’à la fermeture de cet onglet. Exportez une sauvegarde pour les garder.
}
site-analysis-kept = Votre analyse précédente est gardée dans Parties passées.
site-other-tab-ahead = Cette partie a continué dans un autre onglet.
site-catch-up = Rattraper
site-other-tab-forked = Cette partie a aussi été jouée dans un autre onglet. Les deux versions sont gardées.
site-unread = { $entry ->
    [settings] Vos réglages n’ont pas pu être lus
    [lessons] Vos progrès dans les leçons n’ont pas pu être lus
    [puzzles] Vos progrès dans les problèmes n’ont pas pu être lus
    [progress] Vos classements et vos progrès n’ont pas pu être lus
    [seats] Vos places dans les parties en direct n’ont pas pu être lues
    [analysis] Votre dernière analyse n’a pas pu être lue
    [playing] L’indication de la partie en cours n’a pas pu être lue
    [game-in-play] La partie en cours n’a pas pu être lue
   *[game] Cette partie n’a pas pu être lue
}
site-unread-fault = { $fault ->
    [newer] { site-unread } : une version plus récente de ce site a enregistré l’entrée.
   *[damaged] { site-unread } : l’entrée enregistrée est endommagée.
}
site-unread-refusal = { site-unread }. { $refusal }
site-unread-value = { $fault ->
    [newer] { site-unread-fault } Elle reste telle quelle, et les changements ne sont pas gardés.
   *[damaged] { site-unread-fault } Elle est mise de côté, et une nouvelle commence.
}
site-unread-game-kept = Elle est gardée telle quelle dans Parties passées.
site-games-none = Pas encore de partie. Chacune de celles que vous jouerez sera ici.
site-show-more = Afficher plus
site-games-in-play = En cours
site-games-stays = Cette partie est en cours dans un autre onglet, donc elle reste.
site-games-deleted = Supprimées : { $count }.
site-games-not-stored = Certaines ne durent que jusqu’à la fermeture de cet onglet. Exportez une sauvegarde.
site-games-advice = Un navigateur peut effacer ce qu’il garde. Exportez une sauvegarde de vos parties et de vos progrès.
site-export = Exporter
site-import = Importer
site-exported = Exporté vers { $name }.
site-imported = Sauvegarde importée. Parties ajoutées : { $count }.
site-import-refused = { $fault ->
    [large] { $name } dépasse { $detail } Mo, ce qu’aucune sauvegarde ne fait.
    [unread] { $name } n’a pas pu être lu.
    [empty] { $name } est vide.
    [json] { $name } est endommagé ou tronqué : ce n’est pas du JSON valide.
    [game] { $name } est une seule partie enregistrée, qui s’ouvre sur la grille d’analyse.
    [newer] { $name } vient d’une version plus récente de ce site. Mettez-le à jour, et réessayez.
    [version] { $name } est endommagé : il n’a pas de version valide.
    [entries] { $name } est endommagé : il n’a pas d’entrées.
    [damaged] { $name } est endommagé : son entrée « { $detail } » est illisible.
    [full] { $name } ne tient pas dans le stockage de ce navigateur. Supprimez des parties, et réessayez.
    [blocked] { $name } ne peut pas être gardé, car ce navigateur bloque le stockage.
   *[foreign] { $name } n’est pas une sauvegarde de ce site.
} Rien n’a été importé.
