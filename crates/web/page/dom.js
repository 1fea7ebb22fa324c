// Small helpers for the document. Text is only ever set as text, never as markup.

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onClick(id, action) {
  element(id).addEventListener("click", action);
}

/**
 * A disabled button cannot hold the focus, so it hands that to another.
 * @param {string} id
 * @param {boolean} isDisabled
 * @param {string} other
 */
export function disable(id, isDisabled, other) {
  if (isDisabled && document.activeElement === element(id)) element(other).focus();
  element(id).disabled = isDisabled;
}

/**
 * Shows the answer: a few large words, and a sentence.
 * @param {string} headline
 * @param {string} detail
 */
export function say(headline, detail = "") {
  element("answer").classList.remove("stale");
  element("headline").textContent = headline;
  element("headline").classList.toggle("long", headline.length > 24);
  element("detail").textContent = detail;
}

/** @param {string} text A problem or a note, or nothing to take the last away. */
export function alert(text) {
  element("message").textContent = text && sentence(text);
}

/** @param {string} text */
export function sentence(text) {
  const isSquare = /^[a-z]\d/.test(text);
  return (isSquare ? text : text.charAt(0).toUpperCase() + text.slice(1)) + (text.endsWith(".") ? "" : ".");
}

/**
 * @param {string | number} count
 * @param {string} noun
 */
export function counted(count, noun, plural = `${noun}s`) {
  return `${BigInt(count).toLocaleString("en")} ${BigInt(count) === 1n ? noun : plural}`;
}

/**
 * Fills the legend under the board. Each swatch is a class of the style sheet, or a colour.
 * @param {[swatch: string, text: string][]} entries
 */
export function legend(entries) {
  const items = entries.map(([swatch, text]) => {
    const [item, mark] = [document.createElement("li"), document.createElement("i")];
    if (swatch.startsWith("#")) mark.style.background = swatch;
    else mark.className = swatch;
    item.append(mark, text);
    return item;
  });
  element("legend").replaceChildren(...items);
}
