// Watches Streamlit's uploaders, which forget a failed file, and drop one that is still on its way
// when the page changes.

const FILE = "[data-testid=stFileChip]";
const ON_ITS_WAY = `${FILE}:not([aria-invalid])`;
const LEAVES_PAGE = "[data-testid=stPageLink-NavLink], [data-leaves-page]";
const REPEAT_MS = 3_000;

function failureOf(chip) {
  const name = chip.querySelector("[data-testid=stFileChipName]").title;
  const message = chip.querySelector("[role=alert]").textContent;
  let kind = message.includes("Only one file") ? "many" : "broken";
  if (message.includes("or smaller")) kind = /\.zip$/i.test(name) ? "large_zip" : "large";
  return { id: Math.random().toString(36), name, kind };
}

// Once for each loading of the page.
function start(holding) {
  const inboxes = new Map();
  const noted = new WeakSet();
  const notice = Object.assign(document.createElement("div"), {
    className: "arrival-notice",
    role: "status",
    textContent: holding,
  });
  let heldBack = null;

  function hold(event) {
    const way = event.composedPath().find((element) => element.matches?.(LEAVES_PAGE));
    if (!way || !document.querySelector(ON_ITS_WAY)) return;
    event.preventDefault();
    event.stopPropagation();
    heldBack = way;
    document.querySelector(".stApp").append(notice);
  }

  function look() {
    for (const [key, inbox] of inboxes) {
      const failed = document.querySelectorAll(`[class*=st-key-${key}_] ${FILE}[aria-invalid]`);
      const fresh = [...failed].filter((chip) => !noted.has(chip));
      for (const chip of fresh) {
        noted.add(chip);
        inbox.unheard.push(failureOf(chip));
        chip.querySelector("[data-testid=stFileChipDeleteBtn] button").click();
      }
      if (fresh.length) inbox.report();
    }
    if (heldBack && !document.querySelector(ON_ITS_WAY)) {
      notice.remove();
      heldBack.click();
      heldBack = null;
    }
  }

  addEventListener("click", hold, { capture: true });
  addEventListener("beforeunload", (event) => {
    if (document.querySelector(ON_ITS_WAY)) event.preventDefault();
  });
  const changes = { subtree: true, childList: true, attributeFilter: ["aria-invalid"] };
  new MutationObserver(look).observe(document.body, changes);
  setInterval(() => inboxes.forEach((inbox) => inbox.report()), REPEAT_MS);
  return inboxes;
}

export default function ({ data, parentElement, setTriggerValue }) {
  const inboxes = (window.spliceCheckInboxes ??= start(data.holding));
  const earlier = inboxes.get(data.inbox)?.unheard ?? [];
  const unheard = earlier.filter(({ id }) => !data.heard.includes(id));
  function report() {
    if (unheard.length && parentElement.isConnected) setTriggerValue("failures", unheard);
  }
  inboxes.set(data.inbox, { unheard, report });
}
