"""Which Pandemic roles are the strongest, and which Island layouts the hardest?

python examples/study.py --games 2000 --jobs 2
"""

import argparse
from pathlib import Path

from matplotlib.figure import Figure

from rescapes import lab

STUDIES = [
    # p1 takes each role in turn, and the team-mate's is random.
    ("pandemic", "roles", "heroic", "Pandemic at heroic, by one player's role"),
    ("island", "layout", "normal", "Forbidden Island at normal, by layout"),
]


def plot(settings, title, path):
    figure = Figure((7, 1 + 0.3 * len(settings)), layout="constrained")
    axes = figure.add_subplot(title=title, xlabel="Games won by two casual bots, %")
    for setting in sorted(settings, key=lambda setting: setting["win_rate"]):
        name = setting["setting"].partition("=")[2].replace("_", " ")
        axes.plot([100 * end for end in setting["interval"]], [name, name], color="#0b6b74")
        axes.plot(100 * setting["win_rate"], name, "o", color="#0b6b74")
    axes.grid(axis="x", color="0.9")
    figure.savefig(path, dpi=110)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--games", type=int, default=1000, help="for each role and layout")
parser.add_argument("--jobs", type=int, default=2)
parser.add_argument("--folder", type=Path, default=Path(), help="for the plots")
given = parser.parse_args()

for game, option, difficulty, title in STUDIES:
    rows = lab.simulate(
        game, "casual", given.games, seed=1, difficulty=difficulty, sweep=[option], jobs=given.jobs
    )
    settings = lab.summarize(rows)["sweep"]
    for each in settings:
        print(
            "{:28}{:6.1%} ({:.1%} to {:.1%})".format(
                each["setting"], each["win_rate"], *each["interval"]
            )
        )
    plot(settings, title, given.folder / f"study-{game}.png")
