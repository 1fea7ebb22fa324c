// Taking the picture, the graph, the command and the link away.

import { attempt } from "#attempt";
import { alert, element, onClick } from "#dom";
import { taking } from "#library";
import { link, state } from "#state";

const panel = /** @type {HTMLDetailsElement} */ (document.getElementById("take"));

let downloads = 0;

export async function showTakings() {
  if (!panel.open) return;
  element("link").value = link();
  // A download must outlast a change of state, or none could be made while a method plays.
  if (downloads === 0) taking.cancel();
  element("command").value = await taking.ask("command", state);
}

panel.addEventListener("toggle", () => attempt(showTakings));

for (const [job, type] of /** @type {const} */ ([
  ["svg", "image/svg+xml"],
  ["dot", "text/vnd.graphviz"],
])) {
  onClick(job, () =>
    attempt(async () => {
      downloads++;
      const text = await taking.ask(job, state).finally(() => downloads--);
      const href = URL.createObjectURL(new Blob([text], { type }));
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
    alert(isCopied ? `the ${id} is copied` : `the ${id} is selected; copy it from there`);
  });
}
