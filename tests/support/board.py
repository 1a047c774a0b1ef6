"""Gardens to edit by hand, and the plan as a gardener's pointer or finger meets it."""

from contextlib import contextmanager

from msgspec.structs import replace
from playwright.sync_api import expect

from potager.drawing import garden_map
from potager.garden import PastYear
from potager.geometry import Box

from .drawn_gardens import bed, block, garden_of
from .page import settled

_ON_SCREEN = """(svg, [x, y]) => {
    const at = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
    return [at.x, at.y];
}"""
_LEAF_PIXELS = """(canvas) => canvas.getContext("2d")
    .getImageData(0, 0, canvas.width, canvas.height).data
    .filter((value, n) => n % 4 === 3 && value > 200).length"""

BEANS, BASIL = "pole-bean-bed-0-0-5", "basil-bed-60-24-5"
COVER = "cover"


def two_beds(**more):
    """A caged bed with basil and pole beans, and a bare one that held beans last year."""
    planters = [
        bed(cage=True),
        bed("other", history=(PastYear(2026, ("bush-bean", "sweet-corn")),)),
    ]
    plantings = [
        block("pole bean", (0, 0), 4, 1, (5, 7, 9)),
        block("basil", (60, 24), 2, 1, (5, 6, 10), 12),
    ]
    return garden_of(planters, plantings, **more)


def under_cover():
    """One bed: basil on the left, and buckwheat sown over the right half."""
    sown = block("buckwheat", (48, 0), 1, 1, (5, 7, 10))
    cover = replace(sown, id=COVER, positions=(), outline=Box(48, 0, 96, 48).corners())
    return garden_of([bed()], [block("basil", (0, 0), 2, 1, (5, 6, 10), 12), cover])


class Plan:
    """Spots are inches in a planter, as `("bed", x, y)`."""

    def __init__(self, view):
        self.view, self.page = view, view.page
        self.verdict = self.page.locator(".board-verdict")
        self.refusal = self.page.locator(".board-refusal")
        self.side = self.page.get_by_role("complementary", name="Inspector")
        self._touches = self.page.context.new_cdp_session(self.page)

    @property
    def garden(self):
        return self.view.state.garden

    def open(self, garden):
        self.page.locator(".board-frame, .board-picture").focus()
        for _ in range(3):
            self.page.keyboard.press("Escape")
        self.button("From above").click()
        self.view.open(garden)
        for planter in garden.planters:
            expect(self.page.locator(f"[data-planter='{planter.id}']")).to_be_attached()
        expect(self.page.locator(".board-plant").first).to_be_visible()
        self.done()
        self.page.evaluate("scrollTo(0, 0)")
        return self

    def done(self):
        """Waits until the gesture under way has its answer from Python."""
        expect(self.page.locator(".board[aria-busy=true]")).to_have_count(0)
        settled(self.page)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def label(self, planting):
        return self.page.locator(f"[data-planting='{planting}']")

    def pixel(self, planter, x, y):
        left, top = garden_map(self.garden)[planter]
        return self.page.locator(".board-top").evaluate(_ON_SCREEN, [left + x, top + y])

    def middle(self, locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def spot_of(self, planting):
        found = self.garden.planting(planting)
        return self.pixel(found.planter, *found.middle)

    def click(self, pixel):
        self.page.mouse.click(*pixel)
        self.done()

    @contextmanager
    def dragging(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        try:
            yield
        finally:
            self.page.mouse.up()
        self.done()

    def drag(self, start, end):
        with self.dragging(start, end):
            pass

    def tap(self, pixel):
        self.page.touchscreen.tap(*pixel)
        self.done()

    def touch(self, kind, *points):
        self._touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    def swipe(self, start, end, *, until=None):
        """A finger goes down, rests until the locator `until` shows, moves and lifts."""

        def touch(kind, *points):
            self.touch(kind, *({"x": x, "y": y} for x, y in points))

        touch("touchStart", start)
        if until:
            expect(until).to_be_attached()
        for step in range(1, 5):
            touch("touchMove", [a + (b - a) * step / 4 for a, b in zip(start, end, strict=True)])
        touch("touchEnd")
        self.done()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.done()

    def turn_to(self, day):
        self.page.get_by_role("slider").fill(str(day.toordinal() - 719_163))  # days since 1970

    def leaf_pixels(self):
        return self.page.locator(".board-sheet canvas:not([data-loading])").evaluate(_LEAF_PIXELS)
