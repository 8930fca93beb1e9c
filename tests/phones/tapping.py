"""Using a page in Chromium."""

from tests.helpers import lines_of


def button(page, key):
    keys = (f'button[value="{mark}{key}"]' for mark in ("", "@", "!"))
    return (
        page.locator(", ".join(keys)).or_(page.locator("button", has=page.get_by_text(key, exact=True))).first
    )


def tap(page, taps):
    """With no place on the screen, so that one need not wait out a double tap."""
    for one in lines_of(taps):
        if one[0] == "=":
            page.fill("[name=text]", one[1:])
            page.press("[name=text]", "Enter")
        else:
            button(page, one).dispatch_event("click")
        page.wait_for_selector("main:not([aria-busy])")


def sees(page, text):
    page.get_by_text(text).first.wait_for()
