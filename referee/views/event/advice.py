"""What the organiser may want to type next."""

from referee.event.prizes import purse_of
from referee.event.room import Room
from referee.event.standings import is_settled
from referee.game.words import spaced


def what_next(room: Room) -> str:
    event, folder = room.event, room.folder
    if not event.playing:
        return "To add players: add Ann, Bo, Cy"
    if not event.tables:
        return "Type draw to seat the tables."
    if room.out and not event.hands:
        return f"To enter a card: card {room.out[0].table.number}. For phones: referee serve {folder} --lan"
    if room.out:
        return f"To enter a card: card {room.out[0].table.round} {room.out[0].table.number}"
    if event.has_a_draw_to_come:
        return f"Type draw, or draw by standing, for round {len(event.tables) + 1}."
    if is_settled(room) or room.faults:
        return f"Type standings. To print them: referee report {folder}"
    tie = _is_a_place_shared(room) and "Players are tied for a prize, and share it unless you type order."
    return spaced(tie, "Type standings to see them, and settle to end the event.")


def _is_a_place_shared(room: Room) -> bool:
    purse = purse_of(room)
    places = [prize.place for prize in purse.prizes if not prize.round] if purse else []
    return len(set(places)) < len(places)


def to_drop(room: Room, name: str) -> str:
    """Empty unless they would be drawn again."""
    event = room.event
    is_expected = event.tables and event.has_a_draw_to_come and event.person(name) in event.playing
    return f"{name} is in the next draw. To leave {name} out of it, type: drop {name}" if is_expected else ""


def to_seat(room: Room, name: str) -> str:
    """Empty unless tables are playing, and they have never sat at one."""
    is_waiting = room.out and not room.event.has_sat(room.event.person(name))
    return f"To seat {name} now, type: move {name} {room.out[0].table.number}" if is_waiting else ""


def to_unseat(room: Room, name: str) -> str:
    """Empty unless they have a seat at a table that has no score yet."""
    person = room.event.person(name)
    for table, _, scores, _ in room.out:
        if person in table.people and not scores:
            return (
                f"{name} still has a seat in round {table.round}. To free it: unseat {name} in {table.round}"
            )
    return ""
