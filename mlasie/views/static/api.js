// The HTTP API, which is all that the page knows of the server. /docs describes it.

async function call(path, { query = {}, body, signal } = {}) {
  const parameters = new URLSearchParams(Object.entries(query).filter(([, value]) => value != null));
  const response = await fetch(
    `api/${path}?${parameters}`,
    body === undefined ? {} : { method: "POST", body, signal },
  ).catch(() => {
    throw new Error("The server does not answer. Is mlasie serve still running?");
  });
  const answer = await response.json().catch(() => ({ error: `the server answered ${response.status}` }));
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

const withRecord = (path) => (record, query) => call(path, { query, body: JSON.stringify(record) });

export const httpApi = {
  setup: () => call("setup"),
  view: withRecord("view"),
  query: withRecord("query"),
  read: (file) => call("read", { query: { name: file.name }, body: file }),
  search: (q) => call("concepts", { query: { q } }),
  concept: (name) => call(`concepts/${encodeURIComponent(name)}`),
  revision: () => call("packs/revision"),
  problems: () => call("packs/problems"),
};

export const storeApi = {
  counts: () => call("store"),
  revision: () => call("store/revision"),
  ask: (query) => call("store/ask", { query }),
  facts: (query) => call("store/facts", { query }),
  fact: (id, query) => call(`store/facts/${encodeURIComponent(id)}`, { query }),
  entities: (query) => call("store/entities", { query }),
  entity: (id) => call(`store/entities/${encodeURIComponent(id)}`),
  query: (sparql, signal) => call("store/query", { body: sparql, signal }),
};
