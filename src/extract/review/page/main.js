// Joins the parts of the page, and says which key does what.

import { parseJson } from "./data/json.js";
import { LISTS, TO_CHECK } from "./model/queue.js";
import { Review } from "./model/review.js";
import { byId, element, say } from "./view/dom.js";
import { Editing } from "./view/editing.js";
import { FieldsView } from "./view/fields_view.js";
import { Finder } from "./view/finder.js";
import { editAsJson } from "./view/json_editor.js";
import { bindCommands } from "./view/keys.js";
import { QueueView } from "./view/queue_view.js";
import { Saving } from "./view/saving.js";
import { TextView } from "./view/text_view.js";

function commandsOf({ review, editing, textView, finder, saving }) {
  const command = (name, keys, run, more) => ({ name, keys: keys.split(" "), run, ...more });
  const move = (name, keys, run, more) => command(name, keys, run, { ...more, repeats: true });
  const change = (name, keys, run, more) => {
    const refuse = () => say("This row has no text, so it cannot be a label.", "bad");
    return command(name, keys, () => (review.row.text ? run() : refuse()), more);
  };
  return {
    Move: [
      move("Next value in the list", "J ArrowRight", () => review.moveInQueue(1), {
        short: "Next doubt",
      }),
      move("Previous value in the list", "K ArrowLeft", () => review.moveInQueue(-1), {
        short: "Back",
      }),
      move("Next field of this document", "ArrowDown", () => review.moveInRow(1), {
        short: "Next field",
      }),
      move("Previous field", "ArrowUp", () => review.moveInRow(-1)),
      ...LISTS.map((list, i) =>
        command(`List: ${list.name}`, `${i + 1}`, () => review.showList(list), {
          button: `list-${i}`,
        }),
      ),
    ],
    Correct: [
      change("Edit the value", "Enter", () => editing.editValue(), { short: "Edit" }),
      change("Make it null", "N", () => editing.setNull(), { short: "Null" }),
      change("Take the selected text", "T", () => editing.takeSelection(), {
        short: "Take selection",
      }),
      change("Add an item or a field", "A", () => editing.add(), { short: "Add" }),
      change("Remove an item or a field", "D Delete", () => editing.remove(), { short: "Remove" }),
      change("Edit the answer as JSON", "E", () => editAsJson(review), { short: "JSON" }),
      command("Undo", "U Ctrl+Z", () => review.undo() || say("Nothing to undo"), { short: "Undo" }),
      command("Redo", "Shift+U Ctrl+Shift+Z", () => review.redo() || say("Nothing to redo")),
    ],
    Read: [
      command("Find; Enter selects the match", "/ Ctrl+F", () => finder.open()),
      move("Select a word more", "Shift+ArrowRight", () => textView.extendSelection("forward")),
      move("Select a word less", "Shift+ArrowLeft", () => textView.extendSelection("backward")),
      move("Scroll the document down", "PageDown", () => textView.scroll(1)),
      move("Scroll it up", "PageUp", () => textView.scroll(-1)),
    ],
    Finish: [
      change("Confirm the whole document", "C", () => editing.confirm(), { button: "confirm" }),
      command("Withdraw its confirmation", "Shift+C", () => review.withdraw(), {
        button: "withdraw",
      }),
      command("Save the labels", "S Ctrl+S", () => saving.saveLabels(), { button: "save-labels" }),
      command("Save all rows", "Shift+S", () => saving.saveAll(), { button: "save-all" }),
      command("Show these keys", "?", () => byId("help").showModal(), { short: "All keys" }),
    ],
  };
}

function startPage() {
  const job = parseJson(byId("job").textContent);
  const review = new Review(job, () => {
    for (const view of [saving, queueView, fieldsView, textView]) view.draw();
  });
  const saving = new Saving(review);
  const queueView = new QueueView(review);
  const fieldsView = new FieldsView(review, () => editing.editValue());
  const textView = new TextView(review);
  const editing = new Editing(review, fieldsView, textView);
  const finder = new Finder(review, textView);

  document.title = `${job.get("title")} · Ferrule review`;
  byId("title").textContent = job.get("title");
  for (const [i, { name }] of LISTS.entries()) {
    byId("lists").append(
      element("button", { id: `list-${i}`, title: `Key ${i + 1}` }, name, element("b")),
    );
  }
  bindCommands(commandsOf({ review, editing, textView, finder, saving }));
  review.showList(TO_CHECK);
}

addEventListener("error", ({ message }) => say(`The page has a fault: ${message}`, "bad"));
startPage();
