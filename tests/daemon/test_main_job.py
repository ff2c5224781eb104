import sys
from pathlib import Path

from support.main_job import run_main_job
from support.paths import needs_data


@needs_data
def test_real_pictures_through_the_shipped_models_raise_alarms_at_a_real_broker(tmp_path):
    print(run_main_job(tmp_path, Path(sys.executable).with_name("gridvigil")))
