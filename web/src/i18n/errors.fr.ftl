## Dans le navigateur

error-unreachable = Le serveur ne répond pas. Vérifiez que Rescapés est toujours lancé.
error-unexpected = Quelque chose s’est mal passé. Réessayez.
error-no_such_page = Il n’y a rien à cette adresse.

## Les coups

error-not_a_move = « { $text } » n’est pas un coup : écrivez une place et un verbe, comme « p1 end ».
error-wrong_arguments = Ce coup s’écrit « { $usage } ».
error-game_over = La partie est terminée.
error-no_such_seat = Il n’y a pas de place { $seat_id } dans une partie à { $players } joueurs.
error-draw_awaited = Il faut d’abord piocher ({ $deck }).
error-no_draw_now = On ne pioche pas maintenant : la partie attend { $seat }.
error-cannot_be_drawn = « { $card } » ne peut pas être la prochaine carte ({ $deck }).
error-not_your_turn = C’est { $seat_to } de jouer.
error-actions_over = Les actions de ce tour sont terminées.
error-no_action_left = { $seat } n’a plus d’action.
error-no_window = La partie n’est pas en pause entre deux pioches.
error-not_in_hand = { $seat } n’a pas « { $card } » en main.
error-wrong_role = Il faut pour cela le pouvoir { $role_of }.
error-not_now = Ce n’est pas possible pour le moment.
error-no_move_left = Il n’y a aucun coup à jouer.

## Les options et les positions

error-unknown_word = « { $word } » n’est pas un nom connu pour « { $field } ».
error-misspelt_word = « { $word } » n’est pas un nom connu pour « { $field } » : vouliez-vous dire « { $nearest } » ?
error-ambiguous = « { $word } » peut vouloir dire plusieurs choses. Écrivez l’une de celles-ci : { $candidates }.
error-too_many_turns = Une partie ne peut pas dépasser le tour { $count }.
error-unknown_field = Aucun champ ne s’appelle « { $field } ».
error-misspelt_field = Aucun champ ne s’appelle « { $field } » : vouliez-vous dire « { $nearest } » ?
error-missing_field = Il manque le champ « { $field } ».
error-repeated_field = Le champ « { $field } » est donné deux fois.
error-not_a_number = Le champ « { $field } » doit être un entier de { $low } à { $high }.
error-not_a_flag = Le champ « { $field } » doit valoir « true » ou « false ».
error-not_a_list = Le champ « { $field } » doit être une liste.
error-not_a_mapping = Le champ « { $field } » doit associer des valeurs à des noms.
error-wrong_length = Le nombre d’éléments de « { $field } » doit être { $count }.
error-too_many = Le nombre d’éléments de « { $field } » ne peut pas dépasser { $count }.
error-one_too_many = Le champ « { $field } » contient « { $word } » une fois de trop : la boîte n’en a pas d’autre.
error-contradiction = Le champ « { $field } » est incompatible avec « { $other } ».
error-bad_seed = La graine doit être un entier positif ou nul, de { $bits } bits au plus.
error-bad_name = Un nom doit tenir sur une ligne de { $count } caractères au plus.

## Les parties enregistrées

error-not_a_record = Ce n’est pas une partie enregistrée : sa première ligne doit être « rescapes { $version } ».
error-not_utf8 = Ce fichier n’est pas du texte UTF-8 : réenregistrez-le en UTF-8.
error-record_too_long = Une partie enregistrée ne peut pas dépasser { $count } caractères.
error-newer_record = Cette partie utilise la version { $version } de « { $field } », que ce programme ne connaît pas.
error-no_version = Il faut à cette ligne un numéro de version, comme dans « { $usage } ».
error-unknown_line = Une ligne commence par un en-tête, une place comme « p1 » ou « draw », et non par « { $word } ».
error-misspelt_line = Une ligne ne peut pas commencer par « { $word } » : vouliez-vous dire « { $nearest } » ?
error-late_header = La ligne « { $field } » se place dans l’en-tête, avant les coups.
error-name_without_seat = Un nom vient après sa place, comme dans « name p1 Ada ».
error-bad_value = La valeur de « { $field } » doit être du JSON sur une seule ligne, et devient illisible vers « { $text } ».
error-wrong_winners = Le fichier annonce des gagnants, mais ses coups ne leur donnent pas la victoire.
error-wrong_outcome = Le fichier annonce la fin « { $reason_id } », mais ses coups n’y mènent pas.

## Le serveur

error-no_such_table = Cette partie n’existe pas, ou a été supprimée.
error-watching = Vous regardez cette partie : vous ne pouvez pas y jouer.
error-no_token = Vous n’avez pas de place à cette table.
error-stale_version = La partie a avancé entre-temps. Regardez le plateau, puis rejouez.
error-not_your_seat = Vous ne jouez pas pour { $seat }.
error-nothing_to_undo = On ne peut annuler que jusqu’à la dernière pioche, ou au coup d’une autre personne.
error-bad_request = Le serveur ne comprend pas cette demande : le champ « { $field } » est absent ou incorrect.
error-damaged_table = La sauvegarde de cette partie est endommagée.
error-storage_down = Le serveur n’a pas accès à ses sauvegardes pour l’instant. Rien n’a été modifié.
error-host_only = Seul l’hôte de la table peut faire cela.
error-seat_taken = Quelqu’un vient de prendre cette place.
error-bad_link = Ce lien personnel a déjà servi, ou a été remplacé. Demandez-en un autre.
error-bad_owner_link = Ce lien de propriétaire est incomplet, a été remplacé ou vient d’un autre serveur. La commande « rescapes owner » affiche le bon.
error-host_is_here = L’hôte est de retour.
error-host_just_left = L’hôte vient tout juste de partir. Réessayez dans { $seconds } s.
error-nothing_asked = Plus personne n’attend cette réponse.
error-table_ended = L’hôte a arrêté cette partie.
error-no_such_route = Le serveur ne connaît pas cette demande. Rechargez la page.
error-too_large = C’est trop volumineux pour le serveur, qui accepte { $count } octets au plus.
error-too_deep = Le serveur ne comprend pas cette demande : il attend du JSON, sur { $count } niveaux au plus.
error-too_fast = Trop de demandes à la fois. Réessayez dans { $seconds } s.
error-wrong_host = Le serveur ne répond pas à ce nom. La personne qui le lance doit donner cette adresse à « --public-url ».
error-wrong_origin = Le serveur refuse les pages de cette adresse. Derrière un proxy, il faut le lancer avec « --public-url ».
