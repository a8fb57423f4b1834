// Lists the files that the user chooses or drops, also those in a folder. None is read here.

import { find } from "../../ladders/src/draw/page/elements.js";
import { Refusal } from "./notice.js";

/** @import { Dropped } from "./engine.js" */

/** Asks the user for files. @param {{multiple?: boolean, webkitdirectory?: boolean}} kind @param {(files: Dropped[]) => unknown} take */
export function choose(kind, take) {
  const chooser = Object.assign(find("#chooser", HTMLInputElement), { multiple: false, webkitdirectory: false }, kind);
  chooser.onchange = () => {
    const files = [...(chooser.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
    chooser.value = "";
    if (files.length) take(files);
  };
  chooser.click();
}

/** It must be called while the drop's event lasts. @param {DataTransferItem[]} items */
export async function filesIn(items) {
  const lists = items.map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (!entry?.isDirectory) return file ? [{ path: file.name, file }] : [];
    const handle = await Reflect.get(item, "getAsFileSystemHandle")?.call(item);
    // In a page that is opened from a disk, Chromium can read a folder only by its handle.
    return underEntry(entry).catch(() => underHandle(handle, handle.name));
  });
  const files = (await Promise.all(lists).catch(() => [])).flat();
  if (!files.length) throw new Refusal("that folder is empty, or could not be read; try “A folder”, under Mark a class");
  return files;
}

/** @param {FileSystemFileHandle | FileSystemDirectoryHandle} handle @param {string} path @returns {Promise<Dropped[]>} */
async function underHandle(handle, path) {
  if (handle.kind === "file") return [{ path, file: await handle.getFile() }];
  const lists = [];
  for await (const [name, inner] of handle) lists.push(await underHandle(inner, `${path}/${name}`));
  return lists.flat();
}

/** @param {FileSystemEntry} entry @returns {Promise<Dropped[]>} */
async function underEntry(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const lists = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) return lists.flat();
    lists.push(...(await Promise.all(some.map(underEntry))));
  }
}
