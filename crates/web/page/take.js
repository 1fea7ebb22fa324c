// Taking the picture, the graph, the command and the link away.

import { attempt } from "#attempt";
import { element, onClick } from "#dom";
import { taking } from "#library";
import { link, state } from "#state";

const panel = /** @type {HTMLDetailsElement} */ (document.getElementById("take"));

export async function showTakings() {
  if (!panel.open) return;
  taking.cancel();
  element("link").value = link();
  element("command").value = await taking.ask("command", state);
}

panel.addEventListener("toggle", () => attempt(showTakings));

for (const [job, type] of /** @type {const} */ ([
  ["svg", "image/svg+xml"],
  ["dot", "text/vnd.graphviz"],
])) {
  onClick(job, () =>
    attempt(async () => {
      const href = URL.createObjectURL(new Blob([await taking.ask(job, state)], { type }));
      Object.assign(document.createElement("a"), { href, download: `queens.${job}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    }),
  );
}

for (const id of ["command", "link"]) {
  onClick(`copy-${id}`, async () => {
    element(id).select();
    // A page that is served without HTTPS has no clipboard.
    const isCopied = await navigator.clipboard?.writeText(element(id).value).then(
      () => true,
      () => false,
    );
    element("copied").textContent = isCopied
      ? `The ${id} is copied.`
      : `The ${id} is selected. Copy it from there.`;
  });
}
