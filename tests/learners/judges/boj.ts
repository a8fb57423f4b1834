const lines: string[] = require("fs").readFileSync(0, "utf8").trim().split("\n");
console.log(solve(new Map(lines.slice(1).map((line) => line.split(" ").map(Number) as [number, number])), 100));
