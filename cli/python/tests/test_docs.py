"""The sessions in the docs give what they show."""

import doctest
import re
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
PARTNERS = ["kaggle_environments", "pyspiel", "pettingzoo", "pygame"]


# The warnings of those packages are not ours to fail on.
@pytest.mark.filterwarnings("ignore", "error::connect4.ReadWarning")
@pytest.mark.parametrize(
    "page", ["docs/python.md", "docs/machine-learning.md", "cli/python/README.md"]
)
def test_a_page_can_be_typed_along(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Without its fence, a block's output ends at an empty line, as doctest expects.
    text = re.sub("(?m)^```.*", "", (ROOT / page).read_text(encoding="utf-8"))
    if not all(map(find_spec, PARTNERS)):
        text = re.sub("(?s)## (Environments|Kaggle).*?(?=\n## |$)", "", text)
    session = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session)
    assert failed == 0 < attempted
