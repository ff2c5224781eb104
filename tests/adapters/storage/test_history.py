"""The history keeps events for its time and within its quota, whatever the clock and the disk do."""

from contextlib import closing
from datetime import UTC, datetime

import pytest

from gridvigil.adapters.storage.history import History, read_history
from gridvigil.adapters.storage.store import Batch, Store


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield store


def add(store, years, **fields):
    first = store.last_number["history"] + 1
    events = [
        {"id": f"e{seq}", "series": "s", "seq": seq, "time": f"{year}-06-01T00:00:00.000Z", "asset": "QS1"}
        | {"clock": "unsynchronized" if year == 1970 else "synchronized", "padding": "x" * 500}
        | fields
        for seq, year in enumerate(years, first)
    ]
    store.commit(Batch(events=events))


def numbers(folder, *arguments, **options):
    return [event["seq"] for event in read_history(folder, *arguments, **options)]


def test_each_event_is_found_once_before_and_after_it_is_copied(tmp_path, store, monkeypatch):
    monkeypatch.setattr("gridvigil.adapters.storage.store.MAX_RECENT_EVENTS", 3)
    with closing(History(tmp_path, store)) as history:
        add(store, [2025, 2026])
        assert numbers(tmp_path) == [1, 2]
        history.catch_up()
        add(store, [2027], asset="QE1", disconnector="QS1")
        add(store, [2027], asset="北线")
        for _ in range(2):
            assert numbers(tmp_path) == [1, 2, 3, 4]
            assert numbers(tmp_path, datetime(2026, 6, 1, tzinfo=UTC), asset="qs1") == [2, 3]
            assert numbers(tmp_path, until=datetime(2026, 1, 1, tzinfo=UTC)) == [1]
            assert numbers(tmp_path, asset="QS1", newest=2) == [2, 3]
            assert numbers(tmp_path, asset="北线") == [4]
            history.catch_up()
    History(tmp_path, store).close()
    assert numbers(tmp_path) == [1, 2, 3, 4]


def test_only_old_events_go_and_one_with_a_wrong_date_goes_in_its_turn(tmp_path, store):
    with closing(History(tmp_path, store)) as history:
        add(store, [1970, 2024, 1970, 2026, 1970, 2027])
        history.catch_up()
        history.trim(datetime(2026, 1, 1, tzinfo=UTC), 10**9)
        assert numbers(tmp_path) == [3, 4, 5, 6]


def test_the_quota_takes_the_oldest(tmp_path, store):
    with closing(History(tmp_path, store)) as history:
        add(store, [2027] * 3000)
        history.catch_up()
        history.trim(None, 1_000_000)
    kept = numbers(tmp_path)
    assert kept == list(range(kept[0], 3001))
    assert 800_000 < (tmp_path / "history.db").stat().st_size <= 1_000_000


def test_a_damaged_history_is_set_aside_and_what_can_be_read_is_kept(tmp_path, store, monkeypatch):
    with closing(History(tmp_path, store)):
        add(store, [2027] * 1000)
    monkeypatch.setattr("gridvigil.adapters.storage.store.MAX_RECENT_EVENTS", 100)
    add(store, [2027])
    whole = (tmp_path / "history.db").read_bytes()
    (tmp_path / "history.db").write_bytes(whole[: len(whole) // 2])
    with closing(History(tmp_path, store)) as history:
        assert "history.db.damaged-1" in history.fault()
    kept = numbers(tmp_path)
    assert kept[:300] == list(range(1, 301))
    assert kept[-100:] == list(range(902, 1002))
