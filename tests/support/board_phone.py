"""A page of a LiveGame whose clock only the test moves, so that no test depends on the machine's speed."""

import re

from tests.support.board_scenes import PHONE

HOLD_MS = 1300  # a little more than static/hold.js holds a button
_NOTE_VIEWS = """
const [Stream, onView] = [EventSource, new MessageChannel()];
onView.port1.onmessage = () => check();
let [lastHeard, check] = [null, () => {}];
window.viewHeard = (stamp) => new Promise((resolve) => (check = () => lastHeard === stamp && resolve())());
window.EventSource = class extends Stream {
  constructor(url) {
    super(url);
    this.addEventListener("view", (event) => {
      lastHeard = JSON.parse(event.data).heard;
      onView.port2.postMessage(null);  // after the page's own listener
    });
  }
};
"""
_ANSWERED = """() => new Promise((resolve) => {
  const app = document.getElementById("app");
  const check = () => app.dataset.sending === "false" && (watch.disconnect(), resolve());
  const watch = new MutationObserver(check);
  watch.observe(app, { attributes: true });
  check();
})"""


def tap(page, *labels):
    """On a page whose clock runs by itself."""
    for label in labels:
        page.get_by_role("button", name=re.compile(f"^{label}")).first.tap()


class Phone:
    def __init__(self, game, open_page, size=PHONE):
        self.game = game
        self.page = open_page(game.url, size, script=_NOTE_VIEWS, frozen=True)
        self.sent = []
        self.page.on("request", lambda request: request.post_data and self.sent.append(request.post_data_json))

    def catch_up(self):
        """Returns once the page has its order's answer, and the newest view."""
        self.page.evaluate(_ANSWERED)
        self.page.evaluate("(stamp) => window.viewHeard(stamp)", self.game.stamp())

    def look(self):
        """Takes the time that a person takes to see what is on the screen."""
        self.catch_up()
        self.page.clock.run_for(HOLD_MS)

    def button(self, label):
        scope = self.page.locator(".dialog")
        if not scope.count():
            scope = self.page
        return scope.get_by_role("button", name=re.compile(f"^{re.escape(label)}")).last

    def tap(self, *labels):
        for label in labels:
            self.look()
            self.button(label).tap()
        self.look()

    def write(self, field, text):
        box = self.page.get_by_label(field, exact=True)
        box.fill(text)
        box.press("Enter")
        self.look()

    def receipt(self, *labels):
        """What the page says of the last of these taps."""
        self.tap(*labels[:-1])
        self.button(labels[-1]).tap()
        return self.page.locator(".receipt p").inner_text()
