// The terminal takes every key. This leaves the browser its own, and opens a way out to the page's buttons.

const BROWSER_KEYS = ["F5", "F6", "F11"];
const BUTTON_KEYS = ["Tab", "Shift", "Enter", " "];

const isReload = (event) => (event.ctrlKey || event.metaKey) && (event.code === "KeyR" || /^r$/i.test(event.key));

/** This has to come before any other listener. */
export function leaveBrowserItsKeys() {
  const onKey = (event) => (BROWSER_KEYS.includes(event.key) || isReload(event)) && event.stopImmediatePropagation();
  addEventListener("keydown", onKey, true);
}

/** As on other sites, the first Tab on the page finds the way to its text. Later ones are the game's. */
export function offerByKeyboard(button, terminalInput) {
  let hasBegun = false;

  function onKey(event) {
    const isShortcut = event.altKey && !event.ctrlKey && event.code === "KeyP";
    if (event.target === button) {
      if (event.key === "Tab") event.preventDefault();
      if (event.key === "Tab" || !BUTTON_KEYS.includes(event.key)) terminalInput.focus();
    } else if (event.target === terminalInput && (isShortcut || (event.key === "Tab" && !hasBegun))) {
      event.preventDefault();
      event.stopPropagation();
      if (isShortcut) button.click();
      else button.focus();
    }
    hasBegun ||= event.key !== "Shift";
  }

  addEventListener("keydown", onKey, true);
  addEventListener("pointerdown", () => (hasBegun = true), true);
  terminalInput.ariaLabel = "The game, as a picture. For text that a screen reader can read, press Alt+P.";
}
