// The container that JupyterLab expects of a prebuilt extension. Ours is plain modules, with no build step.
(() => {
  const address = new URL("plugin.js", document.currentScript.src);
  (globalThis._JUPYTERLAB ??= {}).casebook = {
    init() {},
    async get() {
      const { plugin } = await import(address);
      return () => ({ __esModule: true, default: plugin });
    },
  };
})();
