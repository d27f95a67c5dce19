// Scrolls to the top of the page.

export default function () {
  document.querySelector(".stMain").scrollTo(0, 0);
}
