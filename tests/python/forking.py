"""Uses a model, and then uses it again in forked children. It prints what they return."""

import importlib
import json
import multiprocessing
import sys
import threading
import time

import numpy as np

import ferrule

SCHEMA = "{price: integer}"
TEXTS = ["The price is 12.", "The price is 35."]

for name in sys.argv[2:]:
    importlib.import_module(name)
model = ferrule.Model(sys.argv[1], threads=2)
waiting, begun = model.extract(SCHEMA, TEXTS), model.extract(SCHEMA, TEXTS)
next(begun)
constraint = ferrule.Constraint.regex("[a-z]{3}", ferrule.Vocabulary([b"a", b"1", b""], [2]))


def generate():
    return model.generate(SCHEMA, TEXTS[0])


def load():
    return ferrule.Model(sys.argv[1], threads=2).generate(SCHEMA, TEXTS[0])


def start():
    return [row.data for row in waiting]


def go_on():
    try:
        return next(begun).data
    except RuntimeError as error:
        return str(error)


def fill():
    masks = np.zeros((2000, 1), np.int32)
    ferrule.fill_masks([constraint.matcher() for _ in masks], masks, threads=2)
    return np.unique(masks).tolist()


fill()
# One thread is at work when the other forks.
busy = threading.Thread(target=generate)
busy.start()
time.sleep(0.05)
with multiprocessing.get_context("fork").Pool(1) as pool:
    works = (generate, load, start, go_on, fill)
    results = {work.__name__: pool.apply_async(work).get(timeout=60) for work in works}
busy.join()
print(json.dumps(results | {"parent": [generate(), go_on()]}))
