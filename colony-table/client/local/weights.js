// Fetches the files that the site's builder took out of the module, when a bot first asks for one.

/**
 * It blocks, which a worker may: the module is in the middle of a search, and cannot wait otherwise.
 * @param {WebAssembly.Module} compiled
 * @param {string} section The custom section that held the file, and now holds its name.
 */
export function fetchWeights(compiled, section) {
  const [name] = WebAssembly.Module.customSections(compiled, section);
  const file = new TextDecoder().decode(name);
  const request = new XMLHttpRequest();
  request.open("GET", new URL(file, import.meta.url), false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${file} cannot be fetched (${request.status})`);
  return new Uint8Array(request.response);
}
