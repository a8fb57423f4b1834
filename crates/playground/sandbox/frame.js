// The script of the frame in which learners' programs run. It only starts and ends their workers.
// The frame has no origin, and in Chromium it has a process of its own, which may die without the page.

/** Python, compiled once. Its code gets faster as it runs, and no worker can change it. @type {Promise<WebAssembly.Module> | undefined} */
let python;

/** A worker's script comes with two ports: one to end it by, and one to hand on. With no script, it only answers. */
onmessage = async ({ source, data: { script, wasm }, ports: [control, port] }) => {
  if (source !== parent) return;
  if (!script) return control.postMessage(true);
  // From a `data:` address, a worker shares an origin with nothing, so it has no storage and no neighbours.
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(`delete self.Worker;${script}`)}`, { type: "module" });
  control.onmessage = () => worker.terminate();
  worker.postMessage(wasm && (await (python ??= wasm.arrayBuffer().then(WebAssembly.compile))), [port]);
};
