## Le site statique, et les liens qui contiennent une partie

site-loading = Préparation des jeux…
site-offline = Prêt à jouer sans réseau.
site-friends = Jouer par lien demande un serveur Rescapés. Pour y poursuivre une partie, téléchargez-la depuis les réglages et ouvrez-y le fichier.
site-keeping = Garder vos parties
    .hint = Vos parties ne sont que dans ce navigateur. Enregistrez-les dans un fichier pour en garder une copie, ou les emporter sur un autre appareil.
    .safari = Safari efface vos parties après sept jours sans visite. Pour les garder, enregistrez-les dans un fichier, ou installez Rescapés avant de jouer : touchez Partager, puis Sur l’écran d’accueil.
site-save = Enregistrer toutes mes parties
site-restore = Restaurer depuis un fichier
site-restored =
    { $count ->
        [0] Vous aviez déjà tout ce que contient ce fichier.
        [one] 1 partie a été restaurée.
       *[other] { $count } parties ont été restaurées.
    }
link-game = Lien vers une copie de la partie
    .hint = Le lien contient toute la partie jusqu’ici. Qui l’ouvre en reçoit sa propre copie.
error-link_cut_short = Ce lien est incomplet. Demandez qu’on vous le renvoie en entier.
error-engine_missing = Les jeux n’ont pas pu être chargés. Vérifiez votre connexion, puis réessayez.
error-storage_full = Cet appareil n’a plus de place : ce coup n’a pas été enregistré. Téléchargez votre partie, puis supprimez-en d’anciennes ou libérez de l’espace.
error-storage_refused = Ce navigateur ne laisse pas Rescapés enregistrer les parties, peut-être parce que la fenêtre est privée. Téléchargez toute partie en cours, et essayez une fenêtre ordinaire.
error-not_a_shelf = Ce fichier ne vient pas de « Enregistrer toutes mes parties », ou il est abîmé. Rien n’a été modifié.
error-newer_shelf = Ce fichier vient d’un Rescapés plus récent. Fermez tous ses onglets et rouvrez-le pour le mettre à jour, puis réessayez.
