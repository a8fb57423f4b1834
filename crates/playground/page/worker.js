// Runs the library off the page's thread. The script of `wasm-bindgen` stands before this one.

/* global wasm_bindgen */

/** As `src/dropped.rs` wants it. @param {{path: string, file: Blob}} dropped */
function readable({ path, file }) {
  const read = (/** @type {number} */ most) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(0, most)));
  return { path: path.toWellFormed(), size: file.size, read };
}

/** @param {MessageEvent<{module: WebAssembly.Module, question: string, board: string, files: {path: string, file: Blob}[]}>} event */
onmessage = ({ data: { module, question, board, files } }) => {
  try {
    wasm_bindgen.initSync({ module });
    postMessage({ answer: wasm_bindgen.answer(question, board, files.map(readable)) });
  } catch (error) {
    // Anything but the library's own words, such as a lack of memory, has left it unfit for use.
    if (typeof error === "string") postMessage({ refusal: error });
    else postMessage({ refusal: `the browser could not do that (${error}); try something smaller`, isBroken: true });
  }
};
