// Writes values as the `console` of Node.js does, though each on one line.

/** Node.js counts the rest. */
const MAX_ITEMS = 100;

// Firefox's stack has no message, and its frames have another form.
const { get: firefoxStack } = Object.getOwnPropertyDescriptor(Error.prototype, "stack") ?? {};

/** @param {Error} error */
function describe(error) {
  const frames = firefoxStack?.call(error).trim().split("\n", 10).map((/** @type {string} */ frame) => `    at ${frame.replace(/^@/, "").replace("@", " ")}`);
  return frames ? [error, ...frames].join("\n") : (error.stack ?? String(error));
}

/** @param {unknown} value @returns {string} */
function inspect(value, depth = 0) {
  if (typeof value === "string") return depth ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (value instanceof Error) return describe(value);
  if (typeof value !== "object" || !value) return Object.is(value, -0) ? "-0" : String(value);
  const kind = value.constructor?.name ?? "Object";
  if (depth > 2) return `[${kind}]`;

  /** @param {unknown} item */
  const inner = (item) => inspect(item, depth + 1);
  /** @template T @param {string} open @param {T[]} items @param {(item: T) => string} show @param {string} close */
  const list = (open, items, show, close) => {
    const more = items.length > MAX_ITEMS ? [`... ${items.length - MAX_ITEMS} more items`] : [];
    return items.length ? `${open} ${[...items.slice(0, MAX_ITEMS).map(show), ...more].join(", ")} ${close}` : open + close;
  };
  if (Array.isArray(value)) return list("[", value, inner, "]");
  if (ArrayBuffer.isView(value)) return list(`${kind}(${Object.keys(value).length}) [`, Object.values(value), inner, "]");
  if (value instanceof Set) return list(`Set(${value.size}) {`, [...value], inner, "}");
  if (value instanceof Map) return list(`Map(${value.size}) {`, [...value], (pair) => pair.map(inner).join(" => "), "}");
  return list(kind === "Object" ? "{" : `${kind} {`, Object.entries(value), ([key, item]) => `${key}: ${inner(item)}`, "}");
}

/** The line that `console.log` writes. @param {unknown[]} values */
export function lineOf(values) {
  const rest = values.slice(1);
  if (typeof values[0] !== "string" || !rest.length) return `${values.map((value) => inspect(value)).join(" ")}\n`;
  const first = values[0].replace(/%[%sdifjoO]/g, (mark) => (mark === "%%" ? "%" : rest.length ? inspect(rest.shift()) : mark));
  return `${[first, ...rest].map((value) => inspect(value)).join(" ")}\n`;
}
