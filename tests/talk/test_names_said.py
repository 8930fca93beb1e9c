import pytest

from referee.table.start.options import players_said


@pytest.mark.parametrize(
    "said",
    [
        "Ann, Bo, Mary Jo, Ed",
        "Ann,Bo, Mary Jo and Ed",
        "Ann, Bo, Mary Jo, and Ed,",
        'Ann Bo "Mary Jo" and Ed',
        'Ann, Bo "Mary Jo", Ed',
    ],
)
def test_the_names_are_taken_as_people_list_them(said):
    assert players_said(said) == ("Ann", "Bo", "Mary Jo", "Ed")
