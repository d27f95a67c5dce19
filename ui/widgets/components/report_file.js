// Saves a report once, and leaves a link for browsers that save only on a click.

const SAVED = "splicecheck-saved-report";

export default function ({ data, parentElement }) {
  const line = parentElement.querySelector("p") ?? document.createElement("p");
  parentElement.appendChild(line).role = "status";
  line.innerHTML = "The report is in your downloads. <a>Not there? Save it again.</a>";
  const link = line.querySelector("a");
  const address = URL.createObjectURL(new Blob([data.page], { type: "text/html" }));
  link.href = address;
  link.download = data.name;
  // The server offers the file in every run, and again after a reload or a page switch.
  if (sessionStorage.getItem(SAVED) !== data.id) {
    sessionStorage.setItem(SAVED, data.id);
    link.click();
  }
  return () => URL.revokeObjectURL(address);
}
