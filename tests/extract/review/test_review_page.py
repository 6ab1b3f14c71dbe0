import json

import pytest
from review_browser import Reviewer
from review_rows import LISTING, failed, listings, row, write_rows


def record(**properties):
    return {"type": "object", "properties": properties, "required": list(properties)}


TEXT, NUMBER = {"type": "string"}, {"type": "number"}


@pytest.fixture(scope="module")
def page(browser):
    page = browser.new_context().new_page()
    page.set_default_timeout(20_000)
    page.on("dialog", lambda dialog: dialog.accept())
    return page


@pytest.fixture
def reviewer(page, tmp_path):
    """Every test also shows that the page asks for no other file, and has no fault."""
    faults, requests = [], []
    listeners = {
        "pageerror": lambda error: faults.append(error),
        "console": lambda message: faults.append(message.text),
        "request": lambda request: requests.append(request.url),
    }
    for event, listener in listeners.items():
        page.on(event, listener)
    yield Reviewer(page, tmp_path)
    for event, listener in listeners.items():
        page.remove_listener(event, listener)
    assert faults == []
    assert set(requests) == {(tmp_path / "review.html").as_uri()}


def test_the_most_doubtful_values_come_first(reviewer):
    invented = {"/item": {"confidence": 0.9, "marks": ["not_in_document"]}}
    reviewer.open(
        [
            failed("scan", "it is too long", text="Sofa, 80"),
            *listings(),
            row("vase", "A vase", {"item": "Urn", "price": None}, invented),
            row("desk", "Desk, 70", {"item": "De", "price": 70}, cut={"/item": "bound"}),
        ]
    )
    assert reviewer.texts(".entry .id")[:5] == ["desk", "lamp", "rug", "vase", "kettle"]
    assert reviewer.texts(".entry em") == ["cut by a bound", "not in the document"]
    reviewer.press("j")
    assert (reviewer.place, reviewer.text("mark.current")) == (("lamp", "item"), "lamp")
    reviewer.press("ArrowDown")
    assert (reviewer.place, reviewer.text("mark.current")) == (("lamp", "price"), "12")
    reviewer.press("j j k")
    assert reviewer.place == ("rug", "price")


def test_a_part_of_a_word_and_a_repeated_item_are_doubted(reviewer):
    def marked(name, confidence, *marks):
        return row(name, "Lamps", "Lamp", {"": {"confidence": confidence, "marks": marks}})

    rows = [marked("a", 0.6), marked("b", 0.9, "repeated"), marked("c", 0.8, "part_of_word")]
    reviewer.open(rows, TEXT)
    assert reviewer.texts(".entry .id") == ["c", "b", "a"]
    assert reviewer.texts(".entry em") == ["only part of a word", "repeats an earlier item"]
    assert reviewer.text("mark.current") == "Lamp"


def test_the_whole_answer_is_listed_as_cut_only_if_no_value_is(reviewer):
    kettle, lamp, _ = listings()
    kettle["cut"], lamp["cut"] = {"": "budget", "/price": "budget"}, {"": "budget"}
    reviewer.open([kettle, lamp])
    assert reviewer.texts(".entry .name") == ["The answer", "price", "item", "item", "price"]
    assert reviewer.place[0] == "lamp"


def test_a_warning_is_shown_with_its_document(reviewer):
    rows = listings()
    rows[1]["warning"] = "no text on page 2"
    reviewer.open(rows)
    assert reviewer.page.is_visible("#row-warning:has-text('no text on page 2')")
    reviewer.press("j")
    assert not reviewer.page.is_visible("#row-warning")


def test_spaces_at_the_ends_of_a_value_are_seen_and_saved(reviewer):
    data = [" New York\n", "  "]
    reviewer.open([row(1, "In New York\n", data)], {"items": TEXT})
    assert reviewer.values == reviewer.texts(".entry .value") == ["␣New York↵", "␣␣"]
    assert reviewer.saved("c s")[0]["data"] == data


def test_only_confirmed_documents_are_labels(reviewer):
    rows = listings()
    rows[1]["input"] = {"Group": "north", "shop": 7}
    reviewer.open(rows)
    reviewer.press("s")
    assert "Only confirmed" in reviewer.text("#message")
    reviewer.enter("Enter", "Desk lamp")
    reviewer.press("c n")
    assert reviewer.counts == [2, 1, 1, 0, 0]

    reviewer.press("s")
    assert "Edited but not confirmed: 1 document" in reviewer.text("#left-out[open]")
    data = {"item": "Desk lamp", "price": 12}
    assert reviewer.saved("Enter") == [
        {"id": "lamp", "text": rows[1]["text"], "data": data, "group": "north"}
    ]
    assert "missing.gguf" in reviewer.verdict_of("train", reviewer.folder / "labels.jsonl")
    everything = reviewer.saved("Shift+S")
    assert [(each["data"]["price"], each["confirmed"]) for each in everything] == [
        (34, False),
        (12, True),
        (None, False),
    ]
    reviewer.open(rows, LISTING, "--group-column", "shop")
    assert reviewer.saved("s Enter")[0]["group"] == 7


def test_neither_a_held_key_nor_a_click_during_an_edit_confirms(reviewer):
    reviewer.open(listings())
    for _ in range(3):
        reviewer.page.keyboard.down("c")
    reviewer.page.keyboard.up("c")
    reviewer.press("Enter 7")
    reviewer.page.click("#confirm")
    assert reviewer.counts[:2] == [2, 1]
    reviewer.press("Enter")
    reviewer.page.click("#confirm")
    assert reviewer.counts[:2] == [1, 2]


def test_an_invalid_document_is_never_saved_silently(reviewer):
    reviewer.open(listings())
    reviewer.press("c")
    reviewer.enter("Enter", "-5")
    reviewer.press("c")
    assert reviewer.text("#message") == "Not confirmed: price must be at least 0."
    reviewer.press("Shift+S")
    assert "Breaking the schema: 1 document" in reviewer.text("#left-out[open]")
    assert [each["id"] for each in reviewer.saved("Enter")] == ["kettle", "lamp"]

    reviewer.press("u c")
    reviewer.open(listings(), LISTING, "--schema", "{item: string, price: 1-10}")
    assert reviewer.counts == [2, 1, 0, 2, 0]
    reviewer.press("s")
    assert "Breaking the schema: 1 document" in reviewer.text("#left-out[open]")
    assert [each["id"] for each in reviewer.saved("Enter")] == ["rug"]


def test_numbers_keys_and_their_order_stay_as_written(reviewer):
    schema = record(**{"z": NUMBER, "2": NUMBER, "__proto__": NUMBER, "a/~": NUMBER})
    data = '{"z": 34.50, "2": 1E2, "__proto__": %s, "a/~": 98765432109876543210}'
    line = '{"id": 12345678901234567891, "text": "Totals", "data": ' + data
    reviewer.open([line % 1 + ', "status": "ok", "fields": {}}'], schema)
    reviewer.press("ArrowDown ArrowDown")
    reviewer.enter("Enter", "0.10000000000000000000010")
    reviewer.page.reload()
    reviewer.saved("c s")
    expected = line % "0.10000000000000000000010" + "}\n"
    assert (reviewer.folder / "labels.jsonl").read_text() == expected


def test_highlights_and_selections_count_code_points(reviewer):
    text = "🏮🏮 发票\r\n供应商：𠮷野家 👩‍🔧\r\n灯具厂 合计 1.250,50 €"
    data = {"firm": "𠮷野家 👩‍🔧", "total": 1}
    schema = record(firm={**TEXT, "x-verbatim": True}, total=NUMBER)
    reviewer.open([row("发票", text, data, {"/firm": 0.1})], schema)
    assert reviewer.text("mark.current") == data["firm"]
    reviewer.enter("/", "👩‍🔧 灯具厂")
    reviewer.press("t")
    assert reviewer.text("mark.current") == "👩‍🔧\r\n灯具厂"
    reviewer.enter("/", "1.250,50 €")
    reviewer.press("ArrowDown t")
    assert reviewer.values == ["👩‍🔧\r\n灯具厂", "1250.50"]
    assert reviewer.text("mark.current") == "1.250,50 €"
    assert reviewer.saved("c s")[0]["text"] == text


def test_a_selection_is_made_by_words_or_by_mouse_and_an_unclear_number_is_asked_about(reviewer):
    reviewer.open([row(1, "Desk lamp shade for 1,250", {"item": "Desk", "price": 250})])
    reviewer.press("Shift+ArrowRight t")
    assert reviewer.values[0] == "Desk lamp"
    reviewer.page.dblclick("mark.current", position={"x": 5, "y": 5})
    reviewer.press("t")
    assert reviewer.values[0] == "Desk"
    reviewer.enter("/", "1,250")
    reviewer.press("ArrowDown t")
    assert reviewer.texts(".options .value") == ["1250", "1.250", "null"]
    reviewer.press("ArrowDown Enter")
    assert reviewer.values[1] == "1.250"


def test_markup_stays_text(reviewer):
    markup = "</script><!--<script><img src=x><b>&amp;\u2028\0{{job}}{{nonce}}"
    schema = record(**{markup: {**TEXT, "description": markup}})
    rows = [row(markup, f"A {markup} Z", {markup: markup}), failed("bad", markup)]
    reviewer.open(rows, schema)
    for selector in ["#row-id", ".field .name", ".field .value", ".field .note", "mark.current"]:
        assert reviewer.text(selector) == markup
    assert reviewer.saved("c s") == [{key: rows[0][key] for key in ["id", "text", "data"]}]
    reviewer.press("5")
    assert reviewer.text("#row-error p") == markup
    assert reviewer.texts("img, main b") == []
    policy = reviewer.page.get_attribute("[http-equiv=Content-Security-Policy]", "content")
    assert policy.startswith("default-src 'none'; script-src 'nonce-")


def test_each_type_is_edited_from_the_keyboard(reviewer):
    schema = record(
        state={"$ref": "#/$defs/state"},
        sold={"type": "boolean"},
        price={"anyOf": [NUMBER, {"type": "null"}]},
        code=TEXT,
        size=NUMBER,
    ) | {"$defs": {"state": {"enum": ["new", "unused", "used"]}}}
    data = {"state": "new", "sold": False, "price": 1, "code": "A", "size": 2}
    conflict = {"/size": {"confidence": 1, "marks": ["conflict"], "alternatives": [3]}}
    reviewer.open([row(1, "Lamp", data, conflict)], schema)
    reviewer.press("Enter ArrowDown Enter ArrowUp n")
    assert "does not let code be null" in reviewer.text("#message")
    reviewer.enter("Enter", "007")
    reviewer.press("ArrowUp")
    reviewer.enter("Enter", "nu")
    assert "Type a number" in reviewer.text(".picker .problem")
    reviewer.press("Escape n ArrowUp Enter ArrowDown Enter ArrowUp")
    reviewer.enter("Enter", "us")
    expected = {"state": "used", "sold": True, "price": None, "code": "007", "size": 3}
    assert reviewer.saved("c s")[0]["data"] == expected


def test_items_and_optional_fields_come_and_go_and_are_undone(reviewer):
    schema = record(shop=TEXT, note=TEXT, items={"type": "array", "items": record(name=TEXT)})
    schema["required"].remove("note")
    data = {"shop": "Quay", "items": [{"name": "rope"}, {"name": "hook"}]}
    doubts = {"/items/0/name": 0.1, "/items/1/name": 0.3}
    reviewer.open([row(1, "Quay: rope, hook, oar", data, doubts)], schema)
    reviewer.press("d")
    assert "requires" in reviewer.text("#message")
    reviewer.press("ArrowUp d j")
    assert reviewer.texts(".entry .value")[:2] == ["removed", "hook"]
    assert reviewer.text(".field[aria-current=true] .confidence") == "30%"
    reviewer.enter("a Enter", "oar")
    reviewer.enter("a", "note")
    reviewer.page.keyboard.type("cash\n")
    assert reviewer.values == ["Quay", "cash", "hook", "oar"]
    reviewer.press("d")
    assert reviewer.values == ["Quay", "hook", "oar"]
    reviewer.press("u " * 6)
    assert (reviewer.values, reviewer.counts[2]) == (["Quay", "rope", "hook"], 0)
    reviewer.press("Shift+U " * 5)
    items = [{"name": "hook"}, {"name": "oar"}]
    assert reviewer.saved("c s")[0]["data"] == {"shop": "Quay", "note": "cash", "items": items}


def test_a_failed_row_with_text_can_be_answered_as_json(reviewer):
    reviewer.open([failed("long", "it is too long", text="Sofa, 80"), failed("scan", "no text")])
    reviewer.press("c 5 j c")
    assert "no text" in reviewer.text("#message")
    assert reviewer.counts == [1, 0, 0, 0, 2]
    reviewer.press("k")
    reviewer.enter_json('{"item": "Sofa",\n "item": 80}')
    assert reviewer.text("#json-editor[open] #json-note") == 'Line 2: the key "item" is repeated'
    reviewer.press("Escape")
    reviewer.enter_json('{"price": 80, "item": "Sofa"}')
    assert [each["data"] for each in reviewer.saved("c s")] == [{"item": "Sofa", "price": 80}]


def test_corrections_outlast_the_page_and_stay_with_their_job(reviewer):
    reviewer.open(listings()[:2])
    reviewer.enter("Enter", "Desk lamp")
    reviewer.press("c n")
    reviewer.page.reload()
    assert (reviewer.counts, reviewer.values) == ([1, 1, 1, 0, 0], ["Kettle", "null"])

    reviewer.open(listings(), job="another model")
    assert reviewer.counts == [3, 0, 0, 0, 0]
    reviewer.open([{**each, "text": each["text"] + "!"} for each in listings()])
    assert reviewer.counts == [3, 0, 0, 0, 0]

    reviewer.open(listings())
    reviewer.press("2")
    assert (reviewer.counts, reviewer.values) == ([2, 1, 1, 0, 0], ["Desk lamp", "12"])
    reviewer.press("Shift+C")
    assert reviewer.counts == [3, 0, 2, 0, 0]


def test_a_second_round_saves_old_and_new_labels_each_once(reviewer):
    def label(name, text, item, **more):
        return {"id": name, "text": text, "data": {"item": item, "price": None}, **more}

    old = [
        label("oar", "Oar </script>", "Oar", group="quay"),
        label("rug", "Rug, before it was edited", "Rug"),
        label("lamp", "Desk lamp, 12 or 15", "Desk lamp", group="north", plaintext="A lamp."),
    ]
    file = write_rows(reviewer.folder / "old.jsonl", [*old, old[0], old[2]], schema=None)
    reviewer.open(listings(), LISTING, "--labels", file)
    assert (reviewer.counts, reviewer.text("#label-count")) == ([2, 1, 0, 0, 0], "3 labels")
    assert reviewer.saved("s") == old
    both = reviewer.saved("c s")
    assert (both[:3], both[3]["text"]) == (old, "Rug, free")

    reviewer.open(listings(), LISTING, "--labels", reviewer.folder / "labels.jsonl")
    assert reviewer.saved("s") == both
    reviewer.press("2")
    assert reviewer.values == ["Desk lamp", "null"]
    reviewer.press("Shift+C")
    reviewer.page.reload()
    assert reviewer.counts == [2, 1, 1, 0, 0]


def test_says_when_storage_is_full_and_catches_up_when_it_is_not(reviewer):
    reviewer.open(listings())
    reviewer.page.evaluate("""() => {
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try { localStorage.setItem(`filler ${size}`, "x".repeat(size)); } catch {}
      }
    }""")
    reviewer.press("c")
    assert "storage is full" in reviewer.text("#storage-warning")
    reviewer.page.evaluate("localStorage.clear()")
    reviewer.press("c")
    assert reviewer.text("#storage-warning") == ""
    reviewer.page.reload()
    assert reviewer.counts[1] == 2


def test_a_second_tab_keeps_up_and_one_without_storage_says_so(reviewer):
    reviewer.open(listings())
    other = Reviewer(reviewer.page.context.new_page(), reviewer.folder)
    other.page.goto(reviewer.page.url)
    other.press("c")
    reviewer.page.wait_for_selector("#progress[value='1']")

    other.page.add_init_script("""Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("Access is denied", "SecurityError"); } })""")
    other.page.reload()
    assert "refuses to store" in other.text("#storage-warning")
    assert json.loads(other.download("c s").read_text())["id"] == "lamp"
    other.page.close()


def test_the_page_stays_small_with_2000_documents_and_a_long_one(reviewer):
    def assert_small():
        assert reviewer.page.evaluate("document.querySelectorAll('*').length") < 1500
        assert len(reviewer.text("main")) < 30_000

    terms = "Terms 😀 apply.\n" * 35_000
    long = row("long", f"{terms}Anchor{terms}Chain", {"item": "Anchor", "price": 1}, {"/item": 0})
    rows = [row(i, f"Lamp, {i}", {"item": "Lamp", "price": i}) for i in range(1999)]
    reviewer.open([*rows, long])
    assert reviewer.counts[0] == 2000
    assert reviewer.text("mark.current") == "Anchor"
    assert_small()
    reviewer.enter("/", "chain")
    reviewer.press("t")
    assert reviewer.values[0] == "Chain"
    reviewer.page.evaluate("document.getElementById('queue').scrollTop = 1e9")
    reviewer.page.wait_for_selector(".entry :text-is('1998')")
    assert_small()
    assert len(reviewer.saved("Shift+S")) == 2000


def test_a_long_answer_is_shown_in_parts(reviewer):
    reviewer.open([row(1, "Codes", list(range(1000)), {"/750": 0})], {"items": NUMBER})
    assert reviewer.place == ("1", "#751")
    assert reviewer.texts("#fields .more") == ["700 earlier fields", "200 later fields"]


def tagged(tag, **more):
    return record(tag={"const": tag}, **more)


# A schema, a value that fits it, and one that does not.
KEYWORDS = [
    ({"type": "integer"}, "1.0", "1.5"),
    ({"multipleOf": 0.01}, "19.99", "19.991"),
    ({"maximum": 2**53}, "9007199254740992", "9007199254740993"),
    ({"exclusiveMinimum": 0}, "1e-30", "0.0"),
    ({"enum": [{"a": 1}]}, '{"a": 1.0}', '{"a": true}'),
    ({"maxLength": 2}, '"😀😀"', '"abc"'),
    ({"pattern": r"^\p{Lu}\d"}, '"É1x"', '"é1"'),
    ({"format": "date"}, '"2024-02-29"', '"2023-02-29"'),
    ({"format": "date-time"}, '"2024-01-01T10:00:00+01:00"', '"2024-01-01T10:00:00"'),
    ({"format": "email"}, '"sales@example.com"', '"sales@"'),
    ({"format": "uri"}, '"https://example.com/a?b"', '"example.com"'),
    ({"uniqueItems": True}, '[1, "1"]', "[1, 1.0]"),
    ({"contains": TEXT, "maxContains": 1}, '[1, "a"]', '["a", "b"]'),
    ({"prefixItems": [TEXT], "unevaluatedItems": False}, '["a"]', '["a", 1]'),
    ({"oneOf": [{"minimum": 1}, {"maximum": 3}]}, "5", "2"),
    ({"not": TEXT}, "1", '"a"'),
    ({"if": {"minimum": 10}, "then": {"multipleOf": 5}}, "7", "12"),
    ({"dependentRequired": {"a": ["b"]}}, '{"a": 1, "b": 1}', '{"a": 1}'),
    ({"propertyNames": {"maxLength": 1}}, '{"a": 1}', '{"ab": 1}'),
    ({"properties": {"a": {}}}, '{"a": 1}', '{"a": 1, "b": 1}'),
    ({"properties": {"a": {}}, "additionalProperties": TEXT}, '{"b": "c"}', '{"b": 1}'),
    ({"oneOf": [tagged(1, a={}), tagged(2)]}, '{"tag": 2}', '{"tag": 2, "a": 1}'),
    ({"$anchor": "tree", "type": "array", "items": {"$ref": "#tree"}}, "[[[]]]", "[[1]]"),
]


def test_each_kind_of_keyword_keeps_out_only_the_values_that_break_it(reviewer):
    def line(name, data):
        return f'{{"id": "{name}", "status": "ok", "fields": {{}}, "text": "-", "data": {data}}}'

    schema = {"properties": {str(i): case[0] for i, case in enumerate(KEYWORDS)}}
    good = [line(f"good {i}", f'{{"{i}": {case[1]}}}') for i, case in enumerate(KEYWORDS)]
    bad = [line(f"bad {i}", f'{{"{i}": {case[2]}}}') for i, case in enumerate(KEYWORDS)]
    reviewer.open(good + bad, schema)
    saved = [each["id"] for each in reviewer.saved("Shift+S Enter")]
    assert saved == [f"good {i}" for i in range(len(KEYWORDS))]


def test_checks_verbatim_strings_under_the_rows_dialect_and_documents(reviewer):
    price = {"type": "number", "nullable": True, "minimum": 0, "exclusiveMinimum": True}
    settings = {"dialect": "openapi-3.0", "documents": {"parts/price.json": {"price": price}}}
    schema = record(item={**TEXT, "x-verbatim": True}, price={"$ref": "parts/price.json#/price"})
    data = {"item": "kettle", "price": 0}
    reviewer.open([row(1, "Kettle", data, schema_settings=settings)], schema)
    assert reviewer.texts(".field .problem") == [
        "must be copied from the document, letter for letter",
        "must be above 0",
    ]
    reviewer.enter("Enter", "Kettle")
    reviewer.press("ArrowDown n c")
    assert reviewer.counts == [0, 1, 0, 0, 0]
