// This starts textual-serve's terminal script, and adds what a card room needs round it.

import { followTitle, isHiding, keepHiding, uncovered, watchForBoss } from "./boss.js";
import { askForJoinCode, askForText } from "./dialogs.js";
import { leaveBrowserItsKeys, offerByKeyboard } from "./keys.js";
import { watchLink } from "./link.js";
import { startPlain, switchMode, wantsPlain } from "./plain.js";
import { adaptToTouch, distrustImitatedPixels, hasOnlyTouch, wasTouched } from "./touch.js";

const CELL = { width: 0.602, height: 1.2 }; // The font's cell is this many times its size.
const CODE_LENGTH = 6;
const TITLE_SEQUENCE = "0";
const COPY_SEQUENCE = "52";
const NEWS_SEQUENCE = "7770"; // ui/web_page.py writes these.
const CLEAR_FIELD = "\x05\x15"; // Ctrl+E goes to the end, and Ctrl+U deletes to the start.

const terminal = document.querySelector("#terminal");
const news = document.querySelector("#news");
const again = document.querySelector("#again");
const mode = document.querySelector("#mode");
const isPlain = wantsPlain();

/** Return the part of the address that the server needs: a table, the player's own match, or nothing. */
function place() {
  const table = location.pathname.match(/^\/([tw])\/([a-z]{6})/i);
  if (table) return `${table[1].toLowerCase()}/${table[2].toUpperCase()}`;
  return location.pathname.match(/^\/(match\/[-0-9A-Za-z]{1,64})$/)?.[1] ?? "";
}

/** Return what is wrong with an invitation, if anything. A full stop or a bracket that was copied with it is no fault. */
function faultOfLink() {
  const code = location.pathname.match(/^\/[tw](?:\/([a-z0-9]*)|$)/i);
  if (!code) return "";
  const found = (code[1] ?? "").toUpperCase();
  if (found.length === CODE_LENGTH && !/\d/.test(found)) return "";
  const fault = found.length < CODE_LENGTH ? "is cut short" : "is mistyped";
  const ending = found ? `this one ends in ${found.slice(0, 20)}` : "this one has none";
  return `This link ${fault}. An invitation ends in a table's six letters, and ${ending}. Ask for the link again.`;
}

/** Prefer the game's largest layout, then its usual one. */
function fontSize() {
  const width = document.body.clientWidth - parseFloat(getComputedStyle(terminal).right);
  const height = document.body.clientHeight - parseFloat(getComputedStyle(terminal).bottom);
  const toFit = (columns, rows) =>
    Math.floor(Math.min(width / (columns * CELL.width), height / (rows * CELL.height)));
  if (toFit(122, 35) >= 14) return Math.min(20, toFit(122, 35));
  if (toFit(82, 25) >= 14) return toFit(82, 25);
  if (toFit(74, 23) >= 11) return Math.min(14, toFit(74, 23));
  return Math.max(8, Math.min(14, toFit(42, 18)));
}

/** The script counts the rows and columns after this. Whoever zooms wants larger letters, so a zoom is left alone. */
function keepLettersFitted() {
  let zoom = devicePixelRatio;
  addEventListener("resize", () => {
    const isTyping = hasOnlyTouch && document.querySelector("#typing").open; // A phone's keyboard takes its room.
    if (zoom === devicePixelRatio && !isTyping) {
      terminal.style.fontSize = `${fontSize()}px`;
      terminal.xterm.options.fontSize = fontSize(); // door.py has the script leave its terminal here.
    }
    zoom = devicePixelRatio;
  });
}

function showCurtain(text, canPlayAgain) {
  keepHiding();
  news.textContent = text;
  again.hidden = !canPlayAgain;
  document.body.classList.add("-over");
  again.focus();
}

async function followNews({ place, field, join }) {
  if (place !== undefined) history.replaceState(null, "", `/${place}`);
  if (join) await askForJoinCode();
  if (field && wasTouched()) {
    const text = await askForText(field.label, field.text, field.longest);
    if (text !== null) link.type(`${CLEAR_FIELD}\x1b[200~${text}\x1b[201~`); // A paste is never a hot key.
  }
}

/** A page may write to the clipboard only over HTTPS, and Safari seldom lets it. Then the player copies by hand. */
async function copy(sequence) {
  const bytes = Uint8Array.from(atob(sequence.split(";")[1]), (character) => character.charCodeAt(0));
  const text = new TextDecoder().decode(bytes);
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    await askForText("Copy this", text.replaceAll("\n", " "));
  }
}

let audio;
function ringBell() {
  if (isHiding() || !navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: 660 });
  const volume = new GainNode(audio, { gain: 0.08 });
  volume.gain.setTargetAtTime(0, audio.currentTime, 0.025);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.2);
}

const browser = {
  zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  behind: new Date().getTimezoneOffset(),
  ...(hasOnlyTouch && { touch: 1 }),
};

const link = watchLink(browser, {
  mayReload: uncovered,
  onBell: ringBell,
  onSequence(number, text) {
    if (number === TITLE_SEQUENCE) followTitle(text);
    if (number === COPY_SEQUENCE) copy(text);
    if (number === NEWS_SEQUENCE) followNews(JSON.parse(text));
  },
  onGoodbye({ reason, mustJoin }) {
    if (!reason) history.replaceState(null, "", "/");
    document.body.classList.add("-ended");
    showCurtain(reason || "Thanks for playing.", true);
    if (mustJoin) askForJoinCode(reason);
  },
  onDrop: () => showCurtain("The link has dropped. Your seat is kept, and this page is finding its way back…", false),
  onNoEntry: () => showCurtain("The card room did not let this page in. Check its address with the host.", true),
});

const gameHasInput = () =>
  !isPlain && document.body.matches(".-first-byte:not(.-over)") && !document.querySelector("dialog[open]");

leaveBrowserItsKeys();
watchForBoss(isPlain ? () => {} : link.type, gameHasInput);
document.querySelector("#boss").addEventListener("close", () => gameHasInput() && terminal.xterm.focus());
document.body.classList.toggle("-touch", hasOnlyTouch);
document.body.classList.toggle("-plain", isPlain);
document.querySelector("#plain").hidden = !isPlain;
if (isPlain) mode.textContent = "Show pictures";
mode.addEventListener("click", switchMode);
document.querySelector("#join-key").addEventListener("click", () => askForJoinCode());
again.addEventListener("click", () => location.reload());
terminal.addEventListener("contextmenu", (event) => event.preventDefault());

// The script would start as the page loads. It has to wait for the font, by which it measures its cells.
const startTerminal = window.onload;
window.onload = async () => {
  const wantsToJoin = location.pathname === "/join";
  if (faultOfLink()) {
    again.textContent = "Go to the front page";
    showCurtain(faultOfLink(), true);
    return again.addEventListener("click", () => history.replaceState(null, "", "/"), true);
  }
  history.replaceState(null, "", `/${place()}`); // The script takes orders from a query string, so it sees none.
  await Promise.allSettled(["1em 'Roboto Mono'", "bold 1em 'Roboto Mono'"].map((font) => document.fonts.load(font)));
  await distrustImitatedPixels();
  await fetch("/cookie", { method: "POST" }).catch(() => null); // If this fails, so does the socket, which says why.
  if (wantsToJoin) await askForJoinCode();

  const socketUrl = `${location.origin.replace("http", "ws")}/ws/${place()}`;
  if (isPlain) {
    history.replaceState(null, "", "/"); // Plain mode does not say where it goes next. It offers a kept seat itself.
    return startPlain(socketUrl, link.type);
  }
  terminal.dataset.fontSize = fontSize();
  terminal.style.fontSize = `${terminal.dataset.fontSize}px`;
  terminal.dataset.sessionWebsocketUrl = socketUrl;
  keepLettersFitted();
  startTerminal();
  adaptToTouch(terminal);
  offerByKeyboard(mode, terminal.querySelector("textarea"));
  terminal.querySelector("textarea").focus();
};
