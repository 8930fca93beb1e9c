import os

import pytest

from referee.game.errors import FileError
from referee.record.store import ChangedElsewhere, Store


def test_a_change_from_elsewhere_is_never_overwritten(tmp_path):
    store = Store(path := tmp_path / "a.sheep")
    store.save(["one"])
    path.write_text("one\ntwo\n")
    with pytest.raises(ChangedElsewhere):
        store.save(["one", "three"])
    assert path.read_text() == "one\ntwo\n"
    with store.news() as lines:
        assert lines == ["one", "two"]


def test_a_link_and_the_mode_survive_a_save(tmp_path):
    (real := tmp_path / "real.sheep").write_text("")
    real.chmod(0o640)
    (link := tmp_path / "link.sheep").symlink_to(real)
    Store(link).save(["one"])
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "one\n", 0o640)


def test_the_new_text_is_on_disk_before_it_replaces_the_old(tmp_path, monkeypatch):
    order, replace = [], os.replace
    monkeypatch.setattr(os, "fsync", lambda descriptor: order.append("sync"))
    monkeypatch.setattr(os, "replace", lambda *paths: (order.append("replace"), replace(*paths)))
    Store(tmp_path / "a.sheep").save(["one"])
    assert order == ["sync", "replace", "sync"]


def test_a_read_only_record_is_left_alone(tmp_path):
    (path := tmp_path / "a.sheep").write_text("")
    path.chmod(0o444)
    with pytest.raises(FileError, match="read-only"):
        Store(path).save(["one"])
    assert path.read_text() == ""
