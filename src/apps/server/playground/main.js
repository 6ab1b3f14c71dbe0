// Joins the parts of the page: the editors make a request, and its chunks go to the view.

import { byId } from "../../../extract/review/page/view/dom.js";
import { AnswerView } from "./answer_view.js";
import { Api, KeyNeeded } from "./api.js";
import { copy, curlCommand } from "./copying.js";
import { EXAMPLES } from "./examples.js";

const api = new Api();
const answerView = new AnswerView();
let running = null;

function currentRequest() {
  return {
    model: byId("model").value,
    messages: [{ role: "user", content: byId("prompt").value }],
    // As text, since parsing it here would round its numbers and reorder its keys.
    structured_outputs: { json: byId("schema").value },
    temperature: byId("temperature").valueAsNumber,
    max_tokens: byId("max-tokens").valueAsNumber || undefined,
    stream: true,
    stream_options: { include_usage: true },
    token_trace: true,
  };
}

function showFailure(error) {
  if (!(error instanceof KeyNeeded)) return answerView.showStatus("Failed", "bad", error.message);
  answerView.showStatus("Needs a key");
  byId("key-problem").textContent = api.key ? error.message : "";
  byId("key-box").hidden = false;
  byId("key").focus();
}

async function loadModels() {
  const models = await api.models();
  byId("model").replaceChildren(...models.map((id) => new Option(id, id)));
  byId("key-box").hidden = true;
}

/** A new run takes over from one that is still going. */
async function run() {
  running?.abort();
  const controller = new AbortController();
  running = controller;
  byId("stop").disabled = false;
  answerView.start();
  try {
    if (!byId("model").value) await loadModels();
    for await (const chunk of api.complete(currentRequest(), controller.signal)) {
      controller.signal.throwIfAborted();
      answerView.add(chunk);
    }
    answerView.finish();
  } catch (error) {
    if (running !== controller) return;
    if (!controller.signal.aborted) showFailure(error);
    else answerView.showStatus("Stopped", "", "The value may be incomplete.");
  }
  byId("stop").disabled = true;
}

function useKey() {
  api.key = byId("key").value.trim();
  byId("key").value = "";
  loadModels().then(() => answerView.showStatus(""), showFailure);
}

function copyRequest() {
  const needsKey = api.key !== "" || !byId("key-box").hidden;
  copy(curlCommand(currentRequest(), { needsKey }), "the command");
}

function showExample() {
  const { schema, prompt } = EXAMPLES[byId("example").selectedIndex];
  byId("schema").value = schema;
  byId("prompt").value = prompt;
}

function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

onSubmit("request", run);
onSubmit("key-box", useKey);
byId("stop").onclick = () => running.abort();
byId("example").onchange = showExample;
byId("copy-value").onclick = () => copy(answerView.text, "the value");
byId("copy-curl").onclick = copyRequest;
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  if (!event.repeat) byId("request").requestSubmit();
});

byId("example").append(...EXAMPLES.map(({ name }, i) => new Option(name, i)));
showExample();
loadModels().catch(showFailure);
