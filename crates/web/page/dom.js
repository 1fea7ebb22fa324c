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
 * A control that is really disabled loses the focus, so this one only refuses clicks.
 * @param {string} id
 * @param {boolean} isDisabled
 */
export function disable(id, isDisabled) {
  element(id).setAttribute("aria-disabled", String(isDisabled));
}

/** @param {Event} event */
function refuseIfDisabled(event) {
  if (!(/** @type {Element} */ (event.target).closest('[aria-disabled="true"]'))) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("click", refuseIfDisabled, { capture: true });

/**
 * Shows the answer: a few large words, and a sentence.
 * @param {string} headline
 * @param {string} detail
 */
export function say(headline, detail = "") {
  element("answer").classList.remove("stale");
  element("headline").textContent = headline;
  element("headline").classList.toggle("long", headline.length > 17);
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

/** @param {string} figure Like 2.39e117, which becomes 2.39 × 10¹¹⁷. */
export function scientific(figure) {
  const [digits, power] = figure.split("e");
  const raised = power?.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
  return raised ? `${digits}\u00a0×\u00a010${raised}` : digits;
}

/**
 * Fills the legend under the board.
 * @param {Legend} entries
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
