let watch;

// Passes on the page's change of key until it is confirmed, and then reports any that another tab makes.
export default function ({ data: { held, change }, setTriggerValue }) {
  let isCurrent = true;
  async function ask() {
    const body = JSON.stringify(change ?? {});
    const options = { method: "POST", headers: { "Content-Type": "application/json" }, body, keepalive: true };
    const now = await fetch("cookies", options)
      .then(
        (reply) => reply.json(),
        () => null,
      )
      .catch(() => null);
    if (isCurrent && now && (change || JSON.stringify(now) !== JSON.stringify(held))) {
      setTriggerValue("held", { now, after: change });
    }
  }
  watch?.stop();
  const timer = setInterval(ask, 2000);
  watch = {
    stop() {
      isCurrent = false;
      clearInterval(timer);
    },
  };
  ask();
  return watch.stop;
}
