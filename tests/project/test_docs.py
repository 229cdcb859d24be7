# SPDX-License-Identifier: GPL-3.0-or-later
"""Every page of the docs can be found, and every link between them leads somewhere."""

import re

import pytest
from desktop import ROOT

README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").glob("*.md"))


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_readmes_table_has_every_page():
    listed = re.findall(r"^\| \[.*?\]\((docs/.*?\.md)\)", README.read_text("utf-8"), re.M)
    assert sorted(ROOT / name for name in listed) == PAGES


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or anchor in anchors_in(target)
