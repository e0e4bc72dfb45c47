// Starts the client.

import { loadExtensions } from "./extensions.js";
import { drawMasthead } from "./masthead.js";
import { Client, Refusal } from "./net/client.js";
import { chooseTransport } from "./net/transport.js";
import { startRouter } from "./router.js";
import { fill, set } from "./ui/dom.js";
import { complain } from "./ui/notices.js";
import { ignoreRepeatedPresses } from "./ui/slips.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

// Whatever a control's request throws is a refusal for the player to read.
addEventListener("unhandledrejection", (event) => complain(event.reason));

ignoreRepeatedPresses();

const client = new Client(await chooseTransport());
client.on("connection", ({ isUp, why }) => set(fill(byId("offline"), why), { hidden: isUp }));
client.on("refused", (refusal) => complain(new Refusal(refusal)));
await loadExtensions();
drawMasthead(byId("masthead"), client);
startRouter(byId("screen"), client);
