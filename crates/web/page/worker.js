// Runs the library off the page's thread. The first message is the library itself.

addEventListener("message", ({ data }) => {
  if (data instanceof ArrayBuffer) {
    wasm_bindgen.initSync({ module: data });
  } else {
    postMessage(wasm_bindgen.ask(data.job, data.state));
  }
});
