// Runs the library off the page's thread. The script of `wasm-bindgen` stands before this one.

/* global wasm_bindgen */

/** @param {MessageEvent<{module: WebAssembly.Module, question: string, board: string, file: Uint8Array}>} event */
onmessage = ({ data: { module, question, board, file } }) => {
  try {
    wasm_bindgen.initSync({ module });
    postMessage({ answer: wasm_bindgen.answer(question, board, file) });
  } catch (error) {
    // Anything but the library's own words, such as a lack of memory, has left it unfit for use.
    if (typeof error === "string") postMessage({ refusal: error });
    else postMessage({ refusal: `the browser could not do that (${error}); try a smaller board`, isBroken: true });
  }
};
