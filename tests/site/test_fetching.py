"""Fetching a pinned package on a computer that has no npm, from a registry on this one."""

import tarfile
from base64 import b64encode
from hashlib import sha512

import pytest

from tests.site.hosting import StaticHost
from triolearn.engine.errors import TriolearnError
from triolearn.site.build.npm import Package, registry


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    (tmp_path / "hello.txt").write_text("hello")
    (folder := tmp_path / "mirror" / "@some" / "thing" / "-").mkdir(parents=True)
    with tarfile.open(folder / "thing-1.0.tgz", "w:gz") as archive:
        archive.add(tmp_path / "hello.txt", "package/hello.txt")
    with StaticHost(tmp_path) as host:
        for name, value in {"PATH": "", "TRIOLEARN_CACHE": tmp_path / "cache", "no_proxy": "127.0.0.1"}.items():
            monkeypatch.setenv(name, str(value))
        for name in "npm_config_registry", "NPM_CONFIG_REGISTRY":
            monkeypatch.setenv(name, f"{host.url}/mirror/")
        digest = b64encode(sha512((folder / "thing-1.0.tgz").read_bytes()).digest()).decode()
        yield host, Package("@some/thing", "1.0", digest)


def test_it_is_fetched_once_and_again_only_if_the_copy_is_damaged(mirror):
    host, package = mirror
    assert package.files("hello.txt") == package.files("hello.txt") == {"hello.txt": b"hello"}
    assert len(host.asked) == 1
    package.cached.write_bytes(b"cut")
    assert (package.files("hello.txt"), len(host.asked)) == ({"hello.txt": b"hello"}, 2)


def test_another_file_is_neither_used_nor_kept(mirror):
    package = mirror[1]._replace(sha512="another")
    with pytest.raises(TriolearnError, match="not the file that was expected"):
        package.files("hello.txt")
    assert not package.cached.exists()


def test_a_registry_that_does_not_answer_is_told_with_a_way_round(mirror):
    host, package = mirror
    host.is_cut = True
    with pytest.raises(TriolearnError, match=r"@some/thing@1.0 could not be fetched.*thing-1.0.tgz"):
        package.files("hello.txt")


def test_the_users_npmrc_names_the_registry(tmp_path, monkeypatch):
    (npmrc := tmp_path / "npmrc").write_bytes(
        b'; registry=old\r\n@x:registry=no\r\nregistry = "http://127.0.0.1/n/"\r\n'
    )
    for name in "npm_config_registry", "NPM_CONFIG_REGISTRY", "NPM_CONFIG_USERCONFIG":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("npm_config_userconfig", str(npmrc))
    assert registry() == "http://127.0.0.1/n"
