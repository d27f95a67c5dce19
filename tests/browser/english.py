"""Finds the English on a page whose server runs with SPLICECHECK_LANGUAGE=pseudo."""

import re

_RELABELLED = "!document.querySelector('.stApp') || document.documentElement.lang === 'pseudo'"
_TEXTS = """() => {
    const names = ["aria-label", "aria-description", "aria-valuetext", "title", "alt"];
    names.push("placeholder");
    const texts = [document.title];
    function read(element) {
        const style = getComputedStyle(element);
        if (style.display === "none" || element.matches("style, script, noscript")) return;
        if (style.visibility === "visible") {
            texts.push(...names.map((name) => element.getAttribute(name)));
            if (element.matches("[role=combobox]")) texts.push(element.value);
            for (const side of ["::before", "::after"]) {
                texts.push(getComputedStyle(element, side).content.match(/^".*"/)?.[0]);
            }
            // An icon's name is drawn as a picture, but is read out unless it is hidden.
            const isIcon = style.fontFamily.includes("Material Symbols");
            if (!(isIcon && element.closest("[aria-hidden=true], [aria-label]"))) {
                for (const node of element.childNodes) texts.push(node.wholeText);
            }
        }
        const isFolded = element.matches("details:not([open])");
        const parts = isFolded ? element.querySelectorAll(":scope > summary") : element.children;
        for (const part of [...parts, ...(element.shadowRoot?.children ?? [])]) read(part);
    }
    read(document.body);
    return texts.filter(Boolean);
}"""


def english_on(page, *allowed):
    """Each shown text and accessible name with two plain letters in a row, shadow trees included.

    `allowed` is what no language changes, such as the names of the test's files.
    """
    page.wait_for_function(_RELABELLED)
    own = "|".join(map(re.escape, sorted(("SpliceCheck", *allowed), key=len, reverse=True)))
    texts = {text.strip() for text in page.evaluate(_TEXTS)}
    return sorted(text for text in texts if re.search("[A-Za-z]{2}", re.sub(own, " ", text)))
