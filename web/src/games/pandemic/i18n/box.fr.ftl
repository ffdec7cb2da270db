title = Pandémie
tagline = Parcourez le monde en équipe et trouvez quatre remèdes avant que les maladies ne l’emportent.
sources = La carte de Pandémie
    .text = Les côtes viennent de Natural Earth (naturalearthdata.com, domaine public), par world-atlas (licence ISC). Les coordonnées des villes viennent de GeoNames (geonames.org), sous licence CC BY 4.0 (creativecommons.org/licenses/by/4.0). Nous avons écarté les villes, et déformé les côtes pour les suivre.
