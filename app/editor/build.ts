/** Writes the types and the bundle. With --check, fails if the committed ones differ instead. */

import { execFileSync } from "node:child_process";
import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { build } from "esbuild";
import { compile } from "json-schema-to-typescript";

async function types(): Promise<string> {
  const text = execFileSync(resolve("../../.venv/bin/python"), ["-m", "egocontrol.app.schema"], {
    encoding: "utf8",
  });
  const schema = JSON.parse(text, (key, value) => {
    // A title would give each field a type of its own, and a list's bounds would make it a tuple.
    if (value?.type && !value.prefixItems) value.minItems = value.maxItems = undefined;
    return key === "default" || (key === "title" && typeof value === "string") ? undefined : value;
  });
  const bannerComment = "// Generated from the pydantic models by `make bundle`.";
  return compile(schema, "Server", { bannerComment });
}

function licences(): string {
  const names = Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies);
  const paths = globSync(names.map((name) => `node_modules/${name}/LICEN[CS]E*`)).sort();
  return paths
    .map((path) => `== ${relative("node_modules", path)}\n\n${readFileSync(path, "utf8")}`)
    .join("\n");
}

async function bundle(): Promise<[string, string][]> {
  const { outputFiles } = await build({
    entryPoints: ["src/main.tsx"],
    outdir: "bundle",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    external: ["*.woff2"],
    write: false,
  });
  const version = outputFiles.map((file) => file.hash.replace(/\W/g, "").slice(0, 6)).join("");
  const page = readFileSync("src/index.html", "utf8").replaceAll("?version", `?${version}`);
  return [
    ["bundle/index.html", page],
    ["bundle/LICENSES.txt", licences()],
    ...outputFiles.map((file): [string, string] => [relative(".", file.path), file.text]),
  ];
}

const files = new Map(await bundle());
if (!process.argv.includes("--keep-types")) files.set("src/server/types.ts", await types());
const leftOver = globSync("bundle/*").filter((path) => !files.has(path));
const stale = [...files].filter(([path, text]) => !existsSync(path) || readFileSync(path, "utf8") !== text);

if (!process.argv.includes("--check")) {
  mkdirSync("bundle", { recursive: true });
  for (const path of leftOver) rmSync(path);
  for (const [path, text] of stale) writeFileSync(path, text);
} else if (stale.length + leftOver.length > 0) {
  console.error(`Out of date: ${[...stale.map(([path]) => path), ...leftOver].join(", ")}. Run make bundle.`);
  process.exit(1);
}
