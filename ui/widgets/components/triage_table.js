// The Triage list. It is one stop for Tab, and the arrow keys move from row to row.

const TABLE = `
  <thead><tr><th>File</th><th>Finding</th><th>Why</th></tr></thead>
  <tbody></tbody>`;
const ROW = `
  <td class="file"><div>
    <span class="thumbnail"><img alt=""></span>
    <span><button class="name" data-leaves-page></button><small class="folder"></small></span>
  </div></td>
  <td class="finding">
    <b class="verdict"></b>
    <small class="opened">Opened</small>
  </td>
  <td class="why">
    <p class="reason"></p><p class="copy"></p><p class="ownNotes"></p>
    <button class="compare" data-leaves-page>Compare with the best copy</button>
  </td>`;
const TEXTS = ["name", "folder", "verdict", "reason", "copy", "ownNotes"];

function drawRow(row, choose) {
  const line = document.createElement("tr");
  line.innerHTML = ROW;
  const part = (name) => line.querySelector(`.${name}`);
  for (const name of TEXTS) part(name).textContent = row[name];
  line.dataset.key = row.key;
  line.className = row.kind;
  line.classList.toggle("lesser", row.isLesserCopy);
  line.classList.toggle("differs", row.differs);
  if (row.thumbnail) line.querySelector("img").src = row.thumbnail;
  if (!row.wasOpened) part("opened").remove();

  const [name, compare] = [part("name"), part("compare")];
  name.setAttribute("aria-label", `${row.name}: ${row.verdict}`);
  if (row.thumbnail) {
    name.onclick = () => choose(row.key, false);
    line.onclick = ({ target }) => {
      if (!target.closest("button") && !getSelection().toString()) name.click();
    };
  } else {
    name.setAttribute("aria-disabled", "true");
    name.removeAttribute("data-leaves-page");
  }
  compare.onclick = () => choose(row.key, true);
  if (!row.isLesserCopy) compare.remove();
  return line;
}

function makeTabStop(body, line) {
  for (const button of body.querySelectorAll("button")) {
    button.tabIndex = line.contains(button) ? 0 : -1;
  }
}

function move(event) {
  const line = event.target.closest("tr");
  const next = {
    ArrowUp: line.previousElementSibling,
    ArrowDown: line.nextElementSibling,
    Home: line.parentElement.firstElementChild,
    End: line.parentElement.lastElementChild,
  }[event.key];
  if (!next) return;
  event.preventDefault();
  next.querySelector(".name").focus();
}

export default function ({ data, parentElement, setTriggerValue }) {
  let table = parentElement.querySelector("table");
  const isArriving = !table;
  if (isArriving) {
    table = parentElement.appendChild(document.createElement("table"));
    table.innerHTML = TABLE;
    table.setAttribute("aria-label", "The files of the list");
  }
  const [body] = table.tBodies;
  const focused = parentElement.activeElement?.closest("tr")?.dataset.key;
  const choose = (key, compare) => setTriggerValue("chosen", { key, compare });
  body.replaceChildren(...data.rows.map((row) => drawRow(row, choose)));
  table.classList.toggle("grouped", data.isGrouped);
  body.onkeydown = move;
  if (isArriving) {
    body.addEventListener("focusin", ({ target }) => makeTabStop(body, target.closest("tr")));
  }

  const lineOf = (key) => [...body.rows].find((line) => line.dataset.key === key);
  const place = lineOf(data.place);
  place?.setAttribute("aria-current", "true");
  const current = lineOf(focused) ?? (isArriving ? place : null);
  makeTabStop(body, current ?? place ?? body.rows[0]);
  current?.querySelector(".name").focus({ preventScroll: true });
  if (isArriving) place?.scrollIntoView({ block: "center" });
}
