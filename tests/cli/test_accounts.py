import json

from click.testing import CliRunner

from judge.cli import main
from judge.practice.school import School
from judge.settings import Settings
from judge.store import LOCAL_LEARNER, accounts, notes
from judge.web import create_app
from tests.support.accounts import ACCOUNTS_ON, PASSWORD, make_account, sign_in

SLUG = "minimum-knight-moves"


def test_from_the_first_admin_to_a_learners_export(knightschool, tmp_path):
    def manage(*arguments, **options):
        return CliRunner().invoke(
            main, ["accounts", *arguments, "--data", tmp_path / "data"], **options
        )

    refused = manage("invite")
    assert refused.exit_code == 2 and "accounts admin NAME" in refused.stderr
    assert not (tmp_path / "data").exists()

    with School.open(Settings(tmp_path / "data", accounts=True)) as school:
        with school.write() as db:
            notes.save(db, LOCAL_LEARNER, SLUG, "From before accounts", 1)
        take_over = ("admin", "--take-over")
        assert "10 to 256 characters" in manage(*take_over, "Grace", input="").stderr
        assert (
            knightschool("accounts", *take_over, "Grace", input=f"{PASSWORD}\r\n").returncode == 0
        )
        assert "already taken over" in manage(*take_over, "Alan", input=PASSWORD).stderr
        with school.read() as db:
            stored = accounts.password(db, LOCAL_LEARNER)
        assert stored.startswith("$argon2id$v=19$m=65536,t=3,")
        client = create_app(school).test_client()
        assert sign_in(client, "grace").json["admin"]
        assert "From before accounts" in client.get("/notes").text

        public = {"KNIGHTSCHOOL_PUBLIC_URL": "https://school.test"}
        invited = manage("invite", "--uses", "30", env=public)
        assert f"The accounts are in {tmp_path / 'data'}" in invited.stderr
        link = invited.stdout.strip()
        assert client.get(link.removeprefix("https://school.test")).status_code == 200
        assert "0 of 30 used" in client.get("/people").text
        link = manage("reset", "GRACE").stdout.strip()
        assert client.get("/people").status_code == 302
        assert client.get(link.removeprefix("http://127.0.0.1:8197")).status_code == 200

        ada, file = make_account(school, "Ada"), tmp_path / "record.json"
        listed = manage("list").stdout.splitlines()
        assert [line.split("\t")[:2] for line in listed] == [["Ada", "learner"], ["Grace", "admin"]]
        assert "--learner NAME" in knightschool("export", file, env=ACCOUNTS_ON).stderr
        assert knightschool("export", file, "--learner", "grace").returncode == 0
        assert json.loads(file.read_text())["notes"]
        imported = knightschool("import", file, "--learner", "ada")
        assert imported.returncode == 0 and "The accounts are in" in imported.stderr
        assert "From before accounts" in ada.client(client.application).get("/notes").text
