// Lays a board's layers out to suit the space that it has.

/**
 * Calls back when a box turns from wide to tall or back. It starts out as wide.
 * @param {Element} box
 * @param {AbortSignal} signal
 * @param {(isTall: boolean) => void} onTurn
 */
export function watchShape(box, signal, onTurn) {
  let wasTall = false;
  const observer = new ResizeObserver(([{ contentRect }]) => {
    const isTall = contentRect.height > contentRect.width;
    if (isTall !== wasTall) onTurn((wasTall = isTall));
  });
  observer.observe(box);
  signal.addEventListener("abort", () => observer.disconnect());
}
