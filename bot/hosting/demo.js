// SimCord's page, made to keep the latest message and Send in view, as Discord does.
import "/simcord.js";

const SETTLING_MS = 800; // the page lays a message out in several passes
const byId = (id) => document.getElementById(id);
const [timeline, list] = [byId("channel-timeline"), byId("channel-message-list")];
// Otherwise a long hint widens the composer, and pushes Send off a phone's screen.
byId("channel-composer").style.gridTemplateColumns = "minmax(0, 1fr)";
let latest;
let until = 0;

function follow() {
  if (!byId("history-newer").hidden) byId("new-messages").click();
  timeline.scrollTop = timeline.scrollHeight;
  if (performance.now() < until) setTimeout(follow, 100);
}

new MutationObserver(() => {
  const last = [...list.querySelectorAll("[data-message-id]")].at(-1)?.dataset.messageId;
  if (last === latest) return;
  const idle = performance.now() >= until;
  [latest, until] = [last, performance.now() + SETTLING_MS];
  if (idle) follow();
}).observe(list, { childList: true });
