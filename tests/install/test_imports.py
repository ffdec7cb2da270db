import subprocess
import sys

HEAVY = {"alembic", "fastapi", "loky", "multiprocessing", "sqlalchemy", "sqlite3", "starlette"}
PROGRAM = """
import sys, rescapes, rescapes.table.handling, rescapes.table.coaching, rescapes.table.thinking
game = rescapes.new_game("island", seed=1)
rescapes.bot("casual").choose(game.state), rescapes.advise(game.state)
print(*sys.modules)
"""


def test_the_engine_the_bots_the_coach_and_the_table_load_no_server():
    loaded = subprocess.check_output([sys.executable, "-c", PROGRAM], text=True).split()
    assert "rescapes.coach.win_chance" in loaded
    assert HEAVY.isdisjoint(loaded)
