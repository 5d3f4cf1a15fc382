const byId = (id) => document.getElementById(id);

const STORE_IS_DOWN =
  "Redis or the database does not answer, and idgen refuses rather than risk a duplicate. " +
  "It recovers by itself: try again shortly.";

/** Returns a reply's JSON or text, or throws the reason for a refusal in plain words. */
async function ask(url, options = {}) {
  const reply = await fetch(url, { ...options, signal: AbortSignal.timeout(15_000) }).catch(() => {
    throw new Error("The sample does not answer.");
  });
  if (reply.status === 503) {
    throw new Error(STORE_IS_DOWN);
  }
  const type = reply.headers.get("Content-Type") ?? "";
  const body = await (type.includes("json") ? reply.json() : reply.text());
  if (!reply.ok) {
    throw new Error(body.detail ?? "The sample could not do this. Its console may say why.");
  }
  return body;
}

/** Changes only the cells whose text differs, and none that is selected, so that copying works. */
function fill(table, rows) {
  const selection = getSelection();
  while (table.rows.length > rows.length) {
    table.deleteRow(-1);
  }
  rows.forEach((texts, index) => {
    const row = table.rows[index] ?? table.insertRow();
    texts.map(String).forEach((text, column) => {
      const cell = row.cells[column] ?? row.insertCell();
      const isSelected = !selection.isCollapsed && selection.containsNode(cell, true);
      if (cell.textContent !== text && !isSelected) {
        cell.textContent = text;
      }
    });
  });
}

function fields({ id, layout, ...parts }) {
  let rest = BigInt(id).toString(2).padStart(64, "0");
  const field = (name, value, width) => {
    const bits = rest.slice(rest.length - width);
    rest = rest.slice(0, rest.length - width);
    return width > 0 ? [[name, value, bits]] : [];
  };
  const time = new Date(parts.time).toISOString().replace("T", " ").replace("Z", " UTC");
  return [
    ...field("Sequence", parts.sequence, layout.sequenceBits),
    ...field("Worker", parts.workerId, layout.workerBits),
    ...field("Datacenter", parts.datacenterId, layout.datacenterBits),
    ...field("Time", time, layout.timestampBits),
    ["Generator", parts.generator, ""],
    ["Read as", parts.form, ""],
    ["ID", id, ""],
  ].reverse();
}

async function decode() {
  let decoded;
  let error = "";
  try {
    decoded = await ask("ids?" + new URLSearchParams({ text: byId("text").value }));
  } catch (failure) {
    error = failure.message;
  }
  byId("decode-error").textContent = error;
  byId("doubt").textContent = decoded?.doubt ?? "";
  byId("doubt").className = decoded?.plausible ? "note" : "error";
  byId("fields").replaceChildren();
  fill(byId("fields"), decoded ? fields(decoded) : []);
}

/** Shows a new value, or why there is none. Returns whether there is one. */
async function show(output, value) {
  try {
    output.value = await value;
    output.className = "";
    return true;
  } catch (failure) {
    output.value = failure.message;
    output.className = "error";
    return false;
  }
}

async function make({ dataset }, output) {
  if ((await show(output, ask(dataset.url, { method: dataset.method }))) && "decodes" in dataset) {
    byId("text").value = output.value;
    await decode();
  }
}

/** Orders something for the newest user, and returns the order's number. */
async function order(shop) {
  const { records } = await ask("users?size=1");
  const { orderNo } = await ask("orders", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ userId: records[0].id, item: "tea", shop }),
  });
  return orderNo;
}

async function watchPool() {
  let holders = [];
  let error = "";
  try {
    holders = await ask("pool");
  } catch (failure) {
    error = failure.message;
  }
  if (byId("pool-error").textContent !== error) {
    byId("pool-error").textContent = error;
  }
  fill(
    byId("pool"),
    holders.map((holder) => [
      holder.datacenterId,
      holder.workerId,
      holder.host + (holder.self ? " (this instance)" : ""),
      new Date(holder.until).toLocaleTimeString("en-GB", { timeZone: "UTC" }),
    ]),
  );
  setTimeout(watchPool, 1000);
}

for (const kind of byId("kinds").children) {
  kind.querySelector("button").onclick = () => make(kind, kind.querySelector("output"));
}
byId("decode").onsubmit = (event) => {
  event.preventDefault();
  decode();
};
byId("order").onsubmit = (event) => {
  event.preventDefault();
  show(byId("order-no"), order(byId("shop").value.trim().toLowerCase()));
};
watchPool();
