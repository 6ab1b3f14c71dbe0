"""Drives a review page in Chromium, as a reviewer would."""

import json

from command import ferrule
from review_rows import LISTING, write_rows


class Reviewer:
    def __init__(self, page, folder):
        self.page = page
        self.folder = folder

    def open(self, rows, schema=LISTING, *arguments, job=""):
        """The folder is in each row's stamp, so that tests can share the browser's storage."""
        self.schema = schema
        stamp = f"{self.folder}{job}"
        rows = [each if isinstance(each, str) else {**each, "stamp": stamp} for each in rows]
        source = write_rows(self.folder / "rows.jsonl", rows, schema)
        result = ferrule("review", source, "-o", self.folder / "review.html", *arguments)
        assert result.returncode == 0, result.stderr
        self.page.goto((self.folder / "review.html").as_uri())

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def enter(self, key, text):
        """Opens a box with `key`, types over what is in it, and presses Enter."""
        self.press(key)
        self.page.keyboard.insert_text(text)
        self.press("Enter")

    def enter_json(self, text):
        self.press("e Control+a")
        self.page.keyboard.insert_text(text)
        self.press("Control+Enter")

    def texts(self, selector):
        script = "selector => Array.from(document.querySelectorAll(selector), e => e.textContent)"
        return self.page.evaluate(script, selector)

    def text(self, selector):
        return "".join(self.texts(selector))

    @property
    def place(self):
        return self.text("#row-id"), self.text(".field[aria-current=true] .name")

    @property
    def values(self):
        return self.texts(".field:not(.heading) .content > .value")

    @property
    def counts(self):
        """To check, confirmed, edited, invalid and failed."""
        return [int(count.replace(",", "")) for count in self.texts("#lists b")]

    def download(self, keys):
        with self.page.expect_download() as started:
            self.press(keys)
        file = self.folder / started.value.suggested_filename
        started.value.save_as(file)
        return file

    def saved(self, keys="s"):
        """The records of a download, once `ferrule eval` has accepted them as labels."""
        file = self.download(keys)
        assert "missing.gguf" in self.verdict_of("eval", file)
        return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]

    def verdict_of(self, command, labels):
        """Labels are checked before the model is sought."""
        schema, output = json.dumps(self.schema), self.folder / "output"
        result = ferrule(command, "-m", "missing.gguf", "--schema", schema, labels, "-o", output)
        return result.stderr.splitlines()[-1]
