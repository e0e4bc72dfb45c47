// Times the drawing of the large island: `node tests/settlers-frame.js`.

import { launch, newPlayer } from "./support/browser.js";
import { Server } from "./support/server.js";
import { openReplay } from "./support/settlers.js";

const FRAMES = 300;
const SCREENS = [
  ["1280×800", { viewport: { width: 1280, height: 800 } }],
  ["1920×1080", { viewport: { width: 1920, height: 1080 } }],
  ["375×720, doubled", { viewport: { width: 375, height: 720 }, deviceScaleFactor: 2 }],
];

/**
 * Turns the island by its arrow key, once a frame. With `isRead`, times each of the page's frame
 * callbacks and then the reading of a pixel, which makes the canvas rasterize all that it was told.
 * Without, times from one frame to the next, which includes the browser's compositing.
 */
async function orbit({ frames, isRead }) {
  const island = document.querySelector(".island");
  const pen = island.querySelector("canvas").getContext("2d");
  const nextFrame = window.requestAnimationFrame.bind(window);
  const times = [];
  if (isRead) {
    window.requestAnimationFrame = (draw) =>
      nextFrame(() => {
        const start = performance.now();
        draw();
        pen.getImageData(0, 0, 1, 1);
        times.push(performance.now() - start);
      });
  }
  for (let frame = 0, last = performance.now(); frame < frames; frame++) {
    island.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
    await new Promise(nextFrame);
    if (!isRead) times.push(performance.now() - last);
    last = performance.now();
  }
  return times.sort((a, b) => a - b);
}

const [server, browser] = [await Server.start(), await launch()];
try {
  for (const [name, options] of SCREENS) {
    const page = await newPlayer(browser, [], options);
    await openReplay(page, server);
    const gaps = await page.evaluate(orbit, { frames: FRAMES, isRead: false });
    const times = await page.evaluate(orbit, { frames: FRAMES, isRead: true });
    const [median, high, most] = [0.5, 0.95, 1].map((share) =>
      times[Math.floor(share * (times.length - 1))].toFixed(1),
    );
    const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
    console.log(
      `${name}: median ${median} ms, 95% ${high}, most ${most}; ${rate.toFixed(0)} frames a second`,
    );
    await page.context().close();
  }
} finally {
  await browser.close();
  await server.close();
}
