"""Measures how often a bot wins each cooperative game: by setting, number of players and role.

It plays only the deals that `played/` doesn't hold yet. With `master`, it also gives the paired gap
to `expert`, on the deals that both have played.
"""

from collections import Counter, defaultdict

from rich.console import Console
from rich.progress import track
from rich.table import Table

from benchmarks.deals import Deal, extend, stored
from benchmarks.settings import SETTINGS, matching, parser_of_settings
from rescapes import games
from rescapes.core.intervals import gap, wilson


def rate(deals: list[Deal]) -> str:
    wins = sum(deal.won for deal in deals)
    low, high = wilson(wins, len(deals))
    return f"{100 * wins / len(deals):.0f} ({100 * low:.0f}-{100 * high:.0f})"


def grouped(game: str, deals: list[Deal]) -> dict[str, list[Deal]]:
    """Players and roles are over the usual options, at all the difficulties together.

    On the Brink's roles have rows of their own.
    """
    families = {setting.name: setting.family for setting in SETTINGS[game]}
    settings: dict[str, list[Deal]] = {name: [] for name in families}
    teams = defaultdict(list)
    for deal in deals:
        settings[deal.setting].append(deal)
        names = {
            "usual": ["any usual team", f"{len(deal.roles)} players", *deal.roles],
            "brink": [f"with brink, {role}" for role in deal.roles],
        }
        for name in names.get(families[deal.setting], []):
            teams[name].append(deal)
    rows = [*settings.items(), ("together", deals), *sorted(teams.items())]
    return {name: some for name, some in rows if some}


def report(game: str, bot: str) -> Table:
    table = Table("", "Games", "Won, %", "Lost by", "Over expert", title=game)
    experts = {deal[:2]: deal.won for deal in stored(game, "expert") if bot != "expert"}
    for name, deals in grouped(game, stored(game, bot)).items():
        losses = Counter(deal.reason for deal in deals if not deal.won).most_common()
        lead = ""
        if both := [deal for deal in deals if deal[:2] in experts]:
            found = gap([deal.won for deal in both], [experts[deal[:2]] for deal in both])
            low, high = found["interval"]
            lead = f"{100 * found['mean']:+.1f} ({100 * low:+.1f} to {100 * high:+.1f})"
        told = ", ".join(f"{reason} {count}" for reason, count in losses)
        table.add_row(name, str(len(deals)), rate(deals), told, lead)
    return table


def main() -> None:
    parser = parser_of_settings(__doc__)
    parser.add_argument("--games", type=int, default=0, help="to have in each setting")
    parser.add_argument("--jobs", type=int, default=2)
    given = parser.parse_args()
    for game in given.names:
        wanted = {
            setting.name: round(given.games * setting.share)
            for setting in matching(game, given.settings)
        }
        for _ in track(extend(game, given.bot, wanted, given.jobs), game, transient=True):
            pass
        if games.box(game).cooperative:
            Console().print(report(game, given.bot))


if __name__ == "__main__":
    main()
