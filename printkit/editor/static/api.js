// Asking Python. An answer always has `ok` and `problems`, so that no caller has to catch.

const STOPPED = "The editor has stopped. Start it again with printkit edit, on the same --port.";

async function send(address, options) {
  try {
    const response = await fetch(`/api/${address}`, options);
    return { problems: [], ...(await response.json()), ok: response.ok, status: response.status };
  } catch {
    return { ok: false, problems: [{ level: "error", message: STOPPED, hexes: [] }] };
  }
}

export const get = (route, values = {}) => send(`${route}?${new URLSearchParams(values)}`);

export const post = (route, values) =>
  send(route, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(values),
  });

// One question at a time: while it is out, only the newest waits, and only its answer is shown.
export function newest(ask, show) {
  let busy = false;
  let again = false;
  return async () => {
    again = busy;
    if (busy) return;
    busy = true;
    let answer;
    do {
      again = false;
      answer = await ask();
    } while (again);
    busy = false;
    show(answer);
  };
}
