// These are the page's own two forms. Each function returns once its form has closed.

const join = document.querySelector("#join");
const typing = document.querySelector("#typing");

for (const dialog of [join, typing]) {
  dialog.querySelector(".cancel").addEventListener("click", () => dialog.close());
}

function show(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
}

join.addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = join.querySelector(".primary");
  button.disabled = true;
  const answer = await fetch("/join", { method: "POST", body: event.target.code.value }).catch(() => null);
  if (answer?.ok) return location.reload();
  const isRefusal = answer?.status === 403;
  join.querySelector("#join-problem").textContent = isRefusal ? await answer.text() : "The card room does not answer.";
  button.disabled = false;
});

typing.addEventListener("submit", (event) => {
  event.preventDefault();
  typing.close("done");
});

/** A code that is accepted reloads the page. */
export async function askForJoinCode(why = "") {
  Object.assign(join.querySelector("#join-why"), { textContent: why, hidden: !why });
  await show(join);
}

/** A phone's keyboard works well only in a real text box. Return what was typed, or null if the player went back. */
export async function askForText(label, text) {
  const box = typing.querySelector("input");
  typing.querySelector("label").textContent = label;
  box.value = text;
  box.inputMode = /^\d+$/.test(text) ? "numeric" : "text";
  const closed = show(typing);
  box.select();
  await closed;
  return typing.returnValue === "done" ? box.value : null;
}
