// SimCord's page, made to keep the latest message and Send in view, as Discord does.
import "/simcord.js";

const SETTLING_MS = 800; // the page lays a message out in several passes
const byId = (id) => document.getElementById(id);
const [timeline, list] = [byId("channel-timeline"), byId("channel-message-list")];
// Otherwise a long hint widens the composer, and pushes Send off a phone's screen.
byId("channel-composer").style.gridTemplateColumns = "minmax(0, 1fr)";
let latest;
let following = true; // until the reader scrolls or taps
let until = 0;

function follow() {
  if (following) {
    if (!byId("history-newer").hidden) byId("new-messages").click();
    timeline.scrollTop = timeline.scrollHeight;
  }
  if (performance.now() < until) setTimeout(follow, 100);
  else until = 0;
}

// On a slow machine a pass can come at any time, so each one starts the wait again.
function keepUp() {
  const idle = until === 0;
  until = performance.now() + SETTLING_MS;
  if (idle) follow();
}

for (const gesture of ["wheel", "pointerdown", "keydown"]) {
  timeline.addEventListener(gesture, () => (following = false), { passive: true });
}
const sizes = new ResizeObserver(keepUp);
[timeline, list].forEach((box) => sizes.observe(box));
new MutationObserver(() => {
  const last = [...list.querySelectorAll("[data-message-id]")].at(-1)?.dataset.messageId;
  following ||= last !== latest;
  latest = last;
  keepUp();
}).observe(list, { childList: true });
