## Règles maison

house-pawns = Îliens par joueur
house-points = Points de déplacement par tour
first-custom = Commencer compte ici : le tirage au sort est le plus juste.
house-spinner_dolphin_1 = Cases du tourniquet : Dauphin 1
house-spinner_dolphin_2 = Cases du tourniquet : Dauphin 2
house-spinner_dolphin_3 = Cases du tourniquet : Dauphin 3
house-spinner_dolphin_dive = Cases du tourniquet : Dauphin plonge
house-spinner_shark_1 = Cases du tourniquet : Requin 1
house-spinner_shark_2 = Cases du tourniquet : Requin 2
house-spinner_shark_3 = Cases du tourniquet : Requin 3
house-spinner_shark_dive = Cases du tourniquet : Requin plonge
house-spinner_octopus_1 = Cases du tourniquet : Pieuvre 1
house-spinner_octopus_2 = Cases du tourniquet : Pieuvre 2
house-spinner_octopus_3 = Cases du tourniquet : Pieuvre 3
house-spinner_octopus_dive = Cases du tourniquet : Pieuvre plonge
house-spinner_monster_1 = Cases du tourniquet : Monstre 1
house-spinner_monster_2 = Cases du tourniquet : Monstre 2
house-spinner_monster_3 = Cases du tourniquet : Monstre 3
house-spinner_monster_dive = Cases du tourniquet : Monstre plonge
