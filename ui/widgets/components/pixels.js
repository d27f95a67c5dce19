// Carries the viewer's wish for a part of the photo to the server, and the pixels back. It is a
// component of its own so that each trip reruns nothing else, and sends nothing else again.

export default function ({ data, parentElement, setStateValue }) {
  parentElement.listening?.abort();
  const listening = (parentElement.listening = new AbortController());
  const send = () => data.picture && dispatchEvent(new CustomEvent("pixelssent", { detail: data }));
  function wanted({ detail: box }) {
    setStateValue("box", box);
    if (`${box}` === `${data.box}`) send(); // The same answer would not run this script again.
  }
  addEventListener("pixelswanted", wanted, { signal: listening.signal });
  send();
  return () => listening.abort();
}
