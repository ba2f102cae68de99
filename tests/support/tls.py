import shutil
import subprocess

import pytest


def certify(folder):
    """Writes `key.pem`, and gives the path of a self-signed `cert.pem` for 127.0.0.1."""
    if not shutil.which("openssl"):
        pytest.skip("openssl is not on PATH")
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes "
        "-subj /CN=school -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return folder / "cert.pem"
