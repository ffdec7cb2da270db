import csv
from zipfile import ZipFile

import numpy as np
import pytest

from rescapes.bots.config import config_for
from rescapes.bots.loading import read_notes, read_weights, shipped_weights
from rescapes.bots.network import HIDDEN, Network, chances
from rescapes.games import box
from rescapes.lab.self_play import Round, play_round
from rescapes.lab.training import Trainer
from tests.lab.command import run


def train(folder, games):
    result = run("train", "island", "--games", games, "--folder", folder, "--jobs", 1, "--width", 1)
    assert result.exit_code == 0, result.output
    return read_weights(folder / "island.npz")


def test_training_resumes_and_its_weights_play(tmp_path):
    first, second = train(tmp_path, 5), train(tmp_path, 9)
    assert (first["games"], second["games"]) == (5, 9)
    assert not np.array_equal(first["output"], second["output"])
    assert np.array_equal(train(tmp_path, 9)["output"], second["output"])
    played = run("simulate", "island", "--games", 1, "--bot", f"{tmp_path / 'island.npz'}:casual")
    assert "of 1 game " in played.stdout


def test_a_weights_file_tells_the_settings_that_its_run_had(tmp_path, monkeypatch):
    monkeypatch.setattr("rescapes.lab.training.GAMES_A_ROUND", 2)

    def told():
        recipe = read_notes(tmp_path / "island.npz")["recipe"]
        return [recipe[name] for name in ("games", "width", "seed", "changed_midway")]

    next(Trainer("island", tmp_path, seed=3, width=1).run(4, 1))
    assert told() == [4, 1, 3, False]
    resumed = run("train", "island", "--games", 4, "--folder", tmp_path, "--jobs", 1)
    assert "Resuming from 2 games, up to 4." in resumed.stdout
    assert told() == [4, 1, 3, False]
    run("train", "island", "--games", 5, "--folder", tmp_path, "--jobs", 1, "--seed", 0)
    assert told() == [5, 1, 0, True]


def test_the_curve_counts_every_game_of_its_own_run_once(tmp_path, monkeypatch):
    monkeypatch.setattr("rescapes.lab.training.GAMES_A_ROUND", 2)
    monkeypatch.setattr("rescapes.lab.curve.GAMES_A_POINT", 4)

    def points():
        rows = list(csv.DictReader((tmp_path / "island.curve.csv").read_text().splitlines()))
        for row in rows:
            assert sum(float(row[reason]) for reason in box("island").reasons) == pytest.approx(1)
        return [(int(row["games"]), int(row["played"])) for row in rows]

    next(Trainer("island", tmp_path, width=1).run(6, 1))
    assert points() == [(2, 2)]
    train(tmp_path, 6)
    assert points() == [(4, 4), (6, 2)]
    for file in tmp_path.glob("*.npz"):
        file.unlink()
    train(tmp_path, 1)
    assert points() == [(1, 1)]


@pytest.mark.parametrize(
    "fault", ["text", "pickle", "zip", "damaged", "nan", "trust", "other game"]
)
def test_what_is_not_the_games_weights_is_refused(tmp_path, fault):
    path, weights = tmp_path / "island.npz", shipped_weights("desert")
    if fault == "text":
        path.write_text("weights")
    elif fault == "pickle":
        np.savez(path, trust=np.array([print], object))
    elif fault == "zip":
        with ZipFile(path, "w") as archive:
            archive.writestr("notes.txt", "weights")
    elif fault == "damaged":
        np.savez_compressed(path, **weights)
        path.write_bytes(path.read_bytes()[:70] + b"\xff" * 20 + path.read_bytes()[90:])
    elif fault == "nan":
        np.savez(path, **weights | {"output": weights["output"] * np.nan})
    elif fault == "trust":
        np.savez(path, **weights | {"trust": np.ones(3)})
    else:
        train(tmp_path, 1)
    result = run("simulate", "desert", "--games", 1, "--bot", f"{path}:casual")
    assert result.exit_code == 1
    assert str(path) in result.stderr


def narrow(weights):
    """As a network with 8 hidden units, and 4 for each part."""
    cuts = {"encoder": np.s_[:, :4], "mixer": np.s_[:4, :8], "output": np.s_[:8]}
    cuts["bias"] = cuts["output"]
    return {
        name: values[cuts.get(name.rpartition("_")[2], ...)] for name, values in weights.items()
    }


def test_a_smaller_network_is_widened_without_changing_its_opinions(tmp_path):
    np.savez(start := tmp_path / "small.npz", **(small := narrow(shipped_weights("island"))))
    config = config_for("island")
    rows = np.random.default_rng(1).random((20, config.width))
    wide = Trainer("island", tmp_path, start)._playing()
    assert wide["output"].shape == (HIDDEN,)
    opinions = [Network(config.parts, each).evaluate(rows) for each in (small, wide)]
    assert opinions[1] == pytest.approx(opinions[0], abs=1e-5) and opinions[0].std() > 0


def test_weights_whose_layers_do_not_fit_together_are_refused(tmp_path):
    weights = shipped_weights("island")
    np.savez(path := tmp_path / "odd.npz", **weights | {"output": narrow(weights)["output"]})
    assert str(path) in run("simulate", "island", "--games", 1, "--bot", f"{path}:casual").stderr


def test_among_rivals_a_rejected_plan_is_judged_for_the_seat_that_rejected_it():
    config, weights = config_for("atlantis"), shipped_weights("atlantis")
    games = play_round(Round("atlantis", weights, 2, 1, 1, True))
    network = Network(config.parts, weights)
    gaps = games.gaps(network, chances(network.evaluate(games.rows)).tolist(), 0.0)
    # Another seat's chance, or other draws, would be much further off.
    assert len(gaps) > 20 and np.median(np.abs(gaps)) < 0.02
