"""The doubled hands that are still to come."""

from typing import NamedTuple

from referee.game.rules import Rules

_LONGEST_RUN = 64  # far past the limit on multipliers; it keeps the numbers small in an absurd record


class Doublers(NamedTuple):
    run: int = 0  # passed deals in a row
    from_run: int = 1  # what that run multiplies the next hand by
    queued: int = 0  # doubled hands that come after it

    @property
    def multiplier(self) -> int:
        return self.from_run if self.from_run > 1 or not self.queued else 2

    @property
    def waiting(self) -> int:
        return self.queued + (self.from_run > 1)

    def after_pass(self, rules: Rules) -> "Doublers":
        if rules.doublers == "queue":
            return self.with_more(1)
        run = min(self.run + 1, _LONGEST_RUN)
        multiplier = {"multiply": 2**run, "add": 2 * run, "single": 2}[rules.doublers]
        return Doublers(run, max(multiplier, self.from_run), self.queued)

    def with_more(self, hands: int) -> "Doublers":
        return self._replace(queued=self.queued + hands)

    def after_play(self) -> "Doublers":
        return Doublers(queued=self.queued if self.from_run > 1 else max(self.queued - 1, 0))
