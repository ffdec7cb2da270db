"""Times a bot's turns in the settings where `benchmarks.strength` measures it."""

import time

from rich.console import Console
from rich.table import Table

import rescapes
from benchmarks.deals import dealt
from benchmarks.settings import matching, parser_of_settings


def seconds_a_turn(game: str, bot: str, setting: str, deals: int) -> float:
    spent, turns = 0.0, 0
    for number in range(deals):
        table, seed, _ = dealt(game, setting, number)
        player, began = rescapes.bot(bot, seed), time.process_time()
        while table.outcome is None:
            table.play(player.choose(table.state))
        spent += time.process_time() - began
        turns += table.state.turn
    return spent / turns


def main() -> None:
    parser = parser_of_settings(__doc__)
    parser.add_argument("--games", type=int, default=12, help="in each setting")
    given = parser.parse_args()
    for game in given.names:
        table = Table("", "CPU seconds a turn", title=game)
        for name, *_ in matching(game, given.settings):
            table.add_row(name, f"{seconds_a_turn(game, given.bot, name, given.games):.3f}")
        Console().print(table)


if __name__ == "__main__":
    main()
