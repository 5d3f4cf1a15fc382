const byId = (id) => document.getElementById(id);

/** Returns a reply's JSON or text, or throws the reason that the server gives. */
async function ask(url, method = "GET") {
  const reply = await fetch(url, { method }).catch(() => {
    throw new Error("The sample does not answer.");
  });
  const isJson = reply.headers.get("Content-Type")?.includes("json");
  const body = await (isJson ? reply.json() : reply.text());
  if (!reply.ok) {
    throw new Error(body.detail ?? `The request was refused with status ${reply.status}.`);
  }
  return body;
}

/** Fills a table with rows of text, or empties it and shows why they could not be had. */
async function show(table, error, rows) {
  try {
    table.replaceChildren(...(await rows).map(toRow));
    error.textContent = "";
  } catch (failure) {
    table.replaceChildren();
    error.textContent = failure.message;
  }
}

function toRow(cells) {
  const row = document.createElement("tr");
  cells.forEach((text) => (row.insertCell().textContent = text));
  return row;
}

async function fields(text) {
  const { id, layout, ...parts } = await ask("ids/" + encodeURIComponent(text));
  let rest = BigInt(id).toString(2).padStart(64, "0");
  const lowBits = (width) => {
    const bits = rest.slice(rest.length - width);
    rest = rest.slice(0, rest.length - width);
    return bits;
  };
  return [
    ["Sequence", parts.sequence, lowBits(layout.sequenceBits)],
    ["Worker", parts.workerId, lowBits(layout.workerBits)],
    ["Datacenter", parts.datacenterId, lowBits(layout.datacenterBits)],
    ["Time", parts.time, lowBits(layout.timestampBits)],
    ["ID", id, ""],
  ].reverse();
}

async function holders() {
  return (await ask("pool")).map((holder) => [
    holder.datacenterId,
    holder.workerId,
    holder.host + (holder.self ? " (this instance)" : ""),
    new Date(holder.until).toLocaleTimeString(),
  ]);
}

function decode() {
  return show(byId("fields"), byId("decode-error"), fields(byId("text").value.trim()));
}

async function make({ dataset }, output) {
  try {
    output.value = await ask(dataset.url, dataset.method);
    output.className = "";
  } catch (failure) {
    output.value = failure.message;
    output.className = "error";
    return;
  }
  if ("decodes" in dataset) {
    byId("text").value = output.value;
    await decode();
  }
}

async function watchPool() {
  await show(byId("pool"), byId("pool-error"), holders());
  setTimeout(watchPool, 1000);
}

for (const kind of byId("kinds").rows) {
  kind.querySelector("button").onclick = () => make(kind, kind.querySelector("output"));
}
byId("decode").onsubmit = (event) => {
  event.preventDefault();
  decode();
};
watchPool();
