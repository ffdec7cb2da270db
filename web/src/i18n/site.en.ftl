## The static site, and links that hold a game

site-loading = Getting the games ready…
site-offline = Ready to play with no network.
site-friends = Playing by link needs a Rescapés server. To carry a game over to one, download it from the settings and open the file there.
site-keeping = Keeping your games
    .hint = Your games are kept in this browser only. Save them to a file to keep a copy, or to take them to another device.
    .safari = Safari erases your games after seven days without a visit. To keep them, save them to a file, or install Rescapés before you play: touch Share, then Add to Home Screen.
site-save = Save all my games
site-restore = Restore from a file
site-restored =
    { $count ->
        [0] You already had everything in this file.
        [one] 1 game was restored.
       *[other] { $count } games were restored.
    }
link-game = Link to a copy of this game
    .hint = The link holds the whole game so far. Whoever opens it gets their own copy.
error-link_cut_short = This link is incomplete. Ask for it to be sent again, whole.
error-engine_missing = The games couldn’t be loaded. Check your connection, and try again.
error-storage_full = This device has no room left, so that wasn’t saved. Download your game, then delete some old ones or free some space.
error-storage_refused = This browser won’t let Rescapés save games, perhaps because the window is private. Download any game in progress, and try an ordinary window.
error-not_a_shelf = This isn’t a file made by “Save all my games”, or it is damaged. Nothing was changed.
error-newer_shelf = This file comes from a newer Rescapés. Close all its tabs and open it again to update, then try once more.
