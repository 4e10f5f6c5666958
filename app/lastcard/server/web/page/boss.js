// The game has a boss screen. This is the page's own, for what the game cannot cover: a form, or a link that has gone.

const TITLE = "Lastcard";
const DOS_TITLE = "MS-DOS Prompt";
const BOSS_KEY = "\x1b[20~"; // F9
const ANY_KEY = "\x1b[24~"; // F12
const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Meta"];
const MIDDLE_BUTTON = 1;

const cover = document.querySelector("#boss");
let isGameHiding = false;
let hasAskedToReturn = false;
let tellGame = () => {};

const today = new Date().toLocaleDateString("en-US", { year: "2-digit", month: "2-digit", day: "2-digit" });
cover.firstElementChild.textContent = cover.firstElementChild.textContent.replaceAll("MM-DD-YY", today.replaceAll("/", "-"));

export const isHiding = () => cover.open || isGameHiding;

/** Return once the player has come out from behind the page's prompt, which is at once if they are not there. */
export async function uncovered() {
  while (cover.open) await new Promise((resolve) => cover.addEventListener("close", resolve, { once: true }));
}

function showTitle() {
  document.title = isHiding() ? DOS_TITLE : TITLE;
  document.querySelector("#icon").href = isHiding() ? "/page/prompt.svg" : "/page/icon.svg";
}

function raiseCover() {
  if (!cover.open) cover.showModal();
  showTitle();
}

function hide() {
  raiseCover();
  tellGame(BOSS_KEY);
}

function comeBack() {
  if (isGameHiding) tellGame(ANY_KEY);
  cover.close();
  showTitle();
}

/** The game sets a title while it hides. If it stops hiding unasked, it is being ended. */
export function followTitle(title) {
  if (isGameHiding && !title && !hasAskedToReturn) raiseCover();
  if (!isGameHiding) hasAskedToReturn = false;
  isGameHiding = Boolean(title);
  showTitle();
}

/** Take over from a game that has gone. */
export function keepHiding() {
  if (isGameHiding) raiseCover();
  isGameHiding = false;
}

/** `type` sends keys to the game. While `gameHasInput()`, it is the game that knows whether an X is the boss key. */
export function watchForBoss(type, gameHasInput) {
  tellGame = type;

  function take(event, act) {
    event.preventDefault();
    event.stopImmediatePropagation();
    act();
  }

  function onKey(event) {
    const isX = event.key?.toLowerCase() === "x" && !event.ctrlKey && !event.metaKey;
    if (MODIFIERS.includes(event.key)) return;
    if (event.key === "F9" || (isX && (cover.open || !(gameHasInput() || event.target.matches("input"))))) {
      return take(event, hide);
    }
    hasAskedToReturn = !isX;
    if (cover.open) take(event, comeBack);
  }

  function onButton(event) {
    const isGesture = event.button === MIDDLE_BUTTON || event.buttons === 3;
    hasAskedToReturn = true;
    if (isGesture && !gameHasInput()) take(event, hide);
  }

  addEventListener("keydown", onKey, true);
  addEventListener("mousedown", onButton, true);
  cover.addEventListener("click", comeBack);
  cover.addEventListener("close", showTitle);
  cover.addEventListener("contextmenu", (event) => event.preventDefault());
  document.querySelector("#hide").addEventListener("click", hide);
}
