// Keeps the site for use with no network, and calls back when a newer version has taken this one's place.
// A browser allows it only over HTTPS and on localhost. Elsewhere the site works while there is a network.
export function keepForOffline(onNewer) {
  try {
    const workers = navigator.serviceWorker;
    let isKept = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      if (isKept) onNewer();
      isKept = true;
    });
    const check = () =>
      workers
        .register("offline.js", { updateViaCache: "none" })
        .then((registration) => registration.update())
        .catch(() => null);
    // An app on a home screen can stay open for weeks.
    document.addEventListener("visibilitychange", () => document.hidden || check());
    window.addEventListener("online", check);
    // In a tab, Firefox would ask the visitor.
    if (matchMedia("(display-mode: standalone)").matches) navigator.storage.persist();
    return check;
  } catch {
    return () => null;
  }
}
