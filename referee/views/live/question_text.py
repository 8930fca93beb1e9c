"""A question, for a keyboard."""

from referee.game.words import present, spaced
from referee.table.questions import Choice, Question
from referee.views.live.echo import told
from referee.views.tables import plain_columns


def question_text(question: Question[object], room: int, way_out: str) -> str:
    """`way_out` is what Ctrl-C does."""
    choices, default = question.choices, question.default
    is_a_list = any(map(_meaning, choices))
    rows = [[choice.typed, _meaning(choice) or _longer_label(choice)] for choice in choices]
    hints = present(
        not is_a_list and list(choices) != [default] and " / ".join(choice.typed for choice in choices),
        question.hint,
        default
        and default.label
        and f"Enter for {default.label if default.look == 'name' else default.label.lower()}",
    )
    lines = present(
        question.heading,
        *(text for text, _ in told(question.about, room)),
        question.problem and f"{question.problem} Or press Ctrl-C to {way_out}.",
        spaced(question.text, hints and f"({'; '.join(hints)})"),
        is_a_list and plain_columns(rows, "  ", room),
    )
    return "\n".join(lines)


def _meaning(choice: Choice[object]) -> str:
    if choice.look == "card":
        return f"{choice.detail}'s card in {choice.row.lower()}"
    return choice.detail or (
        choice.label
        if choice.word and (choice.word.isdigit() or choice.word not in choice.label.lower())
        else ""
    )


def _longer_label(choice: Choice[object]) -> str:
    return choice.label if " " in choice.label and choice.word else ""
