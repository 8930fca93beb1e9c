import os
import tempfile
import traceback
from pathlib import Path

import pytest

from referee.game.errors import FileError
from referee.record.store import ChangedElsewhere, Store
from tests.helpers import posix


def test_a_change_from_elsewhere_is_never_overwritten(tmp_path):
    store = Store(path := tmp_path / "a.sheep")
    store.save(["one"])
    path.write_text("one\ntwo\n")
    with pytest.raises(ChangedElsewhere):
        store.save(["one", "three"])
    assert path.read_text() == "one\ntwo\n"
    with store.news() as lines:
        assert lines == ["one", "two"]


@posix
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
    assert order == ["sync", "replace", "sync"][: 2 if os.name == "nt" else 3]  # Windows syncs no folder


def test_a_read_only_record_is_left_alone(tmp_path):
    (path := tmp_path / "a.sheep").write_text("")
    path.chmod(0o444)
    with pytest.raises(FileError, match="read-only"):
        Store(path).save(["one"])
    assert path.read_text() == ""


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid(), reason="only root can act as another user")
@pytest.mark.parametrize("lock_mode", [None, 0o644, 0o600])
def test_a_second_user_of_a_shared_folder_can_save(lock_mode):
    with tempfile.TemporaryDirectory() as name:
        (folder := Path(name)).chmod(0o777)
        Store(path := folder / "a.sheep").save(["one"])
        path.chmod(0o666)
        if lock_mode:
            (folder / ".a.sheep.lock").chmod(lock_mode)
        if not (child := os.fork()):
            try:
                os.setuid(65534)
                with (store := Store(path)).news() as lines:
                    pass
                store.save([*lines, "two"])
            except BaseException:
                traceback.print_exc()
            finally:
                os._exit(0)
        os.waitpid(child, 0)
        assert path.read_text() == "one\ntwo\n"


def test_a_file_that_a_scanner_has_open_is_replaced_when_it_lets_go(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], os.replace

    def busy(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(os, "replace", busy)
    Store(path := tmp_path / "a.sheep").save(["one"])
    assert (path.read_text(), refusals) == ("one\n", [])
