"""Accessibility checks by axe-core, which the editor's build installs."""

import pytest

from judge import paths

AXE = paths.PACKAGE.parent / "scripts/editor/node_modules/axe-core/axe.min.js"
# A theme changes nothing but colours.
_ABOUT_COLOUR = ["color-contrast", "link-in-text-block"]


def violations(page, within="html"):
    """What axe-core finds wrong, in the light theme and in the dark."""
    if not AXE.is_file():
        pytest.skip("axe-core is not installed")
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    found = []
    for scheme, rules in ("light", {}), ("dark", {"runOnly": _ABOUT_COLOUR}):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        options = {"resultTypes": ["violations"], **rules}
        report = page.evaluate("([root, options]) => axe.run(root, options)", [within, options])
        found += [
            (scheme, rule["id"], node["html"][:120])
            for rule in report["violations"]
            for node in rule["nodes"][:3]
        ]
    return found
