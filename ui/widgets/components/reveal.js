// Scrolls to the fold that holds this script, and puts the keyboard's focus on it.

/** @param {Component} component */
export default function ({ parentElement }) {
  const fold = parentElement.host.closest("details");
  if (!fold) return;
  fold.querySelector("summary")?.focus({ preventScroll: true });
  // The page is long enough to scroll that far only once the fold has slid open and is filled.
  const growth = new ResizeObserver(() => fold.scrollIntoView());
  growth.observe(fold);
  const heed = () => growth.disconnect();
  for (const name of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(name, heed, { once: true });
  }
  return heed;
}
