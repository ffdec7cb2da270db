## The guided game

learn = Learn to play
learn-progress = Lesson · { $step } of { $steps }
learn-real-game = Play a real game
button-next = Next
error-lesson_elsewhere = Good idea, but keep it for later! For now, follow the pink arrow.
error-lesson_reading = Nothing to play just yet. When you have read, touch “Next”.

## The rules page

rules = Rules
    .all = All the rules
    .title = How to play { $title }
    .contents = Contents
    .credit = A game by { $designer }. This adaptation is unofficial, and its words and pictures are our own.
note-ruling = Our ruling
    .hint = Where the printed rules leave a question open, a note like this one says what we decided.
note-rebuilt = Reconstructed
