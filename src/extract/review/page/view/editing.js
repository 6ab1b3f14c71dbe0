// The commands that change the current document.

import { isContainer, isIdentical, typeOf } from "../data/json.js";
import { isLeaf, startsWith, valueAt, walk } from "../data/paths.js";
import { TO_CHECK } from "../model/queue.js";
import { plainTextOf, readingsOf, withoutRepeats } from "../model/readings.js";
import { blankAt, blankContainer, shapeAt } from "../schema/shapes.js";
import { element, say } from "./dom.js";
import { isPicking, Picker } from "./picker.js";
import { nameOfPath, nameOfRow, showValue } from "./values.js";

const TYPE_HINTS = { string: "text", number: "number", null: "no value" };

export class Editing {
  #review;
  #fieldsView;
  #textView;

  constructor(review, fieldsView, textView) {
    this.#review = review;
    this.#fieldsView = fieldsView;
    this.#textView = textView;
  }

  /** `taken` is `{text, span}`, if the editor starts from a selection. */
  editValue(taken) {
    const { value } = this.#review.field;
    const shape = this.#shape;
    const isFree = shape.types.includes("string") || shape.types.includes("number");
    const isTyped = isFree && ["string", "number"].includes(typeOf(value));
    new Picker(this.#fieldsView.currentLine, {
      text: taken?.text ?? (isTyped ? plainTextOf(value) : ""),
      placeholder: isFree ? "Type a value" : "Type to narrow the choices",
      offer: (typed) => this.#offerValues(typed ?? taken?.text, shape, taken?.span),
    });
  }

  setNull() {
    if (this.#shape.choices.includes(null)) this.#set(null);
    else say(`The schema does not let ${nameOfPath(this.#review.field.path)} be null.`, "bad");
  }

  /** Stores the selection if it has one valid reading, and otherwise asks. */
  takeSelection() {
    const selected = this.#textView.selectedSpan;
    const whole = selected ? this.#review.row.text.slice(...selected) : "";
    const text = whole.trim();
    if (!text)
      return say("First select text in the document, with the mouse or by pressing /.", "bad");
    const start = selected[0] + whole.indexOf(text);
    const span = [start, start + text.length];
    const { exact } = readingsOf(text, this.#shape, this.#review.field.value);
    getSelection().removeAllRanges();
    if (exact.length === 1 && !this.#problemWith(exact[0])) this.#set(exact[0], span);
    else this.editValue({ text, span });
  }

  add() {
    const places = this.#placesToAdd();
    if (places.length === 0)
      return say("The schema has nothing to add here. E edits the JSON.", "bad");
    if (places.length === 1) return this.#insert(places[0]);
    const offer = (typed = "") => {
      const options = places
        .filter(({ path }) => nameOfPath(path).toLowerCase().includes(typed.toLowerCase()))
        .map((place) => ({
          label: element("bdi.value", {}, nameOfPath(place.path)),
          hint: typeof place.path.at(-1) === "number" ? "new item" : "new field",
          choose: () => this.#insert(place),
        }));
      return {
        options,
        refusal: options.length === 0 && "Nothing of that name can be added here.",
      };
    };
    new Picker(this.#fieldsView.currentLine, { placeholder: "What to add", offer });
  }

  remove() {
    const { references, row, field } = this.#review;
    const { path } = field;
    const parent = path.slice(0, -1);
    if (path.length === 0 || shapeAt(references, parent).required.includes(path.at(-1))) {
      const item = path.slice(0, path.findLastIndex((step) => typeof step === "number") + 1);
      const advice = item.length > 0 ? ` To remove all of ${nameOfPath(item)}, move up to it.` : "";
      return say(`The schema requires ${nameOfPath(path)}.${advice}`, "bad");
    }
    const fields = [...row.fields.values()];
    this.#review.edit({ kind: "remove", path }, fields[fields.indexOf(field) - 1]?.path ?? []);
    say(`Removed ${nameOfPath(path)}. U undoes it.`);
  }

  confirm() {
    // A click on the button would otherwise confirm the value that is being typed over.
    if (isPicking()) return say("First end the edit: Enter stores it, and Esc drops it.", "bad");
    const { row } = this.#review;
    const [problem] = row.problems;
    if (problem) {
      this.#review.focus(problem.path);
      return say(`Not confirmed: ${nameOfPath(problem.path)} ${problem.message}.`, "bad");
    }
    this.#review.confirm();
    const isLast = !this.#review.rows.some(TO_CHECK.holds);
    say(isLast ? "That was the last. S saves the labels." : `Confirmed ${nameOfRow(row)}`);
  }

  get #shape() {
    return shapeAt(this.#review.references, this.#review.field.path);
  }

  #set(value, span) {
    const { path, value: old } = this.#review.field;
    if (isIdentical(value, old)) this.#review.focus(path);
    else this.#review.edit({ kind: "set", path, value, span });
  }

  #problemWith(value) {
    const { row, field } = this.#review;
    const problems = row.problemsAfter({ kind: "set", path: field.path, value });
    return problems.find(({ path }) => startsWith(path, field.path))?.message;
  }

  #offerValues(text, shape, span) {
    const { references, field } = this.#review;
    const containers = ["array", "object"]
      .filter((type) => shape.types.includes(type) && type !== typeOf(field.value))
      .map((type) => blankContainer(references, field.path, type));
    const guesses = field.isEdited && field.guess !== undefined ? [field.guess] : [];
    const others = [...field.alternatives, ...guesses, ...shape.choices, ...containers];
    const { exact, partial } =
      text === undefined
        ? { exact: [field.value], partial: [] }
        : readingsOf(text, shape, field.value);
    // Half of a mistyped number may also be half of "null".
    const meant = [...exact, ...(shape.types.length === 0 ? partial : [])];

    const hintFor = (value) => {
      const isAmong = (values) => values.some((each) => isIdentical(each, value));
      if (isAmong([field.value])) return "as it is";
      if (isAmong(guesses)) return "the model's value";
      return isAmong(field.alternatives) ? "another chunk's value" : TYPE_HINTS[typeOf(value)];
    };
    const isNarrowed = text !== undefined && shape.types.length === 0 && meant.length > 0;
    const options = withoutRepeats(isNarrowed ? meant : [...meant, ...others]).map((value) => ({
      label: showValue(value),
      hint: hintFor(value),
      choose: () => this.#set(value, exact.includes(value) ? span : undefined),
      problem: () => this.#problemWith(value),
    }));
    const advice = shape.types.includes("number")
      ? "Type a number, such as 1250.50"
      : "No choice matches";
    return { options, refusal: meant.length === 0 && advice };
  }

  /** A new item for each list around the current field, and each missing key, the nearest first. */
  #placesToAdd() {
    const { references, row, field } = this.#review;
    const places = [];
    for (let length = field.path.length; length >= 0; length -= 1) {
      const path = field.path.slice(0, length);
      const value = valueAt(row.data, path);
      if (Array.isArray(value)) {
        places.push({
          path: [...path, length < field.path.length ? field.path[length] + 1 : value.length],
        });
      } else if (isContainer(value)) {
        const { keys } = shapeAt(references, path);
        for (const [index, key] of keys.entries()) {
          if (value.has(key)) continue;
          places.push({
            path: [...path, key],
            before: keys.slice(index).find((later) => value.has(later)),
          });
        }
      }
    }
    return places;
  }

  #insert(place) {
    const value = blankAt(this.#review.references, place.path);
    const [firstLeaf] = [...walk(value, place.path)].find(([, each]) => isLeaf(each));
    this.#review.edit({ kind: "insert", ...place, value }, firstLeaf);
    if (this.#review.field.value === null) this.editValue();
  }
}
