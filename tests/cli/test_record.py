import http.client
import json
import resource

from judge.practice.transfer import MAX_RECORD_BYTES
from judge.web.limits import MAX_BODY_BYTES
from tests.support.records import SLUG, encoded, sample
from tests.support.server import PATIENCE, Server


def test_commands_and_calls_beside_a_running_server(knightschool, tmp_path):
    file, table = tmp_path / "record.json", tmp_path / "study.CSV"
    file.write_bytes(encoded(sample()))
    with Server(tmp_path / "data") as server:
        done = knightschool("import", file)
        assert done.stdout.splitlines() == [
            "Imported 3 submissions, 3 study events, 1 note, 1 draft, 1 case.",
            "Not installed here: gone. Their attempts are kept; add them with --problems DIR.",
        ]
        topic = server.api("GET", f"/problems/{SLUG}")[1]["topics"][0]

        def row(data):
            return next(line for line in data.decode().splitlines() if f'"{SLUG}"' in line)

        assert "recall check" not in knightschool("export", table).stdout
        assert server.api("POST", f"/problems/{SLUG}/recall")[0] == 200
        status, error = server.api("GET", "/record")
        assert status == 403 and "recall check" in error["detail"]
        assert topic not in row(server.request("GET", "/api/v1/record?format=csv")[1])
        assert "includes the topics that it hides" in knightschool("export", table).stdout
        assert topic in row(table.read_bytes())
        assert "includes the notes and code that it hides" in knightschool("export", file).stdout
        assert json.loads(file.read_text())["notes"] == sample()["notes"]

        padded = file.read_bytes() + b" " * (17 * MAX_BODY_BYTES)
        assert server.request("POST", "/api/v1/record", padded)[0] == 200
        for path, size in ("/record", 2 * MAX_RECORD_BYTES), (f"/problems/{SLUG}/runs", 2**25):
            connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
            connection.request("POST", f"/api/v1{path}", headers={"Content-Length": str(size)})
            assert connection.getresponse().status == 413
            connection.close()


def test_failures_name_their_cause_and_change_nothing(knightschool, tmp_path):
    file = tmp_path / "record.json"
    with file.open("wb") as sparse:
        sparse.truncate(MAX_RECORD_BYTES + 1)
    assert "over the limit of 512 MiB" in knightschool("import", file).stderr
    assert "no record in" in knightschool("export", file).stderr
    assert not (tmp_path / "data").exists()

    draft = sample()["drafts"][0] | {"source": "x" * 200_000}
    file.write_bytes(before := encoded(sample(drafts=[draft])))
    assert knightschool("import", file).returncode == 0

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    done = knightschool("export", file, preexec_fn=fill_the_disk)
    assert done.returncode == 2 and done.stderr.startswith(f"Cannot write {file}")
    assert file.read_bytes() == before
    assert {each.name for each in tmp_path.iterdir()} == {"data", "record.json"}


def test_an_installation_moves_to_postgres(knightschool, tmp_path, postgres):
    url, file = postgres.new_database(), tmp_path / "record.json"
    said = []

    def run(*arguments, url=""):
        # With no compiler to be found, `doctor` is quick.
        done = knightschool(*arguments, env={"KNIGHTSCHOOL_DATABASE_URL": url, "PATH": tmp_path})
        said.append(done.stdout + done.stderr)
        return done.returncode, " ".join(said[-1].split())

    def exported(url=""):
        assert run("export", file, url=url)[0] == 0
        return json.loads(file.read_text()) | {"exported": None}

    code, text = run("copy-database", "--database-url", url)
    assert code == 2 and "no database in" in text and not (tmp_path / "data").exists()
    code, text = run("export", file, url=url)
    assert code == 2 and "no record in the PostgreSQL database" in text

    file.write_bytes(encoded(sample()))
    run("import", file)
    before = exported()
    code, text = run("copy-database", "--database-url", url)
    assert code == 0 and "3 submissions" in text and "1 notes" in text
    assert exported(url) == before

    file.write_bytes(encoded(sample(notes=[{"problem": "other", "text": "New."}])))
    assert run("import", file, url=url)[0] == 0
    assert len(exported(url)["notes"]) == 2 and exported() == before

    assert "Database: connected to the PostgreSQL database school_" in run("doctor", url=url)[1]
    code, text = run("doctor", url=url.replace("knight:", "nobody:"))
    assert code == 1 and "password authentication failed" in text
    assert postgres.password not in "".join(said)
