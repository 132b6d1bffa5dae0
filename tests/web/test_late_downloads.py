"""How long Streamlit's own store keeps a download, once it is mended."""

import pytest
from streamlit.runtime.media_file_manager import MediaFileManager
from streamlit.runtime.media_file_storage import MediaFileStorageError
from streamlit.runtime.memory_media_file_storage import MemoryMediaFileStorage

from triolearn.web import late_downloads
from triolearn.web.late_downloads import SWEEP_SECONDS


@pytest.mark.parametrize("shown_for", [0, SWEEP_SECONDS - 1, SWEEP_SECONDS, 10 * SWEEP_SECONDS + 7])
def test_a_download_outlives_its_button_on_a_busy_server_but_not_for_long(monkeypatch, shown_for):
    now = 0
    monkeypatch.setattr(late_downloads, "monotonic", lambda: now)
    late_downloads.keep()
    files = MediaFileManager(storage := MemoryMediaFileStorage("/media"))

    def poll_for(seconds):
        nonlocal now
        for _ in range(seconds):
            files.remove_orphaned_files()
            now += 1

    button = files.add_deferred(lambda: b"marks", "text/csv", "place")
    poll_for(shown_for)
    files.clear_session_refs()
    poll_for(SWEEP_SECONDS)
    name = files.execute_deferred(button).rpartition("/")[2]
    poll_for(SWEEP_SECONDS)
    assert storage.get_file(name).content == b"marks"

    poll_for(SWEEP_SECONDS)
    with pytest.raises(MediaFileStorageError):
        storage.get_file(name)
    with pytest.raises(MediaFileStorageError):
        files.execute_deferred(button)
