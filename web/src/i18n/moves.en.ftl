## Questions before a move that can’t be undone

warning-wasteful = Your unused actions will be lost, and this can’t be undone.
warning-harmful = This harms your own pawns, and can’t be undone.

## The log

log-repeated = { $sentence } (×{ $times })
seat-stand-in = { $name } (bot)
