import dataclasses
import os
import sys

import pytest

from judge.settings import Settings, SettingsError, variable


@pytest.fixture(autouse=True)
def no_settings(monkeypatch):
    for field in dataclasses.fields(Settings):
        monkeypatch.delenv(variable(field.name), raising=False)


def test_every_setting_has_a_variable(monkeypatch, tmp_path):
    wanted = Settings(tmp_path, "::1", 9000, False, "Asia/Tokyo", 3)
    wanted = dataclasses.replace(
        wanted,
        long_jobs=4,
        queue_limit=5,
        sandbox="portable",
        problems=(tmp_path,),
        import_quota=7,
        accounts=True,
        public_url="https://school.example.org",
        proxies=1,
        database_url="postgresql://school@127.0.0.1/school",
        broker_url="redis://127.0.0.1:6379/0",
    )
    default = Settings.load()
    for name, value in dataclasses.asdict(wanted).items():
        assert value != getattr(default, name)
        monkeypatch.setenv(variable(name), str(tmp_path if name == "problems" else value))
    assert Settings.load() == wanted


def test_an_override_wins_even_when_falsy_but_none_does_not(monkeypatch):
    monkeypatch.setenv("KNIGHTSCHOOL_PORT", "9000")
    monkeypatch.setenv("KNIGHTSCHOOL_HOST", "")
    assert Settings.load(port=0).port == 0
    assert Settings.load(port=None).port == 9000
    assert Settings.load().host == "127.0.0.1"


def test_problem_folders_add_up_and_count_once(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KNIGHTSCHOOL_PROBLEMS", os.pathsep.join(["a", "", "b c"]))
    found = Settings.load(problems=["d", "./a"]).problems
    assert found == (tmp_path / "a", tmp_path / "b c", tmp_path / "d")


def test_data_is_in_the_platforms_folder_and_loading_does_not_make_it(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    parent = "Library/Application Support" if sys.platform == "darwin" else ".local/share"
    assert Settings.load().data == tmp_path / parent / "knightschool"
    assert not os.listdir(tmp_path)


def test_data_is_made_absolute(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    assert Settings.load(data="a b").data == tmp_path / "a b"
    assert Settings.load(data="~/a").data == tmp_path / "home" / "a"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("port", "http"),
        ("port", "65536"),
        ("port", "-1"),
        ("host", "localhost:80"),
        ("host", "a..b"),
        ("browser", "maybe"),
        ("timezone", "Mars/Olympus"),
        ("timezone", "Europe"),
        ("timezone", "../x"),
        ("workers", "0"),
        ("queue_limit", "1.5"),
        ("import_quota", "50MB"),
        ("public_url", "school.example.org"),
        ("public_url", "https://example.org/school"),
    ],
)
def test_a_bad_value_is_named_with_its_variable(monkeypatch, name, text):
    monkeypatch.setenv(variable(name), text)
    with pytest.raises(SettingsError, match=f"^{variable(name)} must be .+, not '{text}'"):
        Settings.load()


@pytest.mark.parametrize("name", ["database_url", "broker_url"])
def test_a_bad_address_is_refused_without_its_password(monkeypatch, name):
    monkeypatch.setenv(variable(name), "mysql://school:s3cret@127.0.0.1/school")
    with pytest.raises(SettingsError, match=f"^{variable(name)} must be an address") as refusal:
        Settings.load()
    assert "s3cret" not in str(refusal.value)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("redis://:s3cret/x@127.0.0.1/0", "percent-encoded"),
        ("redis://:1#s3cret@127.0.0.1/0", "percent-encoded"),
        ("redis://127.0.0.1:1#s3cret@127.0.0.1/0", "percent-encoded"),
        ("rediss://ada:1?s3cret@127.0.0.1/0", "no options but"),
        ("redis://:s3cret@127.0.0.1/0?ssl_cert_reqs=none", "Only rediss:// takes options"),
        ("rediss://:s3cret@127.0.0.1/0?ssl_ca_cert=x", "no options but ssl_ca_certs"),
        ("rediss://:s3cret@127.0.0.1/0?ssl_cert_reqs=CERT_NONE", "required or none"),
        ("valkeys://:s3cret@127.0.0.1/0?ssl_keyfile=gone.pem", "ssl_keyfile .+ 'gone.pem'"),
    ],
)
def test_a_mistake_in_a_brokers_address_is_named(url, cause):
    with pytest.raises(SettingsError, match=cause) as refusal:
        Settings.load(broker_url=url)
    assert "s3cret" not in str(refusal.value)


def test_valkey_is_reached_as_redis():
    assert Settings.load(broker_url="valkeys://:a@b:1/2").broker_url == "rediss://:a@b:1/2"


def test_a_misspelt_override_is_refused():
    with pytest.raises(TypeError, match="prot"):
        Settings.load(prot=1)
