// Every page loads this, so that a visited site is kept for use without a connection.
(() => {
  const SETTLE = 3000; // The page itself has the connection first.
  const ASK_AGAIN = 20_000;
  const script = document.currentScript;
  const beside = (name) => new URL(name, script.src);

  // Resolves to whether the parts are kept, or to null where the browser offers no way to keep them.
  async function keep(parts) {
    let registration;
    try {
      registration = await navigator.serviceWorker.getRegistration(beside("./"));
      // To register again would wait on a dead connection. One with a wider scope is another course's.
      if (registration?.scope !== beside("./").href) {
        registration = await navigator.serviceWorker.register(beside("offline-worker.js"));
      }
    } catch {
      return null; // A disk, plain http, a sandboxed frame, or storage is blocked.
    }
    while (!registration.active) {
      const coming = registration.installing ?? registration.waiting;
      if (!coming) return false;
      await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
    }
    return new Promise((resolve) => {
      const ask = () => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => (clearInterval(asking), resolve(data));
        registration.active?.postMessage(parts, [port2]);
      };
      // A browser stops a worker that takes minutes. Asked again, it goes on from the files that it has.
      const asking = setInterval(ask, ASK_AGAIN);
      ask();
    });
  }

  if (top !== self) document.head.append(Object.assign(document.createElement("script"), { src: beside("framed.js") }));
  // A live page keeps every part, but not before its Python has arrived.
  if ("live" in script.dataset) window.casebookKeepSite = () => keep(null);
  else addEventListener("load", () => setTimeout(keep, SETTLE, ["common", document.documentElement.lang]));
})();
