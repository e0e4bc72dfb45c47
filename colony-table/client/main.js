// Starts the client.

import { drawMasthead } from "./masthead.js";
import { Client } from "./net/client.js";
import { chooseTransport } from "./net/transport.js";
import { startRouter } from "./router.js";
import { fill, set } from "./ui/dom.js";
import { complain } from "./ui/notices.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

// Whatever a control's request throws is a refusal for the player to read.
addEventListener("unhandledrejection", (event) => complain(event.reason));

const client = new Client(await chooseTransport());
client.on("connection", ({ isUp, why }) => set(fill(byId("offline"), why), { hidden: isUp }));
client.on("refused", ({ message }) => complain(message));
drawMasthead(byId("masthead"), client);
startRouter(byId("screen"), client);
