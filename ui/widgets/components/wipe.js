// Two aligned pictures in one frame: wiped one over the other, or shown in turn.

const BLINK_MS = 700;
const PAGE = `
  <div class="controls">
    <fieldset aria-label="View">
      <label><input type="radio" name="view" value="wipe" checked>Wipe</label>
      <label><input type="radio" name="view" value="blink">Blink</label>
    </fieldset>
    <button class="pause"></button>
    <button class="switch">Switch</button>
    <label class="outlines"><input type="checkbox" checked>Outlines</label>
  </div>
  <div class="frame">
    <img class="second" draggable="false"><img class="first" draggable="false">
    <div class="marks"></div>
    <div class="divider"></div>
    <span class="tag first"></span><span class="tag second"></span>
  </div>
  <input type="range" class="position" aria-label="Wipe position" step="1">`;

export default function ({ data, parentElement }) {
  const root = rootIn(parentElement, "copies");
  if (!root.firstChild) root.innerHTML = PAGE;
  const find = (selector) => root.querySelector(selector);
  const [frame, position, marks] = [".frame", ".position", ".marks"].map(find);
  const [, , width, height] = data.area;

  root.style.setProperty("--aspect", width / height);
  ["first", "second"].forEach((name, index) => {
    Object.assign(find(`img.${name}`), { src: data.views[index], alt: data.titles[index] });
    find(`.tag.${name}`).textContent = data.titles[index];
  });
  marks.replaceChildren();
  drawRegions(add(marks, "svg", { viewBox: data.area.join(" ") }), marks, data);
  find(".outlines").hidden = !data.outline;

  let isPaused = matchMedia("(prefers-reduced-motion: reduce)").matches;
  let showsFirst = true;
  const isBlinking = () => find("[name=view]:checked").value === "blink";
  function draw() {
    const shown = isBlinking() ? 100 * showsFirst : Number(position.value);
    root.classList.toggle("blinking", isBlinking());
    root.style.setProperty("--wipe", `${shown}%`);
    find(".tag.first").hidden = shown === 0;
    find(".tag.second").hidden = shown === 100;
    find(".pause").textContent = isPaused ? "Play" : "Pause";
    marks.hidden = !find(".outlines input").checked;
  }
  function flip(pause) {
    [showsFirst, isPaused] = [!showsFirst, pause];
    draw();
  }
  root.oninput = draw;
  find(".switch").onclick = () => flip(true);
  find(".pause").onclick = () => {
    isPaused = !isPaused;
    draw();
  };
  frame.onpointerdown = frame.onpointermove = (event) => {
    if (!event.buttons || isBlinking()) return;
    const { x, width } = frame.getBoundingClientRect();
    position.value = (100 * (event.clientX - x)) / width;
    draw();
  };
  clearInterval(root.timer);
  root.timer = setInterval(() => isBlinking() && !isPaused && flip(false), BLINK_MS);
  draw();
  return () => clearInterval(root.timer);
}
