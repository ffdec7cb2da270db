## La consigne

prompt-act =
    { $actions ->
        [0] { $seat } n’a plus d’action : finissez le tour pour piocher.
        [one] { $seat } a encore 1 action : touchez ce qui brille.
       *[other] { $seat } a { $actions } actions : touchez ce qui brille.
    }
prompt-last_turn =
    Dernier tour ! { $seat } { $actions ->
        [0] n’a plus d’action
        [one] a 1 action pour gagner
       *[other] a { $actions } actions pour gagner
    }.
prompt-discard =
    { $seat } a { $count ->
        [one] une carte
       *[other] { $count } cartes
    } de trop : touchez celle à défausser.
prompt-pay = { $seat } va { $city_to } : touchez une carte Ville pour payer le vol.
prompt-forecast =
    { $seat } ordonne la Prévision : touchez la carte qui sortira { $place ->
        [1] en premier
       *[other] ensuite
    }.
prompt-before_intensify = La défausse va retourner sur la pioche. Jouez Population résiliente, ou continuez.
prompt-between_epidemics = Une seconde épidémie arrive ! Jouez un événement, ou continuez.
prompt-pick-city = Vers où ? Touchez une ville.
prompt-pick-card-city = Où va ce pion ? Touchez une ville, ou une carte pour un vol.
prompt-pick-city-pawn = Touchez une ville pour y voler, ou un pion pour lui donner cette carte.
prompt-pick-give-pawn = Qui reçoit cette carte ? Touchez son pion.
prompt-pick-take-pawn = Pour prendre cette carte, touchez votre propre pion.
prompt-pick-airlift-pawn = Qui s’envole ? Touchez un pion.
prompt-pick-government_grant-city = Où construire la station ? Touchez une ville.
prompt-pick-station = Toutes les stations sont construites : touchez celle à déplacer.
prompt-pick-cure-card = Touchez les cartes à dépenser pour le remède. Vous gardez les autres.
prompt-pick-infection = Quelle carte Propagation quitte la partie ?
window-stacked = Les villes déjà touchées vont l’être à nouveau.

## Le but

rule-cure = Trouvez les quatre remèdes
    .text = Apportez { $rule_cards_to_cure } cartes Ville d’une même couleur à une station de recherche. Au quatrième remède, vous gagnez tous.
rule-turn = { $rule_actions ->
        [one] Une action
       *[other] { $rule_actions } actions
    } par tour
    .text = Touchez une ville pour voyager, ou un cube de votre ville pour le traiter. Une carte Ville vous y emmène ; sur place, elle bâtit une station ou change de main.
rule-spread = Puis les maladies se propagent
    .text = Vous piochez deux cartes, et des villes reçoivent un cube. Un quatrième cube, c’est l’éclosion : il déborde sur chaque ville reliée.
rule-lose = Vous perdez tous si…
    .text = Le compte des éclosions atteint { $rule_outbreaks }, les cubes d’une couleur manquent, ou les cartes Joueur sont épuisées.

## Les coups

pick-build = Construire
pick-power-expert_flight = Voler
pick-cure-blue = Remède bleu !
pick-cure-yellow = Remède jaune !
pick-cure-black = Remède noir !
pick-cure-red = Remède rouge !
move-drive = Aller { $city_to }
move-walk = Aller { $city_to }, sans carte
move-shuttle_flight = Aller { $city_to } en navette
move-dispatch = Rejoindre le pion { $city_to }
move-direct_flight = Vol direct : dépenser la carte « { $city } »
    .more = Voler vers cette ville
move-charter_flight = Aller { $city_to } en vol nolisé : dépenser la carte de la ville quittée
    .more = Voler d’ici vers toute ville
move-expert_flight = Aller { $city_to } : dépenser une carte Ville au choix
move-pay = Payer avec « { $card } »
move-build = Construire une station
move-treat = Traiter la maladie { $colour_feminine }
move-give = Donner « { $card } » { $to_to }
    .more = La donner à quelqu’un
move-take = Prendre « { $card } » { $giver_to }
move-cure = Découvrir le remède
move-store = Garder « { $card } » pour plus tard
move-discard = Défausser « { $card } »
    .precious = Cette carte est précieuse : c’est un événement, ou elle complète un remède.
move-airlift = Emmener { $pawn } { $city_to }
    .more = Emmener un pion ailleurs
    .precious = L’événement sera dépensé.
move-government_grant = Construire une station { $city_to }
    .more = Construire une station
    .precious = L’événement sera dépensé.
move-forecast = Jouer Prévision
    .precious = Vous ordonnerez les 6 prochaines cartes Propagation. L’événement sera dépensé.
    .asked = { $seat } est un robot : c’est lui qui ordonnera les 6 prochaines cartes Propagation. L’événement sera dépensé.
move-one_quiet_night = Jouer Par une nuit tranquille
    .precious = La prochaine propagation n’aura pas lieu. L’événement sera dépensé.
move-resilient_population = Retirer la carte Propagation { $city_of }
    .more = Retirer une carte Propagation
    .precious = L’événement sera dépensé.
move-place = Placer « { $city } »
move-end = Finir le tour
    .fatal = Il ne reste pas deux cartes à piocher : la partie sera perdue.
warning-precious = Sans cette carte, la main ne suffit plus pour un remède.

## La carte du monde

board = Le monde
map-credit = Villes d’après GeoNames (CC BY 4.0). Côtes : Natural Earth.
place-name = { $city }, ville { $colour_feminine }.
place-cubes =
    { $count ->
        [one] 1 cube { $colour }
       *[other] { $count } cubes { $colour }s
    }.
place-brink = Un de plus, et c’est l’éclosion !
place-quarantined = En quarantaine.
place-station = Station de recherche.
place-pawns = Ici : { $pawns }.
place-odds = Risque que sa carte Propagation sorte ce tour-ci : { $percent } %.
place-links = Liaisons : { $cities }.
cubes-label =
    Traiter la maladie { $colour_feminine } { $city_to } : { $count } { $count ->
        [one] cube
       *[other] cubes
    }
pawn-label = { $seat }, { $city_to }
night-pending = La nuit sera tranquille

## Les cartes et les joueurs

hand-label = { $about } Dans la main { $seat_of }.
about-city-card = { $card }, carte { $colour_feminine }. Gardez-la pour le remède, ou volez-y. Sur place, jouez-la pour voler n’importe où ou construire une station, ou donnez-la.
about-event = { $card }. { $card_effect } Se joue sans action, même hors de son tour.
about-stored = { $card }, événement gardé hors de la main. { $card_effect } Il quitte ensuite la partie.
infection-label =
    { $card } : { $count ->
        [0] aucun cube
        [one] 1 cube
       *[other] { $count } cubes
    }
tray-infection = Défausse Propagation
tray-discarded = À garder pour 1 action
cure-chosen = Cartes choisies : { $count } sur { $total }
reveal-city = Pour { $seat }
reveal-infection_drawn = Propagation
reveal-epidemic_struck = Épidémie !

## Les jauges

cures = Remèdes
cure-sought = Remède { $colour }. Meilleure main : { $count }/{ $total } cartes, à apporter à une station de recherche.
cure-cured = Le remède { $colour } est trouvé : une action suffit à vider une ville de cette couleur.
cure-eradicated = La maladie { $colour_feminine } est éradiquée : elle ne reviendra plus.
supply-about = Cubes { $colour }s en réserve : { $count }. S’il en faut un et qu’il n’en reste plus, la partie est perdue.
stations-left =
    { $count ->
        [0] Aucune station en réserve
        [one] 1 station en réserve
       *[other] { $count } stations en réserve
    }
strip-cards = Pioche
tray-open = Garder un événement de la défausse
    .short = Garder
outbreaks = Éclosions
outbreaks-about = Éclosions : { $count }. Il y en a une quand une ville devrait recevoir un quatrième cube d’une couleur. À { $last }, la partie est perdue.
rate = Vitesse de propagation
rate-short = Vitesse { $rate }
rate-about = { $rate } villes sont infectées après chaque tour. Chaque épidémie fait avancer ce marqueur.
draws-left =
    { $count ->
        [0] Plus rien à piocher !
        [one] Assez pour 1 tour.
       *[other] Assez pour { $count } tours.
    }
epidemic-odds = Risque d’épidémie : { $percent } %
infections-known =
    { $count ->
        [one] À venir :
       *[other] À venir, en désordre :
    }
infections-unknown = Toutes ses cartes peuvent sortir. Touchez pour les voir.

## La fin

reason-cured = Le monde est sauvé !
    .story = Le quatrième remède sort du laboratoire, et le jour se lève sur des villes qui respirent enfin.
reason-outbreaks = Une éclosion de trop
    .story = À cette dernière éclosion, les maladies courent trop vite pour qu’une équipe les rattrape.
reason-cubes = Une maladie a submergé le monde
    .story = Il fallait poser un cube de plus, et sa couleur n’en avait plus.
reason-cards = Le temps a manqué
    .story = Les cartes Joueur se sont épuisées avant la découverte du dernier remède.
figure-turns =
    { $count ->
        [one] Tour
       *[other] Tours
    }
figure-epidemics =
    { $count ->
        [one] Épidémie
       *[other] Épidémies
    }
