import pytest

from referee.game.words import capital, counted, did_you_mean, listed, quoted, signed


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (listed([]), ""),
        (listed(["Ann"]), "Ann"),
        (listed(["Ann", "Bo", "Cy"], "or"), "Ann, Bo or Cy"),
        (counted(1, "hand"), "1 hand"),
        (counted(2, "hand"), "2 hands"),
        (" ".join(map(signed, (-1, 0, 1))), "-1 0 +1"),
        (capital("the ace"), "The ace"),
        (quoted("x" * 40), f'"{"x" * 40}"'),
        (quoted("\x1b" + "x" * 40), f'"?{"x" * 39}..."'),
        (did_you_mean("ANNE", ["Bo", "Ann", "Annabel"]), " Did you mean Ann?"),
        (did_you_mean("Zed", ["Bo", "Ann"]), ""),
    ],
)
def test_wording(text, expected):
    assert text == expected
