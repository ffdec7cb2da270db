from rescapes.cli import app

app(prog_name="rescapes")
