/** What `wasm-bindgen` makes of `src/lib.rs`. */
declare const wasm_bindgen: {
  initSync(options: { module: WebAssembly.Module }): void;
  answer(question: string, board: string, files: { path: string; size: number; read(most: number): Uint8Array }[]): string;
};
