// The terminal script keeps its terminal and its socket to itself. The page listens in by giving it a WebSocket class.

const PING_MILLISECONDS = 10000;
const RETRY_MILLISECONDS = 2000;
const SEQUENCE_OR_BELL = /\x1b\](\d+);([^\x07\x1b]*)(?:\x1b\\|\x07)|\x07/g;
const UNFINISHED_SEQUENCE = /\x1b(\][^\x07\x1b]*\x1b?)?$/;

/** Return a function that takes the game's output in pieces, and reports its bells and its OSC sequences. */
function outputReader({ onBell, onSequence }) {
  const decoder = new TextDecoder();
  let unfinished = "";
  return (bytes) => {
    const output = unfinished + decoder.decode(bytes, { stream: true });
    unfinished = output.match(UNFINISHED_SEQUENCE)?.[0] ?? "";
    for (const [, number, text] of output.matchAll(SEQUENCE_OR_BELL)) {
      if (number) onSequence(number, text);
      else onBell();
    }
  };
}

/** Reloading while the server is away would swap this page for the browser's own error page. */
async function reloadOnceServerAnswers(mayReload) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS * (0.5 + Math.random())));
    await mayReload();
    const answer = await fetch("/", { signal: AbortSignal.timeout(PING_MILLISECONDS) }).catch(() => null);
    if (answer?.ok) return mayReload().then(() => location.reload());
  }
}

/** `about` is what the server is told of this browser. */
export function watchLink(about, listeners) {
  const readOutput = outputReader(listeners);
  let socket;
  let pinger;
  let hasOpened = false;
  let hasEnded = false;
  let isAwaitingAnswer = false;

  function end(tell) {
    if (hasEnded) return;
    hasEnded = true;
    clearInterval(pinger);
    socket.close();
    tell();
  }

  function drop() {
    listeners.onDrop();
    reloadOnceServerAnswers(listeners.mayReload);
  }

  /** A browser can take many minutes to notice a dead link by itself. */
  function ping() {
    if (isAwaitingAnswer) return end(drop);
    isAwaitingAnswer = true;
    socket.send(JSON.stringify(["ping", String(Date.now())]));
  }

  function receive({ data }) {
    isAwaitingAnswer = false;
    if (typeof data !== "string") return readOutput(data);
    const [kind, details] = JSON.parse(data);
    if (kind === "goodbye") end(() => listeners.onGoodbye(details));
  }

  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(`${url}&${new URLSearchParams(about)}`);
      socket = this;
      this.addEventListener("open", () => {
        hasOpened = true;
        pinger = setInterval(ping, PING_MILLISECONDS);
      });
      this.addEventListener("message", receive);
      this.addEventListener("close", () => end(hasOpened ? drop : listeners.onNoEntry));
    }

    send(message) {
      if (this.readyState === this.OPEN) super.send(message);
    }
  };

  return { type: (text) => socket?.send(JSON.stringify(["stdin", text])) };
}
