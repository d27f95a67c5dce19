// Carries the viewer's wish for a part of the photo to the server, and the pixels back. It is a
// component of its own so that each trip reruns nothing else, and sends nothing else again.

import { restart } from "./dom.js";

/** @param {Component<Partial<Pixels>>} component */
export default function ({ data, parentElement, setStateValue }) {
  const listening = restart(parentElement, "listening");
  const send = () => data.parts && dispatchEvent(new CustomEvent("pixelssent", { detail: data }));
  /** @param {CustomEvent<Box>} event */
  function wanted({ detail: box }) {
    setStateValue("box", box);
    if (`${box}` === `${data.box}`) send(); // The same answer would not run this script again.
  }
  addEventListener("pixelswanted", wanted, { signal: listening.signal });
  send();
  return () => listening.abort();
}
