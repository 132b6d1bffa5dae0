export class NotFetched extends Error {}

async function unpacked(url, onBytes) {
  const counting = new TransformStream({
    transform(chunk, onward) {
      onBytes(chunk.length);
      onward.enqueue(chunk);
    },
  });
  try {
    const { body } = await fetch(url); // An error page is not gzip, and nor is a file that is cut short.
    return await new Response(body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  } catch (cause) {
    throw new NotFetched(url, { cause });
  }
}

function imported(source) {
  return import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}

// The zip is not compressed, so each file is a header and then its bytes. Python's zipfile would take far longer.
function unzip(zip, files, folder) {
  const [numbers, names] = [new DataView(zip), new TextDecoder()];
  for (let at = 0; numbers.getUint32(at, true) === 0x04034b50; ) {
    const [size, nameLength] = [numbers.getUint32(at + 18, true), numbers.getUint16(at + 26, true)];
    const path = `${folder}/${names.decode(new Uint8Array(zip, at + 30, nameLength))}`;
    const start = at + 30 + nameLength + numbers.getUint16(at + 28, true);
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, new Uint8Array(zip, start, size), { canOwn: true });
    at = start + size;
  }
}

// Pyodide, with the app in it. `urls` has the address of each file, by its plain name.
export async function startPython(urls, lock, onBytes) {
  const get = (name) => unpacked(urls[`${name}.bin`], onBytes);
  const scripts = ["loader", "runtime"].map((name) => get(name).then(imported));
  const [loader, runtime, wasm, library, app] = await Promise.all([
    ...scripts,
    ...["python", "library", "app"].map(get),
  ]);
  // Pyodide fetches these two by name. From here on, nothing in this worker can reach the network.
  const atHand = new Map([
    ["pyodide.asm.wasm", new Response(wasm, { headers: { "Content-Type": "application/wasm" } })],
    ["python_stdlib.zip", new Response(library)],
  ]);
  self.fetch = async (url) => {
    const name = String(url).split("/").pop();
    const response = atHand.get(name) ?? Response.error();
    atHand.delete(name);
    return response;
  };
  const python = await new Promise((resolve, reject) => {
    // Pyodide would wait for ever in a browser that cannot run it.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(reject);
    const settings = { indexURL: new URL(".", urls["python.bin"]).href, lockFileContents: lock };
    loader.loadPyodide({ ...settings, createPyodideModule: runtime.default }).then(resolve, reject);
  });
  unzip(app, python.FS, "/app");
  // Starting makes many objects that last, and collecting among them would only take time.
  python.runPython("import gc, sys; sys.path[0] = '/app'; gc.set_threshold(50_000)");
  return python;
}
