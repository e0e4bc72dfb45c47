// The worker in which bots think.

import { instantiate } from "./module.js";

/** @type {ReturnType<typeof instantiate> | undefined} */
let instance;

/** @param {MessageEvent<{ compiled: WebAssembly.Module, question: string }>} event */
onmessage = async ({ data: { compiled, question } }) => {
  try {
    instance ??= instantiate(compiled);
    postMessage((await instance)({ search: question }));
  } catch (error) {
    reportError(error);
  }
};
