// Stands in for Pyodide's loader, which only logs a failed download, and then hangs or goes on without the file.
// start.js hears what is reported here.
function giveUp(error) {
  reportError(new Error(`casebook: download failed (${error.message})`));
  return new Promise(() => {});
}

// A browser compiles it only under this type, which nginx before 1.21 and other hosts do not know.
const asWebAssembly = ({ body }) => new Response(body, { headers: { "Content-Type": "application/wasm" } });

export async function loadPyodide(options) {
  const plainFetch = globalThis.fetch;
  globalThis.fetch = async (request, init) => {
    try {
      // Where the host gives no lifetime a browser guesses one, and might take the last edition's list of wheels.
      const response = await plainFetch(request, { ...init, cache: "no-cache" });
      if (!response.ok) throw new Error(`${response.status} ${response.url}`);
      response.clone().arrayBuffer().catch(giveUp); // The connection may yet break.
      return response.url.endsWith(".wasm") ? asWebAssembly(response) : response;
    } catch (error) {
      return giveUp(error);
    }
  };
  try {
    return await (await import("./pyodide.loader.js").catch(giveUp)).loadPyodide(options);
  } finally {
    globalThis.fetch = plainFetch;
  }
}
