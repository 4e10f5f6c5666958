// A tap is a click already. This keeps a phone's keyboard down, and makes a swipe turn the mouse wheel.

const PIXELS_TO_A_NOTCH = 28;

let lastPointer = "";

export const hasOnlyTouch = matchMedia("(pointer: coarse)").matches;
export const wasTouched = () => lastPointer === "touch";

/** A browser that imitates a phone misreports its pixels, and the terminal would draw itself three times too large. */
export async function distrustImitatedPixels() {
  const [entry] = await new Promise((resolve) => new ResizeObserver(resolve).observe(document.body));
  const reported = entry.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(reported - entry.contentRect.width * devicePixelRatio) > 2) {
    delete ResizeObserverEntry.prototype.devicePixelContentBoxSize; // Safari has none, so the terminal can do without.
  }
}

export function adaptToTouch(terminal) {
  terminal.querySelector("textarea").inputMode = "none";
  let lastY = 0;

  terminal.addEventListener("pointerdown", (event) => {
    lastPointer = event.pointerType;
    lastY = event.clientY;
  });

  terminal.addEventListener("pointermove", ({ pointerType, isPrimary, clientX, clientY, target }) => {
    if (pointerType !== "touch" || !isPrimary) return;
    while (Math.abs(lastY - clientY) >= PIXELS_TO_A_NOTCH) {
      const deltaY = Math.sign(lastY - clientY);
      lastY -= deltaY * PIXELS_TO_A_NOTCH;
      const deltaMode = WheelEvent.DOM_DELTA_LINE;
      target.dispatchEvent(new WheelEvent("wheel", { deltaY, deltaMode, clientX, clientY, bubbles: true }));
    }
  });
}
