// These are the page's own two forms. Each function returns once its form has closed.

import { uncovered } from "./boss.js";

const LONGEST_TEXT = 500;

const join = document.querySelector("#join");
const typing = document.querySelector("#typing");

for (const dialog of [join, typing]) {
  dialog.querySelector(".cancel").addEventListener("click", () => dialog.close());
}

async function show(dialog) {
  await uncovered();
  dialog.returnValue = "";
  dialog.showModal();
  dialog.querySelector("input").select();
  return new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
}

join.addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = join.querySelector(".primary");
  button.disabled = true;
  const answer = await fetch("/join", { method: "POST", body: event.target.code.value }).catch(() => null);
  if (answer?.ok) return showJoined(await answer.text());
  const isRefusal = answer?.status === 403;
  join.querySelector("#join-problem").textContent = isRefusal ? await answer.text() : "The card room does not answer.";
  button.disabled = false;
});

/** The game that was running belonged to the browser alone, so leaving this news loads the page again. */
function showJoined(news) {
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const play = make("button", { textContent: "Play", className: "primary", onclick: () => join.close() });
  const title = make("h2", { id: "join-title", textContent: "This browser is joined" });
  join.replaceChildren(title, make("p", { textContent: news, role: "alert" }), play);
  join.addEventListener("close", () => location.reload());
  if (!join.open) join.showModal();
  play.focus();
}

typing.addEventListener("submit", (event) => {
  event.preventDefault();
  typing.close("done");
});

/** A code that is accepted reloads the page, once the player has been told. */
export async function askForJoinCode(why = "") {
  const reason = join.querySelector("#join-why");
  if (reason) Object.assign(reason, { textContent: why, hidden: !why });
  await show(join);
}

/** A phone's keyboard works well only in a real text box. Return what was typed, or null if the player went back. */
export async function askForText(label, text, longest) {
  const box = typing.querySelector("input");
  typing.querySelector("label").textContent = label;
  box.value = text;
  box.maxLength = longest || LONGEST_TEXT;
  box.inputMode = /^\d+$/.test(text) ? "numeric" : "text";
  await show(typing);
  return typing.returnValue === "done" ? box.value : null;
}
