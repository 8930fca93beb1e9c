"""Lines that are easily taken for something else. None stands for a line that a pipe must refuse."""

import pytest

THREE = "b d 72; c e 62; d e 95"


@pytest.mark.parametrize(
    ("said", "plain"),
    [
        (f"{THREE}; fix hand one, they had 60", "b d 60; c e 62; d e 95"),
        (f"{THREE}; fix two, they had sixty", "b d 72; c e 60; d e 95"),
        (f"{THREE}; fix the first hand, they had 60", "b d 60; c e 62; d e 95"),
        (f"{THREE}; fix two hands ago they had 60", "b d 72; c e 60; d e 95"),
        (f"{THREE}; they had 60 in hand #1", "b d 60; c e 62; d e 95"),
        (f"{THREE}; fix three remove", "b d 72; c e 62"),
        (f"{THREE}; fix 2 on hand 1 they had 60", None),
        (f"{THREE}; change hand 1 to bo and cy 96", "b c 96; c e 62; d e 95"),
        (f"{THREE}; when cy picked they really had 93", "b d 72; c e 93; d e 95"),
        ("b d 72; b e 62; when bo picked they really had 93", None),
        ("leaster d; d e 62; the leaster was bo's not di's", "leaster b; d e 62"),
        ("leaster d; c e 62; sorry, bo won the leaster", None),
        ("bo and di got a hundred and four", "b d 104"),
        ("bo and di one hundred ten", "b d 110"),
        ("cy didnt follow suit, thats a renege", "misplay c"),
        ("bo misdealt, deal again", "misdeal"),
        ("cy reneged, throw it in", None),
        ("bo and di won 72, misdeal", None),
        ("bo and di won 72, leaster", None),
        ("all passed, redeal", None),
        ("b d 76; *86", None),
        ("b d 76; x12", None),
        ("b d 76; times 86; c e 72", "b d 76; c e 72 times 86"),
        ("bo took the blind, had di, made 83", "b d 83"),
        ("bo picked and she and di got 83", "b d 83"),
        ("b d 72; cy and ed 62, made it", "b d 72; c e 62"),
        ("b -; bo made it", "b - w"),
        ("Gus made it; b d 72", "join Gus; b d 72"),
        ("bo alone set", "b - l"),
        ("b d 72; the picker was cy", None),
        ("b d 72; di leaves; cy not di", None),
        ("b d 72; that was really a leaster, bo won it", None),
        ("b d 72; bo and cy 72 instead", None),
        (f"{THREE}; fix hand 1 partner cy", "b c 72; c e 62; d e 95"),
        ("b d 72; picker ws cy not bo", None),
        ("bo picked, cy cracked him, his partner di cracked back and they made 76", None),
        (f"{THREE}; fix 1 back to 70", "b d 70; c e 62; d e 95"),
        (f"{THREE}; fix sixty", "b d 72; c e 62; d e 60"),
        ("b - 64; c e 53; bo had di, he wasn't alone", None),
        ("bo by himself one oh six", "b - 106"),
        ("bo di forty too", None),
        (
            "set blitz queen-pairs; bo blitzed black queens, bo blitzed red queens, bo and di 72",
            "b d 72 times 4",
        ),
        ("bo and di won but no schneider", None),
        ("bo picked, di partner, no crack, 65", "b d 65"),
        ("cy cracked, bo and di won 72, no crack", None),
        ("b d 72; doubled from now on", None),
        ("bo and di lost, double on the bump", None),
    ],
)
def test_a_near_miss(piped, said, plain):
    assert piped(said) == (plain and piped(plain))
    assert plain is None or piped(plain)
