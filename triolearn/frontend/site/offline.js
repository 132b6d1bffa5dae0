// The service worker. A version is used only once all its files are here, and has a cache of its own.
export default function keepOffline({ version, checks }) {
  const { scope } = self.registration;
  const family = `triolearn ${scope} `;
  const name = family + version;

  async function fetched(path, integrity = "") {
    const response = await fetch(path, { integrity, cache: "no-cache" });
    // Some hosts answer with a page for a file that is missing.
    const isPage = response.headers.get("Content-Type")?.includes("html");
    if (!response.ok || (isPage && path.endsWith(".js"))) throw new Error(`${path} is missing.`);
    return response;
  }

  async function install() {
    const page = await (await fetched("index.html")).text();
    if (!page.includes(version)) throw new Error("The host is between two versions.");
    const cache = await caches.open(name);
    const keep = async ([path, check]) => cache.put(path, (await caches.match(path)) ?? (await fetched(path, check)));
    await Promise.all(Object.entries(checks).map(keep));
    await cache.put("manifest.json", await fetched("manifest.json"));
    await cache.put("./", new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
    await self.skipWaiting();
  }

  // The last version stays too, for a page that is starting just now.
  async function activate() {
    const older = (await caches.keys()).filter((each) => each.startsWith(family) && each !== name);
    await Promise.all(older.slice(0, -1).map((each) => caches.delete(each)));
    await self.clients.claim();
  }

  async function answer(request) {
    const path = request.url.slice(scope.length).split(/[?#]/)[0];
    const isPage = path === "" || path === "index.html";
    const own = await caches.match(isPage ? "./" : request, { cacheName: name, ignoreVary: true });
    return own ?? (path.startsWith("files/") ? caches.match(request, { ignoreVary: true }) : null);
  }

  self.addEventListener("install", (event) => event.waitUntil(install()));
  self.addEventListener("activate", (event) => event.waitUntil(activate()));
  self.addEventListener("fetch", (event) => {
    if (event.request.method !== "GET" || !event.request.url.startsWith(scope)) return;
    event.respondWith(answer(event.request).then((found) => found ?? fetch(event.request)));
  });
}
