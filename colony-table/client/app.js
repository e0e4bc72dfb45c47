// The application that this page belongs to.

/**
 * @typedef {object} App
 * @property {string} name Also names what the browser stores, so that applications share nothing.
 * @property {string} title
 * @property {Record<string, string[] | undefined>} games The files at the top of each game's folder.
 */

/** @type {App} */
export const app = await (await fetch(new URL("app.json", import.meta.url))).json();
