// Plain mode as real text, for a screen reader. The game's lines go into a live region, and a field sends the answers.

const CHOICE = "lastcard-plain";
const SIZE = "width=200&height=50";
const QUESTION_MILLISECONDS = 80; // A line that stays unfinished for this long is a question.
const MOST_LINES = 500;
const CLEARING = /\n{50,}/; // This is how plain mode hides one person's cards from the next.
const NOT_TEXT = /\x1b\[[0-9;?]*[a-zA-Z]|[\x00-\x09\x0b-\x1f]/g;

const lines = document.querySelector("#lines");
const answer = document.querySelector("#answer");

/** The browser remembers the choice, so that an invitation opens in the same way. */
export function wantsPlain() {
  try {
    return localStorage.getItem(CHOICE) !== null;
  } catch {
    return false; // A browser that refuses storage refuses the cookie too, and is told so.
  }
}

export function switchMode() {
  if (wantsPlain()) localStorage.removeItem(CHOICE);
  else localStorage.setItem(CHOICE, "on");
  location.reload();
}

function addLine(text, className = "") {
  if (!text.trim()) return;
  lines.append(Object.assign(document.createElement("p"), { textContent: text.trim(), className }));
  if (lines.childElementCount > MOST_LINES) lines.firstElementChild.remove();
  lines.scrollTop = lines.scrollHeight;
}

/** Return a function that takes the game's output in pieces, and adds each line and each question once. */
function lineWriter() {
  const decoder = new TextDecoder();
  let unfinished = "";
  let followsQuestion = false;
  let timer;

  function showQuestion() {
    addLine(unfinished, "question");
    [unfinished, followsQuestion] = ["", true];
  }

  return (bytes) => {
    clearTimeout(timer);
    const screens = (unfinished + decoder.decode(bytes, { stream: true })).replace(NOT_TEXT, "").split(CLEARING);
    if (screens.length > 1) lines.replaceChildren();
    const finished = screens.at(-1).split("\n");
    unfinished = finished.pop();
    for (const line of finished) {
      addLine(line, followsQuestion ? "answer" : "");
      followsQuestion = false;
    }
    if (unfinished) timer = setTimeout(showQuestion, QUESTION_MILLISECONDS);
  };
}

export function startPlain(socketUrl, type) {
  const write = lineWriter();
  const socket = new WebSocket(`${socketUrl}?${SIZE}&plain=1`);
  socket.binaryType = "arraybuffer";
  socket.addEventListener("message", ({ data }) => {
    if (typeof data === "string") return;
    document.body.classList.add("-first-byte");
    write(data);
  });
  answer.form.addEventListener("submit", (event) => {
    event.preventDefault();
    type(`${answer.value}\n`);
    answer.value = "";
    answer.focus();
  });
  answer.focus();
}
