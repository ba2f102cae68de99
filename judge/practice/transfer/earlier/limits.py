"""How much history one import may bring."""

from judge.refusals import TooLarge

MIB = 1024 * 1024
# Of what is sent, and again of what its zips unpack to.
MAX_BYTES = 64 * MIB
# As base64 in JSON, with the files' names.
MAX_REQUEST_BYTES = 96 * MIB
MAX_FILES = 20_000
MAX_FILE_BYTES = 2 * MIB
MAX_ZIP_DEPTH = 3
MAX_PATH = 1000
MAX_ROWS = 20_000
MAX_SOLUTIONS = 2_000

TOO_MANY_BYTES = f"The files come to more than the limit of {MAX_BYTES // MIB} MiB"
TOO_MANY_FILES = f"There are more files than the limit of {MAX_FILES:,}"


def too_much(cause: str) -> TooLarge:
    return TooLarge(f"{cause}. Nothing was imported. Import it in parts.")
