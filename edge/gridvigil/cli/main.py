"""The `gridvigil` command. Subcommands import their heavy libraries only when they run."""

from gridvigil.cli.accept import accept
from gridvigil.cli.alarms import alarms
from gridvigil.cli.application import Application
from gridvigil.cli.backup import backup, restore
from gridvigil.cli.demo import demo
from gridvigil.cli.doctor import doctor
from gridvigil.cli.drawing import drawing
from gridvigil.cli.history import history
from gridvigil.cli.inspect import inspect
from gridvigil.cli.models import models
from gridvigil.cli.points import points
from gridvigil.cli.replay import replay
from gridvigil.cli.review import review
from gridvigil.cli.run import run
from gridvigil.cli.schemas import schemas
from gridvigil.cli.setup import setup

app = Application("Watch disconnectors and overhead lines with local vision models, and report to SCADA.")
for command in (
    accept,
    alarms,
    backup,
    demo,
    doctor,
    drawing,
    history,
    inspect,
    models,
    points,
    replay,
    restore,
    review,
    run,
    schemas,
    setup,
):
    app.command()(command)
