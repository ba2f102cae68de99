"""The style sheets are served as they are written, so nothing adds prefixes for them."""

import re

from judge import paths

# Properties that some Safari in use knows only by their prefixed names.
PREFIXED = "user-select|backdrop-filter|text-size-adjust|box-decoration-break|hyphens|line-clamp"


def test_safari_gets_its_prefixes():
    found = 0
    for sheet in (paths.STATIC / "css").glob("*.css"):
        for rule in sheet.read_text("utf-8").split("}"):
            for declaration in re.findall(rf"(?<![\w-])(?:{PREFIXED}): [^;]+", rule):
                found += 1
                assert f"-webkit-{declaration}" in rule, sheet.name
    assert found
