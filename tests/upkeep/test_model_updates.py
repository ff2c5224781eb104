"""Installing a bundle beside a running daemon, and every way back."""

import json
import shutil
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from gridvigil.adapters.inference.bundles import SHIPPED, bundle_id, read_manifest
from gridvigil.adapters.inference.installed_models import InstalledModels, bundle_in_use
from gridvigil.adapters.site_file import load_site
from gridvigil.cli.main import app
from gridvigil.core.errors import ConfigurationError, RefusedError
from gridvigil.core.model import Model
from gridvigil.daemon import running_models, worker
from gridvigil.daemon.running_models import RunningModels
from gridvigil.upkeep import installing
from support.demo_bay import PICTURES, enrolled_bay, other_bundle, spoil_reference
from support.painted_yard import paint, painted_daemon, painted_view, running, switch_camera, write_site
from support.servers import PATIENCE_S, SnapshotCamera, free_port, wait_for


@pytest.fixture(autouse=True)
def quick_polling(monkeypatch):
    monkeypatch.setattr(running_models, "POLL_S", 0.05)
    monkeypatch.setattr(worker, "RETRY_S", 0.05)


@pytest.fixture
def site(tmp_path):
    bay = enrolled_bay(tmp_path / "state", f"http://127.0.0.1:{free_port()}/")
    return load_site(write_site(tmp_path, free_port(), bay))


def id_of(bundle):
    return bundle_id(read_manifest(bundle))


def named_model(_, bundle, **__):
    return Model({}, {}, id_of(bundle))


def put(state_dir, bundle):
    """Without the trial that `install` gives it."""
    InstalledModels(state_dir).install(bundle, lambda _: None)
    return id_of(bundle)


def test_a_bundle_is_swapped_in_and_back_while_the_position_stays_good(tmp_path, broker, scada):
    with SnapshotCamera(PICTURES["closed"]) as camera:
        site_file = write_site(tmp_path, broker.port, enrolled_bay(tmp_path / "state", camera.url))
        new = id_of(bundle := other_bundle(tmp_path / "new"))

        def models(*options):
            return CliRunner().invoke(app, ["models", str(site_file), *map(str, options)]).output

        with running(
            [Path(sys.executable).with_name("gridvigil"), "run", site_file], tmp_path / "log"
        ) as daemon:
            scada.expect("switch/QS1", quality="good")
            assert new in models("--install", bundle)
            shutil.rmtree(bundle)
            assert new in scada.expect("event", kind="model", state="installed")["identity"]
            camera.picture = PICTURES["open"]
            evidence = scada.expect("alarm/QS1.unexpected_position", quality="good")["evidence"]
            assert "shipped" in models("--roll-back", "switch")
            assert id_of(SHIPPED / "switch") in scada.expect("event", state="rolled_back")["identity"]
            daemon.terminate()
            assert daemon.wait(PATIENCE_S) == 0
    assert new in json.loads((tmp_path / "state" / evidence).with_suffix(".json").read_text())["model"]


def tamper(bundle):
    next(bundle.glob("*.bin")).write_bytes(b"other weights")


def drop_thresholds(manifest):
    manifest["thresholds"] = {}


def reach_outside(manifest):
    manifest["sha256"]["../new/manifest.json"] = ""


@pytest.mark.parametrize(
    ("edit", "spoil", "cause"),
    [
        (None, tamper, "not the file that the manifest lists"),
        (None, spoil_reference, "self-test"),
        (drop_thresholds, None, "fails on a picture"),
        (reach_outside, None, "outside it"),
    ],
)
def test_a_bad_bundle_changes_nothing(tmp_path, site, edit, spoil, cause):
    bundle = other_bundle(tmp_path / "new", edit=edit)
    if spoil:
        spoil(bundle)
    with pytest.raises((ConfigurationError, RefusedError), match=cause):
        installing.install(site, bundle)
    assert bundle_in_use(site, "switch") == SHIPPED / "switch"
    assert not list(site.state_dir.glob("models/*"))


def test_a_bundle_that_misreads_the_enrolled_pictures_needs_force(tmp_path, site, monkeypatch):
    real = installing.load_model

    def load_swapping_open_and_closed(task, *, bundle, **options):
        model = real(task, bundle=bundle, **options)
        if bundle != SHIPPED / task:
            network = model.networks["switch"]

            def run(batch):
                classes, *rest = network.run(batch)
                return [classes[:, [2, 1, 0, *range(3, classes.shape[1])]], *rest]

            model.networks["switch"] = type(network)(run, network.input_size, network.labels)
        return model

    monkeypatch.setattr(installing, "load_model", load_swapping_open_and_closed)
    bundle = other_bundle(tmp_path / "new")
    with pytest.raises(RefusedError, match=r"does worse .* enrolled as QS1"):
        installing.install(site, bundle)
    installing.install(site, bundle, force=True)
    assert id_of(bundle_in_use(site, "switch")) == id_of(bundle)


@pytest.mark.parametrize("fails", ["to load", "on a picture"])
def test_the_daemon_goes_back_when_a_new_model_fails(tmp_path, broker, scada, fails):
    first = put(tmp_path / "state", other_bundle(tmp_path / "first"))
    InstalledModels(tmp_path / "state").change("switch", lambda choice: choice.with_trial(None))

    def load_model(*arguments, **options):
        model = named_model(*arguments, **options)
        if model.identity != first and fails == "to load":
            raise ConfigurationError("no variant passes")
        return model

    def make_view(model, *settings):
        return painted_view(model, *settings) if model.identity == first else lambda _: 1 / 0

    with SnapshotCamera(paint("closed")) as camera:
        site_file = write_site(tmp_path, broker.port, switch_camera(camera.url))
        with painted_daemon(site_file, load_model=load_model, make_view=make_view):
            second = put(tmp_path / "state", other_bundle(tmp_path / "second", step=2))
            assert second in scada.expect("event", state="rolled_back", identity=first)["reason"]
            camera.picture = paint("open")
            scada.expect("alarm/QS1.unexpected_position")
    assert id_of(bundle_in_use(load_site(site_file), "switch")) == first
    assert len(scada.payloads("event", state="rolled_back")) == 1


def test_dying_on_trial_rolls_back_but_a_clean_stop_does_not(tmp_path, site):
    new = put(site.state_dir, other_bundle(tmp_path / "new"))
    RunningModels(site, named_model).stop()
    assert RunningModels(site, named_model).identity("switch") == new
    assert RunningModels(site, named_model).identity("switch") == id_of(SHIPPED / "switch")
    assert "died" in InstalledModels(site.state_dir).choice("switch").rolled_back


def test_a_bundle_that_outlasts_its_trial_stays_and_old_ones_are_dropped(tmp_path, broker, monkeypatch):
    monkeypatch.setattr(running_models, "TRIAL_S", 0)
    installed, ids = InstalledModels(tmp_path / "state"), []
    site_file = write_site(tmp_path, broker.port, switch_camera(f"http://127.0.0.1:{free_port()}/"))
    with painted_daemon(site_file, load_model=named_model):
        for step in (1, 2, 3):
            ids.append(put(tmp_path / "state", other_bundle(tmp_path / str(step), step=step)))
            wait_for(lambda: installed.choice("switch").trial is None)
    kept = {folder.name for folder in tmp_path.glob("state/models/switch-*")}
    assert kept == {f"switch-{each}" for each in ids[1:]}


def test_a_bundle_that_the_site_file_names_and_a_newer_format_are_left_alone(tmp_path, site):
    with pytest.raises(ConfigurationError, match=r"remove models\.switch"):
        installing.install(site.model_copy(update={"models": {"switch": tmp_path}}), SHIPPED / "switch")
    (site.state_dir / "models").mkdir()
    (site.state_dir / "models/switch.json").write_text('{"format": 2}')
    with pytest.raises(ConfigurationError, match="newer gridvigil"):
        bundle_in_use(site, "switch")
