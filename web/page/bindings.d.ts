/** What `wasm-bindgen` makes of `src/lib.rs`. */
declare const wasm_bindgen: {
  initSync(options: { module: WebAssembly.Module }): void;
  answer(question: string, board: string, file: Uint8Array): string;
};
