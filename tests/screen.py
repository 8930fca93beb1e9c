"""The real prompt, through a pseudo-terminal and an emulated screen."""

import os
import time

import pexpect
import pyte

from tests.helpers import REFEREE, as_from_a_shell


class Screen:
    def __init__(self, folder, arguments, **environment):
        environment = (
            os.environ
            | {"TERM": "xterm", "XDG_CONFIG_HOME": str(folder / "settings"), "HOME": str(folder)}
            | environment
        )
        self.child = pexpect.spawn(
            REFEREE[0], [*REFEREE[1:], *arguments], cwd=folder, env=environment, preexec_fn=as_from_a_shell
        )
        self.child.delaybeforesend = None
        self.screen = pyte.HistoryScreen(80, 24, history=1000)
        self.stream, self.bytes = pyte.ByteStream(self.screen), b""

    @property
    def text(self):
        """The scrollback and the screen."""
        above = ("".join(line[x].data for x in range(80)) for line in self.screen.history.top)
        return "\n".join(line.rstrip() for line in [*above, *self.screen.display]).rstrip()

    def sees(self, text):
        deadline = time.monotonic() + 20
        while text not in self.text:
            assert time.monotonic() < deadline, self.text
            try:
                self.bytes += (more := self.child.read_nonblocking(9999, timeout=0.1))
                self.stream.feed(more)
            except pexpect.TIMEOUT:
                continue
            except pexpect.EOF:
                raise AssertionError(f"It ended with:\n{self.text}") from None

    def types(self, keys, then_sees):
        self.child.send(keys)
        self.sees(then_sees)
