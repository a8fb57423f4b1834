// Bytes that came as text.

/** @param {string} text A character for each byte. */
export function toBytes(text) {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** The file that an element holds, as gzip in base64. @param {Element} element */
export function unpack(element) {
  const packed = new Blob([toBytes(atob(element.textContent))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}
