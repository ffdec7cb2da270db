## Playing again, with the same company

next-level = Next level, new team: { $difficulty }
next-team = Again with a new team: { $difficulty }
next-table = Another game?
    .hint = A new table is ready, and your seat is waiting there.
next-table-join = Join the new table
next-table-decline = Not now
