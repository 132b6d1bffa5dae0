// Runs in Node.js or Deno while a site is written, in a folder that holds Pyodide. See site/build/bytecode.py.
export default async function compile({ names, program }) {
  const { readFileSync, writeFileSync } = await import("node:fs");
  const { loadPyodide } = await import("./pyodide.mjs");
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } }); // The same sources then give the same bytes.
  for (const name of names) python.FS.writeFile(`/${name}.zip`, readFileSync(`${name}.zip`));
  python.runPython(program);
  for (const name of names) writeFileSync(`${name}.out`, python.FS.readFile(`/${name}.out`));
}
