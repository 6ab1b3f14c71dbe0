import re

import pytest
from manual import FENCE, PAGES, ROOT


def prose_of(file):
    return FENCE.sub("", file.read_text())


def anchors_of(file):
    headings = re.findall(r"^#+ (.*)", prose_of(file), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, source):
    path, _, anchor = link.partition("#")
    target = source.parent / path if path else source
    return target.exists() and (not anchor or anchor in anchors_of(target))


@pytest.mark.parametrize("page", PAGES)
def test_each_local_link_has_its_file_and_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)\s]+)\)", re.sub("`[^`]*`", "", prose_of(ROOT / page)))
    assert [link for link in links if not leads_somewhere(link, ROOT / page)] == []
