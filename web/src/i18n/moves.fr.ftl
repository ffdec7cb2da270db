## Questions avant un coup qui ne peut pas être annulé

warning-wasteful = Vos actions restantes seront perdues, sans retour possible.
warning-harmful = Ce coup nuit à vos propres pions, sans retour possible.

## Le journal

log-repeated = { $sentence } (×{ $times })
seat-stand-in = { $name } (robot)
