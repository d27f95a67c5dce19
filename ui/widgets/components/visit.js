// Remembers the secret of this tab's work and a copy of its notes. After a reload or a lost
// connection it shows them to the server, in a claim: see ui/session/claims.py.

const ENTRY = "splicecheck-work";
const NOTE_FIELD = /st-key-text_([a-z]+)_([0-9a-f]+)/; // as ui/widgets/notes.py names them
const CONNECTION = "data-test-connection-state";

// A browser may deny storage, or have none left. The work then outlasts a gap, but no reload.
function load() {
  try {
    return JSON.parse(sessionStorage.getItem(ENTRY));
  } catch {
    return null;
  }
}

function save(memo, hasLeft = false) {
  try {
    if (memo) sessionStorage.setItem(ENTRY, JSON.stringify({ ...memo, hasLeft }));
  } catch {}
}

// Once for each loading of the page, however often the server draws this component.
function start() {
  const memo = load();
  const tab = { memo, hasLeft: memo?.hasLeft, claimId: memo ? newId() : null };
  save(memo);
  addEventListener("pagehide", () => save(tab.memo, true));
  addEventListener("pageshow", () => save(tab.memo));

  // The server sees a field only when it loses the focus, which a locked phone's never does.
  addEventListener("input", ({ target }) => {
    const [, field, file] = target.closest("[class*=st-key-text_]")?.className.match(NOTE_FIELD) ?? [];
    if (!tab.memo || !field) return;
    const drafts = (tab.memo.drafts ??= {});
    drafts[file] = { ...drafts[file], [field]: target.value };
    save(tab.memo);
  });

  // Streamlit leaves the old page standing, although the server may have dropped its session.
  const app = document.querySelector(`[${CONNECTION}]`);
  new MutationObserver(() => {
    if (app.getAttribute(CONNECTION) !== "CONNECTED") return;
    tab.claimId = newId();
    tab.claim();
  }).observe(app, { attributeFilter: [CONNECTION] });
  return tab;
}

const newId = () => Math.random().toString(36);

function remember(tab, memo) {
  const drafts = {};
  for (const [file, { texts }] of Object.entries(memo.notes)) {
    const typed = Object.entries(tab.memo?.drafts?.[file] ?? {});
    const unseen = typed.filter(([field, text]) => text.trim() !== (texts[field] ?? "").trim());
    if (unseen.length) drafts[file] = Object.fromEntries(unseen);
  }
  tab.memo = { ...memo, drafts };
  tab.hasLeft = false;
  save(tab.memo);
}

export default function ({ data, setTriggerValue }) {
  const tab = (window.spliceCheckTab ??= start());
  tab.claim = () => {
    tab.claimId ??= newId();
    setTriggerValue("claim", { id: tab.claimId, hasLeft: tab.hasLeft, memo: tab.memo });
  };
  if (data.asking || data.heard !== tab.claimId) return tab.claim();
  remember(tab, data.memo);
  if (data.memo.hasWork) document.cookie = `${data.cookie}=1; path=/; SameSite=Strict`;
}
