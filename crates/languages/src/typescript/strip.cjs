// Strips the types from each file that is named, in place. Every line and column keeps its number.
const fs = require("node:fs");
const { stripTypeScriptTypes } = require("node:module");

for (const path of process.argv.slice(2)) {
  try {
    fs.writeFileSync(path, stripTypeScriptTypes(fs.readFileSync(path, "utf8")));
  } catch (thrown) {
    const { code, message, stack = "" } = /** @type {NodeJS.ErrnoException} */ (thrown);
    // The stack begins with a colon, the line's number, and the lines around the error.
    const [place] = stack.split("\n\nSyntaxError");
    // What `with_prelude` put on the first line is not the learner's.
    const [prelude = ""] = place.match(/laddersDriver\(.*?\]\);/) ?? [];
    console.error(`${path}${place.replace(prelude, "").replace(" ".repeat(prelude.length), "")}\n\nSyntaxError: ${message}`);
    if (code === "ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX") {
      console.log("has TypeScript that is more than types, which Node.js cannot run");
      console.log("write it as JavaScript would: an object for an enum, plain parameters for a constructor, `import … from`, and `as` for a cast");
    }
    process.exitCode = 1;
    break;
  }
}
